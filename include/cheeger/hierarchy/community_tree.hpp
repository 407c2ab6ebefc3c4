// The binary tree that a sequence of edge removals leaves: a leaf for each vertex, and an inner
// node for each community, whose children are its two parts. It is built by putting the edges back.
// Arenas, Danon, Diaz-Guilera, Gleiser and Guimera, "Community analysis in social networks", 2004.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/hierarchy/edge_betweenness.hpp>
#include <cheeger/support/detail/disjoint_sets.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

namespace cheeger {

/// The binary tree of a graph's communities.
///
/// Nodes are numbered as in SciPy: the leaves 0, ..., n - 1 are the vertices, n is the last split,
/// n + 1 the one before, and the root is 2n - 2. So a loop upwards meets children before parents.
/// The components of a disconnected graph hang from joins, which are the highest nodes. The root
/// parts the largest component from the others, and so on down. A join is not a community.
///
/// Each accessor takes O(1) time. Those that return a node's data throw std::out_of_range if there
/// is no such node.
class community_tree {
 public:
  /// Stands for a node or a step that does not exist.
  static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

  community_tree() = default;  ///< Makes the tree of a graph without vertices.

  /// Builds the tree from `removals`, which holds each edge of g once, as girvan_newman gives them.
  /// @throws std::invalid_argument if their number is not that of g's edges, or an end is not in g.
  /// @throws std::length_error if g has 2^32 - 1 vertices or more.
  /// @cost O(m + n log n) time, nearly, and O(n) memory.
  template <undirected_graph G>
  community_tree(const G& g, const std::vector<scored_edge<vertex_t<G>>>& removals)
      : nodes_(cheeger::num_vertices(g)), members_(nodes_.size()), num_steps_(removals.size()) {
    const std::size_t n = num_leaves();
    detail::require(num_steps_ == cheeger::num_edges(g), "community_tree: ", num_steps_,
                    " removals for ", cheeger::num_edges(g), " edges");
    detail::check_working_size(n);
    detail::disjoint_sets pieces(static_cast<detail::node>(n));
    std::vector<std::size_t> top(n);  // The highest node of each piece, at its representative.
    volumes volume(2 * n);
    for (std::size_t u = 0; u < n; ++u) {
      top[u] = u;
      volume[u] = cheeger::num_neighbors(g, u);
    }
    for (std::size_t step = num_steps_; step-- > 0;) {
      const std::size_t u = detail::at(removals[step].source);
      const std::size_t v = detail::at(removals[step].target);
      detail::require(u < n && v < n, "community_tree: removal ", step, " is of the edge ", u, "-",
                      v, ", but there are ", n, " vertices");
      const auto piece_u = pieces.root(static_cast<detail::node>(u));
      const auto piece_v = pieces.root(static_cast<detail::node>(v));
      if (piece_u == piece_v) continue;
      std::size_t a = top[piece_u];
      std::size_t b = top[piece_v];
      if (is_larger(volume, b, a)) std::swap(a, b);
      top[pieces.join(piece_u, piece_v)] = merge(volume, a, b, step);
    }
    join_components(volume);
    order_members();
  }

  /// Gives the number of leaves, which is that of the vertices.
  [[nodiscard]] std::size_t num_leaves() const { return members_.size(); }
  /// Gives the number of nodes: 2n - 1, or 0 for a graph without vertices.
  [[nodiscard]] std::size_t num_nodes() const { return nodes_.size(); }
  /// Gives the number of inner nodes that are not joins. They are n, ..., n + num_splits() - 1.
  [[nodiscard]] std::size_t num_splits() const { return num_leaves() - components_.size(); }
  /// Gives the number of removals.
  [[nodiscard]] std::size_t num_steps() const { return num_steps_; }
  /// Gives the root, or `none` for a graph without vertices.
  [[nodiscard]] std::size_t root() const { return nodes_.empty() ? none : nodes_.size() - 1; }
  /// Gives the top node of each component, the largest first. An isolated vertex is its own.
  [[nodiscard]] std::span<const std::size_t> components() const { return components_; }

  /// Tells whether a node is a vertex of the graph.
  [[nodiscard]] bool is_leaf(std::size_t node) const { return node < num_leaves(); }
  /// Tells whether a node only joins components.
  [[nodiscard]] bool is_join(std::size_t node) const { return node >= num_leaves() + num_splits(); }

  /// Gives the two children, the larger first. A tie in vertices goes to the one with more ends of
  /// edges, and then to the lower node. Both are `none` for a leaf. A join has one component, and
  /// then all the smaller ones together.
  [[nodiscard]] std::array<std::size_t, 2> children(std::size_t node) const {
    return nodes_.at(node).children;
  }
  /// Gives the parent, or `none` for the root.
  [[nodiscard]] std::size_t parent(std::size_t node) const { return nodes_.at(node).parent; }
  /// Gives the number of leaves below a node.
  [[nodiscard]] std::size_t size(std::size_t node) const { return nodes_.at(node).size; }
  /// Gives the position of the removal that split a node, or `none` for a leaf or a join.
  [[nodiscard]] std::size_t step(std::size_t node) const { return nodes_.at(node).step; }

  /// Gives the vertices below a node: those of its first child, then those of its second.
  [[nodiscard]] std::span<const std::size_t> members(std::size_t node) const {
    return std::span(members_).subspan(nodes_.at(node).first, size(node));
  }
  /// Tells whether a vertex is below a node.
  [[nodiscard]] bool contains(std::size_t node, std::size_t vertex) const {
    return nodes_.at(vertex).first - nodes_.at(node).first < size(node);
  }

  /// Gives the tip of a branch: the pair of vertices reached by always taking the larger child,
  /// which stayed together longest. The one with more neighbours is first. A leaf leads itself.
  [[nodiscard]] std::span<const std::size_t> leaders(std::size_t node) const {
    const auto all = members(node);
    return all.first(all.size() == 1 || is_join(parent(all[0])) ? 1 : 2);
  }

  bool operator==(const community_tree&) const = default;  ///< Compares every field.

 private:
  /// The volume of each node counts ends of edges, since a weight may be a length.
  using volumes = std::vector<std::size_t>;

  struct record {
    std::array<std::size_t, 2> children{none, none};
    std::size_t parent = none;
    std::size_t size = 1;
    std::size_t step = none;
    std::size_t first = 0;  // In members_.
    bool operator==(const record&) const = default;
  };

  [[nodiscard]] bool is_larger(const volumes& volume, std::size_t a, std::size_t b) const {
    return std::tuple(nodes_[a].size, volume[a], b) > std::tuple(nodes_[b].size, volume[b], a);
  }

  std::size_t merge(volumes& volume, std::size_t a, std::size_t b, std::size_t step) {
    const std::size_t node = nodes_.size();
    nodes_.push_back({.children = {a, b}, .size = nodes_[a].size + nodes_[b].size, .step = step});
    nodes_[a].parent = nodes_[b].parent = node;
    volume[node] = volume[a] + volume[b];
    return node;
  }

  void join_components(volumes& volume) {
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
      if (nodes_[node].parent == none) components_.push_back(node);
    }
    if (components_.empty()) return;
    std::ranges::sort(components_, [&](auto a, auto b) { return is_larger(volume, a, b); });
    std::size_t rest = components_.back();
    for (std::size_t i = components_.size() - 1; i-- > 0;) {
      rest = merge(volume, components_[i], rest, none);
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

/// Gives the number of edges that were left as a node split, counting the one that split it. It is
/// 0 for a leaf, and rises towards the root. A join has one more than the graph has edges.
/// @cost O(1) time.
[[nodiscard]] inline std::size_t split_height(const community_tree& tree, std::size_t node) {
  if (tree.is_leaf(node)) return 0;
  return tree.is_join(node) ? tree.num_steps() + 1 : tree.num_steps() - tree.step(node);
}

/// Gives the tree as SciPy's linkage matrix, whose rows lie one after another in memory. Row i is
/// of node n + i, and holds its two children, its split_height and its size.
/// @cost O(n) time.
[[nodiscard]] inline std::vector<std::array<double, 4>> linkage(const community_tree& tree) {
  std::vector<std::array<double, 4>> rows;
  for (std::size_t node = tree.num_leaves(); node < tree.num_nodes(); ++node) {
    const auto [a, b] = tree.children(node);
    rows.push_back({static_cast<double>(a), static_cast<double>(b),
                    static_cast<double>(split_height(tree, node)),
                    static_cast<double>(tree.size(node))});
  }
  return rows;
}

}  // namespace cheeger
