// The range and the middle of the degrees of a graph.
#pragma once
#include <cheeger/graph/graph_traits.hpp>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <vector>

namespace cheeger {

/// The result of summarize_degrees(). All fields are 0 for a graph without vertices.
struct degree_summary {
  std::size_t least = 0;     ///< The fewest neighbours that a vertex has.
  std::size_t greatest = 0;  ///< The most.
  double mean = 0;           ///< The mean number of neighbours.
  double median = 0;         ///< The median, which may lie halfway between two degrees.
  std::size_t isolated = 0;  ///< Vertices without a neighbour.
  std::size_t leaves = 0;    ///< Vertices with one.
};

/// Describes the vertices' numbers of neighbours. Weights play no part.
/// @cost O(n) time.
template <undirected_graph G>
[[nodiscard]] degree_summary summarize_degrees(const G& g) {
  const std::size_t n = cheeger::num_vertices(g);
  if (n == 0) return {};
  std::vector<std::size_t> at_most(2);  // The count of each degree, until it is summed.
  std::size_t ends = 0;
  for (std::size_t u = 0; u < n; ++u) {
    const std::size_t neighbors = cheeger::num_neighbors(g, u);
    if (at_most.size() <= neighbors) at_most.resize(neighbors + 1);
    ++at_most[neighbors];
    ends += neighbors;
  }
  std::partial_sum(at_most.begin(), at_most.end(), at_most.begin());
  const auto ranked = [&](std::size_t rank) {
    return detail::at(std::upper_bound(at_most.begin(), at_most.end(), rank) - at_most.begin());
  };
  return {.least = ranked(0),
          .greatest = ranked(n - 1),
          .mean = static_cast<double>(ends) / static_cast<double>(n),
          .median = static_cast<double>(ranked((n - 1) / 2) + ranked(n / 2)) / 2,
          .isolated = at_most[0],
          .leaves = at_most[1] - at_most[0]};
}

}  // namespace cheeger
