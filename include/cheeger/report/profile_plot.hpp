// The network community profile plot: conductance against size, on logarithmic axes.
#pragma once
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/report/chart.hpp>

#include <cstddef>
#include <string>
#include <utility>

namespace cheeger {

struct profile_plot_options {
  std::string title = "Network community profile";  ///< Empty for none, as under a caption.
  std::string size_label = "Size of the set (nodes)";
  std::string conductance_label = "Conductance";
};

/// The chart that profile_svg draws, for a caller who adds series. A curve has the same colour in
/// every plot. Its rewired copies are dashed in that colour, and share one line of the legend.
template <class Vertex, class Volume>
[[nodiscard]] chart profile_chart(const profile_result<Vertex, Volume>& result,
                                  const profile_plot_options& options = {}) {
  chart plot{.title = options.title,
             .x = {.label = options.size_label, .covers = {1}},
             .y = {.label = options.conductance_label, .covers = {0.1, 1}}};
  for (const auto& found : result.curves) {
    chart_series series{.style = static_cast<std::size_t>(found.kind),
                        .kind = found.null == 0 ? series_kind::line : series_kind::reference};
    for (const auto& set : found.points) {
      series.points.push_back({static_cast<double>(set.size()), set.conductance});
    }
    if (found.null <= 1) {
      series.label = name_of(found.kind);
      if (found.null == 1) series.label += ", rewired";
      if (found.null == 0 && found.points.empty()) series.label += " (no sets)";
    }
    plot.series.push_back(std::move(series));
  }
  return plot;
}

/// The plot as a whole SVG file.
template <class Vertex, class Volume>
[[nodiscard]] std::string profile_svg(const profile_result<Vertex, Volume>& result,
                                      const profile_plot_options& options = {}) {
  return chart_svg(profile_chart(result, options));
}

}  // namespace cheeger
