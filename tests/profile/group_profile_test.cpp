#include <cheeger/profile/group_profile.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <stdexcept>
#include <vector>

#include "scores/score_oracle.hpp"
#include "support/cut_oracle.hpp"
#include "support/graphs.hpp"
#include "support/profile_oracle.hpp"

TEST_CASE_TEMPLATE("the groups' profile has the best group of each size", Model,
                   CHEEGER_GRAPH_MODELS) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    const auto list = test::random_edges<typename Model::weight>({.connected = true, .seed = seed});
    const auto groups =
        test::random_groups<typename Model::vertex>(list.vertices, 8, cheeger::random_stream(seed));
    std::map<std::size_t, double> least;
    for (std::size_t i = 0; i < groups.size(); ++i) {
      const auto count = oracle::count_cut(list, groups[i]);
      if (count.cut == 0) continue;
      const std::size_t others = list.vertices - groups[i].size();
      std::size_t size = std::min(groups[i].size(), others);
      if (count.volume < count.rest - 1e-9) size = groups[i].size();
      if (count.volume > count.rest + 1e-9) size = others;
      double& record = least.try_emplace(size, 1).first->second;
      record = std::min(record, count.conductance());
    }
    const auto found = cheeger::group_profile(Model(list).graph, groups);
    oracle::check_profile(list, found);
    CHECK(found.size() == least.size());
    for (const auto& point : found)
      CHECK(point.conductance == doctest::Approx(least[point.size()]));
  }
}

TEST_CASE("groups are cut down to the part that is profiled") {
  // A square with the tail 3-4, and the edge 5-6 apart.
  const auto g = test::make_csr({7, {{0, 1}, {1, 2}, {2, 3}, {0, 3}, {3, 4}, {5, 6}}});
  const cheeger::vertex_groups<std::uint32_t> groups{{5, 6, 3, 4, 5}, {0, 2, 5}};
  const auto whole = cheeger::group_profile(g, groups);
  REQUIRE(whole.size() == 1);
  CHECK(whole.best().members == std::vector{3U, 4U});
  CHECK(whole.best().conductance == 0.5);
  const auto in_core = cheeger::group_profile(g, groups, {.core = true});
  CHECK(in_core.best().members == std::vector{3U});
  CHECK(in_core.best().volume == 2);
  CHECK_THROWS_AS((void)cheeger::group_profile(g, {{7}, {0, 1}}), std::out_of_range);
}

TEST_CASE("a group that is the greater side of its cut is marked, unless the rest is a group too") {
  const auto g = test::make_csr(test::path(6));
  const auto greater = cheeger::group_profile(g, {{0, 1, 2, 3}, {0, 4}}).best();
  CHECK(greater.members == std::vector{4U, 5U});
  CHECK(greater.complement);
  CHECK_FALSE(cheeger::group_profile(g, {{0, 1, 2, 3, 4, 5}, {0, 4, 6}}).best().complement);
  CHECK_FALSE(cheeger::group_profile(g, {{4, 5, 0, 1, 2, 3}, {0, 2, 6}}).best().complement);
}
