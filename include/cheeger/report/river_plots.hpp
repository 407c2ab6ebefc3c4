// The two charts that compare a community tree with a river: the sizes of its communities, and its
// branches of each Strahler order.
#pragma once
#include <cheeger/hierarchy/analyze_tree.hpp>
#include <cheeger/hierarchy/power_law.hpp>
#include <cheeger/hierarchy/size_distribution.hpp>
#include <cheeger/hierarchy/strahler.hpp>
#include <cheeger/report/chart.hpp>
#include <cheeger/report/chart_svg.hpp>
#include <cheeger/report/detail/drawing/svg_text.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace cheeger {

/// The options of sizes_chart and sizes_svg.
struct sizes_plot_options {
  std::string title = "Sizes of communities";  ///< The heading, or empty for none.
};

/// The options of strahler_chart and strahler_svg.
struct strahler_plot_options {
  std::string title = "Branches of each Strahler order";  ///< The heading, or empty for none.
};

namespace detail {

[[nodiscard]] inline std::vector<plane_point> points_of(const size_distribution& sizes) {
  std::vector<plane_point> points;
  points.reserve(sizes.points.size());
  for (const size_point& p : sizes.points) points.push_back({static_cast<double>(p.size), p.share});
  return points;
}

[[nodiscard]] inline std::vector<plane_point> points_of(const strahler_result& orders) {
  std::vector<plane_point> points;
  points.reserve(orders.branches.size());
  for (const std::size_t count : orders.branches) {
    points.push_back({static_cast<double>(points.size() + 1), static_cast<double>(count)});
  }
  return points;
}

/// The copies share one line of the legend.
void add_copies(chart& plot, std::span<const tree_analysis> nulls, auto tree_analysis::*measure,
                const std::string& label_of_one) {
  std::string label = nulls.size() == 1 ? label_of_one : concat(nulls.size(), " rewired copies");
  for (const tree_analysis& copy : nulls) {
    plot.series.push_back(
        {std::exchange(label, ""), points_of(copy.*measure), 2, series_kind::reference});
    plot.approximate = plot.approximate || copy.approximate;
  }
}

}  // namespace detail

/// Gives the chart that sizes_svg draws, for a caller who adds series. It also shows two power laws
/// if they halve the error of one.
/// @cost O(p) time for p points.
[[nodiscard]] inline chart sizes_chart(const tree_analysis& graph,
                                       std::span<const tree_analysis> nulls = {},
                                       const sizes_plot_options& options = {}) {
  const auto& [points, fit, regimes] = graph.sizes;
  chart plot{.title = options.title,
             .x = {.label = "Size of the community, s (nodes)"},
             .y = {.label = "P(S \u2265 s)", .covers = {1}},
             .approximate = graph.approximate};
  const auto add_fit = [&](const power_law& law, std::size_t style) {
    const auto [min, max] = law.range;
    const auto at = [&](double size) { return plane_point{size, law(size)}; };
    plot.series.push_back(
        {detail::concat("exponent ", detail::rounded(law.exponent), ", sizes ", min, " to ", max),
         {at(static_cast<double>(min)), at(static_cast<double>(max))},
         style,
         series_kind::fit});
  };
  if (fit) add_fit(*fit, 1);
  if (regimes && graph.sizes.has_two_regimes()) {
    add_fit(regimes->below, 3);
    add_fit(regimes->above, 4);
  }
  plot.series.push_back({points.empty() ? "the graph (no communities)" : "the graph",
                         detail::points_of(graph.sizes), 0, series_kind::scatter});
  detail::add_copies(plot, nulls, &tree_analysis::sizes, "rewired copy");
  return plot;
}

/// Gives the chart that strahler_svg draws. A self-similar tree gives a straight line.
/// @cost O(p) time for p points.
[[nodiscard]] inline chart strahler_chart(const tree_analysis& graph,
                                          std::span<const tree_analysis> nulls = {},
                                          const strahler_plot_options& options = {}) {
  const auto ratio_label = [](const strahler_result& orders) -> std::string {
    if (!orders.mean_ratio) return "";
    const auto& spread = orders.ratio_spread;
    return detail::concat(", ratio ", detail::rounded(*orders.mean_ratio),
                          spread ? detail::concat(" \u00B1 ", detail::rounded(*spread)) : "");
  };
  chart plot{
      .title = options.title,
      .x = {.label = "Strahler order", .scale = axis_scale::counting, .covers = {1, 2}},
      .y = {.label = "Branches", .covers = {1}},
      .series = {{"the graph" + ratio_label(graph.strahler), detail::points_of(graph.strahler)}},
      .approximate = graph.approximate};
  detail::add_copies(plot, nulls, &tree_analysis::strahler,
                     nulls.empty() ? "" : "rewired copy" + ratio_label(nulls[0].strahler));
  return plot;
}

/// Gives the cumulative distribution of community sizes, with its fit, as a whole SVG file.
/// @cost O(p) time for p points.
[[nodiscard]] inline std::string sizes_svg(const tree_analysis& graph,
                                           std::span<const tree_analysis> nulls = {},
                                           const sizes_plot_options& options = {}) {
  return chart_svg(sizes_chart(graph, nulls, options));
}

/// Gives the number of branches of each order, with the bifurcation ratio, as a whole SVG file.
/// @cost O(p) time for p points.
[[nodiscard]] inline std::string strahler_svg(const tree_analysis& graph,
                                              std::span<const tree_analysis> nulls = {},
                                              const strahler_plot_options& options = {}) {
  return chart_svg(strahler_chart(graph, nulls, options));
}

}  // namespace cheeger
