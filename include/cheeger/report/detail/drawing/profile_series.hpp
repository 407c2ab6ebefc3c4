// The series of a profile's chart: one for each curve, and three for the lower bound.
#pragma once
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/report/chart.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>

namespace cheeger::detail {

template <class Vertex, class Volume>
[[nodiscard]] chart_series series_of(const profile_result<Vertex, Volume>& result,
                                     const profile_curve<Vertex, Volume>& found) {
  chart_series series{.style = static_cast<std::size_t>(found.kind),
                      .kind = found.null == 0 ? series_kind::line : series_kind::reference,
                      .raised = found.kind == curve::groups,
                      .key = concat(name_of(found.kind), found.null == 0 ? "" : "/null")};
  if (found.kind == curve::groups) series.kind = series_kind::scatter;
  for (const auto& set : found.points) {
    series.points.push_back({static_cast<double>(set.size()), set.conductance});
  }
  const bool keeps_strengths = result.keeps_strengths(found.null);
  if (!keeps_strengths) {
    series.key += "/saved";
    series.style += 2;  // In another colour than the copies that follow them.
  }
  if (found.null <= 1 || keeps_strengths != result.keeps_strengths(found.null - 1)) {
    series.label = name_of(found.kind);
    if (found.null > 0) series.label += keeps_strengths ? ", rewired" : ", strengths not kept";
    if (found.null == 0 && found.points.empty()) series.label += " (no sets)";
  }
  return series;
}

/// The bound's line, the band between it and the lowest curve, and the points that it proves.
template <class Vertex, class Volume>
void add_bound(chart& plot, const profile_result<Vertex, Volume>& result) {
  constexpr std::size_t style = curve_names.size();
  chart_series line{
      .label = "lower bound", .style = style, .kind = series_kind::fit, .key = "bound"};
  chart_series band{.style = style, .kind = series_kind::band, .key = "bound"};
  chart_series proven{.label = "proven optimal",
                      .style = style,
                      .kind = series_kind::scatter,
                      .raised = true,
                      .key = "optimal"};
  double least_found = 1;
  for (const bound_point& point : result.bound.points) {
    line.points.push_back({static_cast<double>(point.size), point.conductance});
    const auto* found = result.lowest_at(point.size);
    if (found == nullptr) continue;
    const auto size = static_cast<double>(found->size());
    line.points.back().x = size;
    least_found = std::min(least_found, found->conductance);
    band.points.push_back({size, found->conductance});
    band.points.insert(band.points.begin(), {size, point.conductance});
    if (result.bound.proves_optimal(*found)) proven.points.push_back({size, found->conductance});
  }
  // A weak bound would squeeze the curves into the top of the frame, so it may leave by the bottom.
  for (plane_point& point : line.points) {
    if (!band.points.empty() && point.y < least_found / 30) point.y = 0;
  }
  plot.series.push_back(std::move(line));
  plot.series.push_back(std::move(band));
  if (!proven.points.empty()) plot.series.push_back(std::move(proven));
}

}  // namespace cheeger::detail
