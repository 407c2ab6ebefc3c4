// Recognises the graph formats that have no reader, so that none is misread as an edge list.
#pragma once
#include <cheeger/io/input_text.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/text_rows.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace cheeger::detail {

struct format_sign {
  std::string_view sign;
  std::string_view format;
};

/// How a file's first comment or first statement starts, in lower case, with each run of white
/// space as one space.
inline constexpr auto opening_signs = std::to_array<format_sign>({
    {"%%matrixmarket", "Matrix Market"},
    {"%matrixmarket", "Matrix Market"},
    {"% sym ", "KONECT"},
    {"% asym ", "KONECT"},
    {"% bip ", "KONECT"},
    {"<?xml", "XML (GraphML or GEXF)"},
    {"<graphml", "GraphML"},
    {"<gexf", "GEXF"},
    {"<!doctype", "HTML or XML"},
    {"<html", "HTML"},
    {"*vertices", "Pajek"},
    {"*network", "Pajek"},
    {"graph [", "GML"},
    {"graph[", "GML"},
    {"creator \"", "GML"},
    {"graph {", "DOT"},
    {"graph g {", "DOT"},
    {"digraph ", "DOT"},
    {"strict graph ", "DOT"},
    {"strict digraph ", "DOT"},
    {"{\"", "JSON"},
    {"{ \"", "JSON"},
    {"[{", "JSON"},
    {"[ {", "JSON"},
    {"[[", "JSON"},
    {"[ [", "JSON"},
    {"p edge ", "DIMACS"},
    {"p sp ", "DIMACS"},
    {"dl n=", "UCINET"},
    {"dl n =", "UCINET"},
    {"nodedef>", "GDF"},
});

inline constexpr auto extension_signs = std::to_array<format_sign>({
    {".mtx", "Matrix Market"},
    {".konect", "KONECT"},
    {".graph", "METIS"},
    {".mgraph", "METIS"},
    {".metis", "METIS"},
    {".net", "Pajek"},
    {".paj", "Pajek"},
    {".gml", "GML"},
    {".graphml", "GraphML"},
    {".gexf", "GEXF"},
    {".dot", "DOT"},
    {".gv", "DOT"},
    {".adjlist", "adjacency list"},
    {".lgl", "LGL"},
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
  for (const auto& [sign, format] : opening_signs) {
    if (opening.starts_with(sign)) return format;
  }
  return {};
}

/// The name of the format, or nothing if the file may be an edge list.
[[nodiscard]] inline std::string_view other_format(const input_text& input) {
  const std::string_view text = input.text;
  std::size_t statement = 0;
  while (statement < text.size() &&
         (ends_line(text[statement]) || text[statement] == '%' || text[statement] == '#')) {
    statement = std::min(text.find_first_of("\r\n", statement), text.size() - 1) + 1;
  }
  for (const std::string_view opening : {text, text.substr(statement)}) {
    if (const auto format = format_opening(opening); !format.empty()) return format;
  }
  std::filesystem::path name = lower_case(input.name);
  if (name.extension() == ".gz") name.replace_extension();
  for (const auto& [extension, format] : extension_signs) {
    if (name.extension() == extension) return format;
  }
  return {};
}

inline void refuse_other_formats(const input_text& input, const read_options& options) {
  if (options.format != file_format::detect) return;
  if (const std::string_view format = other_format(input); !format.empty()) {
    input.fail("this looks like ", format,
               " format, and only edge lists can be read; if it is one, pass --format edgelist");
  }
}

}  // namespace cheeger::detail
