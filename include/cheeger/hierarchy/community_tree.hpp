// The binary tree that a sequence of edge removals leaves: a leaf for each vertex, and an inner
// node for each community, whose children are the two parts it fell into. Built by putting the
// edges back. Arenas, Danon, Diaz-Guilera, Gleiser and Guimera, "Community analysis in social
// networks", 2004.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/hierarchy/scored_edge.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <numeric>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

namespace cheeger {

/// Nodes are numbered as in SciPy: the leaves 0, ..., n - 1 are the vertices, n is the last split,
/// n + 1 the one before, and the root is 2n - 2. So a loop upwards meets children before parents.
/// The components of a disconnected graph hang from joins, which are the highest nodes: a comb
/// whose root parts the largest component from the others. A join is no community.
class community_tree {
 public:
  static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

  community_tree() = default;

  /// `removals` holds each edge of g once, as girvan_newman returns them. Time O((m + n) log n).
  /// Throws std::invalid_argument if their number is not g's, or one names no vertex.
  template <undirected_graph G>
  community_tree(const G& g, const std::vector<scored_edge<vertex_t<G>>>& removals)
      : nodes_(cheeger::num_vertices(g)), members_(nodes_.size()), num_steps_(removals.size()) {
    const std::size_t n = num_leaves();
    detail::require(num_steps_ == cheeger::num_edges(g), "community_tree: ", num_steps_,
                    " removals for ", cheeger::num_edges(g), " edges");
    forest pieces(n);
    for (std::size_t u = 0; u < n; ++u) {
      pieces.volume[u] = cheeger::num_neighbors(g, u);
    }
    for (std::size_t step = num_steps_; step-- > 0;) {
      const std::size_t u = detail::at(removals[step].source);
      const std::size_t v = detail::at(removals[step].target);
      detail::require(u < n && v < n, "community_tree: removal ", step, " is of the edge ", u, "-",
                      v, ", but there are ", n, " vertices");
      std::size_t a = pieces.top(u);
      std::size_t b = pieces.top(v);
      if (a == b) continue;
      if (is_larger(pieces, b, a)) std::swap(a, b);
      merge(pieces, a, b, step);
    }
    join_components(pieces);
    order_members();
  }

  [[nodiscard]] std::size_t num_leaves() const { return members_.size(); }
  /// 2n - 1, or 0 for a graph without vertices.
  [[nodiscard]] std::size_t num_nodes() const { return nodes_.size(); }
  /// The inner nodes that are not joins: they are n, ..., n + num_splits() - 1.
  [[nodiscard]] std::size_t num_splits() const { return num_leaves() - components_.size(); }
  /// The number of removals.
  [[nodiscard]] std::size_t num_steps() const { return num_steps_; }
  /// `none` for a graph without vertices.
  [[nodiscard]] std::size_t root() const { return nodes_.empty() ? none : nodes_.size() - 1; }
  /// The top node of each component, the largest first. An isolated vertex is its own.
  [[nodiscard]] std::span<const std::size_t> components() const { return components_; }

  [[nodiscard]] bool is_leaf(std::size_t node) const { return node < num_leaves(); }
  [[nodiscard]] bool is_join(std::size_t node) const { return node >= num_leaves() + num_splits(); }

  /// The larger first: by vertices, then by their edges, then the lower node. `none` for a leaf.
  /// For a join, a component and then the smaller components together.
  [[nodiscard]] std::array<std::size_t, 2> children(std::size_t node) const {
    return nodes_.at(node).children;
  }
  /// `none` for the root.
  [[nodiscard]] std::size_t parent(std::size_t node) const { return nodes_.at(node).parent; }
  /// The number of leaves below.
  [[nodiscard]] std::size_t size(std::size_t node) const { return nodes_.at(node).size; }
  /// The position of the removal that split this node. `none` for a leaf or a join.
  [[nodiscard]] std::size_t step(std::size_t node) const { return nodes_.at(node).step; }

  /// The vertices below a node: those of its first child, then those of its second.
  [[nodiscard]] std::span<const std::size_t> members(std::size_t node) const {
    return std::span(members_).subspan(nodes_.at(node).first, size(node));
  }
  [[nodiscard]] bool contains(std::size_t node, std::size_t vertex) const {
    return nodes_.at(vertex).first - nodes_.at(node).first < size(node);
  }

  /// The tip of a branch: the pair of vertices reached by always taking the larger child, which
  /// stayed together longest. The one with more neighbours is first. A single vertex leads itself.
  [[nodiscard]] std::span<const std::size_t> leaders(std::size_t node) const {
    const auto all = members(node);
    return all.first(all.size() == 1 || is_join(parent(all[0])) ? 1 : 2);
  }

  bool operator==(const community_tree&) const = default;

 private:
  struct record {
    std::array<std::size_t, 2> children{none, none};
    std::size_t parent = none;
    std::size_t size = 1;
    std::size_t step = none;
    std::size_t first = 0;  // In members_.
    bool operator==(const record&) const = default;
  };

  /// What is needed only while building: shortcuts to the top of each piece, and volumes.
  struct forest {
    explicit forest(std::size_t n) : above(2 * n), volume(2 * n) {
      std::iota(above.begin(), above.end(), std::size_t{0});
    }
    std::size_t top(std::size_t node) {
      while (above[node] != node) node = above[node] = above[above[node]];
      return node;
    }
    std::vector<std::size_t> above;
    std::vector<std::size_t> volume;  // In ends of edges: a weight may be a length.
  };

  [[nodiscard]] bool is_larger(const forest& pieces, std::size_t a, std::size_t b) const {
    return std::tuple(nodes_[a].size, pieces.volume[a], b) >
           std::tuple(nodes_[b].size, pieces.volume[b], a);
  }

  std::size_t merge(forest& pieces, std::size_t a, std::size_t b, std::size_t step) {
    const std::size_t node = nodes_.size();
    nodes_.push_back({.children = {a, b}, .size = nodes_[a].size + nodes_[b].size, .step = step});
    nodes_[a].parent = nodes_[b].parent = pieces.above[a] = pieces.above[b] = node;
    pieces.volume[node] = pieces.volume[a] + pieces.volume[b];
    return node;
  }

  void join_components(forest& pieces) {
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
      if (nodes_[node].parent == none) components_.push_back(node);
    }
    if (components_.empty()) return;
    std::ranges::sort(components_, [&](auto a, auto b) { return is_larger(pieces, a, b); });
    std::size_t rest = components_.back();
    for (std::size_t i = components_.size() - 1; i-- > 0;) {
      rest = merge(pieces, components_[i], rest, none);
    }
  }

  void order_members() {
    for (std::size_t node = nodes_.size(); node-- > num_leaves();) {
      const auto [a, b] = nodes_[node].children;
      nodes_[a].first = nodes_[node].first;
      nodes_[b].first = nodes_[node].first + nodes_[a].size;
    }
    for (std::size_t u = 0; u < num_leaves(); ++u) members_[nodes_[u].first] = u;
  }

  std::vector<record> nodes_;
  std::vector<std::size_t> members_;
  std::vector<std::size_t> components_;
  std::size_t num_steps_ = 0;
};

}  // namespace cheeger
