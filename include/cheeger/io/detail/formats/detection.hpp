// Tells a file's format from its content and its name. Formats that have no reader are known too,
// so that none is misread as an edge list.
#pragma once
#include <cheeger/io/detail/table/text_rows.hpp>
#include <cheeger/io/detail/text/input_errors.hpp>
#include <cheeger/io/network.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace cheeger::detail {

/// Places that a format does not need are empty.
struct format_signature {
  std::string_view title;
  std::array<std::string_view, 4> extensions{};
  /// How its first comment or first statement may start, in lower case, with each run of white
  /// space as one space.
  std::array<std::string_view, 6> openings{};
};

inline constexpr auto format_signatures = std::to_array<format_signature>({
    {"Matrix Market", {".mtx", ".mm"}, {"%%matrixmarket", "%matrixmarket", "%% matrixmarket"}},
    {"KONECT", {}, {"% sym ", "% asym ", "% bip ", "%sym ", "%asym ", "%bip "}},
    {"METIS", {".chaco", ".graph", ".mgraph", ".metis"}},
    {"Pajek", {".net", ".paj"}, {"*vertices", "*network"}},
    {"GML", {".gml"}, {"graph [", "graph[", "creator \""}},
    {"GraphML", {".graphml"}},
    {"GEXF", {".gexf"}},
    {"XML", {}, {"<?xml"}},
    {"HTML or XML", {}, {"<!doctype"}},
    {"HTML", {}, {"<html"}},
    {"DOT",
     {".dot", ".gv"},
     {"graph {", "graph g {", "digraph ", "strict graph ", "strict digraph "}},
    {"JSON", {}, {"{\"", "{ \"", "[{", "[ {", "[[", "[ ["}},
    {"DIMACS", {}, {"p edge ", "p sp "}},
    {"UCINET", {}, {"dl n=", "dl n ="}},
    {"GDF", {}, {"nodedef>"}},
    {"adjacency list", {".adjlist"}},
    {"LGL", {".lgl"}},
});

[[nodiscard]] inline std::string_view format_opening(std::string_view text) {
  constexpr std::size_t enough = 200;
  if (text.empty() || is_digit(text.front())) return {};
  std::string opening;
  for (const char c : lower_case(text.substr(0, enough))) {
    const bool is_space = c == ' ' || c == '\t' || ends_line(c);
    if (!is_space) opening += c;
    if (is_space && !opening.empty() && opening.back() != ' ') opening += ' ';
  }
  const auto matches = [&](std::string_view start) {
    return !start.empty() && opening.starts_with(start);
  };
  for (const format_signature& format : format_signatures) {
    if (std::ranges::any_of(format.openings, matches)) return format.title;
  }
  return {};
}

/// In lower case, and before any .gz.
[[nodiscard]] inline std::string extension_of(std::string_view file_name) {
  std::filesystem::path name = lower_case(file_name);
  if (name.extension() == ".gz") name.replace_extension();
  return name.extension().string();
}

/// The title of the format that the name's extension stands for.
[[nodiscard]] inline std::string_view format_named(std::string_view file_name) {
  const std::string named = extension_of(file_name);
  for (const format_signature& format : format_signatures) {
    if (!named.empty() && std::ranges::count(format.extensions, named) > 0) return format.title;
  }
  return "edge list";
}

/// Content counts for more than the name.
[[nodiscard]] inline std::string_view apparent_format(const input_text& input) {
  constexpr std::size_t longest_prolog = std::size_t{1} << 16U;
  const std::string_view text = input.text;
  const auto skip_space = [&](std::size_t from) {
    return std::min(text.find_first_not_of(" \t\r\n", from), text.size());
  };
  const std::size_t start = skip_space(0);
  std::size_t statement = start;
  while (statement < text.size() && (text[statement] == '%' || text[statement] == '#')) {
    statement = skip_space(text.find_first_of("\r\n", statement));
  }
  if (text.substr(start).starts_with('<')) {
    const std::size_t graphml = text.substr(start, longest_prolog).find("<graphml");
    const std::size_t gexf = text.substr(start, longest_prolog).find("<gexf");
    if (graphml != gexf) return graphml < gexf ? "GraphML" : "GEXF";
  }
  for (const std::size_t opening : {start, statement}) {
    if (const auto format = format_opening(text.substr(opening)); !format.empty()) return format;
  }
  return format_named(input.name);
}

/// file_format::detect if it has no reader.
[[nodiscard]] inline file_format format_titled(std::string_view title) {
  for (const format_names& known : file_formats) {
    if (known.title == title) return known.format;
  }
  return file_format::detect;
}

/// For the readers of tables.
inline void refuse_other_formats(const input_text& input, const read_options& options) {
  const std::string_view title =
      options.format == file_format::detect ? apparent_format(input) : format_title(options.format);
  if (format_titled(title) == file_format::edge_list) return;
  input.fail("this looks like ", title, " format, and a table is needed here; if it is one, pass ",
             option::edge_list_format);
}

}  // namespace cheeger::detail
