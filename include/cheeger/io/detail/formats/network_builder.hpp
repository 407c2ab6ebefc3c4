// For readers of formats that declare their nodes: names, limits and the rules for weights.
#pragma once
#include <cheeger/io/detail/table/named_edges.hpp>
#include <cheeger/io/detail/table/text_rows.hpp>
#include <cheeger/io/detail/text/input_errors.hpp>
#include <cheeger/io/detail/text/weight_parser.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// Each `offset` is a place in the text, for messages. The input and options must outlive this.
class network_builder {
 public:
  network_builder(const input_text& input, const read_options& options)
      : input_(&input), options_(&options), weights_(input, options.decimal_comma, blanks) {}

  void check_nodes(std::uint64_t count, std::size_t offset) const {
    check_node_count(*input_, offset, count, options_->limits);
  }
  void check_edges(std::uint64_t count, std::size_t offset) const {
    check_edge_count(*input_, offset, count, options_->limits);
  }
  void check_depth(std::uint64_t depth, std::size_t offset) const {
    if (depth <= options_->limits.depth) return;
    input_->fail_at(offset, "this is nested more than ", options_->limits.depth, " deep; ",
                    option::max_depth, " raises the limit");
  }

  /// Nodes count from 0 as they come. The name must be new, and an empty group is none.
  void add_node(std::string_view name, std::string_view group) {
    edges_.mention(name);
    if (!group.empty()) groups_.emplace_back(name, group);
  }

  void reserve(std::size_t edges) { edges_.reserve(edges); }

  /// An empty weight is 1. If weights are ignored, it is not parsed.
  void add_edge(std::uint32_t u, std::uint32_t v, std::string_view weight, std::size_t offset) {
    edges_.add(u, v);
    if (edges_.size() > options_->limits.edges) check_edges(edges_.size(), offset);
    if (!weight.empty() && takes_weights()) edges_.weigh_last(parse_weight(weight, offset));
  }

  /// The edges so far, for a reader that must amend them.
  [[nodiscard]] named_edges& edges() { return edges_; }

  [[nodiscard]] bool takes_weights() const { return options_->weighted != false; }
  [[nodiscard]] double parse_weight(std::string_view weight, std::size_t offset) {
    return weights_.parse(weight, offset);
  }

  /// Something that the user should be told.
  void remark(std::string text) { summary_.remarks.push_back(std::move(text)); }

  /// For formats in which a weight has a fixed place.
  void refuse_named_weight() const {
    if (options_->weight.empty()) return;
    input_->fail("this format has no named columns or attributes; leave out ", option::weight);
  }

  /// `weight_source` is like "attribute 'value'". A reader that added no node gives the `names` of
  /// the vertices that its edges join. Throws if weights or groups were asked for and none came.
  [[nodiscard]] network finish(file_format format, std::string weight_source,
                               std::optional<node_names> names = {}) && {
    names ? edges_.name_vertices(std::move(*names)) : edges_.number_nodes();
    weights_.finish();
    const bool weighted = !edges_.weights().empty();
    if (!weighted && !options_->weight.empty()) {
      input_->fail("no edge has a weight called ", cite(options_->weight));
    }
    if (!weighted && options_->weighted == true) {
      input_->fail("weights were asked for, but there are none; ", option::weight,
                   " picks an attribute");
    }
    if (groups_.empty() && !options_->group_attribute.empty()) {
      input_->fail("no node has the attribute ", cite(options_->group_attribute));
    }
    summary_.format = format;
    if (weighted) summary_.weight_source = std::move(weight_source);
    network read = std::move(edges_).finish(*input_, std::move(summary_), *options_);
    if (groups_.empty()) return read;
    const node_lookup lookup(read.names);
    read.group_labels.resize(read.names.size());
    for (auto& [name, label] : groups_) read.group_labels[lookup.at(name)] = std::move(label);
    return read;
  }

 private:
  const input_text* input_;
  const read_options* options_;
  named_edges edges_;
  weight_parser weights_;
  read_summary summary_;
  std::vector<std::pair<std::string, std::string>> groups_;  ///< A node's name, and its label.
};

}  // namespace cheeger::detail
