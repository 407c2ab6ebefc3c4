#include <cheeger/flow/mqi.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <stdexcept>
#include <vector>

#include "support/cut_oracle.hpp"
#include "support/graphs.hpp"

namespace {

/// Checks MQI from a random set against all of the subsets of its lesser side.
template <class Model>
void check_mqi_by_enumeration(const test::edge_list& list, std::uint64_t seed,
                              cheeger::mqi_workspace& work) {
  using vertex = typename Model::vertex;
  const std::uint64_t all = (std::uint64_t{1} << list.vertices) - 1;
  std::uint64_t start = cheeger::random_stream(seed).fork(1).below(all);
  const auto count = oracle::count_cut(list, test::members_of<vertex>(start));
  if (std::isinf(count.conductance()) || count.volume == doctest::Approx(count.rest)) return;
  const auto found = cheeger::mqi(Model(list).graph, test::members_of<vertex>(start), work);
  if (count.volume > count.rest) start ^= all;
  double least = count.conductance();
  for (std::uint64_t subset = start; subset != 0; subset = (subset - 1) & start) {
    least = std::min(least, oracle::conductance(list, test::members_of<vertex>(subset)));
  }
  CHECK(found.conductance == doctest::Approx(least).epsilon(1e-11).scale(1e-300));
  CHECK(found.conductance == doctest::Approx(oracle::conductance(list, found.members)));
  CHECK(std::ranges::includes(test::members_of<vertex>(start), found.members));
}

}  // namespace

TEST_CASE_TEMPLATE("mqi finds the best of all subsets", Model, CHEEGER_GRAPH_MODELS) {
  cheeger::mqi_workspace work;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    check_mqi_by_enumeration<Model>(
        test::random_edges<typename Model::weight>({.max_vertices = 16, .seed = seed}), seed, work);
  }
}

TEST_CASE("mqi is exact for huge integers, and for weights from 1e-9 to 1e9") {
  cheeger::mqi_workspace work;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    cheeger::random_stream random(seed);
    auto list = test::random_edges({.max_vertices = 16, .connected = true, .seed = seed});
    for (auto& e : list.edges) e.weight = 1e9 + random.below(3);
    check_mqi_by_enumeration<test::integer_view>(list, seed, work);
    for (auto& e : list.edges) e.weight = std::pow(10.0, 18 * random.uniform() - 9);
    check_mqi_by_enumeration<test::decimal_csr>(list, seed, work);
  }
}

TEST_CASE("mqi does not stop early on decimal weights") {
  const auto g = test::make_csr<int, double>({8,
                                              {{0, 3, 0.3},
                                               {0, 5, 0.1},
                                               {1, 4, 0.7},
                                               {1, 5, 1.1},
                                               {2, 4, 1.1},
                                               {2, 5, 0.2},
                                               {3, 6, 1.3},
                                               {5, 6, 0.7},
                                               {6, 7, 20}}});
  const auto found = cheeger::mqi(g, std::vector{0, 1, 2, 3, 4, 5});
  CHECK(found.members == std::vector{1, 2, 4, 5});
  CHECK(found.conductance == doctest::Approx(4.0 / 35));
}

TEST_CASE("mqi ends when subsets tie") {
  test::edge_list list{11, {{0, 1}, {0, 2}, {1, 2}, {3, 4}, {3, 5}, {4, 5}, {2, 6}, {3, 7}}};
  for (const auto& e : test::clique(5).edges) list.edges.push_back({e.u + 6, e.v + 6});
  for (auto& e : list.edges) e.weight = 0.1;
  CHECK(
      cheeger::mqi(test::make_csr<int, double>(list), std::vector{0, 1, 2, 3, 4, 5}).conductance ==
      doctest::Approx(1.0 / 7));
}

TEST_CASE("mqi keeps a set that it cannot improve, and loops change nothing") {
  auto list = test::barbell();
  list.edges.insert(list.edges.end(), {{0, 0}, {2, 2}});
  const auto found = cheeger::mqi(test::make_csr<int>(list), std::vector{0, 1, 2});
  CHECK(found.members == std::vector{0, 1, 2});
  CHECK(found.conductance == 1.0 / 7);
}

TEST_CASE("mqi keeps all of a set that has no cut") {
  const auto g = test::make_csr<int>({6, {{0, 1}, {2, 3}, {3, 4}}});
  CHECK(cheeger::mqi(g, std::vector{0, 1, 5}).members == std::vector{0, 1, 5});
}

TEST_CASE("mqi works on the lesser side, and needs two sides") {
  const auto g = test::make_csr<int>(test::barbell());
  const auto found = cheeger::mqi(g, std::vector{0, 1, 2, 3});
  CHECK(found.members == std::vector{4, 5});
  CHECK(found.conductance == 0.5);
  CHECK_THROWS_AS((void)cheeger::mqi(g, std::vector{0, 1, 2, 3, 4, 5}), std::invalid_argument);
  CHECK_THROWS_AS((void)cheeger::mqi(g, std::vector<int>{}), std::invalid_argument);
}

TEST_CASE("mqi sends flow along half of a path of a million nodes") {
  std::vector<int> half(500'000);
  std::iota(half.begin(), half.end(), 0);
  CHECK(cheeger::mqi(test::make_csr<int>(test::path(1'000'000)), half).size() == half.size());
}
