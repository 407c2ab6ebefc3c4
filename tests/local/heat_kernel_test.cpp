#include <cheeger/local/heat_kernel.hpp>

#include <doctest/doctest.h>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <stdexcept>
#include <vector>

#include "support/graphs.hpp"

namespace {

using heat_matrix = std::vector<std::vector<double>>;

heat_matrix heat_product(const heat_matrix& a, const heat_matrix& b) {
  heat_matrix product(a.size(), std::vector<double>(b[0].size()));
  for (std::size_t i = 0; i < a.size(); ++i) {
    for (std::size_t k = 0; k < b.size(); ++k) {
      for (std::size_t j = 0; j < b[0].size(); ++j) product[i][j] += a[i][k] * b[k][j];
    }
  }
  return product;
}

/// exp(time * (W - I)) s, by squaring the dense exponential of a short time.
std::vector<double> exact_heat(const test::edge_list& list, const auto& seeds, double time) {
  const std::size_t n = list.vertices;
  std::vector<double> degree(n);
  for (const auto& [u, v, weight] : list.edges) {
    degree[u] += weight;
    degree[v] += weight;
  }
  const double instant = time / 256;
  heat_matrix change(n, std::vector<double>(n));
  for (std::size_t u = 0; u < n; ++u) change[u][u] = -instant;
  for (const auto& [u, v, weight] : list.edges) {
    change[u][v] = instant * weight / degree[v];
    change[v][u] = instant * weight / degree[u];
  }
  heat_matrix power(n, std::vector<double>(n));
  for (int term = 12; term > 0; --term) {
    power = heat_product(change, power);
    for (std::size_t u = 0; u < n; ++u) {
      for (double& entry : power[u]) entry /= term;
      power[u][u] += 1;
    }
  }
  for (int doubling = 0; doubling < 8; ++doubling) power = heat_product(power, power);

  std::vector<double> heat(n);
  double volume = 0;
  for (const auto seed : seeds) volume += degree[static_cast<std::size_t>(seed)];
  for (const auto seed : seeds) {
    const auto s = static_cast<std::size_t>(seed);
    for (std::size_t u = 0; u < n; ++u) heat[u] += power[u][s] * degree[s] / volume;
  }
  return heat;
}

}  // namespace

TEST_CASE_TEMPLATE("the heat kernel stays below the exact one, by at most tolerance times degree",
                   Model, CHEEGER_GRAPH_MODELS) {
  cheeger::heat_workspace work;  // Shared on purpose: stale state must show up here.
  std::size_t inexact = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const auto list = test::random_edges<typename Model::weight>({.connected = true, .seed = seed});
    const Model model(list);
    cheeger::random_stream random(seed);
    const auto seeds =
        test::members_of<typename Model::vertex>(1 + random.below((1U << list.vertices) - 1));
    const cheeger::heat_options options{.time = 0.01 + 20 * random.uniform() * random.uniform(),
                                        .tolerance = seed % 3 == 0 ? 1e-8 : 0.1 * random.uniform()};
    const auto found = cheeger::heat_kernel(model.graph, seeds, work, options);
    auto missing = exact_heat(list, seeds, options.time);
    double mass = found.residual;
    for (const auto& [u, rank] : found.ranks) {
      CHECK(rank > 0);
      missing.at(static_cast<std::size_t>(u)) -= rank;
      mass += rank;
    }
    for (std::size_t u = 0; u < list.vertices; ++u) {
      const auto degree = static_cast<double>(cheeger::degree(model.graph, u));
      CHECK(missing[u] >= -1e-12);
      CHECK(missing[u] <= options.tolerance * degree + 1e-12);
    }
    CHECK(mass == doctest::Approx(1).epsilon(1e-12));
    inexact += found.residual > 0.01 ? 1 : 0;
  }
  CHECK(inexact >= 10);  // Else the bound was never put to the test.
}

TEST_CASE("heat on a triangle follows its closed form, at the shortest and longest times") {
  const auto triangle = test::make_csr(test::clique(3));
  for (const double time : {0.001, 1.0, 500.0}) {
    CAPTURE(time);
    const auto found = cheeger::heat_kernel(triangle, std::vector{0U}, {time, 1e-300});
    REQUIRE(found.ranks.size() == 3);
    CHECK(found.ranks[0].rank ==
          doctest::Approx((1 + 2 * std::exp(-1.5 * time)) / 3).epsilon(1e-12));
  }
}

TEST_CASE("heat stays near its seed and in its component") {
  const auto cycle = test::make_csr(test::cycle(2000));
  CHECK(cheeger::heat_kernel(cycle, std::vector{7U}).ranks.size() < 30);
  const auto two = test::make_csr({5, {{0, 1}, {2, 3}}});
  CHECK(cheeger::heat_kernel(two, std::vector{0U}).ranks.size() == 2);
  CHECK_THROWS_WITH((void)cheeger::heat_kernel(two, std::vector{4U}),
                    "heat_kernel: seed 4 has no edges");
}

TEST_CASE("the heat kernel refuses bad options") {
  const auto g = test::make_csr(test::barbell());
  const std::vector seeds{0U};
  for (const double bad : {0.0, -1.0, std::numeric_limits<double>::infinity(), std::nan("")}) {
    CHECK_THROWS_AS((void)cheeger::heat_kernel(g, seeds, {.time = bad}), std::invalid_argument);
    CHECK_THROWS_AS((void)cheeger::heat_kernel(g, seeds, {.tolerance = bad}),
                    std::invalid_argument);
  }
}

TEST_CASE("a heat workspace serves again after a query that threw") {
  const auto extreme = test::make_csr<std::uint32_t, double>(
      {4, {{0, 1}, {0, 2}, {2, 3, std::numeric_limits<double>::denorm_min()}}});
  cheeger::heat_workspace work;
  CHECK_THROWS_AS((void)cheeger::heat_kernel(extreme, std::vector{0U}, work),
                  std::invalid_argument);
  const auto g = test::make_csr(test::barbell());
  CHECK(cheeger::heat_kernel(g, std::vector{1U}, work).residual ==
        cheeger::heat_kernel(g, std::vector{1U}).residual);
}
