#include <cheeger/hierarchy/edge_betweenness.hpp>
#include <cheeger/support/detail/progress_meter.hpp>

#include <doctest/doctest.h>

#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "support/betweenness_oracle.hpp"
#include "support/graphs.hpp"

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

TEST_CASE("counts that outgrow the lanes are counted again by single searches") {
  // A chain of 1,100 diamonds has 2^1100 paths from end to end.
  constexpr std::uint32_t diamonds = 1100;
  std::vector<cheeger::detail::node_pair> edges;
  for (std::uint32_t u = 0; u < 3 * diamonds; u += 3) {
    edges.insert(edges.end(), {{u, u + 1}, {u, u + 2}, {u + 1, u + 3}, {u + 2, u + 3}});
  }
  cheeger::detail::shrinking_graph chain(std::vector<double>(3 * diamonds + 1, 1), edges, {});
  cheeger::detail::progress_meter meter({});
  cheeger::detail::search_context context({}, cheeger::detail::widest_vectors(), meter);
  cheeger::detail::path_scores scores(chain, context, 0);
  scores.count_from({{0, 1}});
  CHECK(scores.scores().front() == 1.5 * diamonds);
  CHECK(scores.scores().back() == 0.5);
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
  const cheeger::betweenness_options stopping{.progress = [](double) { return false; }};
  CHECK_THROWS_AS((void)cheeger::edge_betweenness(test::make_csr(test::cycle(50)), stopping),
                  cheeger::stopped_error);
}
