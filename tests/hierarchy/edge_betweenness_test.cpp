#include <cheeger/hierarchy/edge_betweenness.hpp>
#include <cheeger/support/thread_pool.hpp>

#include <doctest/doctest.h>

#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>

#include "support/betweenness_oracle.hpp"
#include "support/graphs.hpp"

namespace {

double betweenness_sum(const test::edge_list& list) {
  double sum = 0;
  for (const auto& e :
       cheeger::edge_betweenness(test::make_csr(list), {.executor = cheeger::threads(2)}))
    sum += e.betweenness;
  return sum;
}

}  // namespace

TEST_CASE_TEMPLATE("edge betweenness agrees with its definition", Model, CHEEGER_GRAPH_MODELS) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const auto list =
        test::random_edges<typename Model::weight>({.max_vertices = 24, .seed = seed});
    const bool lengths = seed % 2 == 1;
    const oracle::shortest_paths paths(list, lengths);
    std::map<std::pair<std::size_t, std::size_t>, double> expected;
    for (const auto& e : list.edges) expected[{e.u, e.v}] = paths.betweenness(e);
    const auto found = cheeger::edge_betweenness(Model(list).graph, {.lengths = lengths});
    REQUIRE(found.size() == expected.size());
    auto next = expected.begin();
    for (const auto& e : found) {
      CHECK(next->first ==
            std::pair(static_cast<std::size_t>(e.source), static_cast<std::size_t>(e.target)));
      CHECK(e.betweenness == doctest::Approx(next++->second).epsilon(1e-12));
    }
  }
}

TEST_CASE("betweenness sums to the distances where path counts overflow 64 bits") {
  CHECK(betweenness_sum(test::grid(50, 50)) == doctest::Approx(104'125'000).epsilon(1e-12));
}

TEST_CASE("betweenness sums to the distances where path counts overflow a double") {
  test::edge_list layers{3300, {}};
  for (std::size_t u = 10; u < layers.vertices; ++u) {
    for (std::size_t i = 0; i < 10; ++i) layers.edges.push_back({u / 10 * 10 - 10 + i, u});
  }
  CHECK(betweenness_sum(layers) == doctest::Approx(598'974'200).epsilon(1e-12));
}

TEST_CASE("lengths that differ only by rounding tie") {
  const auto g = test::make_csr<int, double>({3, {{0, 1, 0.1}, {1, 2, 0.2}, {0, 2, 0.3}}});
  using scores = std::vector<cheeger::scored_edge<int>>;
  CHECK(cheeger::edge_betweenness(g, {.lengths = true}) ==
        scores{{0, 1, 1.5}, {0, 2, 0.5}, {1, 2, 1.5}});
}

TEST_CASE("betweenness needs no search on a tree, and can be stopped") {
  const auto g = test::make_csr(test::path(200'000));
  CHECK(cheeger::edge_betweenness(g)[99'999].betweenness == 1e10);
  CHECK(cheeger::edge_betweenness(test::make_csr(test::cycle(50)),
                                  {.progress = [](double) { return false; }})
            .empty());
}
