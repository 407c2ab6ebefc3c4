// Reads a weight, or a name and a weight, from each line.
#pragma once
#include <cheeger/io/detail/table/edge_list_layout.hpp>
#include <cheeger/io/detail/table/text_rows.hpp>
#include <cheeger/io/detail/text/input_errors.hpp>
#include <cheeger/io/detail/text/name_table.hpp>
#include <cheeger/io/detail/text/weight_parser.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <vector>

namespace cheeger::detail {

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
    input.fail(cite(rows.back().text), " may be a weight, or a node and its weight; pass ",
               option::decimal_comma, ", or set ", option::separator, " to a comma");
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

/// Appends the weights, and returns their names.
[[nodiscard]] inline node_names read_weight_rows(const input_text& input,
                                                 const read_options& options,
                                                 std::vector<double>& weights) {
  const auto [separator, start] = choose_separator(
      input, options, [&](auto&&...) { return find_weights_separator(input, options); });
  row_splitter splitter(input.text, separator, options.comments);
  weight_parser parser(input, options.decimal_comma, separator);
  name_table names;
  std::size_t width = 0;
  std::size_t offset = find_first_weight(input, start, separator, options);
  while (offset < input.text.size()) {
    const text_row& row = splitter.split(offset);
    if (row.fields.empty() || (options.comments && row.is_comment())) continue;
    const auto weight = parse_number(row.fields.back());
    if (width == 0) width = std::min<std::size_t>(row.fields.size(), 2);
    if (row.fields.size() != width || row.bad_quote || row[0].empty() || !weight || *weight < 0 ||
        !std::isfinite(*weight)) {
      const std::string cause = concat(cite(row.text), " is not ", width == 2 ? "a name and " : "",
                                       "a finite weight of 0 or more");
      if (!weights.empty()) input.fail_at(row.offset, cause);
      input.fail_at(row.offset, cause, "; ", option::header, " skips one line");
    }
    weights.push_back(parser.parse(row.fields.back(), row.offset));
    if (width == 2 && !names.add(row[0]))
      input.fail_at(row.offset, cite(row[0]), " is listed twice");
  }
  if (width == 0) input.fail("there are no weights");
  parser.finish();
  return width == 1 ? node_names::numbered(weights.size()) : names.take_names();
}

}  // namespace cheeger::detail
