#include <cheeger/generators/forest_fire.hpp>
#include <cheeger/profile/analyze_profile.hpp>
#include <cheeger/profile/community_profile.hpp>
#include <cheeger/profile/group_profile.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdint>
#include <vector>

TEST_CASE("analyze_profile gives the curves, the groups and the bound of the separate calls") {
  const auto g = cheeger::forest_fire({.vertices = 80});
  const cheeger::profile_options options{.rounds = 1, .nulls = 1, .seed = 3};
  const auto groups = cheeger::connected_components(g, std::vector<std::uint32_t>{0, 1, 2, 50, 70});
  const auto result = cheeger::analyze_profile(g, options, {.groups = groups});

  const auto known = cheeger::group_profile(g, groups);
  auto curves = cheeger::community_profile(g, options, known).curves;
  curves.push_back({cheeger::curve::groups, 0, known});
  CHECK(result.curves == curves);
  const auto bound = cheeger::conductance_bound(g, {.passes = 400, .seed = 3});
  CHECK(result.bound.eigenvalue == bound.eigenvalue);
  const auto height = &cheeger::bound_point::conductance;
  CHECK(std::ranges::equal(result.bound.points, bound.points, {}, height, height));

  CHECK(cheeger::analyze_profile(g, {.rounds = 1, .shard = {1, 2}}).bound.points.empty());
  const auto alone = cheeger::analyze_profile(g, {.curves = {}, .rounds = 1, .seed = 3});
  CHECK(alone.curves.empty());
  CHECK(alone.bound.eigenvalue == bound.eigenvalue);
}

TEST_CASE("analyze_profile's progress only rises, and a stop during the bound is marked") {
  const auto g = cheeger::forest_fire({.vertices = 80});
  std::vector<double> told;
  double limit = 2;
  const auto progress = [&](double done) {
    told.push_back(done);
    return done < limit;
  };
  const cheeger::profile_options options{.rounds = 1, .nulls = 1, .progress = progress};
  const auto whole = cheeger::analyze_profile(g, options);
  CHECK_FALSE((whole.stopped || whole.bound.stopped));
  CHECK(std::ranges::is_sorted(told));
  CHECK(told.back() > 0.9);

  limit = 0.4 + 1e-9;  // Just past the graph's half of the searches' four fifths.
  const auto stopped = cheeger::analyze_profile(g, options);
  CHECK((stopped.stopped && stopped.bound.stopped));
  CHECK(stopped.rounds == 1);
  CHECK(stopped.nulls == 0);
  CHECK(!stopped.bound.points.empty());
}
