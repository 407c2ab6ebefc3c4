#include <cheeger/generators/chung_lu.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numeric>
#include <stdexcept>
#include <vector>

#include "support/edge_laws.hpp"
#include "support/graphs.hpp"

TEST_CASE("each pair of a Chung-Lu graph has the probability of its weights") {
  const std::vector<std::vector<double>> cases{
      {3, 2, 2, 1}, {10, 10, 1, 1, 0}, {0.1, 2.49, 0, 7, 2, 0.24, 1, 4.9, 4}};
  for (const std::vector<double>& weights : cases) {
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    test::check_edge_probabilities(
        weights.size(),
        [&](std::uint64_t seed) { return cheeger::chung_lu(weights, {.seed = seed}); },
        [&](std::size_t u, std::size_t v) {
          return std::min(1.0, weights[u] * weights[v] / total);
        });
  }
}

TEST_CASE("light weights give few Chung-Lu edges, and zeros give none") {
  constexpr std::uint64_t runs = 100;
  const std::vector halves(1000, 0.5);
  double edges = 0;
  for (std::uint64_t seed = 0; seed < runs; ++seed) {
    edges += static_cast<double>(cheeger::num_edges(cheeger::chung_lu(halves, {.seed = seed})));
  }
  CHECK(edges / runs == doctest::Approx(249.75).epsilon(0.025));
  for (const std::size_t n : {0U, 1U, 5U}) {
    const auto g = cheeger::chung_lu(std::vector(n, 0.0));
    CHECK(cheeger::num_vertices(g) == n);
    CHECK(cheeger::num_edges(g) == 0);
  }
  CHECK(cheeger::num_edges(cheeger::chung_lu(std::vector{1e300, 1e-300, 1e300})) == 1);
}

TEST_CASE("power-law weights are the paper's") {
  const auto weights = cheeger::power_law_weights(
      {.vertices = 1000, .exponent = 2.5, .mean_degree = 6, .max_degree = 50});
  const double c = 2 * std::pow(1000, 1 / 1.5);
  const double i0 = 1000 * std::pow(2.0 / 50, 1.5);
  REQUIRE(weights.size() == 1000);
  for (const std::size_t k : {0U, 1U, 30U, 999U}) {
    CHECK(weights[k] ==
          doctest::Approx(c * std::pow(i0 + static_cast<double>(k), -1 / 1.5)).epsilon(1e-12));
  }
}

TEST_CASE("Chung-Lu degrees follow their weights, in any order") {
  auto weights =
      cheeger::power_law_weights({.vertices = 20'000, .mean_degree = 6, .max_degree = 250});
  cheeger::random_stream(1).shuffle(weights);
  const auto g = cheeger::chung_lu(weights);
  CHECK(test::is_as_built(g));
  for (const double least : {2, 4, 8, 16, 32, 64, 128}) {
    double expected = 0;
    double seen = 0;
    for (std::size_t v = 0; v < weights.size(); ++v) {
      if (weights[v] < least || weights[v] >= 2 * least) continue;
      expected += weights[v];
      seen += static_cast<double>(cheeger::num_neighbors(g, v));
    }
    CHECK(std::abs(seen - expected) < 4.5 * std::sqrt(expected));
  }
}

TEST_CASE_TEMPLATE("a Chung-Lu graph takes another's numbers of neighbours", Model,
                   CHEEGER_GRAPH_MODELS) {
  const auto list = test::random_edges<typename Model::weight>({.max_vertices = 40, .seed = 3});
  std::vector<double> counts(list.vertices);
  for (const test::edge& edge : list.edges) {
    ++counts[edge.u];
    ++counts[edge.v];
  }
  const auto g = cheeger::chung_lu_like(Model(list).graph, {.seed = 7});
  CHECK(cheeger::num_edges(g) > 0);
  CHECK(g == cheeger::chung_lu(counts, {.seed = 7}));
}

TEST_CASE("a seed gives the same Chung-Lu graph on every platform") {
  CHECK(test::rows_digest(cheeger::chung_lu(cheeger::power_law_weights({}), {.seed = 0})) ==
        1885828529191134113U);
}

TEST_CASE("Chung-Lu refuses bad weights and too many edges") {
  using limits = std::numeric_limits<double>;
  for (const double bad : {-1.0, limits::infinity(), limits::quiet_NaN()}) {
    CHECK_THROWS_WITH_AS((void)cheeger::chung_lu(std::vector{1.0, bad}),
                         doctest::Contains("vertex 1"), std::invalid_argument);
    CHECK_THROWS_AS((void)cheeger::power_law_weights({.exponent = bad}), std::invalid_argument);
    CHECK_THROWS_AS((void)cheeger::power_law_weights({.mean_degree = bad}), std::invalid_argument);
    CHECK_THROWS_AS((void)cheeger::power_law_weights({.max_degree = bad}), std::invalid_argument);
  }
  CHECK_THROWS_AS((void)cheeger::chung_lu(std::vector(2, limits::max())), std::invalid_argument);
  CHECK_THROWS_AS((void)cheeger::power_law_weights({.exponent = 2}), std::invalid_argument);
  CHECK_THROWS_AS((void)cheeger::power_law_weights({.vertices = 60'000'000}), std::length_error);
  CHECK_THROWS_AS((void)cheeger::chung_lu(std::vector(100'000, 1e5)), std::length_error);

  // The limit counts edges, which heavy weights far outnumber.
  const std::vector heavy(10, 1e9);
  CHECK(cheeger::num_edges(cheeger::chung_lu(heavy, {.max_edges = 45})) == 45);
  CHECK_THROWS_AS((void)cheeger::chung_lu(heavy, {.max_edges = 44}), std::length_error);
}
