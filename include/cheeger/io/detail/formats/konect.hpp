// Reads KONECT's edge lists, whose first comment says what kind of network they hold. Time and
// memory are linear in the text and the highest node number.
#pragma once
#include <cheeger/io/detail/formats/network_builder.hpp>
#include <cheeger/io/detail/table/edge_list_layout.hpp>
#include <cheeger/io/detail/table/text_rows.hpp>
#include <cheeger/io/detail/text/input_errors.hpp>
#include <cheeger/io/detail/text/line_scanner.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cheeger::detail {

class konect_reader {
 public:
  konect_reader(const input_text& input, const read_options& options)
      : lines_(input), builder_(input, options) {}

  network read() && {
    read_kind();
    read_sizes();
    while (lines_.find_word()) read_edge();
    const std::size_t edges = builder_.edges.size();
    if (edges == 0 && declared_[0] == 0) lines_.fail("there are no edges");
    if (edges < promised_edges_) {
      builder_.remark(
          concat("the header counts ", promised_edges_, " edges, but ", edges, " follow"));
    }
    return std::move(*this).finish();
  }

 private:
  /// The word after a comment's mark, which may touch it.
  std::string_view first_word() {
    const std::string_view word = lines_.word().substr(1);
    return word.empty() ? lines_.word() : word;
  }

  void read_kind() {
    while (!lines_.at_end() && ends_line(lines_.peek())) lines_.next_line();
    const std::string kind = lines_.peek() == '%' ? lower_case(first_word()) : "";
    if (kind != "sym" && kind != "asym" && kind != "bip") {
      lines_.fail("a KONECT file starts with % sym, % asym or % bip");
    }
    bipartite_ = kind == "bip";
    const std::string weights = lower_case(lines_.word());
    const bool weighted = weights.ends_with("signed") ||
                          (weights.ends_with("weighted") && !weights.ends_with("unweighted"));
    if (!builder_.options.weight.empty()) {
      const std::size_t column = find_column({}, builder_.options.weight).value_or(0);
      if (column < 2)
        lines_.fail("KONECT's columns have no names; give ", option::weight, " a number from 3");
      weight_column_ = column + 1;
    } else if (builder_.options.weighted.value_or(weighted)) {
      weight_column_ = 3;
    }
    lines_.next_line();
  }

  /// An optional comment with the numbers of edges, of left nodes and of right nodes.
  void read_sizes() {
    while (!lines_.at_end() && ends_line(lines_.peek())) lines_.next_line();
    if (lines_.peek() != '%') return;
    const std::size_t offset = lines_.offset();
    const std::array words{first_word(), lines_.word(), lines_.word()};
    const bool is_sizes = std::ranges::all_of(words, is_numeral) && !lines_.has_word();
    lines_.next_line();
    if (!is_sizes) return;
    const auto size = [&](std::size_t i) {
      constexpr double huge = 1e18;
      return static_cast<std::uint64_t>(std::min(huge, parse_number(words[i]).value_or(0)));
    };
    promised_edges_ = size(0);
    declared_ = {size(1), size(2)};
    if (!bipartite_) declared_ = {std::max(size(1), size(2)), 0};
    highest_ = declared_;
    builder_.check_edges(promised_edges_, offset);
    builder_.check_nodes(highest_[0] + highest_[1], offset);
    builder_.edges.reserve(std::min<std::size_t>(promised_edges_, lines_.bytes_left() / 4));
  }

  std::uint32_t read_end(std::size_t side) {
    const std::uint32_t u = lines_.vertex(std::numeric_limits<std::uint32_t>::max());
    if (u >= highest_[side]) {
      highest_[side] = u + std::uint64_t{1};
      builder_.check_nodes(highest_[0] + highest_[1], lines_.offset());
    }
    return u;
  }

  void read_edge() {
    const std::size_t offset = lines_.offset();
    const std::uint32_t u = read_end(0);
    const std::uint32_t v = read_end(bipartite_ ? 1 : 0);
    std::string_view weight;
    for (std::size_t column = 3; column <= weight_column_ && lines_.has_word(); ++column) {
      if (const std::string_view word = lines_.word(); column == weight_column_) weight = word;
    }
    builder_.add_edge(u, v, weight, offset);
    lines_.next_line();
  }

  /// The nodes are those that the header counts, and any others that an edge names.
  network finish() && {
    const std::size_t second = bipartite_ ? 1 : 0;
    std::array places{std::vector<std::uint32_t>(highest_[0]),
                      std::vector<std::uint32_t>(highest_[1])};
    const auto ends = builder_.edges.ends();
    for (std::size_t i = 0; i < ends.size(); ++i) places[i & second][ends[i]] = 1;
    std::array<node_names, 2> names_of;
    std::uint32_t next = 0;
    for (std::size_t side = 0; side <= second; ++side) {
      std::vector<std::uint32_t> ids;
      for (std::uint32_t u = 0; u < highest_[side]; ++u) {
        if (u >= declared_[side] && places[side][u] == 0) continue;
        places[side][u] = next++;
        ids.push_back(u + 1);
      }
      names_of[side] = node_names::of_numbers(ids);
    }
    builder_.edges.renumber(places[0], places[second]);
    if (bipartite_) builder_.left_nodes = names_of[0].size();
    return std::move(builder_).finish(
        file_format::konect, concat("column ", weight_column_),
        bipartite_ ? two_sided_names(names_of[0], names_of[1]) : std::move(names_of[0]));
  }

  line_scanner lines_;
  network_builder builder_;
  bool bipartite_ = false;
  std::size_t weight_column_ = 0;  ///< From 1, or 0 for none.
  std::uint64_t promised_edges_ = 0;
  std::array<std::uint64_t, 2> declared_{};  ///< Nodes on each side.
  std::array<std::uint64_t, 2> highest_{};
};

}  // namespace cheeger::detail
