#include <cheeger/graph/adjacency_lists.hpp>
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/csr_view.hpp>
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/graph/summed_view.hpp>
#include <cheeger/structure/whiskers.hpp>

#include <doctest/doctest.h>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <stdexcept>
#include <utility>
#include <vector>

TEST_CASE("a graph may fill its index type, and one vertex more is an error") {
  std::vector<std::vector<std::uint8_t>> ring(255);
  for (std::size_t u = 0; u < ring.size(); ++u) {
    ring[u] = {static_cast<std::uint8_t>((u + 1) % 255),
               static_cast<std::uint8_t>((u + 254) % 255)};
  }
  const auto all = cheeger::core(ring);
  CHECK(all.size() == 255);
  CHECK(cheeger::num_edges(cheeger::induced_subgraph(ring, all)) == 255);
  ring.emplace_back();
  CHECK_THROWS_WITH_AS((void)cheeger::connected_components(ring),
                       "the graph has 256 vertices, and the limit of its index type is 255",
                       std::length_error);
  CHECK_THROWS_AS((void)cheeger::induced_subgraph(ring, all), std::length_error);
}

TEST_CASE("integer weights that sum past 64 bits are an error") {
  constexpr std::int64_t heavy = std::numeric_limits<std::int64_t>::max() / 2 + 1;
  const std::vector<std::vector<std::pair<int, std::int64_t>>> lists{{{1, heavy}}, {{0, heavy}}};
  CHECK_THROWS_AS((void)cheeger::total_volume(lists), std::overflow_error);
  CHECK_THROWS_AS((void)cheeger::with_sums(lists), std::overflow_error);
  const std::vector offsets{0, 1, 2};
  const std::vector heads{1, 0};
  const std::vector weights{heavy, heavy};
  CHECK_THROWS_AS((void)cheeger::csr_view(offsets, heads, weights), std::overflow_error);
}
