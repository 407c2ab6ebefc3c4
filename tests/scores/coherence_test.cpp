#include <cheeger/profile/exact_profile.hpp>
#include <cheeger/scores/coherence.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <stdexcept>
#include <vector>

#include "scores/score_oracle.hpp"
#include "support/cut_oracle.hpp"
#include "support/graphs.hpp"

namespace {

std::vector<std::uint32_t> vertices_below(std::size_t count) {
  std::vector<std::uint32_t> all(count);
  std::iota(all.begin(), all.end(), 0U);
  return all;
}

}  // namespace

TEST_CASE_TEMPLATE("the coherence of a small set is exact", Model, CHEEGER_GRAPH_MODELS) {
  cheeger::coherence_workspace work;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const auto list = test::random_edges<typename Model::weight>(
        {.max_vertices = 9, .connected = seed % 3 != 0, .seed = seed});
    const Model model(list);
    const auto groups =
        test::random_groups<typename Model::vertex>(list.vertices, 4, cheeger::random_stream(seed));
    for (std::size_t i = 0; i < groups.size(); ++i) {
      const double found = cheeger::coherence(model.graph, groups[i], work).value_or(-1);
      const std::size_t pieces = oracle::count_pieces(list, groups[i]);
      const auto outer = oracle::count_cut(list, groups[i]);
      if (pieces > 1) {
        CHECK(found == 0);
      } else if (groups[i].size() < 2 || outer.cut == 0) {
        CHECK(found == -1);
      } else {
        CHECK(found ==
              doctest::Approx(oracle::cohesiveness(list, groups[i]) / outer.conductance()));
      }
    }
  }
}

TEST_CASE_TEMPLATE("the search for an inner cut is never below the truth, and mostly at it", Model,
                   test::plain_csr, test::decimal_csr) {
  cheeger::coherence_workspace work;
  int optimal = 0;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    CAPTURE(seed);
    const std::size_t n = cheeger::detail::exact_inner_cut_limit + 1;
    const Model model(test::random_edges<typename Model::weight>(
        {.min_vertices = n, .max_vertices = n, .connected = true, .seed = seed}));
    auto all = test::members_of<typename Model::vertex>((1U << n) - 1);
    const double found = cheeger::cohesiveness(model.graph, all, work).value_or(-1);
    const double truth =
        cheeger::exact_profile(model.graph).at(cheeger::curve::best).best().conductance;
    CHECK(found >= truth * (1 - 1e-12));
    optimal += found <= truth * (1 + 1e-12) ? 1 : 0;
    std::ranges::reverse(all);
    CHECK(cheeger::cohesiveness(model.graph, all) == found);
  }
  CHECK(optimal >= 9);
}

TEST_CASE("the inner cuts of regular shapes are found") {
  const auto of_whole = [](const test::edge_list& list) {
    return cheeger::cohesiveness(test::make_csr(list), vertices_below(list.vertices)).value_or(-1);
  };
  CHECK(of_whole(test::path(3000)) == 1.0 / 2999);
  CHECK(of_whole(test::cycle(200)) == 2.0 / 200);
  CHECK(of_whole(test::star(50)) == 1);
  CHECK(of_whole(test::clique(20)) == 10.0 / 19);
  CHECK(of_whole(test::grid(30, 6)) == 6.0 / 324);
}

TEST_CASE("coherence tells a triangle from a pair of them, and checks its set") {
  const auto g = test::make_csr(test::barbell());
  CHECK(cheeger::coherence(g, vertices_below(3)).value_or(-1) == doctest::Approx(7));
  CHECK(cheeger::coherence(g, std::vector{0U, 1U, 4U, 5U}) == 0.0);
  CHECK_THROWS_AS((void)cheeger::coherence(g, std::vector{1U, 1U}), std::invalid_argument);
  CHECK_THROWS_AS((void)cheeger::coherence(g, vertices_below(7)), std::out_of_range);
}
