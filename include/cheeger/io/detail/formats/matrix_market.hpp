// Reads a Matrix Market file, sparse or dense, as an adjacency matrix. Time and memory are linear
// in the text and the number of nodes.
#pragma once
#include <cheeger/graph/builder.hpp>
#include <cheeger/io/detail/formats/network_builder.hpp>
#include <cheeger/io/detail/table/named_edges.hpp>
#include <cheeger/io/detail/table/text_rows.hpp>
#include <cheeger/io/detail/text/input_errors.hpp>
#include <cheeger/io/detail/text/line_scanner.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace cheeger::detail {

/// Whether the entries, once repeats are summed, make a symmetric matrix. Each must have a weight.
[[nodiscard]] inline bool is_symmetric(const named_edges& entries) {
  std::array<graph_builder<std::uint32_t, double>, 2> triangles;
  const auto ends = entries.ends();
  for (std::size_t e = 0; e < entries.size(); ++e) {
    const std::uint32_t u = ends[2 * e];
    const std::uint32_t v = ends[2 * e + 1];
    const double weight = entries.weights()[e];
    if (u != v && weight != 0) triangles[u < v ? 0 : 1].add_edge(u, v, weight);
  }
  try {
    return triangles[0].build() == triangles[1].build();
  } catch (const std::overflow_error&) {
    return false;  // Building the whole graph will say so.
  }
}

class matrix_market_reader {
 public:
  matrix_market_reader(const input_text& input, const read_options& options)
      : lines_(input), builder_(input, options) {}

  network read() && {
    builder_.refuse_named_weight();
    while (!lines_.has_word() && !lines_.at_end()) read_comment();
    read_sizes();
    dense_ ? read_array() : read_coordinates();
    if (lines_.find_word()) lines_.fail("there are more entries than the size line says");

    named_edges& entries = builder_.edges;
    const bool square = rows_ == columns_;
    const bool mirrors_would_sum =
        !triangle_ && !entries.weights().empty() && !builder_.options.lengths;
    if (square && mirrors_would_sum && is_symmetric(entries)) {
      entries.keep_lower_triangle();
    }
    node_names names = node_names::numbered(rows_, 1);
    if (!square) names = two_sided_names(names, node_names::numbered(columns_, 1));
    if (!square) builder_.left_nodes = rows_;
    return std::move(builder_).finish(file_format::matrix_market, "the entries", std::move(names));
  }

 private:
  /// Published files have banners that are damaged or missing.
  void read_comment() {
    std::string word;
    while (word.empty() && !ends_line(lines_.peek())) {
      word = lower_case(lines_.word());
      word.erase(0, word.find_first_not_of('%'));
    }
    if (word == "matrixmarket" && !has_banner_) {
      has_banner_ = true;
      while (lines_.has_word()) take_qualifier(lower_case(lines_.word()));
    }
    lines_.next_line();
  }

  void take_qualifier(const std::string& word) {
    if ((word == "complex" || word == "skew-symmetric") && builder_.takes_weights()) {
      lines_.fail("the entries of a ", word, " matrix cannot be weights; pass ",
                  option::unweighted);
    }
    constexpr auto known = std::to_array<std::string_view>(
        {"matrix", "coordinate", "array", "real", "double", "integer", "unsigned-integer",
         "pattern", "complex", "general", "symmetric", "hermitian", "skew-symmetric"});
    if (std::ranges::count(known, word) == 0)
      lines_.fail("the banner's word ", cite(word), " is unknown");
    if (word == "array") dense_ = true;
    if (word == "pattern") pattern_ = true;
    if (word == "complex") complex_ = true;
    if (word == "symmetric" || word == "hermitian" || word == "skew-symmetric") {
      triangle_ = true;
      skew_ = word == "skew-symmetric";
    }
  }

  void read_sizes() {
    const std::size_t offset = lines_.offset();
    rows_ = lines_.number("the number of rows");
    columns_ = lines_.number("the number of columns");
    builder_.check_nodes(std::max(rows_, columns_), offset);
    if (rows_ != columns_) {
      builder_.check_nodes(rows_ + columns_, offset);
      if (triangle_) lines_.fail("a symmetric matrix must be square");
      first_column_ = static_cast<std::uint32_t>(rows_);
    }
    if (!dense_) entries_ = lines_.number("the number of entries");
    builder_.check_edges(entries_, offset);
    builder_.edges.reserve(std::min<std::size_t>(entries_, lines_.bytes_left() / 4));
    lines_.next_line();
  }

  void read_coordinates() {
    if (!lines_.find_word() && entries_ == 0) return;
    line_scanner first = lines_;
    first.word();
    first.word();
    const bool valued =
        builder_.options.weighted.value_or(has_banner_ ? !pattern_ : first.has_word());
    for (std::uint64_t entry = 0; entry < entries_; ++entry) {
      if (!lines_.find_word()) {
        lines_.fail("the file ends after ", entry, " of its ", entries_, " entries");
      }
      const std::size_t offset = lines_.offset();
      const std::uint32_t u = lines_.vertex(rows_);
      const std::uint32_t v = first_column_ + lines_.vertex(columns_);
      std::string_view weight;
      if (valued) weight = lines_.has_word() ? lines_.word() : "1";
      builder_.add_edge(u, v, weight, offset);
      lines_.next_line();
    }
  }

  /// Column by column. A zero is no edge, even if weights are ignored.
  void read_array() {
    for (std::uint32_t v = 0; v < columns_; ++v) {
      const std::uint32_t top = triangle_ ? v + (skew_ ? 1 : 0) : 0;
      for (std::uint32_t u = top; u < rows_; ++u) {
        if (!lines_.find_word()) lines_.fail("the file ends in column ", v + 1, " of ", columns_);
        const std::size_t offset = lines_.offset();
        const std::string_view weight = lines_.word();
        const bool imaginary = complex_ && !is_zero(lines_.word());
        if (!is_zero(weight) || imaginary) builder_.add_edge(u, first_column_ + v, weight, offset);
      }
    }
  }

  [[nodiscard]] bool is_zero(std::string_view word) const {
    const auto value = parse_number(word);
    if (!value) lines_.fail("the entry ", cite(word), " is not a number");
    return value == 0.0;
  }

  line_scanner lines_;
  network_builder builder_;
  bool has_banner_ = false;
  bool dense_ = false;
  bool pattern_ = false;
  bool complex_ = false;
  bool triangle_ = false;  ///< Only one is stored.
  bool skew_ = false;
  std::uint64_t rows_ = 0;
  std::uint64_t columns_ = 0;
  std::uint64_t entries_ = 0;
  std::uint32_t first_column_ = 0;  ///< Its vertex.
};

}  // namespace cheeger::detail
