// A community tree as the linkage matrix of scipy.cluster.hierarchy.
#pragma once
#include <cheeger/hierarchy/community_tree.hpp>

#include <array>
#include <cstddef>
#include <vector>

namespace cheeger {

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
