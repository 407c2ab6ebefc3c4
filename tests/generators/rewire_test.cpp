#include <cheeger/generators/forest_fire.hpp>
#include <cheeger/generators/rewire.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <stdexcept>
#include <vector>

#include "support/edge_laws.hpp"
#include "support/graphs.hpp"

namespace {

template <class G>
std::multiset<double> weights_at_all_ends(const G& g) {
  std::multiset<double> weights;
  for (std::size_t u = 0; u < cheeger::num_vertices(g); ++u) {
    cheeger::for_each_neighbor(g, u, [&](auto, auto w) { weights.insert(static_cast<double>(w)); });
  }
  return weights;
}

double worst_strength_ratio(const auto& g, const auto& rewired) {
  double worst = 1;
  for (std::size_t u = 0; u < cheeger::num_vertices(g); ++u) {
    const auto before = static_cast<double>(cheeger::degree(g, u));
    const auto after = static_cast<double>(cheeger::degree(rewired, u));
    if (before > 0) worst = std::max({worst, before / after, after / before});
  }
  return worst;
}

/// Checks that rewiring gives `graphs` graphs, each about as often.
template <class Weight = cheeger::unweighted>
void check_uniform_rewiring(const test::edge_list& list, std::size_t graphs) {
  constexpr double runs_each = 600;
  const auto g = test::make_csr<std::uint32_t, Weight>(list);
  std::map<std::vector<std::uint32_t>, double> seen;
  for (std::uint64_t seed = 0; seed < graphs * static_cast<std::size_t>(runs_each); ++seed) {
    const auto rewired = cheeger::rewire(g, {.seed = seed}).graph;
    ++seen[{rewired.heads().begin(), rewired.heads().end()}];
  }
  CHECK(seen.size() == graphs);
  for (const auto& entry : seen) CHECK(entry.second == doctest::Approx(runs_each).epsilon(0.13));
}

}  // namespace

TEST_CASE_TEMPLATE("rewiring keeps degrees and weights, and strengths closely", Model,
                   CHEEGER_GRAPH_MODELS) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const auto list =
        test::random_edges<typename Model::weight>({.max_vertices = 40, .seed = seed});
    const Model model(list);
    const auto rewired = cheeger::rewire(model.graph, {.seed = seed}).graph;
    REQUIRE(cheeger::num_vertices(rewired) == list.vertices);
    for (std::size_t u = 0; u < list.vertices; ++u) {
      CHECK(cheeger::num_neighbors(rewired, u) == cheeger::num_neighbors(model.graph, u));
      std::set<std::size_t> distinct{u};
      cheeger::for_each_neighbor(
          rewired, u, [&](auto v, auto) { distinct.insert(static_cast<std::size_t>(v)); });
      CHECK(distinct.size() == cheeger::num_neighbors(rewired, u) + 1);
    }
    CHECK(worst_strength_ratio(model.graph, rewired) <= cheeger::strength_tolerance + 1e-9);
    CHECK(weights_at_all_ends(rewired) == weights_at_all_ends(model.graph));
  }
}

TEST_CASE("rewiring is uniform over the graphs with the given degrees") {
  check_uniform_rewiring({5, {{0, 1}, {0, 2}, {0, 3}, {1, 4}, {2, 4}, {3, 4}}}, 7);
  check_uniform_rewiring({4, {{0, 1}, {2, 3}}}, 3);
  // Two classes of weight, with three matchings each.
  check_uniform_rewiring<double>({8, {{0, 1, 4}, {4, 5, 9}, {2, 3, 5}, {6, 7, 9}}}, 9);
}

TEST_CASE("weights over many orders of magnitude still mix, in any unit") {
  test::edge_list list = test::grid(40, 40);
  cheeger::random_stream random(1);
  for (test::edge& e : list.edges) e.weight = std::pow(10, 8 * random.uniform() - 4);
  const auto g = test::make_csr<std::uint32_t, double>(list);
  const auto result = cheeger::rewire(g);
  CHECK(worst_strength_ratio(g, result.graph) <= cheeger::strength_tolerance);
  const auto kept = std::ranges::count_if(list.edges, [&](const test::edge& e) {
    return std::ranges::any_of(cheeger::neighbors(result.graph, e.u), [&](auto arc) {
      const auto [v, weight] = arc;
      return v == e.v;
    });
  });
  CHECK(result.moved ==
        doctest::Approx(1 - static_cast<double>(kept) / static_cast<double>(list.edges.size())));
  CHECK(result.moved > 0.9);
  for (test::edge& e : list.edges) e.weight *= 0.001;
  CHECK(
      std::ranges::equal(cheeger::rewire(test::make_csr<std::uint32_t, double>(list)).graph.heads(),
                         result.graph.heads()));
}

TEST_CASE("a graph that admits no swap comes back unchanged, and says so") {
  for (const auto& list : {test::star(5), test::clique(5), test::path(2), test::path(1)}) {
    const auto g = test::make_csr(list);
    const auto result = cheeger::rewire(g);
    CHECK(result.graph == g);
    CHECK(result.swaps == 0);
    CHECK(result.moved == 0);
  }
}

TEST_CASE("rewiring depends on its seed alone, and leaves few edges in place") {
  const auto g = test::make_csr(test::cycle(1000));
  const auto result = cheeger::rewire(g, {.seed = 0});
  CHECK(result.graph == cheeger::rewire(g, {.seed = 0}).graph);
  CHECK(result.graph != cheeger::rewire(g, {.seed = 1}).graph);
  CHECK(result.swaps > 9900);
  CHECK(result.swaps <= 10'000);
  std::ptrdiff_t kept = 0;
  for (std::uint32_t u = 0; u < 1000; ++u) {
    kept += std::ranges::count(cheeger::neighbors(result.graph, u), u + 1);
  }
  CHECK(kept < 10);
}

TEST_CASE("a seed gives the same rewiring on every platform") {
  const auto result =
      cheeger::rewire(cheeger::forest_fire({.vertices = 1000, .seed = 0}), {.seed = 0});
  CHECK(result.swaps == 32'256);
  CHECK(cheeger::neighbors(result.graph, 999).front() == 506);
}

TEST_CASE("rewiring can be stopped, and checks its options") {
  const auto g = test::make_csr(test::cycle(100));
  const auto result = cheeger::rewire(g, {.progress = [](double done) { return done < 0.25; }});
  CHECK(result.stopped);
  CHECK(result.swaps <= 300);
  CHECK(cheeger::num_edges(result.graph) == 100);
  CHECK_THROWS_AS((void)cheeger::rewire(g, {.swaps_per_edge = 0}), std::invalid_argument);
}

TEST_CASE("the edge index follows its list, even when its buckets overflow") {
  using cheeger::detail::node;
  constexpr std::size_t edges = 12;  // Five buckets of twelve slots.
  cheeger::random_stream random(1);
  std::vector<node> ends(2 * edges);
  cheeger::detail::edge_index index(ends);
  for (std::size_t step = 0; step < 20'000; ++step) {
    if (step % (2 * edges) == 0) index.refill();
    const node u = random.below(4U);
    const node v = 4 + random.below(4U);
    bool listed = false;
    for (std::size_t i = 0; i < edges; ++i) listed |= ends[2 * i] == u && ends[2 * i + 1] == v;
    REQUIRE(index.contains(index.locate(v, u)) == listed);
    const std::size_t changed = random.below(edges);
    ends[2 * changed] = u;
    ends[2 * changed + 1] = v;
    index.insert(index.locate(u, v), changed);
  }
}

TEST_CASE("a rewired graph is simple, and its edges are as long as random ones") {
  constexpr std::uint32_t n = 20'000;
  const auto g = cheeger::rewire(test::make_csr(test::cycle(n))).graph;
  std::vector<double> by_length(10);
  for (std::uint32_t u = 0; u < n; ++u) {
    for (const std::uint32_t v : cheeger::neighbors(g, u)) ++by_length[(n + v - u) % n * 10 / n];
  }
  for (const double count : by_length) CHECK(count == doctest::Approx(n / 5.0).epsilon(0.07));
  CHECK(test::is_as_built(g));
  CHECK(test::is_as_built(
      cheeger::rewire(cheeger::forest_fire({.vertices = 200, .forward = 0.5})).graph));
}

TEST_CASE("the edge index holds more edges than its numbers tell apart") {
  using cheeger::detail::node;
  constexpr node edges = 1000;
  std::vector<node> ends;
  for (node u = 0; u < edges; ++u) ends.insert(ends.end(), {u, u + 1});
  cheeger::detail::edge_index<std::uint8_t> index(ends);
  index.refill();
  for (node u = 0; u < edges; ++u) {
    CHECK(index.contains(index.locate(u + 1, u)));
    CHECK_FALSE(index.contains(index.locate(u, u + 2)));
  }
}

TEST_CASE("a graph that is handed over is rewired as one that is lent") {
  const auto list = test::random_edges<double>({.min_vertices = 30, .max_vertices = 30, .seed = 1});
  const auto g = test::make_csr<std::uint32_t, double>(list);
  CHECK(cheeger::rewire(test::make_csr<std::uint32_t, double>(list)).graph ==
        cheeger::rewire(g).graph);
}
