// The graph on which shortest paths are counted: edges can be taken out, and each node has a mass,
// the number of vertices that it stands for.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>

#include <array>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

struct node_pair {
  node u;
  node v;
};

class shrinking_graph {
 public:
  /// Each list of neighbours is followed by the node size(), up to a whole number of groups and at
  /// least one. A loop over groups is seldom mispredicted.
  static constexpr node group = 4;

  shrinking_graph() = default;

  /// Without lengths, paths count hops. Requires fewer than 2^29 edges.
  shrinking_graph(std::vector<double> node_masses, std::vector<node_pair> edges,
                  std::vector<double> lengths)
      : masses(std::move(node_masses)),
        edges_(std::move(edges)),
        lengths_(std::move(lengths)),
        rows_(masses.size()),
        places_(edges_.size()) {
    for (const auto [u, v] : edges_) {
      ++rows_[u].count;
      ++rows_[v].count;
    }
    node first = 0;
    for (row& r : rows_) r = {std::exchange(first, first + (r.count / group + 1) * group), 0};
    heads_.assign(first, size());
    edge_at_.resize(first);
    for (node e = 0; e < edges_.size(); ++e) {
      attach(edges_[e].u, edges_[e].v, e);
      attach(edges_[e].v, edges_[e].u, e);
    }
  }

  [[nodiscard]] node size() const { return static_cast<node>(rows_.size()); }
  /// An edge that was removed stays in this list, as a loop.
  [[nodiscard]] std::span<const node_pair> edges() const { return edges_; }
  [[nodiscard]] bool has_lengths() const { return !lengths_.empty(); }
  [[nodiscard]] double length(node edge) const { return has_lengths() ? lengths_[edge] : 1; }

  [[nodiscard]] std::span<const node> neighbors(node u) const {
    return {heads_.data() + rows_[u].first, rows_[u].count};
  }
  /// In the order of the neighbours.
  [[nodiscard]] std::span<const node> edges_at(node u) const {
    return {edge_at_.data() + rows_[u].first, rows_[u].count};
  }

  void remove(node edge) {
    detach(edges_[edge].u, edge);
    detach(edges_[edge].v, edge);
    edges_[edge].v = edges_[edge].u;
  }

  std::vector<double> masses;

 private:
  struct row {
    node first = 0;
    node count = 0;
  };

  node& place_of(node u, node edge) { return places_[edge][edges_[edge].u == u ? 0 : 1]; }

  void attach(node u, node v, node edge) {
    const node place = rows_[u].first + rows_[u].count++;
    heads_[place] = v;
    edge_at_[place] = edge;
    place_of(u, edge) = place;
  }

  void detach(node u, node edge) {
    const node place = place_of(u, edge);
    const node last = rows_[u].first + --rows_[u].count;
    heads_[place] = heads_[last];
    heads_[last] = size();
    edge_at_[place] = edge_at_[last];
    place_of(u, edge_at_[place]) = place;
  }

  std::vector<node_pair> edges_;
  std::vector<double> lengths_;
  std::vector<row> rows_;
  std::vector<std::array<node, 2>> places_;  ///< Of each edge, in the lists of its two ends.
  std::vector<node> heads_;
  std::vector<node> edge_at_;
};

/// A start of shortest paths, and what each of its paths counts for, beside its target's weight.
struct path_source {
  node from;
  double factor;
};

}  // namespace cheeger::detail
