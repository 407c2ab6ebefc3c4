// The subsets of a region that minimise cut - rewards, as the nodes' rewards fall.
// They are nested, so one flow network serves them all.
#pragma once
#include <cheeger/flow/detail/flow_network.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/measures/conductance.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace cheeger::detail {

/// Node i is region[i]. The current set starts as the whole region, with no rewards.
template <class Volume, class Capacity = double>
class nested_cuts {
 public:
  /// Cuts count `scale` times their weight.
  template <undirected_graph G>
  void assign(const G& g, vertex_span<G> region, Capacity scale = 1) {
    network_.assign(g, region, scale);
    shares_.resize(region.size());
    for (node u = 0; u < region.size(); ++u) {
      shares_[u] = {static_cast<Volume>(network_.excess(u) / scale), cheeger::degree(g, region[u])};
    }
    counted_ = 0;
  }

  /// Adds change(node, degree) to each reward, and shrinks to the least subset that is then best.
  /// After the first call no change may be positive.
  template <undirected_graph G, class Change>
  void shrink(const G& g, vertex_span<G> region, Change&& change) {
    for (const node u : remaining()) network_.add_supply(u, -change(u, shares_[u].volume));
    network_.drain();
    if (remaining().empty()) return;
    for (; counted_ < removed().size(); ++counted_) {
      for_each_neighbor(g, region[removed()[counted_]], [&](auto neighbor, Volume weight) {
        const node v = network_.node_of(neighbor);
        if (v != no_node) shares_[v].cut += weight;
      });
    }
  }

  /// The current set's cut and volume. They are summed afresh, since differences of floating
  /// weights would drift.
  [[nodiscard]] cut_ratio<Volume> score() const {
    cut_ratio<Volume> sum;
    for (const node u : remaining()) {
      sum.cut += shares_[u].cut;
      sum.volume += shares_[u].volume;
    }
    return sum;
  }

  [[nodiscard]] std::span<const node> remaining() const { return network_.remaining(); }
  [[nodiscard]] std::span<const node> removed() const { return network_.removed(); }

  /// Lends the network to another job between two regions, which then needs no memory of its own.
  [[nodiscard]] flow_network<Capacity>& network() { return network_; }

 private:
  flow_network<Capacity> network_;
  std::vector<cut_ratio<Volume>> shares_;  ///< What each node adds to the current set's score.
  std::size_t counted_ = 0;                ///< Removed nodes whose edges are in the shares.
};

}  // namespace cheeger::detail
