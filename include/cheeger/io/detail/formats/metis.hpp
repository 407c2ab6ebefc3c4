// Reads the graph files of METIS, Chaco and KaHIP: a line of neighbours for each node. Time and
// memory are linear in the text and the number of nodes.
#pragma once
#include <cheeger/io/detail/formats/network_builder.hpp>
#include <cheeger/io/detail/text/input_errors.hpp>
#include <cheeger/io/detail/text/line_scanner.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace cheeger::detail {

class metis_reader {
 public:
  metis_reader(const input_text& input, const read_options& options)
      : lines_(input), builder_(input, options) {}

  network read() && {
    builder_.refuse_named_weight();
    lines_.find_word();
    const std::size_t header = lines_.offset();
    read_header();
    std::uint32_t rows = 0;
    for (; rows < nodes_; ++rows) {
      while (lines_.at_comment()) lines_.next_line();
      if (lines_.at_end()) break;
      read_row(rows);
    }
    if (lines_.find_word()) {
      lines_.fail("there are more lines than the header's ", nodes_, " nodes", advice,
                  option::format);
    }
    // Editors strip the empty lines of isolated nodes from the end.
    if (rows < highest_) lines_.fail("the file ends after ", rows, " of its ", nodes_, " nodes");
    check_count(header);
    if (rows < nodes_) builder_.remark(concat("nodes after ", rows, " have no line, and no edge"));
    return std::move(builder_).finish(file_format::metis, "the edge weights",
                                      node_names::numbered(nodes_, 1));
  }

 private:
  static constexpr std::string_view advice = "; if this is no METIS file, pass ";

  void read_header() {
    const std::size_t offset = lines_.offset();
    nodes_ = lines_.number("the number of nodes");
    edges_ = lines_.number("the number of edges");
    builder_.check_nodes(nodes_, offset);
    builder_.check_edges(edges_, offset);
    // Its three digits say whether there are node sizes, node weights and edge weights.
    const std::uint64_t code = lines_.has_word() ? lines_.number("the format code") : 0;
    if (code > 111 || code / 10 % 10 > 1 || code % 10 > 1) {
      lines_.fail("the format code ", code, " is not up to three digits, each 0 or 1", advice,
                  option::format);
    }
    const std::uint64_t node_weights = lines_.has_word() ? lines_.number("a count of weights") : 1;
    if (code / 10 % 10 == 1)
      leading_ = std::clamp<std::uint64_t>(node_weights, 1, builder_.input.text.size());
    leading_ += code / 100;
    weighted_ = code % 10 == 1;
    builder_.edges.reserve(std::min<std::size_t>(edges_, lines_.bytes_left() / 4));
    listed_by_.resize(std::min<std::size_t>(nodes_, lines_.bytes_left()));
    lines_.next_line();
  }

  /// Each edge is taken from its lower end. Its higher end must list it too.
  void read_row(std::uint32_t u) {
    const std::size_t offset = lines_.offset();
    for (std::uint64_t i = 0; i < leading_; ++i) {
      if (lines_.word().empty()) lines_.fail("node ", u + 1, " lacks a size or weight of its own");
    }
    std::uint64_t listed = 0;
    while (lines_.has_word()) {
      const std::uint32_t v = lines_.vertex(nodes_);
      const double weight = weighted_ ? read_weight(offset) : 1;
      if (v < u) {
        listed += checksum(v, weight);
        continue;
      }
      builder_.add_edge(u, v, {}, offset);
      if (weighted_ && builder_.takes_weights()) builder_.edges.weigh_last(weight);
      highest_ = std::max(highest_, v + 1);
      if (v == u) {
        ++loops_;
      } else if (v < listed_by_.size()) {
        listed_by_[v] += checksum(u, weight);
      }
    }
    if (listed != listed_by_[u]) {
      lines_.fail("node ", u + 1, " and an earlier node do not list each other",
                  weighted_ ? " with the same weight" : "", advice, option::format);
    }
    lines_.next_line();
  }

  double read_weight(std::size_t offset) {
    if (!lines_.has_word()) lines_.fail("the last neighbour has no weight");
    const std::string_view weight = lines_.word();
    return builder_.takes_weights() ? builder_.weights.parse(weight, offset) : 1;
  }

  /// Sums of these compare two lists in any order, without keeping either.
  static std::uint64_t checksum(std::uint32_t neighbor, double weight) {
    constexpr std::uint64_t odd = 0x9E3779B97F4A7C15;
    std::uint64_t bits = std::bit_cast<std::uint64_t>(weight) + (neighbor + std::uint64_t{1}) * odd;
    bits = (bits ^ (bits >> 32U)) * odd;
    return bits ^ (bits >> 32U);
  }

  /// Writers count a self-loop as none, a half or one, and some count both directions of an edge.
  void check_count(std::size_t header) {
    const std::uint64_t found = builder_.edges.size() - loops_;
    if ((edges_ >= found && edges_ <= found + loops_) || edges_ == 2 * found + loops_) return;
    builder_.input.fail_at(header, "the header counts ", edges_, " edges, but ", found, " follow",
                           advice, option::format);
  }

  line_scanner lines_;
  network_builder builder_;
  std::uint64_t nodes_ = 0;
  std::uint64_t edges_ = 0;
  std::uint64_t leading_ = 0;  ///< Numbers on each line before the neighbours.
  bool weighted_ = false;
  std::uint64_t loops_ = 0;
  std::uint32_t highest_ = 0;             ///< Of the nodes that have an edge, from 1.
  std::vector<std::uint64_t> listed_by_;  ///< For each node, a checksum of those that listed it.
};

}  // namespace cheeger::detail
