// Checks on the graphs that generators return, and on their distribution.
#pragma once
#include <cheeger/graph/builder.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/support/random.hpp>

#include <doctest/doctest.h>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace test {

/// Whether the graph is simple and symmetric with sorted rows, as the builder would make it.
inline bool is_as_built(const cheeger::csr_graph<>& g) {
  cheeger::graph_builder<> builder(cheeger::num_vertices(g));
  for (std::uint32_t u = 0; u < cheeger::num_vertices(g); ++u) {
    for (const std::uint32_t v : cheeger::neighbors(g, u)) builder.add_edge(u, v);
  }
  return builder.build() == g;
}

/// Pins the graph of a seed, which users store.
inline std::uint64_t rows_digest(const cheeger::csr_graph<>& g) {
  std::uint64_t digest = 0;
  for (const std::size_t offset : g.offsets()) digest = cheeger::detail::scramble(digest + offset);
  for (const std::uint32_t head : g.heads()) digest = cheeger::detail::scramble(digest + head);
  return digest;
}

/// Checks that each pair is an edge of generate(seed) with probability(u, v), to 4.5 deviations.
void check_edge_probabilities(std::size_t vertices, const auto& generate, const auto& probability) {
  constexpr std::uint64_t runs = 3000;
  std::vector<double> seen(vertices * vertices);
  for (std::uint64_t seed = 0; seed < runs; ++seed) {
    const cheeger::csr_graph<> g = generate(seed);
    for (std::uint32_t u = 0; u < vertices; ++u) {
      for (const std::uint32_t v : cheeger::neighbors(g, u)) ++seen[u * vertices + v];
    }
  }
  for (std::size_t u = 0; u < vertices; ++u) {
    for (std::size_t v = 0; v < vertices; ++v) {
      CAPTURE(u);
      CAPTURE(v);
      const double p = u == v ? 0 : probability(u, v);
      CHECK(std::abs(seen[u * vertices + v] - runs * p) <= 4.5 * std::sqrt(runs * p * (1 - p)));
    }
  }
}

}  // namespace test
