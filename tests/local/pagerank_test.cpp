#include <cheeger/local/pagerank.hpp>

#include <doctest/doctest.h>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <numeric>
#include <stdexcept>
#include <vector>

#include "support/graphs.hpp"
#include "support/pagerank_oracle.hpp"

namespace {

std::vector<double> dense_ranks(std::size_t vertices, const auto& result) {
  std::vector<double> ranks(vertices);
  for (const auto& [u, rank] : result.ranks) ranks.at(static_cast<std::size_t>(u)) += rank;
  return ranks;
}

}  // namespace

TEST_CASE_TEMPLATE("push stays below the exact PageRank, by at most tolerance times degree", Model,
                   CHEEGER_GRAPH_MODELS) {
  using vertex = typename Model::vertex;
  cheeger::pagerank_workspace work;  // Shared on purpose: stale state must show up here.
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    const auto list = test::random_edges<typename Model::weight>({.connected = true, .seed = seed});
    const Model model(list);
    cheeger::random_stream random(seed);
    const auto seeds = test::members_of<vertex>(1 + random.below((1U << list.vertices) - 1));
    const cheeger::pagerank_options options{
        .teleport = 0.01 + 0.5 * random.uniform(),
        .tolerance = seed % 3 == 0 ? 1e-8 : 0.03 * random.uniform(),
        .walk = seed % 2 == 0 ? cheeger::walk::lazy : cheeger::walk::plain};
    const auto found = cheeger::personalized_pagerank(model.graph, seeds, work, options);
    const auto ranks = dense_ranks(list.vertices, found);
    const auto exact = oracle::pagerank(list, seeds, options.teleport, seed % 2 == 0 ? 0.5 : 0);
    for (std::size_t u = 0; u < list.vertices; ++u) {
      const auto degree = static_cast<double>(cheeger::degree(model.graph, u));
      CHECK(ranks[u] <= exact[u] + 1e-13);
      CHECK(ranks[u] >= exact[u] - options.tolerance * degree - 1e-13);
    }
    CHECK(std::accumulate(ranks.begin(), ranks.end(), found.residual) ==
          doctest::Approx(1).epsilon(1e-12));
  }
}

TEST_CASE("teleport has its stated meaning for each walk") {
  const auto triangle = test::make_csr(test::clique(3));
  const std::vector<std::uint32_t> seeds{0};
  const auto ranks = [&](cheeger::walk kind) {
    return dense_ranks(3, cheeger::personalized_pagerank(
                              triangle, seeds, {.teleport = 0.2, .tolerance = 1e-9, .walk = kind}));
  };
  CHECK(ranks(cheeger::walk::lazy)[0] == doctest::Approx(1.0 / 2));
  CHECK(ranks(cheeger::walk::lazy)[1] == doctest::Approx(1.0 / 4));
  CHECK(ranks(cheeger::walk::plain)[0] == doctest::Approx(3.0 / 7));
  CHECK(ranks(cheeger::walk::plain)[2] == doctest::Approx(2.0 / 7));
}

TEST_CASE("rank stays in the seed's component, and a bad seed is refused") {
  const auto g = test::make_csr({7, {{0, 1}, {0, 2}, {1, 2}, {3, 4}, {3, 5}, {4, 5}}});
  cheeger::pagerank_workspace work;
  const auto from = [&](const std::vector<std::uint32_t>& seeds) {
    return cheeger::personalized_pagerank(g, seeds, work);
  };
  CHECK_THROWS_WITH(from({3, 6}), "personalized_pagerank: seed 6 has no edges");
  CHECK_THROWS_AS(from({}), std::invalid_argument);
  CHECK_THROWS_AS(from({1, 1}), std::invalid_argument);
  CHECK_THROWS_AS(from({7}), std::out_of_range);
  const auto found = from({0});
  CHECK(found.ranks.size() == 3);
  for (const auto& entry : found.ranks) CHECK(entry.vertex < 3);
}

TEST_CASE("push ends for every tolerance and teleport that it accepts") {
  const auto star = test::make_csr(test::star(100));
  const std::vector<std::uint32_t> centre{0};
  const auto push = [&](double teleport, double tolerance) {
    return cheeger::personalized_pagerank(star, centre,
                                          {.teleport = teleport, .tolerance = tolerance});
  };
  CHECK(push(0.2, 0.1).ranks.empty());
  CHECK(push(0.2, 0.1).residual == 1);
  CHECK(push(1, 1e-9).ranks.size() == 1);
  CHECK(push(0.1, std::numeric_limits<double>::denorm_min()).residual < 1e-290);
  for (const double bad : {0.0, -1.0, std::numeric_limits<double>::quiet_NaN(),
                           std::numeric_limits<double>::infinity()}) {
    CHECK_THROWS_AS(push(0.2, bad), std::invalid_argument);
    CHECK_THROWS_AS(push(bad, 0.1), std::invalid_argument);
  }
  CHECK_THROWS_AS(push(1e-300, 1e-9), std::invalid_argument);
}

TEST_CASE("push refuses weights that it cannot divide by") {
  const auto g = test::make_csr<std::uint32_t, double>({3, {{0, 1, 1e-320}, {1, 2, 1}}});
  CHECK_THROWS_AS((void)cheeger::personalized_pagerank(g, std::vector{0U}), std::invalid_argument);
}
