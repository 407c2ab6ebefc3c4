// Cutting a community tree into groups: as the graph stood when it first had that many pieces.
// Modularity is the share of the weight inside groups, less their squared shares of the volume.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/hierarchy/community_tree.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace cheeger {

/// What cut_tree gives: a partition of the vertices into groups.
struct tree_cut {
  /// The node of the tree at the top of each group: the largest first, then the highest node.
  std::vector<std::size_t> branches;
  std::vector<std::size_t> group_of;  ///< Each vertex's group, as a position in `branches`.
  bool operator==(const tree_cut&) const = default;  ///< Compares every field.
};

/// The options of modularity_of_cuts.
struct modularity_options {
  bool lengths = false;  ///< Whether weights are lengths. Every edge then counts 1.
};

/// The modularity of every cut of a tree.
struct modularity_curve {
  std::size_t least_groups = 0;  ///< The number of components, which no cut has fewer groups than.
  std::vector<double> values;    ///< The modularity for that many groups, one more, and so on.
  std::size_t best_groups = 0;   ///< The fewest groups that come within 1e-12 of the highest value.

  /// Gives the modularity of the cut into this many groups.
  /// @throws std::out_of_range if there is no such cut.
  [[nodiscard]] double at(std::size_t groups) const { return values.at(groups - least_groups); }
  /// Gives the modularity of the cut into best_groups.
  [[nodiscard]] double best() const { return at(best_groups); }
  bool operator==(const modularity_curve&) const = default;  ///< Compares every field.
};

namespace detail {

inline void check_cut(std::size_t groups, std::size_t components, std::size_t vertices) {
  require(groups >= components, "cannot cut the tree into ", groups,
          groups == 1 ? " group" : " groups", ": the graph has ", components,
          components == 1 ? " component" : " components");
  require(groups <= vertices, "cannot cut the tree into ", groups, " groups: the graph has ",
          vertices, " nodes");
}

}  // namespace detail

/// Gives the pieces of the graph at the moment when it first had this many.
/// @throws std::invalid_argument if there are more components than groups, or fewer vertices.
/// @cost O(n + groups log groups) time.
[[nodiscard]] inline tree_cut cut_tree(const community_tree& tree, std::size_t groups) {
  detail::check_cut(groups, tree.components().size(), tree.num_leaves());
  tree_cut cut;
  const std::size_t first_split = 2 * tree.num_leaves() - groups;
  for (std::size_t node = first_split; node-- > 0;) {
    if (tree.parent(node) >= first_split) cut.branches.push_back(node);
  }
  std::ranges::stable_sort(cut.branches,
                           [&](auto a, auto b) { return tree.size(a) > tree.size(b); });
  cut.group_of.resize(tree.num_leaves());
  for (std::size_t group = 0; group < groups; ++group) {
    for (const std::size_t u : tree.members(cut.branches[group])) cut.group_of[u] = group;
  }
  return cut;
}

/// Gives the modularity of every cut of g's tree, counted in the whole graph with all its edges.
/// Every value is 0 for a graph without edges.
/// @throws std::invalid_argument if the tree has another number of leaves than g has vertices.
/// @cost O(n + m log n) time, since each split looks only at the edges of its smaller part.
template <undirected_graph G>
[[nodiscard]] modularity_curve modularity_of_cuts(const G& g, const community_tree& tree,
                                                  const modularity_options& options = {}) {
  const std::size_t n = tree.num_leaves();
  detail::require(n == cheeger::num_vertices(g), "modularity_of_cuts: the tree has ", n,
                  " leaves for ", cheeger::num_vertices(g), " vertices");
  const double total = options.lengths ? 2 * static_cast<double>(cheeger::num_edges(g))
                                       : static_cast<double>(cheeger::total_volume(g));
  const auto share = [&](auto weight) {
    return (options.lengths ? 1 : static_cast<double>(weight)) / total;
  };
  std::vector<double> volume(tree.num_nodes());
  double modularity = 0;
  for (std::size_t u = 0; u < n; ++u) {
    for_each_neighbor(g, u, [&](auto /*v*/, auto weight) { volume[u] += share(weight); });
    modularity -= volume[u] * volume[u];
  }

  modularity_curve curve{.least_groups = tree.components().size(), .values = {modularity}};
  for (std::size_t node = n; node < n + tree.num_splits(); ++node) {
    const auto parts = tree.children(node);
    double between = 0;
    for (const std::size_t u : tree.members(parts[1])) {
      for_each_neighbor(g, u, [&](auto v, auto weight) {
        if (tree.contains(parts[0], detail::at(v))) between += share(weight);
      });
    }
    volume[node] = volume[parts[0]] + volume[parts[1]];
    modularity += 2 * (between - volume[parts[0]] * volume[parts[1]]);
    curve.values.push_back(modularity);
  }
  std::ranges::reverse(curve.values);
  if (curve.least_groups == 1) curve.values[0] = 0;  // The sum leaves a trace of rounding.

  constexpr double tie = 1e-12;
  const double highest = std::ranges::max(curve.values);
  const auto best =
      std::ranges::find_if(curve.values, [&](double q) { return q >= highest - tie; });
  curve.best_groups = curve.least_groups + detail::at(best - curve.values.begin());
  return curve;
}

}  // namespace cheeger
