// How an edge list is laid out, as its first rows show: separator, title, header and columns.
#pragma once
#include <cheeger/io/detail/table/text_rows.hpp>
#include <cheeger/io/detail/text/input_errors.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

namespace cheeger::detail {

struct edge_list_layout {
  char separator = blanks;
  std::size_t first_edge = 0;  ///< An offset in the text.
  std::size_t source = 0;
  std::size_t target = 1;
  std::optional<std::size_t> weight{};
  std::vector<std::string> columns{};  ///< Their names; none without a header.
  std::string_view header{};
  bool header_is_a_guess = false;
  std::size_t title_lines = 0;
};

struct sampled_row {
  std::size_t offset;
  std::size_t next;
  std::string_view text;
  std::vector<std::string> fields;
};
using row_sample = std::span<const sampled_row>;

/// The first rows that hold anything but a comment.
[[nodiscard]] inline std::vector<sampled_row> sample_rows(const input_text& input,
                                                          std::size_t offset, char separator,
                                                          bool comments) {
  constexpr std::size_t enough = 32;
  row_splitter splitter(input.text, separator, comments);
  std::vector<sampled_row> rows;
  rows.reserve(enough);
  while (offset < input.text.size() && rows.size() < enough) {
    const text_row& row = splitter.split(offset);
    if (row.fields.empty() || (comments && row.is_comment())) continue;
    rows.push_back({row.offset, offset, row.text, {row.fields.begin(), row.fields.end()}});
  }
  return rows;
}

/// NaN and Inf do not count, since they are as likely to be names.
[[nodiscard]] inline bool is_number(std::string_view field) {
  return is_numeral(field) || (std::ranges::any_of(field, is_digit) && parse_number(field));
}

/// A column's name without case, punctuation, or a unit in brackets.
[[nodiscard]] inline std::string column_key(std::string_view name) {
  std::string key = lower_case(name.substr(0, name.find_first_of("([", 1)));
  std::erase_if(key, [](char c) { return !is_digit(c) && (c < 'a' || c > 'z'); });
  return key;
}

/// The columns of the two ends, if the row names them: source and target, FromNodeId and ToNodeId.
[[nodiscard]] inline std::optional<std::pair<std::size_t, std::size_t>> named_ends(
    const sampled_row& row) {
  constexpr std::array<std::array<std::string_view, 2>, 17> pairs{{
      {"source", "target"},
      {"from", "to"},
      {"src", "dst"},
      {"src", "dest"},
      {"src", "tgt"},
      {"src", "trg"},
      {"source", "dest"},
      {"source", "destination"},
      {"origin", "dest"},
      {"start", "end"},
      {"sender", "receiver"},
      {"origin", "destination"},
      {"ego", "alter"},
      {"node1", "node2"},
      {"nodea", "nodeb"},
      {"vertex1", "vertex2"},
      {"id1", "id2"},
  }};
  constexpr std::array<std::string_view, 7> endings{"",    "id",   "node",  "nodeid",
                                                    "nid", "name", "vertex"};
  if (std::ranges::all_of(row.fields, is_number)) return std::nullopt;
  std::vector<std::string> keys(row.fields.size());
  std::transform(row.fields.begin(), row.fields.end(), keys.begin(), column_key);
  const auto column = [&](std::string_view stem, std::string_view ending) {
    const auto matches = [&](std::string_view key) {
      return key.starts_with(stem) && key.substr(stem.size()) == ending;
    };
    return static_cast<std::size_t>(std::ranges::find_if(keys, matches) - keys.begin());
  };
  for (const std::string_view ending : endings) {
    for (const auto& [first, second] : pairs) {
      const std::pair ends{column(first, ending), column(second, ending)};
      if (std::max(ends.first, ends.second) < keys.size()) return ends;
    }
  }
  return std::nullopt;
}

/// Whether a field is one of a series that other rows go on with, as node1 is above node3.
[[nodiscard]] inline bool is_in_series(const sampled_row& row, std::size_t column,
                                       row_sample rows) {
  const std::string_view field = row.fields[column];
  const std::string_view stem = field.substr(0, field.find_last_not_of("0123456789") + 1);
  const auto goes_on = [&](std::string_view name) {
    return name.size() > stem.size() && name.starts_with(stem) && is_digit(name[stem.size()]);
  };
  return stem != field && std::ranges::any_of(rows, [&](const sampled_row& other) {
           return other.fields != row.fields && std::ranges::any_of(other.fields, goes_on);
         });
}

/// The index of the first row that names the two ends, or the number of rows.
[[nodiscard]] inline std::size_t find_named_header(row_sample rows) {
  constexpr std::size_t longest_title = 12;
  for (std::size_t i = 0; i < std::min(rows.size(), longest_title); ++i) {
    const auto ends = named_ends(rows[i]);
    if (ends && !is_in_series(rows[i], ends->first, rows)) return i;
  }
  return rows.size();
}

/// Whether the row reads better split at blanks, as `1 2<TAB>0.5` and `a b 0,5` do.
[[nodiscard]] inline bool reads_at_blanks(const sampled_row& row, char separator) {
  if (row.text.find_first_of(separator == '\t' ? " " : " \t") == std::string_view::npos)
    return false;
  const std::string text(row.text);
  std::size_t offset = 0;
  row_splitter splitter(text, blanks, false);
  const auto& words = splitter.split(offset).fields;
  if (words.size() <= row.fields.size()) return false;
  return std::ranges::all_of(words, is_number) ||
         (separator == ',' && row.fields.size() == 2 && is_number(words.back()) &&
          words.back().find(',') != std::string_view::npos);
}

/// The first separator that splits a header, or else most rows.
[[nodiscard]] inline char find_separator(const input_text& input, bool comments) {
  // Our own tables open with these, and their quoted names may hold any separator and line break.
  for (const std::string_view header : {"source,target", "node,community"}) {
    if (input.text.starts_with(header)) return ',';
  }
  for (const char separator : {'\t', ';', ',', '|'}) {
    auto rows = sample_rows(input, 0, separator, comments);
    const std::size_t sampled = rows.size();
    std::erase_if(rows, [&](const sampled_row& row) {
      return row.text.find(separator) == std::string_view::npos;
    });
    if (find_named_header(rows) < rows.size()) return separator;
    std::erase_if(rows, [&](const sampled_row& row) {
      return row.fields.size() < 2 || row.fields[0].empty() || row.fields[1].empty() ||
             reads_at_blanks(row, separator);
    });
    if (2 * rows.size() > sampled) return separator;
  }
  return blanks;
}

/// The separator that was asked for, or that a first line `sep=;` names, or else find(input,
/// comments); and the offset after such a line.
[[nodiscard]] std::pair<char, std::size_t> choose_separator(const input_text& input,
                                                            const read_options& options,
                                                            auto find) {
  constexpr std::string_view excel_hint = "sep=";
  const std::string& text = input.text;
  if (text.starts_with(excel_hint) && !ends_line(text[excel_hint.size()]) &&
      ends_line(text[excel_hint.size() + 1])) {
    return {options.separator.value_or(text[excel_hint.size()]), excel_hint.size() + 1};
  }
  return {options.separator ? *options.separator : find(input, options.comments), 0};
}

/// How many rows of text stand above a column of numbers.
[[nodiscard]] inline std::size_t text_above_numbers(row_sample rows) {
  const auto first = std::ranges::find_if(rows, [](const sampled_row& row) {
    const auto ends = std::span(row.fields).first(std::min<std::size_t>(2, row.fields.size()));
    return std::ranges::all_of(ends, is_number);
  });
  const auto numbers_from = [&](auto from, std::size_t column) {
    return from < rows.end() && std::all_of(from, rows.end(), [&](const sampled_row& row) {
             return column < row.fields.size() && is_number(row.fields[column]);
           });
  };
  const auto is_text = [](const sampled_row& row) {
    return std::ranges::none_of(
        row.fields, [](std::string_view field) { return parse_number(field).has_value(); });
  };
  // Several rows are a title only if they lack the shape of the edges below them.
  const auto is_title = [&](const sampled_row& row) {
    return row.fields.size() != first->fields.size() && !is_number(row.fields[0]);
  };
  if (first != rows.begin() && numbers_from(first, 0) &&
      std::all_of(rows.begin(), first - 1, is_title) &&
      (is_text(first[-1]) || is_title(first[-1]))) {
    return static_cast<std::size_t>(first - rows.begin());
  }
  const auto header =
      std::ranges::find_if(rows, [](const sampled_row& row) { return row.fields.size() > 1; });
  if (header == rows.end() || !std::all_of(rows.begin(), header + 1, is_text)) return 0;
  for (std::size_t column = 0; column < header->fields.size(); ++column) {
    if (numbers_from(header + 1, column))
      return static_cast<std::size_t>(header - rows.begin()) + 1;
  }
  return 0;
}

/// How many rows stand above the edges.
[[nodiscard]] inline std::size_t count_top_rows(const input_text& input, row_sample rows,
                                                std::optional<bool> header) {
  if (header == false) return 0;
  const std::size_t named = find_named_header(rows);
  if (named == rows.size()) return std::max<std::size_t>(text_above_numbers(rows), header ? 1 : 0);
  const bool could_be_edges = std::any_of(rows.data(), &rows[named], [&](const sampled_row& row) {
    return row.fields.size() == rows[named].fields.size();
  });
  if (could_be_edges && !header) {
    input.fail_at(rows[named].offset,
                  "this looks like a header, but a line above it looks like an edge; pass ",
                  option::header, " to skip the lines above, or ", option::no_header,
                  " if all are edges");
  }
  return named + 1;
}

/// The column that a user gave by its name, or by its number from 1.
[[nodiscard]] inline std::optional<std::size_t> find_column(std::span<const std::string> columns,
                                                            const std::string& asked) {
  constexpr std::size_t most_digits = 9;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (lower_case(columns[i]) == lower_case(asked)) return i;
  }
  if (!is_numeral(asked) || asked == "0" || asked.size() > most_digits) return std::nullopt;
  return std::stoul(asked) - 1;
}

[[nodiscard]] inline std::optional<std::size_t> find_weight_column(const input_text& input,
                                                                   const edge_list_layout& layout,
                                                                   const read_options& options) {
  if (options.weighted == false) return std::nullopt;
  const auto is_end = [&](std::size_t i) { return i == layout.source || i == layout.target; };
  if (const std::string& asked = options.weight; !asked.empty()) {
    const auto column = find_column(layout.columns, asked);
    if (!column || is_end(*column)) {
      input.fail(option::weight, " ", cite(asked),
                 " names no column, or one of the two that hold the nodes");
    }
    return column;
  }
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    const std::string key = column_key(layout.columns[i]);
    if ((key == "weight" || key == "weights" || key == "edgeweight") && !is_end(i)) return i;
  }
  if (!layout.columns.empty() && !options.weighted) return std::nullopt;
  if (layout.columns.size() > 3) {
    input.fail("no column is called weight; choose one with ", option::weight);
  }
  std::size_t spare = 0;
  while (is_end(spare)) ++spare;
  return spare;
}

[[nodiscard]] inline edge_list_layout find_layout(const input_text& input,
                                                  const read_options& options) {
  edge_list_layout layout;
  std::tie(layout.separator, layout.first_edge) = choose_separator(input, options, find_separator);
  const auto rows = sample_rows(input, layout.first_edge, layout.separator, options.comments);
  const std::size_t top = rows.empty() ? 0 : count_top_rows(input, rows, options.header);
  if (top > 0) {
    const sampled_row& last = rows[top - 1];
    const auto ends = named_ends(last);
    const bool is_sentence = layout.separator == blanks && top < rows.size() &&
                             last.fields.size() > rows[top].fields.size();
    if (ends || (last.fields.size() >= 2 && !is_sentence && !is_number(last.fields[0]))) {
      layout.columns = last.fields;
      layout.header = last.text;
      layout.header_is_a_guess = !ends && !options.header;
      // A table's row numbers come first, under an empty name.
      const std::size_t first = last.fields[0].empty() && last.fields.size() > 2 ? 1 : 0;
      std::tie(layout.source, layout.target) = ends.value_or(std::pair{first, first + 1});
    }
    layout.title_lines = layout.columns.empty() ? top : top - 1;
    layout.first_edge = last.next;
  }
  layout.weight = find_weight_column(input, layout, options);
  return layout;
}

}  // namespace cheeger::detail
