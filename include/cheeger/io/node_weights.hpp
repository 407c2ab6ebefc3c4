// Reads a number for each node, such as the degrees that a random graph should have: on each line a
// weight, or a name and a weight. Time and memory are linear in the text.
#pragma once
#include <cheeger/io/detail/table/edge_list_layout.hpp>
#include <cheeger/io/detail/table/text_rows.hpp>
#include <cheeger/io/detail/text/weight_parser.hpp>
#include <cheeger/io/input_text.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

namespace cheeger {

struct node_weights {
  std::vector<double> weights;
  node_names names;  ///< 0, 1, 2, ... if the file has none.
};

namespace detail {

[[nodiscard]] inline char find_weights_separator(const input_text& input,
                                                 const read_options& options) {
  const char separator = find_separator(input, options.comments);
  if (separator != ',') return separator;
  if (options.decimal_comma == true) return blanks;
  const auto rows = sample_rows(input, 0, separator, options.comments);
  const auto has_two_meanings = [](const sampled_row& row) {
    return is_number(row.text) || (row.fields.size() == 1 && !is_digit(row.text[0]));
  };
  if (std::ranges::all_of(rows, has_two_meanings)) {
    input.fail(cite(rows.back().text),
               " may be a weight, or a node and its weight; pass --decimal-comma or --separator ,");
  }
  return separator;
}

/// The offset after the header and any title above it.
[[nodiscard]] inline std::size_t find_first_weight(const input_text& input, std::size_t start,
                                                   char separator, const read_options& options) {
  const auto rows = sample_rows(input, start, separator, options.comments);
  if (rows.empty() || options.header == false) return start;
  for (const sampled_row& row : rows) {
    if (is_number(row.fields.back())) break;
    const std::string key = column_key(row.fields.back());
    if (key == "weight" || key == "weights" || key == "degree" || key == "degrees") return row.next;
  }
  return options.header ? rows[0].next : start;
}

}  // namespace detail

/// A header calls the last column weight or degree. Throws io_error, with the line and the cause.
[[nodiscard]] inline node_weights read_node_weights(const input_text& input,
                                                    const read_options& options = {}) {
  const auto [separator, start] = detail::settle_separator(
      input, options, [&](auto&&...) { return detail::find_weights_separator(input, options); });
  detail::row_splitter splitter(input.text, separator, options.comments);
  detail::weight_parser parser(input, options.decimal_comma, separator);
  node_weights read;
  node_lookup lookup(read.names);
  std::size_t width = 0;
  std::size_t offset = detail::find_first_weight(input, start, separator, options);
  while (offset < input.text.size()) {
    const detail::text_row& row = splitter.split(offset);
    if (row.fields.empty() || (options.comments && row.is_comment())) continue;
    const auto weight = detail::parse_number(row.fields.back());
    if (width == 0) width = std::min<std::size_t>(row.fields.size(), 2);
    if (row.fields.size() != width || row.bad_quote || row[0].empty() || !weight || *weight < 0 ||
        !std::isfinite(*weight)) {
      input.fail_at(row.offset, detail::cite(row.text), " is not ", width == 2 ? "a name and " : "",
                    "a finite weight of 0 or more",
                    read.weights.empty() ? "; --header skips one line" : "");
    }
    read.weights.push_back(parser.parse(row.fields.back(), row.offset));
    if (width == 1) continue;
    if (lookup.find(row[0])) input.fail_at(row.offset, detail::cite(row[0]), " is listed twice");
    read.names.push_back(row[0]);
    lookup.add_next();
  }
  if (width == 0) input.fail("there are no weights");
  parser.finish();
  if (width == 1) read.names = node_names::numbered(read.weights.size());
  return read;
}

/// The file may be gzipped. The path `-` is standard input.
[[nodiscard]] inline node_weights read_node_weights(const std::filesystem::path& path,
                                                    const read_options& options = {}) {
  return read_node_weights(read_text(path, options.encoding, options.limits), options);
}

}  // namespace cheeger
