#include <cheeger/graph/builder.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <map>
#include <stdexcept>
#include <utility>
#include <vector>

#include "support/graphs.hpp"

TEST_CASE("the builder sums repeated pairs, drops loops and sorts each list") {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    cheeger::random_stream random(seed);
    cheeger::graph_builder<int, int> builder(8);
    std::map<std::pair<int, int>, std::int64_t> expected;
    std::size_t loops = 0;
    const std::size_t added = random.below(40U);
    for (std::size_t i = 0; i < added; ++i) {
      const int u = random.below(8);
      const int v = random.below(8);
      const int weight = 1 + random.below(5);
      builder.add_edge(u, v, weight);
      if (u == v) {
        ++loops;
      } else {
        expected[{v, u}] = expected[{u, v}] += weight;
      }
    }
    const auto g = builder.build();
    std::vector<std::pair<std::pair<int, int>, std::int64_t>> arcs;
    for (int u = 0; u < 8; ++u) {
      cheeger::for_each_neighbor(g, u, [&](int v, auto w) { arcs.push_back({{u, v}, w}); });
    }
    CHECK(arcs == decltype(arcs)(expected.begin(), expected.end()));
    CHECK(builder.summary().self_loops == loops);
    CHECK(builder.summary().merged_pairs == added - loops - cheeger::num_edges(g));
  }
}

TEST_CASE("the builder gives one graph for edges in order, nearly in order, or repeated") {
  using pairs = std::vector<std::pair<int, int>>;
  const cheeger::csr_graph<> expected({0, 2, 4, 7, 7, 8}, {1, 2, 0, 2, 0, 1, 4, 2});
  for (const pairs& edges :
       {pairs{{0, 1}, {0, 2}, {1, 2}, {2, 4}}, pairs{{1, 0}, {2, 0}, {2, 1}, {4, 2}},
        pairs{{0, 2}, {0, 1}, {1, 2}, {2, 4}}, pairs{{0, 1}, {0, 2}, {1, 2}, {2, 4}, {2, 4}}}) {
    cheeger::graph_builder builder;
    for (const auto& [u, v] : edges) builder.add_edge(u, v);
    CHECK(builder.build() == expected);
    CHECK(builder.summary().merged_pairs == edges.size() - 4);
  }
}

TEST_CASE("an unweighted builder merges repeats and stores no weights") {
  cheeger::graph_builder builder;
  for (const auto& [u, v] : {std::pair{0, 1}, {1, 0}, {0, 1}, {1, 2}}) builder.add_edge(u, v);
  const auto g = builder.build();
  CHECK(cheeger::num_edges(g) == 2);
  CHECK(cheeger::total_volume(g) == 4);
  CHECK(g.weights().empty());
}

TEST_CASE("a weight of zero declares its ends and is no edge") {
  cheeger::graph_builder<int, double> builder;
  builder.add_edge(0, 3, 0.0);
  const auto g = builder.build();
  CHECK(cheeger::num_vertices(g) == 4);
  CHECK(cheeger::num_edges(g) == 0);
  CHECK(builder.summary().zero_weights == 1);
}

TEST_CASE("the builder refuses what its types cannot hold") {
  cheeger::graph_builder<std::int32_t, double> builder;
  CHECK_THROWS_AS(builder.add_edge(-1, 2), std::out_of_range);
  CHECK_THROWS_AS(builder.add_edge(0, std::int64_t{1} << 32), std::out_of_range);
  for (const double weight : {-1.0, std::nan(""), std::numeric_limits<double>::infinity()}) {
    CHECK_THROWS_AS(builder.add_edge(0, 1, weight), std::invalid_argument);
  }
  cheeger::graph_builder<int, int> heavy;
  heavy.add_edge(0, 1, std::numeric_limits<int>::max());
  heavy.add_edge(1, 0, 1);
  CHECK_THROWS_AS((void)heavy.build(), std::overflow_error);
}

TEST_CASE("a view reads a caller's arrays in place, and checks their lengths") {
  const std::vector<long> offsets{0, 1, 3, 4};
  const std::vector<int> heads{1, 2, 0, 1};
  const std::vector<float> weights{0.5F, 2, 0.5F, 2};
  const cheeger::csr_view plain(offsets, heads);
  CHECK(cheeger::neighbors(plain, 1).data() == &heads[1]);
  const cheeger::csr_view weighted(offsets, heads, weights);
  CHECK(cheeger::degree(weighted, 1) == 2.5);
  CHECK(cheeger::total_volume(weighted) == 5);
  CHECK_THROWS_AS(cheeger::csr_view(offsets, std::vector{1}), std::invalid_argument);
  CHECK_THROWS_AS(cheeger::csr_view(offsets, heads, std::vector{1.0}), std::invalid_argument);
}
