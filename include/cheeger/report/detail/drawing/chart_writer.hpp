// Draws a chart as SVG, and tells a page where each point lies in the picture.
#pragma once
#include <cheeger/report/chart.hpp>
#include <cheeger/report/detail/drawing/axis.hpp>
#include <cheeger/report/detail/drawing/svg_text.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/detail/xml_text.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <string>
#include <string_view>

namespace cheeger::detail {

class chart_writer {
 public:
  explicit chart_writer(const chart& plot)
      : plot_(plot),
        x_(fit_axis(plot.x, &plane_point::x)),
        y_(fit_axis(plot.y, &plane_point::y)),
        top_((plot.title.empty() ? 14 : 38) + (plot.approximate ? 16 : 0)) {}

  [[nodiscard]] std::string svg() && {
    for (const chart_series& series : plot_.series) {
      if (series.kind == series_kind::band) draw_band(series);
    }
    draw_axes();
    for (const int layer : {0, 1, 2}) {
      std::for_each(plot_.series.rbegin(), plot_.series.rend(), [&](const chart_series& series) {
        if (series.kind != series_kind::band && layer_of(series) == layer) draw_series(series);
      });
    }
    const double height = plot_.legend ? draw_legend() : bottom() + 54;
    return svg_file(width, height, plot_.title, body_);
  }

  /// In the picture. Requires a point that the axes can show.
  [[nodiscard]] plane_point place_of(plane_point p) const {
    return {across(x_.position(coordinate(plot_.x.scale, p.x))),
            down(y_.position(coordinate(plot_.y.scale, p.y)))};
  }

  /// What stands beside its label in a legend, as a picture of its own.
  [[nodiscard]] static std::string sample_svg(const chart_series& series) {
    return concat("<svg aria-hidden='true' width='", sample_width, "' height='12'>",
                  sample_at(series, 0, 6), "</svg>");
  }

 private:
  // In pixels.
  static constexpr double width = 640;
  static constexpr double left = 76;
  static constexpr double frame_width = 540;
  static constexpr double frame_height = 340;
  static constexpr double inset = 8;  // Keeps the markers off the frame.
  static constexpr double sample_width = 36;
  static constexpr double marker_spacing = 56;
  static constexpr double character_width = 7.2;  // Generous, since we cannot measure the font.

  [[nodiscard]] bool has_place(plane_point p) const {
    return std::isfinite(coordinate(plot_.x.scale, p.x)) &&
           std::isfinite(coordinate(plot_.y.scale, p.y));
  }

  [[nodiscard]] axis fit_axis(const chart_axis& wanted, double plane_point::*member) const {
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    const auto cover = [&](double value) {
      const double place = coordinate(wanted.scale, value);
      if (!std::isfinite(place)) return;
      low = std::min(low, place);
      high = std::max(high, place);
    };
    for (const double value : wanted.covers) cover(value);
    for (const chart_series& series : plot_.series) {
      if (series.kind == series_kind::band) continue;
      for (const plane_point& p : series.points) {
        if (has_place(p)) cover(p.*member);
      }
    }
    return low <= high ? axis(wanted.scale, low, high) : axis(wanted.scale, 0, 1);
  }

  static double across(double position) {
    return rounded(left + inset + position * (frame_width - 2 * inset));
  }
  [[nodiscard]] double bottom() const { return top_ + frame_height; }
  [[nodiscard]] double down(double position) const {
    return rounded(bottom() - inset - position * (frame_height - 2 * inset));
  }

  void write(const auto&... parts) { (append(body_, parts), ...); }

  static std::string tick_markup(const tick& mark) {
    const auto typeset = [](const std::string& number) {
      return xml_text(number.starts_with('-') ? "\u2212" + number.substr(1) : number);
    };
    if (mark.power.empty()) return typeset(mark.label);
    return concat(typeset(mark.label), "<tspan dy='-5.5' font-size='10'>", typeset(mark.power),
                  "</tspan>");
  }

  void draw_axes() {
    std::string grid;
    std::string marks;
    for (const tick& mark : x_.ticks) {
      const double x = across(mark.position);
      marks += concat('M', x, ' ', bottom(), mark.label.empty() ? "v3" : "v6");
      if (!mark.label.empty()) grid += concat('M', x, ' ', top_, 'v', frame_height);
      body_ += svg_text(x, bottom() + 22, "text-anchor='middle'", tick_markup(mark));
    }
    for (const tick& mark : y_.ticks) {
      const double y = down(mark.position);
      marks += concat('M', left, ' ', y, mark.label.empty() ? "h-3" : "h-6");
      if (!mark.label.empty()) grid += concat('M', left, ' ', y, 'h', frame_width);
      body_ += svg_text(left - 9, y + 4.5, "text-anchor='end'", tick_markup(mark));
    }
    write("<path d='", grid, "' stroke='#e4e4e4' stroke-width='0.7'/>\n<path d='", marks, 'M', left,
          ' ', top_, 'h', frame_width, 'v', frame_height, 'H', left,
          "z' fill='none' stroke='#333333' stroke-width='0.8'/>\n");

    const double centre = left + frame_width / 2;
    body_ += svg_heading(centre, 24, plot_.title);
    if (plot_.approximate) body_ += approximate_note(centre, top_ - 10);
    body_ += svg_text(centre, bottom() + 43, "text-anchor='middle' font-size='14'",
                      xml_text(plot_.x.label, 72));
    body_ += svg_text(-(top_ + frame_height / 2), 18,
                      "text-anchor='middle' font-size='14' transform='rotate(-90)'",
                      xml_text(plot_.y.label, 48));
  }

  static const series_style& style_of(const chart_series& series) {
    return series_styles[series.style % series_styles.size()];
  }

  static std::string marker_at(const chart_series& series, double x, double y) {
    return concat('M', x, ' ', y, style_of(series).marker);
  }

  static int layer_of(const chart_series& series) {
    if (series.raised) return 2;
    return series.kind == series_kind::reference ? 0 : 1;
  }

  static std::string key_of(const chart_series& series) {
    return series.key.empty() ? "" : concat(" data-series='", xml_text(series.key), '\'');
  }

  static std::string paths(const chart_series& series, const std::string& line,
                           const std::string& markers) {
    const bool reference = series.kind == series_kind::reference;
    const std::string_view colour = style_of(series).colour;
    std::string markup = concat("<g stroke='", colour, reference ? "' stroke-opacity='0.6'" : "'",
                                key_of(series), '>');
    if (series.kind != series_kind::scatter) {
      markup += concat(
          "<path class='line' d='", line, "' fill='none' stroke-linejoin='round' ",
          reference ? "stroke-width='1.3' stroke-dasharray='5 3'/>" : "stroke-width='1.7'/>");
    }
    if (series.kind != series_kind::fit) {
      markup += concat("<path class='markers' d='", markers, "' fill='",
                       reference ? "white" : colour, "'/>");
    }
    return markup + "</g>\n";
  }

  static std::string sample_at(const chart_series& series, double x, double y) {
    return paths(series, concat('M', x, ' ', y, 'h', sample_width),
                 marker_at(series, rounded(x + sample_width / 2), y));
  }

  void draw_band(const chart_series& series) {
    std::string outline;
    for (const plane_point& p : series.points) {
      if (!has_place(p)) continue;
      const auto [x, y] = place_of(p);
      outline += concat(outline.empty() ? 'M' : 'L', std::clamp(x, left, left + frame_width), ' ',
                        std::clamp(y, top_, bottom()));
    }
    if (outline.empty()) return;
    write("<path class='band' d='", outline, "z' fill='", style_of(series).colour,
          "' fill-opacity='0.16'", key_of(series), "/>\n");
  }

  void draw_series(const chart_series& series) {
    // Each style has its markers at places of its own, so that curves that coincide all show.
    const double phase = static_cast<double>(3 * series.style % series_styles.size()) /
                         static_cast<double>(series_styles.size());
    const bool marks_all = series.kind == series_kind::scatter || series.points.size() <= 12;
    std::string line;
    std::string markers;
    bool joined = false;
    double last_slot = 0;
    for (const plane_point& p : series.points) {
      if (!has_place(p)) {
        joined = false;
        continue;
      }
      const auto [x, y] = place_of(p);
      const double slot = std::floor(x / marker_spacing + phase);
      line += concat(joined ? 'L' : 'M', x, ' ', y);
      if (!joined || slot != last_slot || marks_all) {
        markers += marker_at(series, x, y);
      }
      joined = true;
      last_slot = slot;
    }
    if (!line.empty()) write(paths(series, line, markers));
  }

  /// Below the frame, where it covers nothing, in columns. Returns the height of the picture.
  double draw_legend() {
    constexpr std::size_t longest_label = 64;
    std::size_t characters = 0;
    for (const chart_series& series : plot_.series) {
      characters = std::max(characters, std::min(longest_label, decode_utf8(series.label).size()));
    }
    const double entry_width =
        sample_width + 12 + character_width * static_cast<double>(characters);
    const double columns = std::floor(frame_width / entry_width);
    double column = 0;
    double y = bottom() + 46;
    for (const chart_series& series : plot_.series) {
      if (series.label.empty()) continue;
      if (column == 0) y += 20;
      const double x = rounded(left + column * frame_width / columns);
      write(sample_at(series, x, y));
      body_ += svg_text(x + sample_width + 6, y + 4.5, "class='legend'",
                        xml_text(series.label, longest_label));
      column = std::fmod(column + 1, columns);
    }
    return y + 14;
  }

  const chart& plot_;
  axis x_;
  axis y_;
  double top_;
  std::string body_;
};

}  // namespace cheeger::detail
