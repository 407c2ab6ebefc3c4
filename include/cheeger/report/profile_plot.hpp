// The network community profile plot: conductance against size, on logarithmic axes.
#pragma once
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/report/chart.hpp>
#include <cheeger/report/chart_svg.hpp>
#include <cheeger/report/detail/drawing/profile_series.hpp>

#include <string>

namespace cheeger {

/// The options of profile_chart and profile_svg. All text is UTF-8.
struct profile_plot_options {
  std::string title = "Network community profile";  ///< The heading, or empty for none.
};

/// Gives the chart that profile_svg draws, for a caller who adds series. A curve has the same
/// colour in every plot. Its rewired copies are dashed in that colour, under one label.
/// @cost O(p^2) time at most, for p points. A curve has a few hundred.
template <class Vertex, class Volume>
[[nodiscard]] chart profile_chart(const profile_result<Vertex, Volume>& result,
                                  const profile_plot_options& options = {}) {
  chart plot{.title = options.title,
             .x = {.label = "Size of the set (nodes)", .covers = {1}},
             .y = {.label = "Conductance", .covers = {0.1, 1}}};
  for (const auto& found : result.curves) plot.series.push_back(detail::series_of(result, found));
  if (!result.bound.points.empty()) detail::add_bound(plot, result);
  return plot;
}

/// Gives the plot of a profile as a whole SVG file.
/// @cost That of profile_chart.
template <class Vertex, class Volume>
[[nodiscard]] std::string profile_svg(const profile_result<Vertex, Volume>& result,
                                      const profile_plot_options& options = {}) {
  return chart_svg(profile_chart(result, options));
}

}  // namespace cheeger
