// What every SVG picture needs: the file round it, text, colours and markers.
#pragma once
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/detail/xml_text.hpp>

#include <array>
#include <cmath>
#include <cstddef>
#include <string>
#include <string_view>

namespace cheeger::detail {

struct series_style {
  std::string_view colour;
  std::string_view marker;  ///< A path from the marker's centre.
};

/// Okabe and Ito's palette for colour-blind readers, less its yellow. The markers serve in grey.
inline constexpr std::array<series_style, 7> series_styles{{
    {"#000000", "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0z"},
    {"#d55e00", "m-2.8-2.8h5.6v5.6h-5.6z"},
    {"#0072b2", "m0-4l3.7 6.4h-7.4z"},
    {"#009e73", "m0-4l4 4l-4 4l-4-4z"},
    {"#cc79a7", "m0 4l3.7-6.4h-7.4z"},
    {"#e69f00", "m4 0l-6.4 3.7v-7.4z"},
    {"#56b4e9", "m-4 0l6.4 3.7v-7.4z"},
}};

[[nodiscard]] inline double rounded(double pixels) { return std::round(100 * pixels) / 100; }

/// Nothing for empty markup.
[[nodiscard]] inline std::string svg_text(double x, double y, std::string_view attributes,
                                          std::string_view markup) {
  if (markup.empty()) return "";
  return concat("<text x='", rounded(x), "' y='", rounded(y), "' ", attributes, '>', markup,
                "</text>\n");
}

/// The title is cut short after `limit` characters.
[[nodiscard]] inline std::string svg_heading(double centre, double y, std::string_view title,
                                             std::size_t limit = 64) {
  return svg_text(centre, y, "text-anchor='middle' font-size='15'", xml_text(title, limit));
}

[[nodiscard]] inline std::string approximate_note(double centre, double y) {
  return svg_text(centre, y, "text-anchor='middle' font-style='italic' fill='#444444'",
                  "approximate: betweenness was estimated from a sample");
}

/// In pixels, as xml_text cuts it. Generous, since we cannot measure the font.
[[nodiscard]] inline double text_width(std::string_view text, std::size_t limit, double font_size) {
  double ems = 0;
  for (const char32_t c : decode_utf8(text).substr(0, limit)) {
    if (c >= 0x1100 || std::u32string_view(U"MWmw@%").find(c) != std::u32string_view::npos) {
      ems += 1;
    } else if (std::u32string_view(U" .,'fijlt").find(c) != std::u32string_view::npos) {
      ems += 0.33;
    } else {
      ems += c >= 0x80 || (c >= 'A' && c <= 'Z') ? 0.76 : 0.6;
    }
  }
  return ems * font_size;
}

[[nodiscard]] inline std::string svg_file(double width, double height, std::string_view title,
                                          std::string_view body) {
  return concat("<svg xmlns='http://www.w3.org/2000/svg' role='img' width='", width, "' height='",
                height, "' viewBox='0 0 ", width, ' ', height,
                "' font-family='Helvetica, Arial, sans-serif' font-size='13'>\n<title>",
                xml_text(title), "</title>\n<rect width='100%' height='100%' fill='white'/>\n",
                body, "</svg>\n");
}

}  // namespace cheeger::detail
