#include <cheeger/generators/random_graphs.hpp>

#include <doctest/doctest.h>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <stdexcept>
#include <vector>

#include "support/edge_laws.hpp"

TEST_CASE("each pair of G(n,p) has the given probability") {
  for (const double p : {0.0, 0.05, 0.9, 1.0}) {
    test::check_edge_probabilities(
        6,
        [&](std::uint64_t seed) {
          return cheeger::gnp({.vertices = 6, .probability = p, .seed = seed});
        },
        [&](std::size_t, std::size_t) { return p; });
  }
  CHECK(cheeger::num_edges(cheeger::gnp({.vertices = 1000, .probability = 5e-324})) == 0);
}

TEST_CASE("the degrees of sparse random graphs follow Poisson's law") {
  constexpr std::size_t n = 20'000;
  for (const auto& g : {cheeger::gnp({.vertices = n, .probability = 4.0 / n}),
                        cheeger::gnm({.vertices = n, .edges = 2 * n})}) {
    CHECK(test::is_as_built(g));
    std::map<std::size_t, double> seen;
    for (std::size_t v = 0; v < n; ++v) ++seen[cheeger::num_neighbors(g, v)];
    double expected = n * std::exp(-4);
    for (std::size_t degree = 0; degree < 12; ++degree) {
      CHECK(std::abs(seen[degree] - expected) < 4.5 * std::sqrt(expected));
      expected *= 4 / static_cast<double>(degree + 1);
    }
  }
}

TEST_CASE("G(n,m) is uniform over its graphs") {
  // The first is thinned from all the pairs, and the second from a random part of them.
  struct model {
    std::size_t vertices, edges, graphs;
  };
  for (const model each : {model{4, 3, 20}, model{7, 1, 21}}) {
    constexpr std::size_t runs_each = 300;
    std::map<std::uint64_t, double> seen;
    for (std::uint64_t seed = 0; seed < each.graphs * runs_each; ++seed) {
      ++seen[test::rows_digest(
          cheeger::gnm({.vertices = each.vertices, .edges = each.edges, .seed = seed}))];
    }
    CHECK(seen.size() == each.graphs);
    for (const auto& entry : seen)
      CHECK(std::abs(entry.second - runs_each) < 4 * std::sqrt(runs_each));
  }
}

TEST_CASE("G(n,m) has exactly m edges at every density") {
  for (const std::size_t n : {0U, 1U, 2U, 20U}) {
    for (std::size_t m = 0; m <= n * (n - 1) / 2; ++m) {
      const auto g = cheeger::gnm({.vertices = n, .edges = m, .seed = m, .max_edges = m});
      CHECK(cheeger::num_vertices(g) == n);
      CHECK(cheeger::num_edges(g) == m);
      CHECK(test::is_as_built(g));
    }
  }
}

TEST_CASE("a planted partition has one probability inside its groups and one between") {
  const auto plant = [](std::uint64_t seed) {
    return cheeger::planted_partition(
        {.groups = 3, .group_size = 3, .inside = 0.7, .between = 0.1, .seed = seed});
  };
  test::check_edge_probabilities(
      9, [&](std::uint64_t seed) { return plant(seed).graph; },
      [](std::size_t u, std::size_t v) { return u / 3 == v / 3 ? 0.7 : 0.1; });

  const auto apart =
      cheeger::planted_partition({.groups = 5, .group_size = 4, .inside = 1, .between = 0});
  const auto pieces = cheeger::connected_components(apart.graph);
  CHECK(apart.groups.size() == 5);
  CHECK(apart.groups.vertices == pieces.vertices);
  CHECK(apart.groups.offsets == pieces.offsets);
}

TEST_CASE("a seed gives the same random graph on every platform") {
  CHECK(test::rows_digest(cheeger::gnp({.vertices = 500, .probability = 0.02, .seed = 0})) ==
        5763704657370399870U);
  CHECK(test::rows_digest(cheeger::gnm({.vertices = 500, .edges = 2000, .seed = 0})) ==
        2075218127621109973U);
  CHECK(test::rows_digest(cheeger::planted_partition({.seed = 0}).graph) == 7007858113034244690U);
}

TEST_CASE("random graphs refuse bad parameters") {
  for (const double bad : {1.1, -0.1, std::numeric_limits<double>::quiet_NaN()}) {
    CHECK_THROWS_AS((void)cheeger::gnp({.probability = bad}), std::invalid_argument);
    CHECK_THROWS_AS((void)cheeger::planted_partition({.inside = bad}), std::invalid_argument);
    CHECK_THROWS_AS((void)cheeger::planted_partition({.between = bad}), std::invalid_argument);
  }
  CHECK_THROWS_AS((void)cheeger::planted_partition({.groups = 0}), std::invalid_argument);
  CHECK_THROWS_WITH_AS((void)cheeger::gnm({.vertices = 5, .edges = 11}),
                       "gnm: 5 vertices have at most 10 edges, got 11", std::invalid_argument);
}

TEST_CASE("random graphs keep within their limits") {
  constexpr std::size_t vast = std::size_t{1} << 32U;
  CHECK_THROWS_WITH_AS((void)cheeger::gnp({.vertices = 1'000'000, .probability = 0.5}),
                       "gnp: 1000000 vertices at probability 0.5 would pass the limit of 100000000 "
                       "edges; max_edges sets it",
                       std::length_error);
  CHECK_THROWS_AS((void)cheeger::gnp({.vertices = vast / 2, .probability = 0}), std::length_error);
  CHECK_THROWS_AS((void)cheeger::gnm({.edges = 11, .max_edges = 10}), std::length_error);
  CHECK_THROWS_AS((void)cheeger::planted_partition({.groups = vast, .group_size = vast}),
                  std::length_error);

  // 95 edges are expected, so that only the draw tells whether they fit.
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    cheeger::gnp_options options{.vertices = 20, .probability = 0.5, .seed = seed};
    const auto g = cheeger::gnp(options);
    options.max_edges = 95;
    if (cheeger::num_edges(g) <= 95) {
      CHECK(cheeger::gnp(options) == g);
    } else {
      CHECK_THROWS_AS((void)cheeger::gnp(options), std::length_error);
    }
  }
}
