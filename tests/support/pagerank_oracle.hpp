// Personalised PageRank from its linear system, by dense Gauss-Jordan elimination.
#pragma once
#include <cstddef>
#include <vector>

#include "support/graphs.hpp"

namespace oracle {

/// Solves p = teleport * s + (1 - teleport) * W p, where s is in proportion to degree on the seeds
/// and the walk W stays put with the chance `laziness`.
inline std::vector<double> pagerank(const test::edge_list& list, const auto& seeds, double teleport,
                                    double laziness) {
  const std::size_t n = list.vertices;
  std::vector<double> degree(n);
  for (const auto& [u, v, weight] : list.edges) {
    degree[u] += weight;
    degree[v] += weight;
  }
  std::vector rows(n, std::vector<double>(n + 1));
  for (std::size_t u = 0; u < n; ++u) rows[u][u] = 1 - (1 - teleport) * laziness;
  for (const auto& [u, v, weight] : list.edges) {
    rows[u][v] -= (1 - teleport) * (1 - laziness) * weight / degree[v];
    rows[v][u] -= (1 - teleport) * (1 - laziness) * weight / degree[u];
  }
  double volume = 0;
  for (const auto u : seeds) volume += degree[static_cast<std::size_t>(u)];
  for (const auto seed : seeds) {
    const auto u = static_cast<std::size_t>(seed);
    rows[u][n] = teleport * degree[u] / volume;
  }
  // The diagonal dominates each column, so no pivot need be chosen.
  for (std::size_t pivot = 0; pivot < n; ++pivot) {
    for (std::size_t row = 0; row < n; ++row) {
      const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
      for (std::size_t i = pivot; i <= n; ++i) rows[row][i] -= factor * rows[pivot][i];
    }
  }
  std::vector<double> ranks(n);
  for (std::size_t u = 0; u < n; ++u) ranks[u] = rows[u][n] / rows[u][u];
  return ranks;
}

}  // namespace oracle
