// A flow out of a set of vertices, on only as much of the graph as the flow fills.
//
// Each vertex of the set supplies its degree, and each other vertex demands `penalty` times its
// degree. A vertex's edges are read only once its demand is met, so those read outside the set
// have a volume of at most vol(set) / penalty.
#pragma once
#include <cheeger/flow/detail/flow_network.hpp>
#include <cheeger/flow/detail/nested_cuts.hpp>
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/measures/detail/cut_sums.hpp>
#include <cheeger/support/detail/marker.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cheeger::detail {

class growing_region {
 public:
  /// Node i is sources[i]. Edges hold `scale` times their weight.
  template <undirected_graph G>
  void assign(const G& g, span_of<G> sources, double penalty, double scale) {
    for (const std::size_t vertex : vertices_) position_[vertex] = no_node;
    position_.resize(std::max(position_.size(), cheeger::num_vertices(g)), no_node);
    vertices_.clear();
    is_complete_.clear();
    network_.clear();
    penalty_ = penalty;
    scale_ = scale;
    for (const auto u : sources) add(g, at(u), 1, cheeger::num_neighbors(g, u));
  }

  /// Raises the scale. The flow so far still fits, and is kept.
  void raise_capacities(double scale) {
    network_.raise_capacities(scale / scale_);
    scale_ = scale;
  }

  /// The nodes of the largest set that minimises scale * cut - supply + demand.
  template <undirected_graph G>
  [[nodiscard]] std::span<const node> source_side(const G& g) {
    network_.drain([&](node u) {
      if (is_complete_[u] == 0) complete(g, u);
    });
    return network_.removed();
  }

  [[nodiscard]] std::size_t vertex_of(node u) const { return vertices_[u]; }

 private:
  template <undirected_graph G>
  node add(const G& g, std::size_t vertex, double supply_per_degree, std::size_t edges) {
    const double supply = supply_per_degree * static_cast<double>(cheeger::degree(g, vertex));
    vertices_.push_back(vertex);
    is_complete_.push_back(0);
    return position_[vertex] = network_.add_node(supply, edges);
  }

  template <undirected_graph G>
  void complete(const G& g, node u) {
    constexpr std::size_t first_room = 4;
    is_complete_[u] = 1;
    network_.reserve(u, cheeger::num_neighbors(g, vertices_[u]));
    for_each_neighbor(g, vertices_[u], [&](auto neighbor, auto weight) {
      node v = position_[at(neighbor)];
      if (v == no_node) {
        v = add(g, at(neighbor), -penalty_,
                std::min(first_room, cheeger::num_neighbors(g, neighbor)));
      }
      if (is_complete_[v] == 0) network_.connect(u, v, scale_ * static_cast<double>(weight));
    });
  }

  flow_network<double> network_;
  std::vector<node> position_;  ///< Of each vertex of the graph, or no_node.
  std::vector<std::size_t> vertices_;
  std::vector<std::uint8_t> is_complete_;  ///< Whether a node has all of its edges.
  double penalty_ = 0;
  double scale_ = 0;
};

/// The steps of flow/flow_improve.hpp: the set of least quotient, or nothing if none is below this.
template <undirected_graph G>
[[nodiscard]] std::vector<vertex_t<G>> least_quotient_below(double quotient, const G& g,
                                                            const community_for<G>& start,
                                                            double locality, growing_region& region,
                                                            marker& inside) {
  const auto volume = static_cast<double>(start.volume);
  const auto rest = static_cast<double>(cheeger::total_volume(g) - start.volume);
  // The margin ends the search on a tie, and leaves some demand over when the locality is 0.
  constexpr double margin = 1 + above_rounding_error;
  const double penalty = margin * (volume / rest + locality);
  double scale = margin / quotient;
  region.assign(g, start.members, penalty, scale);

  std::vector<vertex_t<G>> best;
  std::vector<vertex_t<G>> side;
  while (true) {
    side.clear();
    volume_t<G> kept = 0;
    volume_t<G> added = 0;
    for (const node u : region.source_side(g)) {
      const auto vertex = static_cast<vertex_t<G>>(region.vertex_of(u));
      const auto degree = cheeger::degree(g, vertex);
      (u < start.size() ? kept : added) += degree;
      if (degree > 0) side.push_back(vertex);
    }
    mark_members(g, side, inside, "local_flow_improve");
    const auto cut = static_cast<double>(measure_marked(g, side, inside).cut);
    // Only rounding could put the first above the second, and let the whole graph win.
    const double denominator =
        std::min(static_cast<double>(kept) - penalty * static_cast<double>(added),
                 static_cast<double>(lesser_volume(g, kept + added, inside)));
    if (!(scale * cut < denominator)) break;
    best.swap(side);
    if (cut == 0) break;
    scale = margin * denominator / cut;
    region.raise_capacities(scale);
  }
  return best;
}

}  // namespace cheeger::detail
