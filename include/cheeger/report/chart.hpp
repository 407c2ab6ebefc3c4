// A line or scatter chart, on logarithmic or linear axes. chart_svg draws it.
#pragma once
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace cheeger {

/// A point or a vector in the plane: of a chart, in the units of its axes, or of a drawing.
struct plane_point {
  double x = 0;  ///< The horizontal coordinate.
  double y = 0;  ///< The vertical coordinate. In a drawing it grows downwards, as in SVG.

  bool operator==(const plane_point&) const = default;  ///< Compares both coordinates.
  plane_point operator+(plane_point p) const { return {x + p.x, y + p.y}; }  ///< Gives the sum.
  plane_point operator-(plane_point p) const { return {x - p.x, y - p.y}; }  ///< Subtracts p.
  plane_point operator*(double by) const { return {x * by, y * by}; }        ///< Gives a multiple.
  plane_point& operator+=(plane_point p) { return *this = *this + p; }  ///< Moves this point by p.
};

/// How a series is drawn.
enum class series_kind : std::uint8_t {
  line,       ///< A solid line, with a marker here and there.
  reference,  ///< A dashed, lighter line behind the rest, as for a null model.
  scatter,    ///< A marker at each point.
  fit,        ///< A solid line without markers.
  band,       ///< The outline of a pale area behind all else. The frame cuts it off.
};

/// One line or set of points in a chart.
struct chart_series {
  std::string label{};  ///< Its text in the legend. A series without one is left out of it.
  std::vector<plane_point> points{};  ///< Its points, in the order in which a line joins them.
  std::size_t style = 0;              ///< Picks the colour and the marker. They repeat after seven.
  series_kind kind = series_kind::line;  ///< How it is drawn.
  bool raised = false;                   ///< Whether it lies over all series that are not raised.
  std::string key{};  ///< If not empty, its data-series attribute, by which a page can hide it.
};

/// How an axis spaces its values.
enum class axis_scale : std::uint8_t {
  logarithmic,  ///< Equal ratios are equally far apart.
  linear,       ///< Equal differences are equally far apart.
  counting,     ///< Linear, with ticks at whole numbers only.
};

/// An axis of a chart. It covers the data, and ends at round values.
struct chart_axis {
  std::string label{};                         ///< The text beside the axis.
  axis_scale scale = axis_scale::logarithmic;  ///< How it spaces its values.
  std::vector<double> covers{};                ///< Values that the axis reaches, whatever the data.
};

/// A chart to draw. All text is UTF-8 and is shown as it is, cut short where it would not fit.
struct chart {
  std::string title{};                 ///< The heading, or empty for none.
  chart_axis x{};                      ///< The horizontal axis.
  chart_axis y{};                      ///< The vertical axis.
  std::vector<chart_series> series{};  ///< What is drawn. The first lies on top.
  bool approximate = false;  ///< Whether to say under the title that the data come from a sample.
  bool legend = true;        ///< Whether to list the labelled series below the frame.
};

}  // namespace cheeger
