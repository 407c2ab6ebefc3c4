#include <cheeger/generators/random_graphs.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/profile/community_profile.hpp>
#include <cheeger/profile/detail/search_round.hpp>
#include <cheeger/support/executor.hpp>

#include <doctest/doctest.h>

TEST_CASE("a search that saves memory still finds a planted cut, and counts its sets rightly") {
  const auto planted = cheeger::planted_partition(
      {.groups = 2, .group_size = 20'000, .inside = 0.014, .between = 0.0008});
  const auto& g = planted.graph;
  REQUIRE(cheeger::detail::is_large(g));
  const auto result = cheeger::community_profile(
      g, {.curves = {cheeger::curve::best}, .rounds = 1, .executor = cheeger::threads(2)});
  const auto& found = result.at(cheeger::curve::best);
  CHECK(found.best().conductance <= cheeger::conductance(g, planted.groups[0]));
  CHECK(found.size() >= cheeger::size_bin(19'000));
  for (const auto& set : found) {
    const auto counted = cheeger::measure(g, set.members);
    CHECK(counted.cut == set.cut);
    CHECK(counted.volume == set.volume);
  }
}
