// What every section uses: the real graphs, the folder of figures, and tables in Markdown.
#pragma once
#include <cheeger/report/chart.hpp>
#include <cheeger/report/chart_svg.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <iostream>
#include <map>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "engines.hpp"
#include "shape.hpp"

namespace reproduce {

[[nodiscard]] std::string concat(const auto&... parts) {
  std::ostringstream text;
  (text << ... << parts);
  return text.str();
}

/// The large social and information networks.
inline constexpr std::array<std::string_view, 8> large_networks{
    "epinions",      "ca-condmat",     "dblp", "cit-hepth",
    "web-notredame", "authors-papers", "imdb", "gnutella"};

class study {
 public:
  /// `data` holds the real graphs as NAME.txt.gz. It may be empty.
  study(std::filesystem::path figures, std::filesystem::path data);

  /// Visits those of these real graphs that are there. The others are noted as skipped.
  void for_each_real(std::span<const std::string_view> names,
                     const std::function<void(const std::string&, const graph&)>& visit);

  /// The same for graphs that come with known groups, as NAME.groups.
  void for_each_grouped(
      std::span<const std::string_view> names,
      const std::function<void(const std::string&, const graph&, const node_groups&)>& visit);

  /// The spectral, best and whiskers curves of a real graph, computed once for all sections.
  const profile& real_profile(const std::string& name, const graph& g);

  /// Writes NAME.svg.
  void save(const std::string& name, const std::string& svg) const;

  /// Prints the files that were missed since the last call.
  void report_skipped();

 private:
  /// Notes a file as skipped if it is not among the data.
  bool has(const std::string& file);

  std::filesystem::path figures_;
  std::filesystem::path data_;
  std::map<std::string, profile> profiles_;
  std::vector<std::string> skipped_;
};

/// A random graph with the degrees of g's largest component.
[[nodiscard]] graph rewired(const graph& g, std::uint64_t seed = 1);

/// In nodes; 0 if there is none.
[[nodiscard]] std::size_t largest_whisker(const graph& g);

[[nodiscard]] cheeger::chart empty_plot(const std::string& title);

/// Adds one curve, in the colour that it has in every plot.
void draw(cheeger::chart& plot, const profile& found, curve kind);

/// Adds the spectral and best curves of a graph to compare with, dashed.
void draw_behind(cheeger::chart& plot, const profile& other, const std::string& label);

/// Prints a row of shapes_table, and returns the plot of `spectral` and `best`.
cheeger::chart describe(const std::string& name, const profile& found);

/// The same with a rewired copy of g, in a second row and in the plot.
cheeger::chart describe_with_null(const std::string& name, const profile& found, const graph& g);

/// To two significant digits.
[[nodiscard]] std::string brief(double value);

[[nodiscard]] double two_decimals(double value);

[[nodiscard]] std::string percent(std::size_t part, std::size_t whole);

/// Such as "0.0061 at 35".
[[nodiscard]] std::string lowest_point(const shape& line);

void row(const auto&... cells) {
  std::cout << '|' << concat(concat(' ', cells, " |")...) << '\n' << std::flush;
}

void table(const auto&... headings) {
  std::cout << '\n';
  row(headings...);
  row((static_cast<void>(headings), "---")...);
}

void shapes_table();

}  // namespace reproduce
