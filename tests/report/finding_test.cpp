#include <cheeger/hierarchy/analyze_tree.hpp>
#include <cheeger/report/profile_finding.hpp>
#include <cheeger/report/tree_finding.hpp>

#include <doctest/doctest.h>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

#include "support/graphs.hpp"

namespace {

using told_result = cheeger::profile_result<std::uint32_t, std::int64_t>;
using told_curve = cheeger::profile_curve<std::uint32_t, std::int64_t>;

/// From sizes and conductances in thousandths.
told_curve curve_through(std::initializer_list<std::pair<std::size_t, std::int64_t>> points,
                         cheeger::curve kind = cheeger::curve::best, std::size_t null = 0,
                         std::size_t pieces = 1) {
  told_curve made{kind, null, {}};
  for (const auto& [size, cut] : points) {
    made.points.offer(
        {{std::vector<std::uint32_t>(size), cut, 1000, static_cast<double>(cut) / 1000}, pieces});
  }
  return made;
}

std::string shape_told(std::initializer_list<std::pair<std::size_t, std::int64_t>> points) {
  const told_result result{.curves = {curve_through(points)}, .vertices = 200};
  return cheeger::profile_finding(result).on("Shape");
}

}  // namespace

TEST_CASE("a finding tells the shape of a profile up to half the graph") {
  CHECK(shape_told({{1, 1000}, {10, 10}, {60, 50}, {100, 900}}) ==
        "The profile dips to 10 nodes and then rises. The best set found of 50 to 100 nodes has "
        "conductance 0.05, 5 times as high.");
  CHECK(shape_told({{1, 1000}, {10, 100}, {100, 10}, {190, 900}})
            .starts_with("The profile falls as"));
  CHECK(shape_told({{1, 1000}, {10, 10}, {60, 15}, {100, 900}})
            .starts_with("The profile falls to 10"));
  CHECK(shape_told({{1, 1000}, {10, 900}, {100, 600}}).starts_with("The profile has no clear dip"));
  CHECK(shape_told({{10, 10}, {100, 600}}).starts_with("The profile is lowest at 10 nodes and"));
  CHECK(shape_told({{1, 1000}, {3, 100}}).empty());
}

TEST_CASE("a finding compares a profile only with what was measured") {
  using cheeger::curve;
  told_result result{
      .curves = {curve_through({{1, 1000}, {9, 100}}, curve::flow),
                 curve_through({{1, 1000}, {2, 20}, {50, 30}, {51, 40}}, curve::best, 0, 3)},
      .vertices = 200};
  const auto on = [&](const char* topic) { return cheeger::profile_finding(result).on(topic); };
  CHECK(cheeger::profile_finding(result).headline ==
        "The best set found has 2 nodes in 3 pieces, and conductance 0.02.");
  CHECK(on("Pieces").ends_with("2 of 2 are not connected."));
  for (const char* topic : {"Against chance", "Room below", "Known groups", "Caution"}) {
    CHECK(on(topic).empty());
  }

  result.nulls = 2;
  result.curves.push_back(curve_through({{2, 10}, {50, 90}, {51, 200}}, curve::best, 1));
  result.curves.push_back(curve_through({{2, 500}}, curve::best, 2));
  CHECK(on("Against chance") ==
        "In 2 rewired copies with the same degrees, the least conductance found at the best set's "
        "size is 0.01, 2 times lower. Over all sizes, the rewired curve is typically 2 times "
        "lower; the graph's "
        "own is lower at 2 of 3 sizes.");
  result.unchanged_nulls = 2;
  CHECK(on("Against chance").starts_with("No two edges can be swapped"));

  // The bound at size 2 meets the curve, but only counting proves a point.
  result.bound.points = {{1, 1, {1, 1}}, {2, 0.02}, {50, 0.003}};
  CHECK(on("Room below") ==
        "At the best set's size, no set can go below 0.02. The band down to the lower bound "
        "typically spans a factor of 1, and at most 10; better sets may lie within it. 1 of 4 "
        "points is proven optimal.");

  result.curves.push_back(curve_through({{7, 5}, {50, 120}}, curve::groups));
  CHECK(on("Known groups").starts_with("The best known group has 7 nodes and conductance 0.005."));
  CHECK(on("Known groups").ends_with("is 4 times as high (1 size compared)."));
  result.stopped = true;
  CHECK(!on("Caution").empty());

  result.curves.clear();
  CHECK(cheeger::profile_finding(result).headline == "No set has conductance below 0.003.");
}

TEST_CASE("a finding tells of a tree's cut, branching and known groups") {
  const auto g = test::make_csr(test::barbell());
  const auto told = cheeger::tree_finding(cheeger::analyze_tree(g), {{.f1 = 0.5, .nmi = {}}});
  CHECK(told.headline == "The best cut of the tree has 2 communities, and modularity 0.357.");
  CHECK(told.on("Communities") == "They have 3 nodes each.");
  CHECK(told.on("Branching")
            .ends_with("2.5 \u00B1 0.71. That is too few orders to judge self-similarity."));
  CHECK(told.on("Known groups").ends_with("with F1 0.5, where 1 is a perfect match."));
  CHECK(told.on("Against chance").empty());

  const auto clique = cheeger::tree_finding(
      cheeger::analyze_tree(test::make_csr(test::clique(4)), {.nulls = 1, .groups = 2}));
  CHECK(clique.headline == "No cut of the tree has a modularity above 0.");
  CHECK(clique.on("Communities").ends_with("1 to 3 nodes. Its modularity is -0.125."));
  CHECK(clique.on("Against chance").starts_with("No two edges can be swapped"));
}
