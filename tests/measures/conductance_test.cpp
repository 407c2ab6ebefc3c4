#include <cheeger/measures/conductance.hpp>

#include <doctest/doctest.h>

#include <cmath>
#include <cstdint>
#include <numeric>
#include <stdexcept>
#include <vector>

#include "support/cut_oracle.hpp"
#include "support/graphs.hpp"

TEST_CASE_TEMPLATE("measure agrees with a recount of the edges", Model, CHEEGER_GRAPH_MODELS) {
  cheeger::measure_workspace work;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    const auto list = test::random_edges<typename Model::weight>({.seed = seed});
    const Model model(list);
    const auto members = test::members_of<typename Model::vertex>(
        cheeger::random_stream(seed).fork(1).below(std::uint64_t{1} << list.vertices));
    const auto count = oracle::count_cut(list, members);
    CHECK(static_cast<double>(cheeger::cut(model.graph, members)) == doctest::Approx(count.cut));
    CHECK(static_cast<double>(cheeger::volume(model.graph, members)) ==
          doctest::Approx(count.volume));
    if (std::isinf(count.conductance())) {
      CHECK_THROWS_AS((void)cheeger::measure(model.graph, members, work), std::invalid_argument);
    } else {
      CHECK(cheeger::measure(model.graph, members, work).conductance ==
            doctest::Approx(count.conductance()));
    }
  }
}

TEST_CASE("conductance divides by the lesser volume") {
  const auto g = test::make_csr<int>(test::barbell());
  CHECK(cheeger::conductance(g, std::vector{0}) == 1);
  CHECK(cheeger::conductance(g, std::vector{0, 1}) == 0.5);
  CHECK(cheeger::conductance(g, std::vector{0, 1, 2}) == 1.0 / 7);
  CHECK(cheeger::conductance(g, std::vector{0, 1, 2, 3}) == 0.5);
}

TEST_CASE("conductance counts weights, at any scale") {
  for (const double scale : {1.0, 1e-12, 1e12}) {
    auto list = test::barbell();
    list.edges[0].weight = 3;
    list.edges[3].weight = 0.5;
    for (auto& e : list.edges) e.weight *= scale;
    CHECK(cheeger::conductance(test::make_csr<int, double>(list), std::vector{0, 1, 2}) ==
          doctest::Approx(1.0 / 13));
  }
}

TEST_CASE("a light rest is not lost in the rounding of a heavy set") {
  const auto g = test::make_csr<int, double>({4, {{0, 1, 1e9}, {1, 2, 1e-9}, {2, 3, 1e-9}}});
  CHECK(cheeger::conductance(g, std::vector{0, 1}) == doctest::Approx(1.0 / 3));
}

TEST_CASE("conductance is an error where either side has no volume") {
  auto list = test::barbell();
  list.vertices = 7;
  const auto g = test::make_csr<int>(list);
  for (const auto& members :
       std::vector<std::vector<int>>{{}, {0, 1, 2, 3, 4, 5, 6}, {6}, {0, 1, 2, 3, 4, 5}}) {
    CHECK_THROWS_AS((void)cheeger::conductance(g, members), std::invalid_argument);
  }
  CHECK_THROWS_AS((void)cheeger::conductance(test::make_csr<int>({3, {}}), std::vector{0}),
                  std::invalid_argument);
  CHECK(cheeger::conductance(g, std::vector{0, 1, 2, 6}) == 1.0 / 7);
  list.edges.erase(list.edges.begin() + 3);
  CHECK(cheeger::conductance(test::make_csr<int>(list), std::vector{0, 1, 2}) == 0);
}

TEST_CASE("a set with an unknown or repeated vertex is an error that names it") {
  const auto g = test::make_csr<int>(test::barbell());
  CHECK_THROWS_WITH((void)cheeger::measure(g, std::vector{0, -1}),
                    "measure: vertex -1 is not in a graph of 6 vertices");
  CHECK_THROWS_WITH((void)cheeger::measure(g, std::vector{2, 2}),
                    "measure: vertex 2 is listed twice");
}

TEST_CASE("half of a long path is no more than half, whatever its weights add up to") {
  constexpr std::uint32_t n = 200'000;
  for (const double weight : {0.1, 0.7}) {
    test::edge_list list = test::path(n);
    for (test::edge& e : list.edges) e.weight = weight;
    const auto g = test::make_csr<std::uint64_t, double>(list);
    for (const std::uint64_t first : {0U, n / 2}) {
      std::vector<std::uint64_t> half(n / 2);
      std::iota(half.begin(), half.end(), first);
      CHECK(cheeger::lesser_side(g, half).members.front() == first);
      CHECK_FALSE(cheeger::is_over_half(cheeger::volume(g, half), cheeger::total_volume(g)));
    }
  }
}
