// Draws a chart as SVG, fit for print.
#pragma once
#include <cheeger/report/chart.hpp>
#include <cheeger/report/detail/drawing/chart_writer.hpp>

#include <string>

namespace cheeger {

/// Gives the chart as a whole SVG file, which may also be put inside an HTML page. A point that has
/// no place on the axes, such as 0 on a logarithmic one, leaves a gap in its line.
/// @cost O(p) time for p points.
[[nodiscard]] inline std::string chart_svg(const chart& plot) {
  return detail::chart_writer(plot).svg();
}

}  // namespace cheeger
