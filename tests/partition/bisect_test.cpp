#include <cheeger/partition/bisect.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <stdexcept>

#include "support/cut_oracle.hpp"
#include "support/graphs.hpp"

TEST_CASE_TEMPLATE("bisect is balanced and near the best balanced cut", Model,
                   CHEEGER_GRAPH_MODELS) {
  double ours = 0;
  double optimal = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const auto list = test::random_edges<typename Model::weight>(
        {.min_vertices = 8, .max_vertices = 10, .connected = true, .seed = seed});
    const auto balanced = [](const oracle::cut_count& count) {
      return std::abs(count.volume - count.rest) <= 0.3001 * (count.volume + count.rest);
    };
    double least = std::numeric_limits<double>::infinity();
    for (std::uint64_t side = 1; side >> list.vertices == 0; side += 2) {
      const auto count = oracle::count_cut(list, test::members_of<int>(side));
      if (balanced(count)) least = std::min(least, count.conductance());
    }
    const auto found = cheeger::bisect(Model(list).graph, {.tolerance = 0.3, .seed = seed});
    const auto count = oracle::count_cut(list, found.members);
    CHECK(balanced(count));
    ours += count.conductance();
    optimal += least;
  }
  CHECK(ours <= 1.1 * optimal);
}

TEST_CASE("bisect cuts a grid nearly straight, at any share") {
  const auto g = test::make_csr(test::grid(30, 120));
  for (const double share : {0.25, 0.5, 0.7}) {
    CAPTURE(share);
    const auto found = cheeger::bisect(g, {.share = share});
    CHECK(found.cut <= 36);
    CHECK(std::abs(static_cast<double>(found.volume) / static_cast<double>(total_volume(g)) -
                   share) <= 0.015);
  }
}

TEST_CASE("bisect copes with stars, single edges and many components") {
  CHECK(cheeger::bisect(test::make_csr(test::star(500))).conductance == 1);
  CHECK(cheeger::bisect(test::make_csr({3, {{0, 2}}})).size() == 1);
  test::edge_list pairs{1000, {}};
  for (std::size_t u = 0; u < 1000; u += 2) pairs.edges.push_back({u, u + 1});
  const auto found = cheeger::bisect(test::make_csr(pairs));
  CHECK(found.cut == 0);
  CHECK(found.volume == doctest::Approx(500).epsilon(0.04));
  CHECK_THROWS_AS((void)cheeger::bisect(test::make_csr({3, {}})), std::invalid_argument);
  CHECK_THROWS_AS((void)cheeger::bisect(test::make_csr(pairs), {.share = 1}),
                  std::invalid_argument);
}
