// What every reader of a graph collects, with the limits on size and the rules for weights.
#pragma once
#include <cheeger/io/detail/table/named_edges.hpp>
#include <cheeger/io/detail/table/text_rows.hpp>
#include <cheeger/io/detail/text/input_errors.hpp>
#include <cheeger/io/detail/text/weight_parser.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace cheeger::detail {

/// Each `offset` is a place in the text, for messages. The input and options must outlive this.
struct network_builder {
  network_builder(const input_text& text, const read_options& asked, char separator = blanks)
      : input(text), options(asked), weights(text, asked.decimal_comma, separator) {}

  /// These throw if the count, which a header may only promise, is past the limit.
  void check_nodes(std::uint64_t count, std::size_t offset) const {
    const auto most =
        std::min<std::uint64_t>(options.limits.nodes, std::numeric_limits<std::uint32_t>::max());
    if (count <= most) return;
    input.fail_at(offset, count, " nodes are past the limit of ", most, "; ", option::max_nodes,
                  " sets it");
  }
  void check_edges(std::uint64_t count, std::size_t offset) const {
    if (count <= options.limits.edges) return;
    input.fail_at(offset, count, " edges are past the limit of ", options.limits.edges, "; ",
                  option::max_edges, " sets it");
  }
  void check_depth(std::uint64_t depth, std::size_t offset) const {
    if (depth <= options.limits.depth) return;
    input.fail_at(offset, "this is nested more than ", options.limits.depth, " deep; ",
                  option::max_depth, " raises the limit");
  }

  /// An empty weight is 1. If weights are ignored, it is not parsed.
  void add_edge(std::uint32_t u, std::uint32_t v, std::string_view weight, std::size_t offset) {
    edges.add(u, v);
    if (edges.size() > options.limits.edges) check_edges(edges.size(), offset);
    if (!weight.empty() && takes_weights()) edges.weigh_last(weights.parse(weight, offset));
  }

  [[nodiscard]] bool takes_weights() const { return options.weighted != false; }

  void remark(std::string text) { summary.remarks.push_back(std::move(text)); }

  /// For formats in which a weight has a fixed place.
  void refuse_named_weight() const {
    if (options.weight.empty()) return;
    input.fail("this format has no named columns or attributes; leave out ", option::weight);
  }

  /// `weight_source` is like "attribute 'value'". A reader that mentioned no node gives the `names`
  /// of the vertices that its edges join. Throws if weights were asked for and none came.
  [[nodiscard]] network finish(file_format format, std::string weight_source,
                               std::optional<node_names> names = {}) && {
    names ? edges.name_vertices(std::move(*names)) : edges.number_nodes();
    weights.finish();
    const bool weighted = !edges.weights().empty();
    if (!weighted && !options.weight.empty()) {
      input.fail("no edge has a weight called ", cite(options.weight));
    }
    if (!weighted && options.weighted == true) {
      input.fail("weights were asked for, but there are none; ", option::weight,
                 " picks an attribute");
    }
    summary.format = format;
    if (weighted) summary.weight_source = std::move(weight_source);
    network read = std::move(edges).finish(input, std::move(summary), options);
    read.left_nodes = left_nodes;
    return read;
  }

  const input_text& input;
  const read_options& options;
  named_edges edges;
  weight_parser weights;
  read_summary summary;
  std::optional<std::size_t> left_nodes;
};

}  // namespace cheeger::detail
