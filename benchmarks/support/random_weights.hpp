// A weighted copy of a graph.
#pragma once
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace bench {

/// From 1 to 16, evenly on a logarithmic scale, and the same from either end.
[[nodiscard]] inline double random_weight(std::uint64_t u, std::uint64_t v) {
  return std::exp2(4 * cheeger::random_stream(std::min(u, v)).fork(std::max(u, v)).uniform());
}

[[nodiscard]] inline cheeger::csr_graph<std::uint32_t, double> with_random_weights(
    const cheeger::csr_graph<>& g) {
  std::vector<double> weights;
  for (std::size_t u = 0; u < cheeger::num_vertices(g); ++u) {
    for (const auto v : cheeger::neighbors(g, u)) weights.push_back(random_weight(u, v));
  }
  return {{g.offsets().begin(), g.offsets().end()},
          {g.heads().begin(), g.heads().end()},
          std::move(weights)};
}

}  // namespace bench
