#include <cheeger/graph/adjacency_lists.hpp>
#include <cheeger/hierarchy/community_tree.hpp>
#include <cheeger/report/river_plots.hpp>
#include <cheeger/report/tree_layout.hpp>
#include <cheeger/report/tree_plot.hpp>
#include <cheeger/support/random.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "report/svg_checks.hpp"

namespace {

using cheeger::plane_point;
using test::count_in_svg;

/// Each vertex but the first hangs on an earlier one, or on itself to start a component. The last
/// vertex is the first to be split off, unless the edges are shuffled.
cheeger::community_tree tree_to_draw(std::size_t n, auto earlier, std::uint64_t shuffle_seed = 0) {
  std::vector<std::vector<std::size_t>> g(n);
  std::vector<cheeger::scored_edge<std::size_t>> removals;
  for (std::size_t v = n; v-- > 1;) {
    const std::size_t u = earlier(v);
    if (u == v) continue;
    g[u].push_back(v);
    g[v].push_back(u);
    removals.push_back({u, v, 1});
  }
  if (shuffle_seed != 0) cheeger::random_stream(shuffle_seed).shuffle(removals);
  return {g, removals};
}

cheeger::community_tree comb_to_draw(std::size_t n) {
  return tree_to_draw(n, [](std::size_t) { return std::size_t{0}; });
}

/// From bushy to comb-like, and every fourth a forest.
cheeger::community_tree random_tree_to_draw(std::size_t n, std::uint64_t seed) {
  cheeger::random_stream random(seed);
  const auto earlier = [&](std::size_t v) -> std::size_t {
    if (seed % 4 == 0 && random.chance(0.1)) return v;
    return seed % 3 == 0 ? v - 1 : random.below(seed % 3 == 1 ? v : 1 + v / 20);
  };
  return tree_to_draw(n, earlier, seed);
}

/// Solves a + s (b - a) = c + t (d - c). Parallel edges count if an end of one is on the other.
bool drawn_edges_meet(plane_point a, plane_point b, plane_point c, plane_point d) {
  const double determinant = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  if (std::abs(determinant) < 1e-12) {
    const auto far = [](plane_point p, plane_point q) { return std::hypot(p.x - q.x, p.y - q.y); };
    return std::min(far(a, c) + far(c, b), far(a, d) + far(d, b)) < far(a, b) + 1e-12;
  }
  const double s = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / determinant;
  const double t = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / determinant;
  return s >= 0 && s <= 1 && t >= 0 && t <= 1;
}

void check_drawing(const cheeger::community_tree& tree) {
  const auto [at, width, height] = cheeger::lay_out(tree);
  REQUIRE(at.size() == tree.num_nodes());
  std::vector<std::pair<std::size_t, std::size_t>> edges;
  for (std::size_t i = 0; i < tree.num_splits(); ++i) {
    const std::size_t node = tree.num_leaves() + i;
    for (const std::size_t child : tree.children(node)) edges.emplace_back(node, child);
  }
  std::size_t meetings = 0;
  for (const auto& [a, b] : edges) {
    for (const auto& [c, d] : edges) {
      if (a != c && a != d && b != c && drawn_edges_meet(at[a], at[b], at[c], at[d])) ++meetings;
    }
  }
  CHECK(meetings == 0);
  std::size_t misplaced = 0;
  for (std::size_t v = 0; v < tree.num_leaves() + tree.num_splits(); ++v) {
    const bool inside = at[v].x > 0 && at[v].x < width && at[v].y > 0 && at[v].y < height;
    if (!inside || std::count(at.begin(), at.end(), at[v]) != 1) ++misplaced;
  }
  CHECK(misplaced == 0);
}

cheeger::tree_analysis analysis_to_draw(std::vector<std::size_t> branches) {
  cheeger::tree_analysis found;
  found.strahler.branches = std::move(branches);
  found.sizes.points = {{2, 3, 1}, {20, 1, 0.25}};
  return found;
}

}  // namespace

TEST_CASE("no two edges of a laid-out tree meet") {
  REQUIRE(drawn_edges_meet({0, 0}, {2, 2}, {0, 2}, {2, 0}));
  for (std::uint64_t seed = 1; seed <= 24; ++seed) {
    CAPTURE(seed);
    check_drawing(random_tree_to_draw(seed <= 18 ? 2 * seed - 1 : 250, seed));
  }
  check_drawing(comb_to_draw(300));
}

TEST_CASE("a particle stops short of an edge in its way") {
  // A hook, whose tip is sent through its own shank.
  std::vector<cheeger::detail::particle> particles{
      {0, {0, 0}}, {0, {4, 0}}, {1, {4, 1}}, {2, {2, 1}}};
  auto free = particles;
  cheeger::detail::move_without_crossing(free, {{}, {}, {}, {0, 2}}, 0.1);
  CHECK(free[3].at == plane_point{2, 3});
  cheeger::detail::move_without_crossing(particles, {{}, {}, {}, {0, -2}}, 0.1);
  CHECK(!drawn_edges_meet(particles[0].at, particles[1].at, particles[2].at, particles[3].at));
}

TEST_CASE("a long comb winds over the page, the same way each time") {
  const auto tree = comb_to_draw(400);
  const cheeger::tree_layout layout = cheeger::lay_out(tree);
  CHECK(layout.width < 2 * layout.height);
  CHECK(layout.height < 2 * layout.width);
  CHECK(layout.width * layout.height < 10 * 400);
  CHECK(layout == cheeger::lay_out(tree));
  CHECK(cheeger::tree_svg(tree, layout).size() < 100 * 400);
}

TEST_CASE("labels keep off each other and on the page, or are left out") {
  const cheeger::detail::box page{{0, 0}, {200, 100}};
  cheeger::detail::label_placer placer(page, {{{0, 0}, {200, 100}}}, 1);
  cheeger::random_stream random(1);
  std::vector<cheeger::detail::box> labels;
  for (int i = 0; i < 60; ++i) {
    const plane_point anchor{200 * random.uniform(), 100 * random.uniform()};
    const auto label = placer.place(anchor, {1, 0}, {40, 12}, 3);
    if (!label) continue;
    const auto [low, high] = *label;
    CHECK((low.x >= 0 && low.y >= 0 && high.x <= 200 && high.y <= 100));
    for (const auto& other : labels) {
      CHECK((high.x < other.low.x || other.high.x < low.x || high.y < other.low.y ||
             other.high.y < low.y));
    }
    labels.push_back(*label);
  }
  CHECK(labels.size() > 10);
  CHECK(labels.size() < 60);
}

TEST_CASE("a tree's picture marks the root, names the leaves and keeps text as text") {
  const std::string text = "<b>&";
  const std::string svg = cheeger::tree_svg(
      comb_to_draw(5),
      {.title = text, .names = {"hub", text, "c", "d", "e"}, .groups = {{text, {0, 1}}}});
  CHECK(count_in_svg(svg, "<b>") == 0);
  CHECK(count_in_svg(svg, ">&lt;b&gt;&amp;<") == 4);
  CHECK(count_in_svg(svg, "class='root'") == 1);
  CHECK(count_in_svg(svg, "class='name'") == 5);
  CHECK(count_in_svg(svg, "font-weight='bold' font-size='13'>hub<") == 1);
  CHECK(count_in_svg(svg, ">in no group<") == 1);
  CHECK(count_in_svg(svg, "approximate") == 0);
}

TEST_CASE("a branch has a group's colour only if all its leaves have") {
  // Nodes 4, 5 and 6 hold the first two, three and four vertices.
  const std::vector<cheeger::named_group> groups{{"small", {2, 3}}, {"large", {0, 1, 2}}};
  const auto colours = cheeger::detail::colour_by_group(comb_to_draw(4), groups);
  CHECK(colours.entry_of == std::vector<std::size_t>{2, 2, 2, 1, 2, 2, 0});
  CHECK(colours.entries[2].label == "large");
}

TEST_CASE("the smallest of many groups share a line of the legend") {
  cheeger::tree_plot_options options;
  for (std::size_t u = 0; u < 30; ++u) options.groups.push_back({.members = {u}});
  options.groups.back().members.push_back(30);
  const std::string svg = cheeger::tree_svg(comb_to_draw(31), options);
  CHECK(count_in_svg(svg, ">group ") == 20);
  CHECK(count_in_svg(svg, ">group 30<") == 1);
  CHECK(count_in_svg(svg, ">10 smaller groups<") == 1);
}

TEST_CASE("a forest has a root for each component with an edge") {
  const auto forest = tree_to_draw(7, [](std::size_t v) { return v - v % 3; });
  const std::string svg = cheeger::tree_svg(forest, {.approximate = true});
  CHECK(count_in_svg(svg, "class='root'") == 2);
  CHECK(count_in_svg(svg, "class='name'") == 7);
  CHECK(count_in_svg(svg, ">order ") == 2);
  CHECK(count_in_svg(svg, ">approximate") == 1);
  for (const std::size_t n : {0U, 1U, 2U}) {
    const std::string tiny = cheeger::tree_svg(comb_to_draw(n));
    CHECK(count_in_svg(tiny, "class='name'") == n);
    CHECK(count_in_svg(tiny, "nan") + count_in_svg(tiny, "inf") == 0);
  }
}

TEST_CASE("tree_svg refuses what does not fit the tree") {
  const auto tree = comb_to_draw(3);
  CHECK_THROWS_WITH_AS((void)cheeger::tree_svg(tree, {.names = {"a"}}),
                       "tree_svg: 1 names for 3 vertices", std::invalid_argument);
  CHECK_THROWS_WITH((void)cheeger::tree_svg(tree, {.groups = {{"a", {3}}}}),
                    "tree_svg: group 1 holds the vertex 3, but there are 3 vertices");
  CHECK_THROWS_WITH((void)cheeger::tree_svg(tree, cheeger::tree_layout{}),
                    "tree_svg: 0 positions for 5 nodes");
}

TEST_CASE("the chart of sizes shows the fit, and two regimes where they fit far better") {
  auto graph = analysis_to_draw({});
  graph.sizes.fit = {.range = {4, 100}, .exponent = 0.5, .scale = 2, .error = 0.1};
  cheeger::two_power_laws regimes{
      .below = *graph.sizes.fit, .above = *graph.sizes.fit, .error = 0.09};
  graph.sizes.regimes = regimes;
  const cheeger::chart plot = cheeger::sizes_chart(graph);
  REQUIRE(plot.series.size() == 2);
  CHECK(plot.series[0].label == "exponent 0.5, sizes 4 to 100");
  CHECK(plot.series[0].points.back().y == doctest::Approx(0.2));
  CHECK(plot.series[1].points.back().y == 0.25);
  regimes.error = 0.01;
  graph.sizes.regimes = regimes;
  CHECK(cheeger::sizes_chart(graph).series.size() == 4);
}

TEST_CASE("the chart of orders has whole ticks, the ratio and the copies") {
  auto graph = analysis_to_draw({12, 3, 1});
  graph.strahler.mean_ratio = 3.5;
  graph.strahler.ratio_spread = std::sqrt(0.5);
  std::vector<cheeger::tree_analysis> nulls(2, analysis_to_draw({12, 1}));
  const std::string svg = cheeger::strahler_svg(graph, nulls);
  CHECK(count_in_svg(svg, ">the graph, ratio 3.5 &#177; 0.71<") == 1);
  CHECK(count_in_svg(svg, ">2 rewired copies<") == 1);
  CHECK(count_in_svg(svg, "stroke-dasharray") == 3);  // One is in the legend.
  CHECK(count_in_svg(svg, ">1.5<") + count_in_svg(svg, "approximate") == 0);
  nulls[1].approximate = true;
  CHECK(count_in_svg(cheeger::strahler_svg(graph, nulls), ">approximate") == 1);
  CHECK(count_in_svg(cheeger::sizes_svg(nulls[1]), ">approximate") == 1);
}
