#include <cheeger/spectral/fiedler.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <span>
#include <stdexcept>
#include <vector>

#include "support/cut_oracle.hpp"
#include "support/graphs.hpp"
#include "support/spectrum_oracle.hpp"

TEST_CASE("fiedler finds the second eigenvalue, its vector, and the best cut along it") {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const auto list =
        test::random_edges<double>({.max_vertices = 24, .connected = true, .seed = seed});
    const auto found =
        cheeger::fiedler(test::make_csr<std::uint32_t, double>(list), {.seed = seed});
    REQUIRE(found.converged);
    const double truth = oracle::second_eigenvalue(list);
    CHECK(found.eigenvalue >= truth - 1e-8);
    CHECK(found.eigenvalue - found.residual <= truth + 1e-8);

    std::vector<double> x(list.vertices);
    for (std::size_t i = 0; i < x.size(); ++i) x[found.vertices[i]] = found.values[i];
    double energy = 0;
    for (const auto& e : list.edges) energy += e.weight * std::pow(x[e.u] - x[e.v], 2);
    CHECK(energy == doctest::Approx(truth).epsilon(1e-5));
    CHECK(std::is_sorted(found.values.rbegin(), found.values.rend()));

    CHECK(found.cut.conductance ==
          doctest::Approx(oracle::count_cut(list, found.cut.members).conductance()));
    CHECK(found.cut.conductance <= std::sqrt(2 * truth) + 1e-9);
    for (std::size_t size = 1; size < list.vertices; ++size) {
      const auto prefix = std::span(found.vertices).first(size);
      CHECK(found.cut.conductance <= oracle::count_cut(list, prefix).conductance() + 1e-12);
    }
  }
}

TEST_CASE("fiedler knows the eigenvalues of graphs on which Lanczos breaks down") {
  const auto second = [](const test::edge_list& list) {
    const auto found = cheeger::fiedler(test::make_csr(list));
    CHECK(found.converged);
    return found.eigenvalue;
  };
  CHECK(second(test::path(2)) == doctest::Approx(2));
  for (const std::size_t n : {3U, 4U, 5U, 11U, 60U}) {
    CAPTURE(n);
    const auto size = static_cast<double>(n);
    CHECK(second(test::clique(n)) == doctest::Approx(size / (size - 1)));
    CHECK(second(test::star(n)) == doctest::Approx(1));
    CHECK(second(test::cycle(n)) == doctest::Approx(1 - std::cos(2 * std::numbers::pi / size)));
    CHECK(second(test::path(n)) == doctest::Approx(1 - std::cos(std::numbers::pi / (size - 1))));
  }
}

TEST_CASE("fiedler takes the largest component, and says when it has not converged") {
  auto list = test::barbell();
  list.vertices += 3;
  list.edges.push_back({7, 8});
  const auto found = cheeger::fiedler(test::lists_model(list).graph);
  CHECK(found.vertices.size() == 6);
  CHECK(found.cut.size() == 3);
  CHECK(found.cut.cut == 1);

  const auto g = test::make_csr(test::path(300));
  const auto cut_short = cheeger::fiedler(g, {.passes = 0});
  CHECK_FALSE(cut_short.converged);
  CHECK_FALSE(cut_short.stopped);
  const auto stopped = cheeger::fiedler(g, {.progress = [](double /*done*/) { return false; }});
  CHECK_FALSE(stopped.converged);
  CHECK(stopped.stopped);
  CHECK_THROWS_AS((void)cheeger::fiedler(g, {.tolerance = 0}), std::invalid_argument);
  CHECK_THROWS_AS((void)cheeger::fiedler(test::make_csr({3, {}})), std::invalid_argument);
}

TEST_CASE("a small graph on which fiedler cannot converge gets few passes") {
  test::edge_list list = test::path(100);
  for (test::edge& e : list.edges) e.weight = std::pow(10, static_cast<double>(7 * e.u % 17) - 8);
  constexpr std::size_t passes = 1000;
  std::size_t reports = 0;  // One in each pass, and one for each polynomial.
  const auto count = [&](double /*done*/) { return ++reports < 100 * passes; };
  const auto g = test::make_csr<std::uint32_t, double>(list);
  CHECK_FALSE(cheeger::fiedler(g, {.passes = passes, .progress = count}).converged);
  CHECK(reports < 100 * passes);
}
