#include <cheeger/hierarchy/girvan_newman.hpp>
#include <cheeger/support/executor.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <set>
#include <utility>
#include <vector>

#include "support/betweenness_oracle.hpp"
#include "support/graphs.hpp"

namespace {

void check_removals(const auto& found, const std::vector<test::edge>& expected) {
  REQUIRE(found.removals.size() == expected.size());
  for (std::size_t i = 0; i < expected.size(); ++i) {
    CAPTURE(i);
    REQUIRE(static_cast<std::size_t>(found.removals[i].source) == expected[i].u);
    REQUIRE(static_cast<std::size_t>(found.removals[i].target) == expected[i].v);
    CHECK(found.removals[i].betweenness == doctest::Approx(expected[i].weight).epsilon(1e-11));
  }
}

test::edge_list barbells(std::size_t copies) {
  test::edge_list list{6 * copies, {}};
  for (std::size_t first = 0; first < list.vertices; first += 6) {
    for (const auto& e : test::barbell().edges) list.edges.push_back({first + e.u, first + e.v});
  }
  return list;
}

/// Cliques of 12 in a ring, each joined to the next by one edge from its vertex 0 to vertex 1.
test::edge_list ring_of_cliques(std::size_t cliques) {
  test::edge_list list{12 * cliques, {}};
  for (std::size_t first = 0; first < list.vertices; first += 12) {
    for (const auto& e : test::clique(12).edges) list.edges.push_back({first + e.u, first + e.v});
    list.edges.push_back({first, (first + 13) % list.vertices});
  }
  return list;
}

}  // namespace

TEST_CASE_TEMPLATE("Girvan-Newman removes what the naive method does", Model,
                   CHEEGER_GRAPH_MODELS) {
  for (std::uint64_t seed = 0; seed < 36; ++seed) {
    CAPTURE(seed);
    const auto list = test::random_edges<typename Model::weight>(
        {.max_vertices = 24, .connected = seed % 4 == 0, .seed = seed});
    const cheeger::girvan_newman_options options{.lengths = seed % 3 == 1,
                                                 .table_bytes = seed % 3 == 2 ? 0U : 1U << 20U};
    const auto found = cheeger::girvan_newman(Model(list).graph, options);
    CHECK_FALSE(found.approximate);
    check_removals(found, oracle::girvan_newman(list, options.lengths));
  }
}

TEST_CASE("the many leaves of a hub go in the naive method's order") {
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    CAPTURE(seed);
    cheeger::random_stream random(seed);
    constexpr std::array weights{0.3, 0.1 + 0.2, 1.0, 7.0};
    test::edge_list list = seed < 4 ? test::barbell() : test::path(6);
    for (; list.vertices < 30; ++list.vertices) {
      list.edges.push_back(
          {2 * random.below(std::size_t{3}), list.vertices, weights[random.below(4U)]});
    }
    const bool lengths = seed % 3 == 1;
    cheeger::graph_builder<std::uint32_t, double> builder;
    for (const test::edge& e : list.edges) builder.add_edge(e.u, e.v, e.weight);
    check_removals(cheeger::girvan_newman(builder.build(), {.lengths = lengths}),
                   oracle::girvan_newman(list, lengths));
  }
}

TEST_CASE("a weight is a strength, unless it is a length") {
  const auto g = test::make_csr<int, int>({4, {{0, 1, 5}, {1, 2, 1}, {2, 3, 2}, {0, 3, 3}}});
  check_removals(cheeger::girvan_newman(g), {{1, 2, 2}, {2, 3, 3}, {0, 3, 2}, {0, 1, 1}});
  check_removals(cheeger::girvan_newman(g, {.lengths = true}),
                 {{2, 3, 3}, {0, 1, 4}, {0, 3, 1}, {1, 2, 1}});
}

TEST_CASE("Girvan-Newman covers every component, and a graph without edges") {
  check_removals(cheeger::girvan_newman(test::make_csr({6, {{0, 1}, {0, 2}, {1, 2}, {3, 4}}})),
                 {{0, 1, 1}, {0, 2, 2}, {1, 2, 1}, {3, 4, 1}});
  CHECK(cheeger::girvan_newman(test::make_csr({3, {}})).removals.empty());
}

TEST_CASE("twice the components take twice the searches, and each bridge goes first") {
  const auto searches = [](std::size_t copies) {
    const auto edges = cheeger::detail::numbered_edges(test::make_csr(barbells(copies)));
    std::vector<cheeger::detail::pending_fragment> pending;
    cheeger::detail::add_fragments(pending, static_cast<std::uint32_t>(6 * copies), edges);
    cheeger::detail::progress_meter meter({});
    cheeger::detail::removal_log log(edges.size());
    const std::size_t count = cheeger::detail::remove_all(
        pending, cheeger::girvan_newman_options{}, cheeger::detail::widest_vectors(), meter, log);
    REQUIRE(!meter.stopped());
    const auto order = log.in_order(edges, false);
    CHECK(std::all_of(order.begin(), order.begin() + static_cast<std::ptrdiff_t>(copies),
                      [&](auto id) { return log.betweenness(id) == 9; }));
    return count;
  };
  const std::size_t for_one = searches(1);
  CHECK(for_one > 0);
  CHECK(searches(2000) == 2000 * for_one);
  CHECK(searches(4000) == 4000 * for_one);
}

TEST_CASE("a tie goes to the least edge") {
  const auto found = cheeger::girvan_newman(test::make_csr<int>(test::cycle(6)));
  CHECK(found.removals[0] == cheeger::scored_edge<int>{0, 1, 4.5});
  CHECK(found.removals[1] == cheeger::scored_edge<int>{3, 4, 9});
}

TEST_CASE("the removals are the same bits on any threads and any vectors") {
  using cheeger::detail::vector_width;
  const auto g = test::make_csr(test::grid(10, 14));
  for (const std::size_t sample : {0U, 16U}) {
    const auto serial = cheeger::girvan_newman(g, {.sample = sample});
    for (const std::size_t count : {2U, 7U}) {
      CHECK(cheeger::girvan_newman(g, {.sample = sample, .executor = cheeger::threads(count)}) ==
            serial);
    }
    for (const auto width : {vector_width::baseline, vector_width::avx2, vector_width::avx512}) {
      if (width <= cheeger::detail::widest_vectors())
        CHECK(cheeger::detail::girvan_newman(g, {.sample = sample}, width) == serial);
    }
  }
}

TEST_CASE("the leaner path without a table removes the same edges") {
  const auto g = test::make_csr(
      test::random_edges({.min_vertices = 150, .max_vertices = 150, .connected = true, .seed = 2}));
  std::vector<test::edge> with_table;
  for (const auto& e : cheeger::girvan_newman(g).removals)
    with_table.push_back({e.source, e.target, e.betweenness});
  check_removals(cheeger::girvan_newman(g, {.table_bytes = 0}), with_table);
}

TEST_CASE("a sample separates a ring of cliques before it breaks any, and says that it is one") {
  const auto list = ring_of_cliques(12);
  const auto found = cheeger::girvan_newman(test::make_csr(list), {.sample = 32});
  CHECK(found.approximate);
  std::set<std::pair<std::size_t, std::size_t>> distinct;
  for (const auto& e : found.removals) {
    CHECK((e.source / 12 != e.target / 12) == (distinct.size() < 12));
    distinct.emplace(e.source, e.target);
  }
  CHECK(distinct.size() == list.edges.size());
  CHECK_FALSE(cheeger::girvan_newman(test::make_csr(test::barbell()), {.sample = 32}).approximate);
}

TEST_CASE("Girvan-Newman reports its progress to the end, and can be stopped") {
  const auto g = test::make_csr(ring_of_cliques(4));
  double done = 0;
  CHECK_FALSE(
      cheeger::girvan_newman(
          g, {.progress = [&](double share) { return std::exchange(done, share) <= share + 1e-9; }})
          .stopped);
  CHECK(done == doctest::Approx(1));
  const auto stopped =
      cheeger::girvan_newman(g, {.progress = [](double share) { return share < 0.5; }});
  CHECK(stopped.stopped);
  CHECK(stopped.removals.empty());
  CHECK(cheeger::girvan_newman_seconds(g) >
        10 * cheeger::girvan_newman_seconds(test::make_csr(ring_of_cliques(1))));
}
