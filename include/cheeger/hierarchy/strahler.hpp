// Horton-Strahler orders of a community tree, and the bifurcation ratios that tell whether it is
// self-similar. Strahler, Bulletin of the Geological Society of America 63, 1952.
#pragma once
#include <cheeger/hierarchy/community_tree.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <vector>

namespace cheeger {

/// What strahler gives.
struct strahler_result {
  /// The order of each node of the tree. It is 1 for a leaf, i + 1 above two children of order i,
  /// and otherwise the higher of the children's. A join of components has 0.
  std::vector<std::size_t> orders;
  /// branches[i] counts the branches of order i + 1. A branch is a longest chain of equal orders.
  std::vector<std::size_t> branches;
  std::vector<double> ratios;          ///< branches[i] / branches[i + 1]: each is at least 2.
  std::optional<double> mean_ratio;    ///< Their arithmetic mean, if there is a ratio.
  std::optional<double> ratio_spread;  ///< Their sample standard deviation, if there are two.
  bool operator==(const strahler_result&) const = default;  ///< Compares every field.
};

/// Gives the Horton-Strahler order of each node, and the bifurcation ratios between the orders.
/// @cost O(n) time.
[[nodiscard]] inline strahler_result strahler(const community_tree& tree) {
  strahler_result found;
  const std::size_t n = tree.num_leaves();
  if (n == 0) return found;
  auto& [orders, branches, ratios, mean_ratio, ratio_spread] = found;
  orders.assign(n, 1);
  orders.resize(tree.num_nodes(), 0);
  branches = {n};
  for (std::size_t node = n; node < n + tree.num_splits(); ++node) {
    const auto [a, b] = tree.children(node);
    orders[node] = std::max(orders[a], orders[b]);
    if (orders[a] != orders[b]) continue;
    if (orders[node] == branches.size()) branches.push_back(0);
    ++branches[orders[node]++];
  }

  double sum = 0;
  for (std::size_t i = 0; i + 1 < branches.size(); ++i) {
    sum += ratios.emplace_back(static_cast<double>(branches[i]) /
                               static_cast<double>(branches[i + 1]));
  }
  const auto count = static_cast<double>(ratios.size());
  if (ratios.empty()) return found;
  const double mean = sum / count;
  mean_ratio = mean;
  double squares = 0;
  for (const double ratio : ratios) squares += (ratio - mean) * (ratio - mean);
  if (ratios.size() > 1) ratio_spread = std::sqrt(squares / (count - 1));
  return found;
}

}  // namespace cheeger
