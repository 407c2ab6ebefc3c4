#include <cheeger/report/chart.hpp>
#include <cheeger/report/chart_svg.hpp>
#include <cheeger/report/profile_plot.hpp>

#include <doctest/doctest.h>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "report/svg_checks.hpp"

namespace {

using test::count_in_svg;

/// A curve of one set, with conductance 1 / size.
cheeger::profile_curve<int, std::int64_t> curve_to_plot(cheeger::curve kind, std::size_t null,
                                                        std::size_t size) {
  cheeger::profile_curve<int, std::int64_t> found{kind, null, {}};
  cheeger::profile<int, std::int64_t>::point set;
  set.members.resize(size);
  set.conductance = 1 / static_cast<double>(size);
  found.points.offer(set);
  return found;
}

}  // namespace

TEST_CASE("a chart puts its points where its axes say") {
  // The ends of the axes are at x = 84 and 608, and y = 346 and 22.
  const std::string svg =
      cheeger::chart_svg({.x = {.scale = cheeger::axis_scale::linear},
                          .series = {{.points = {{0, 0.01}, {1, 0.1}, {4, 1}}}}});
  CHECK(count_in_svg(svg, "class='line' d='M84 346L215 184L608 22'") == 1);
  CHECK(count_in_svg(svg, "y='188.5' text-anchor='end'>0.1<") == 1);
  CHECK(count_in_svg(svg, "x='215' y='376' text-anchor='middle'>1<") == 1);
}

TEST_CASE("a point with no place on the axes leaves a gap") {
  using limits = std::numeric_limits<double>;
  for (const double y : {0.0, -1.0, limits::quiet_NaN(), limits::infinity()}) {
    const std::string svg =
        cheeger::chart_svg({.series = {{.points = {{1, 1}, {5, y}, {10, 10}}}}});
    CHECK(count_in_svg(svg, "class='line' d='M84 346M608 22'") == 1);
  }
}

TEST_CASE("a chart without data still has axes") {
  const std::string svg = cheeger::chart_svg({.series = {{.label = "nothing"}}});
  CHECK(count_in_svg(svg, ">10</text>") == 2);
  CHECK(count_in_svg(svg, "nan") + count_in_svg(svg, "inf") == 0);
}

TEST_CASE("a scatter series has a marker at each point and no line") {
  const std::string svg = cheeger::chart_svg(
      {.series = {{.points = {{1, 1}, {1, 2}, {1, 3}}, .kind = cheeger::series_kind::scatter}}});
  CHECK(count_in_svg(svg, cheeger::detail::series_styles[0].marker) == 3);
  CHECK(count_in_svg(svg, "class='line'") == 0);
}

TEST_CASE("every text of a chart is escaped") {
  const std::string text = "<b>&";
  const std::string svg =
      cheeger::chart_svg({.title = text, .x = {text}, .y = {text}, .series = {{.label = text}}});
  CHECK(count_in_svg(svg, "<b>") == 0);
  CHECK(count_in_svg(svg, ">&lt;b&gt;&amp;<") == 5);  // The title is also the picture's name.
}

TEST_CASE("a profile plot dashes the rewired copies in the colour of their curve") {
  using cheeger::curve;
  const cheeger::profile_result<int, std::int64_t> result{
      .curves = {curve_to_plot(curve::flow, 0, 10),
                 {curve::whiskers, 0, {}},
                 curve_to_plot(curve::flow, 1, 4),
                 curve_to_plot(curve::flow, 2, 2)}};
  const std::string svg = cheeger::profile_svg(result, {.title = "Karate"});
  CHECK(count_in_svg(svg, ">Karate</text>") == 1);
  CHECK(count_in_svg(svg, "class='line' d='M608 370'") == 1);  // Size 10 and conductance 0.1.
  CHECK(count_in_svg(svg, "class='legend'") == 3);
  CHECK(count_in_svg(svg, ">flow, rewired<") == 1);
  CHECK(count_in_svg(svg, ">whiskers (no sets)<") == 1);
  // Each count includes the samples in the legend.
  CHECK(count_in_svg(svg, "stroke-dasharray") == 3);
  CHECK(count_in_svg(svg, "<g stroke='#009e73'") == 5);
}
