// Reads an edge list: one edge a row, as two names and perhaps a weight. The rules are in
// docs/formats.md. Time and memory are linear in the text.
#pragma once
#include <cheeger/io/detail/formats/detection.hpp>
#include <cheeger/io/detail/formats/network_builder.hpp>
#include <cheeger/io/detail/table/edge_list_layout.hpp>
#include <cheeger/io/detail/table/named_edges.hpp>
#include <cheeger/io/detail/table/text_rows.hpp>
#include <cheeger/io/detail/text/input_errors.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace cheeger::detail {

class edge_list_reader {
 public:
  edge_list_reader(const input_text& input, const read_options& options)
      : layout_(find_layout(input, options)), builder_(input, options, layout_.separator) {}

  /// Gives the edges with their nodes numbered, and all of the summary that is known by then.
  network_builder& read() {
    const std::string& text = input_.text;
    constexpr std::size_t short_row = 6;
    edges_.reserve(text.size() / short_row);
    row_splitter splitter(text, layout_.separator, options_.comments);
    const bool ends_first = layout_.source == 0 && layout_.target == 1;
    for (std::size_t offset = layout_.first_edge; offset < text.size();) {
      if (ends_first && edges_.takes_numbers() && edges_.size() > 0) take_plain_rows(offset);
      take_row(splitter.split(offset));
    }
    if (edges_.size() == 0) input_.fail(text.empty() ? "the file is empty" : "there are no edges");
    edges_.number_nodes();
    if (!options_.keep_apostrophes) builder_.summary.guarded_names = edges_.take_off_guards();
    builder_.check_nodes(edges_.names().size(), text.size() - 1);
    builder_.check_edges(edges_.size(), text.size() - 1);
    check_weights();
    if (!options_.header && layout_.columns.empty() && starts_with_counts()) {
      input_.fail_at(
          first_row_, "these numbers equal the counts of the nodes and lines below; pass ",
          option::header, " to skip them, or ", option::no_header, " if they are an edge");
    }
    summarise(builder_.summary);
    return builder_;
  }

 private:
  void summarise(read_summary& summary) const {
    summary.title_lines = layout_.title_lines;
    summary.header = layout_.header;
    summary.header_is_a_guess = layout_.header_is_a_guess;
    for (std::size_t i = 0; i < layout_.columns.size(); ++i) {
      if (i != layout_.source && i != layout_.target && i != layout_.weight) {
        summary.ignored_columns.push_back(layout_.columns[i]);
      }
    }
    if (edges_.weights().empty()) return;
    const std::size_t column = layout_.weight.value_or(0);
    const bool is_named = column < layout_.columns.size();
    summary.weight_source =
        "column " + (is_named ? cite(layout_.columns[column]) : concat(column + 1));
  }

  /// The fast path, for rows of two numerals and perhaps a plain weight. It stops at any other row.
  void take_plain_rows(std::size_t& offset) {
    constexpr std::ptrdiff_t lookahead = 20;
    const char* const text = input_.text.data();
    const char* const end = text + input_.text.size();
    const char separator = layout_.separator;
    const char other_separator = separator == blanks ? '\t' : separator;
    const auto take_separator = [&](const char*& p) {
      if (*p != separator && *p != other_separator) return false;
      ++p;
      return true;
    };
    const char* row = text + offset;
    while (end - row >= lookahead) {
      const char* p = row;
      std::uint32_t u = 0;
      std::uint32_t v = 0;
      if (!take_numeral(p, u) || !take_separator(p) || !take_numeral(p, v)) break;
      double weight = 0;
      if (take_separator(p) && layout_.weight == 2 && is_digit(*p)) weight = take_weight(p, end);
      if (*p != '\n' && *p != '\r') break;
      row = p + (p[0] == '\r' && p[1] == '\n' ? 2 : 1);
      builder_.edges.add(u, v);
      if (weight != 0) builder_.edges.weigh_last(weight);
    }
    offset = static_cast<std::size_t>(row - text);
  }

  /// Gives 0, and stays where it is, if the weight needs the full parser.
  [[nodiscard]] double take_weight(const char*& p, const char* end) const {
    double weight = 0;
    const char* const after = std::from_chars(p, end, weight).ptr;
    if (weight == 0 || (!builder_.weights.trusts_points() && std::find(p, after, '.') != after))
      return 0;
    p = after;
    return weight;
  }

  void take_row(const text_row& row) {
    if (row.fields.empty() || row.text == layout_.header) return;  // Joined files repeat it.
    if (options_.comments && row.is_comment()) return check_comment(row);
    check_shape(row);
    if (edges_.size() == 0) {
      first_row_ = row.offset;
      first_third_ = row[2];
    }
    edges_.add(row[layout_.source], row[layout_.target]);
    if (layout_.weight && !row[*layout_.weight].empty()) {
      edges_.weigh_last(builder_.weights.parse(row[*layout_.weight], row.offset));
    }
  }

  /// `#tag other` may well be an edge: among named nodes that is an error, among numbers a count.
  void check_comment(const text_row& row) {
    const std::string_view first = row[0];
    const std::size_t width = row.fields.size();
    const bool is_tag = first.find_first_not_of("#% \t", 1) == 1;
    const bool has_shape = layout_.columns.empty() ? width == 2 || (width == 3 && is_number(row[2]))
                                                   : width == layout_.columns.size();
    if (!is_tag || !has_shape) return;
    if (edges_.size() > 0 ? !edges_.takes_numbers() : !layout_.columns.empty()) {
      input_.fail_at(row.offset, cite(first), " could be a node or start a comment; pass ",
                     option::no_comments, " if it is a node, or put a space after the ", first[0]);
    }
    if (edges_.size() > 0 || is_number(row[1])) ++builder_.summary.commented_edges;
  }

  void check_shape(const text_row& row) const {
    if (row.bad_quote) {
      input_.fail_at(row.offset, "a quote is not closed at the end of its field in ",
                     cite(row.text));
    }
    if (row[layout_.source].empty() || row[layout_.target].empty()) {
      input_.fail_at(row.offset, "an edge needs two nodes, but the line is ", cite(row.text));
    }
    const std::size_t width = row.fields.size();
    if (!layout_.columns.empty() && width > layout_.columns.size()) {
      input_.fail_at(row.offset, "there are ", width, " fields under a header of ",
                     layout_.columns.size(), " in ", cite(row.text),
                     "; put quotes round a field that holds the separator");
    }
    if (layout_.columns.empty() && width > 3 && !weights_were_chosen()) {
      input_.fail_at(row.offset, "there are ", width, " columns and no header; pass ",
                     option::unweighted, " to read the first two only, or give ", option::weight,
                     " the number of a column");
    }
  }

  [[nodiscard]] bool weights_were_chosen() const {
    return options_.weighted.has_value() || !options_.weight.empty();
  }

  void check_weights() const {
    builder_.weights.finish();
    const auto weights = edges_.weights();
    const bool asked = options_.weighted == true || !options_.weight.empty();
    if (weights.empty() && asked && layout_.weight) {
      input_.fail("weights were asked for, but column ", *layout_.weight + 1, " has none");
    }
    const auto is_time = [](double w) { return w >= 1e8 && w <= 1e13 && w == std::floor(w); };
    if (!weights_were_chosen() && layout_.columns.empty() && !weights.empty() &&
        std::all_of(weights.begin(), weights.end(), is_time)) {
      input_.fail_at(first_row_, "the third column looks like times; pass ", option::unweighted,
                     " to ignore it, or ", option::weighted, " if it holds weights");
    }
  }

  /// Whether the first row is `nodes lines`, or a matrix's `nodes nodes lines`.
  [[nodiscard]] bool starts_with_counts() const {
    const auto ends = edges_.ends();
    const node_names& names = edges_.names();
    const std::string lines = concat(edges_.size() - 1);
    if (edges_.size() == 1) return false;
    if (ends[0] == ends[1] && first_third_ == lines) {
      return parse_number(names[ends[0]]) >= static_cast<double>(names.size());
    }
    const std::size_t nodes = names.size() - (ends[0] == ends[1] ? 1 : 2);
    return names[ends[1]] == lines && names[ends[0]] == concat(nodes) &&
           std::none_of(ends.begin() + 2, ends.end(),
                        [&](std::uint32_t u) { return u == ends[0] || u == ends[1]; });
  }

  edge_list_layout layout_;
  network_builder builder_;
  const input_text& input_ = builder_.input;
  const read_options& options_ = builder_.options;
  named_edges& edges_ = builder_.edges;
  std::size_t first_row_ = 0;
  std::string first_third_;  ///< The third field of the first row.
};

[[nodiscard]] inline network read_edge_list(input_text input, const read_options& options = {}) {
  refuse_other_formats(input, options);
  edge_list_reader reader(input, options);
  network_builder& read = reader.read();
  std::string().swap(input.text);  // The graph can have its memory.
  return std::move(read.edges).finish(input, std::move(read.summary), options);
}

}  // namespace cheeger::detail
