#include <cheeger/generators/random_graphs.hpp>
#include <cheeger/hierarchy/analyze_tree.hpp>
#include <cheeger/profile/community_profile.hpp>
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
        "The profile dips to 0.01 at 10 nodes, and then rises. At 100 nodes it is 0.9, which is 90 "
        "times as high.");
  CHECK(shape_told({{1, 1000}, {66, 23}, {75, 70}, {100, 126}})
            .starts_with("The profile dips to 0.023 at 66 nodes, and then rises."));
  CHECK(shape_told({{1, 1000}, {10, 10}, {60, 15}, {100, 900}})
            .ends_with(
                "The last point within a factor of 2 of the lowest value is 0.015 at 60 nodes."));
  CHECK(shape_told({{10, 10}, {100, 600}})
            .starts_with(
                "The profile starts near its lowest value, 0.01 at 10 nodes, and then rises."));
  CHECK(shape_told({{1, 1000}, {10, 100}, {100, 10}, {190, 900}}) ==
        "The profile falls as sets grow, to 0.01 at 100 nodes.");
  CHECK(shape_told({{1, 1000}, {10, 100}, {90, 10}, {100, 50}}) ==
        "The profile falls as sets grow, to 0.01 at 90 nodes. It rises at the very end: at 100 "
        "nodes it is 0.05, which is 5 times as high.");
  CHECK(shape_told({{1, 1000}, {3, 250}, {30, 220}, {100, 200}}) ==
        "The profile falls to 0.25 at 3 nodes, and is then nearly level: up to 100 nodes it stays "
        "within a factor of 2 of its lowest value.");
  CHECK(shape_told({{1, 1000}, {50, 20}, {75, 100}, {100, 25}}) ==
        "The profile dips to 0.02 at 50 nodes, rises to 0.1 at 75 nodes, and falls again to 0.025 "
        "at 100 nodes.");
  CHECK(shape_told({{1, 1000}, {50, 25}, {75, 100}, {100, 20}}) ==
        "The profile falls unevenly, to 0.02 at 100 nodes. Before its lowest point, it rises from "
        "0.025 at 50 nodes to 0.1 at 75 nodes.");
  CHECK(shape_told({{1, 1000}, {10, 900}, {100, 600}}).starts_with("The profile has no clear dip"));
  CHECK(shape_told({{1, 1000}, {100, 0}}) == "The profile falls as sets grow, to 0 at 100 nodes.");
  CHECK(shape_told({{1, 1000}, {3, 100}}).empty());
}

TEST_CASE("a finding reads graphs whose shape is plain") {
  const auto shape_of = [](const cheeger::csr_graph<>& g) {
    const auto result =
        cheeger::community_profile(g, {.curves = {cheeger::curve::best}, .rounds = 1});
    return cheeger::profile_finding(result).on("Shape");
  };
  CHECK(
      shape_of(cheeger::planted_partition({.groups = 3, .group_size = 32, .between = 0.005}).graph)
          .starts_with("The profile dips to 0.0233 at 32 nodes, and then rises. At 48 nodes"));
  CHECK(shape_of(test::make_csr(test::cycle(60))) ==
        "The profile falls as sets grow, to 0.0333 at 30 nodes.");
  CHECK(shape_of(test::make_csr(test::clique(24))).starts_with("The profile has no clear dip"));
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
  CHECK(cheeger::profile_finding(result).remarks.size() == 2);

  result.nulls = 2;
  result.curves.push_back(curve_through({{2, 10}, {50, 90}, {51, 200}}, curve::best, 1));
  result.curves.push_back(curve_through({{2, 500}}, curve::best, 2));
  CHECK(on("Against chance") ==
        "The graph was compared with 2 rewired copies with the same degrees, taking their least "
        "conductance at each size. At the best set's size, the least conductance after rewiring is "
        "0.01, which is 2 times lower. Size by size, the rewired curve is higher at 2 sizes and "
        "lower at 1 size. In the median, it is 3 times as high.");
  result.weighted = true;
  CHECK(on("Against chance").find("and nearly the same strengths") != std::string::npos);
  CHECK(on("Weights").find("sums of weights") != std::string::npos);
  result.unchanged_nulls = 2;
  CHECK(on("Against chance").starts_with("No two edges can be swapped"));

  // The bound at size 2 nearly meets the curve, but only counting proves a point.
  result.bound.points = {{1, 1, {1, 1}}, {2, 0.01999}, {50, 0.003}};
  CHECK(on("Room below") ==
        "At the best set's size, no set has a conductance below 0.0199. The profile lies above the "
        "lower bound by a median factor of 5.5, and by a factor of 10 at most, so better sets may "
        "exist. 1 of 4 points is proven optimal. The chance that the bound is wrong anywhere is at "
        "most 1 in 1,000,000.");

  result.curves.push_back(curve_through({{7, 5}, {50, 120}}, curve::groups));
  CHECK(on("Known groups")
            .starts_with("The best known group has 7 of the 200 nodes, and conductance 0.005."));
  CHECK(on("Known groups")
            .ends_with("At the one size compared, the group's conductance is 4 times as high."));

  result.curves.clear();
  CHECK(cheeger::profile_finding(result).headline == "No set has a conductance below 0.003.");
}

TEST_CASE("a profile's summary has a line for the run, each curve and the bound") {
  using cheeger::curve;
  told_result result{.curves = {curve_through({{1, 1000}, {9, 100}}, curve::best, 0, 2),
                                curve_through({}, curve::whiskers),
                                curve_through({{9, 400}}, curve::best, 1),
                                curve_through({{9, 300}}, curve::best, 2)}};
  result.vertices = 200;
  result.edges = 1000;
  result.rounds = 6;
  result.bound.points = {{1, 1, {1, 1}}, {9, 0.01999}};
  CHECK(cheeger::rewired_conductance(result, curve::best, 9) == 0.3);
  CHECK_FALSE(cheeger::rewired_conductance(result, curve::best, 8));
  CHECK_FALSE(cheeger::rewired_conductance(result, curve::flow, 9));
  CHECK(cheeger::describe_profile(result, {1, 4}) ==
        "Profiled 200 nodes and 1,000 edges in 6 rounds, as shard 2/4.\n"
        "best: the least conductance is 0.1, at 9 nodes in 2 pieces. After rewiring, the least at "
        "that size is 0.3, which is 3 times as high.\n"
        "whiskers: no set was found.\n"
        "bound: no set has a conductance below 0.0199. At 1 size, the set that was found is proven "
        "optimal. The bound does not use the graph's second eigenvalue, which is either too small "
        "to raise it or needs more effort to compute.\n");

  result.curves.clear();
  result.weighted = true;
  result.bound.eigenvalue = 0.02;
  CHECK(cheeger::describe_profile(result) ==
        "Profiled 200 nodes and 1,000 weighted edges. Cuts and volumes are sums of weights.\n"
        "bound: no set has a conductance below 0.0199.\n");
}

TEST_CASE("a few small groups do not speak for all") {
  const told_result result{.curves = {curve_through({{1, 1000},
                                                     {2, 100},
                                                     {3, 100},
                                                     {20, 100},
                                                     {21, 100},
                                                     {22, 100},
                                                     {23, 100},
                                                     {24, 100}}),
                                      curve_through({{1, 1000},
                                                     {2, 100},
                                                     {3, 102},
                                                     {20, 150},
                                                     {21, 250},
                                                     {22, 300},
                                                     {23, 400},
                                                     {24, 540}},
                                                    cheeger::curve::groups)},
                           .vertices = 200};
  CHECK(cheeger::profile_finding(result)
            .on("Known groups")
            .ends_with("Size by size, the group's conductance is higher at 5 sizes and about the "
                       "same at 2 sizes. In the median, it is 2.5 times as high."));
}

TEST_CASE("a finding cautions against all that weakens it") {
  told_result result{
      .curves = {curve_through({{1, 1000}, {9, 100}})}, .vertices = 200, .rounds = 6};
  result.history = {{}, {.copy = 1}};
  const auto caution = [&] { return cheeger::profile_finding(result).on("Caution"); };
  for (auto& on : result.history) on.rounds.add({.end = 6});
  CHECK(caution().empty());
  result.history[1].moved = 0.259;
  CHECK(caution() == "Rewiring moved only 25% of the edges, so the copy is much like the graph.");
  result.history[1] = {.copy = 1};
  result.history[1].rounds.add({.end = 2});
  CHECK(caution().starts_with("A rewired copy was searched for only 2 of the graph's 6 rounds"));
  result.history = {{}};
  result.history[0].rounds.add({.shard = {0, 8}, .end = 1});
  CHECK(caution() == "Shards 2-8 of 8 are missing, so the curves may be too high.");
  result.rounds = 0;
  CHECK(caution().starts_with("The time ran out in the first round"));
  result.curves[0].kind = cheeger::curve::groups;
  CHECK(caution().starts_with("Shards 2-8"));
  result.stopped = true;
  CHECK(caution().starts_with("The search was interrupted before its end. Shards 2-8"));
}

TEST_CASE("a finding tells of a tree's cut, branching and known groups") {
  const auto g = test::make_csr(test::barbell());
  const auto told = cheeger::tree_finding(cheeger::analyze_tree(g), {{.f1 = 0.5, .nmi = {}}});
  CHECK(told.headline == "The best cut of the tree has 2 communities, and modularity 0.3571.");
  CHECK(told.on("Communities") == "The communities have 3 nodes each.");
  CHECK(told.on("Branching") ==
        "The Strahler orders 1 to 3 have 6, 2 and 1 branches. The mean bifurcation ratio is 2.5, "
        "with a standard deviation of 0.71. There are too few orders to tell whether the tree is "
        "self-similar.");
  CHECK(told.on("Known groups").ends_with("with F1 0.5, where 1 is a perfect match."));
  CHECK(told.on("Sizes") == "There are too few sizes of community to fit a power law.");
  for (const char* topic : {"Against chance", "Weights", "Caution"}) CHECK(told.on(topic).empty());

  const auto clique = cheeger::tree_finding(
      cheeger::analyze_tree(test::make_csr(test::clique(4)), {.nulls = 1, .groups = 2}));
  CHECK(clique.headline == "No cut of the tree has a modularity above 0.");
  CHECK(clique.on("Communities").ends_with("1 to 3 nodes, and modularity -0.125."));
  CHECK(clique.on("Against chance").starts_with("No two edges can be swapped"));
}

TEST_CASE("a tree's summary tells of the graph, and then gives the finding without its cautions") {
  auto result = cheeger::analyze_tree(test::make_csr(test::barbell()));
  result.nulls = {result.graph};
  result.nulls[0].table.mean_clustering = 0.25;
  result.graph.approximate = result.graph.table.distances_sampled = true;
  const auto told = cheeger::tree_finding(result);
  REQUIRE_FALSE(told.on("Caution").empty());
  CHECK(cheeger::describe_tree(result) ==
        "Built an approximate tree of 6 nodes and 7 edges.\nThe mean distance is about 1.8. The "
        "mean clustering coefficient is 0.778, and 0.25 after rewiring.\n" +
            told.headline + '\n' + told.on("Communities") + '\n' + told.on("Branching") + '\n' +
            told.on("Sizes") + '\n' + told.on("Against chance") + '\n');
}

TEST_CASE("a finding tells of a regular tree, its weights and its copies") {
  auto result = cheeger::analyze_tree(test::make_csr(test::path(64)), {.nulls = 1, .groups = 1});
  const auto on = [&](const char* topic) { return cheeger::tree_finding(result).on(topic); };
  CHECK(on("Branching")
            .starts_with("The Strahler orders 1 to 7 have 64, 32, 16, 8, 4, 2 and 1 branches. The "
                         "mean bifurcation ratio is 2,"));
  CHECK(on("Branching").ends_with("as in a self-similar tree."));
  CHECK(on("Communities") == "The cut that was asked for leaves the whole graph as one community.");
  CHECK(on("Against chance")
            .starts_with("A rewired copy with the same degrees has a best modularity of 0.7"));
  CHECK(on("Caution").empty());
  // Half as many communities at each doubling of size.
  result.graph.sizes = cheeger::analyze_tree(test::make_csr(test::path(512))).graph.sizes;
  CHECK(on("Sizes").starts_with(
      "A power law fitted to the sizes of communities at all levels has exponent 1.1 for 2 to"));
  result.weighted = true;
  CHECK(on("Weights").starts_with("Weights are strengths"));
  result.lengths = true;
  CHECK(on("Weights").starts_with("Weights are lengths"));
  result.least_moved = 0;
  result.graph.approximate = true;
  CHECK(on("Caution").starts_with(
      "Rewiring moved no edge, so the copy has the graph's own edges. The tree is approximate"));
}
