// Cuts counted the slow and obvious way, from the list of edges.
#pragma once
#include <algorithm>
#include <cstddef>
#include <limits>
#include <vector>

#include "support/graphs.hpp"

namespace oracle {

struct cut_count {
  double cut = 0;
  double volume = 0;
  double rest = 0;

  /// Infinity where it is undefined.
  [[nodiscard]] double conductance() const {
    const double lesser = std::min(volume, rest);
    return lesser > 0 ? cut / lesser : std::numeric_limits<double>::infinity();
  }
};

inline std::vector<bool> flags(std::size_t vertices, const auto& members) {
  std::vector<bool> inside(vertices);
  for (const auto u : members) inside.at(static_cast<std::size_t>(u)) = true;
  return inside;
}

inline cut_count count_cut(const test::edge_list& list, const auto& members) {
  const std::vector<bool> inside = flags(list.vertices, members);
  cut_count count;
  for (const auto& [u, v, weight] : list.edges) {
    if (inside[u] != inside[v]) count.cut += weight;
    (inside[u] ? count.volume : count.rest) += weight;
    (inside[v] ? count.volume : count.rest) += weight;
  }
  return count;
}

inline double conductance(const test::edge_list& list, const auto& members) {
  return count_cut(list, members).conductance();
}

/// The number of connected pieces of a set, by spreading the least label along its edges.
inline std::size_t count_pieces(const test::edge_list& list, const auto& members) {
  const std::vector<bool> inside = flags(list.vertices, members);
  std::vector<std::size_t> label(list.vertices);
  for (std::size_t u = 0; u < list.vertices; ++u) label[u] = u;
  for (bool changed = true; changed;) {
    changed = false;
    for (const auto& [u, v, weight] : list.edges) {
      if (!inside[u] || !inside[v] || label[u] == label[v]) continue;
      label[u] = label[v] = std::min(label[u], label[v]);
      changed = true;
    }
  }
  std::size_t pieces = 0;
  for (std::size_t u = 0; u < list.vertices; ++u) pieces += inside[u] && label[u] == u ? 1U : 0U;
  return pieces;
}

}  // namespace oracle
