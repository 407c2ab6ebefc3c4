// What GML, GraphML and GEXF share: nodes with ids and perhaps labels, and edges between ids, in
// any order. The rules are in docs/formats.md.
#pragma once
#include <cheeger/io/detail/formats/network_builder.hpp>
#include <cheeger/io/detail/table/text_rows.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <limits>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cheeger::detail {

[[nodiscard]] constexpr bool is_white_space(char c) { return static_cast<unsigned char>(c) <= ' '; }

[[nodiscard]] inline std::string_view without_padding(std::string_view text) {
  while (!text.empty() && is_white_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_white_space(text.back())) text.remove_suffix(1);
  return text;
}

/// Equal but for the case of ASCII letters.
[[nodiscard]] inline bool is_same_word(std::string_view a, std::string_view b) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  return std::ranges::equal(a, b, {}, lower, lower);
}

/// Programs write ids as one prefix and a number, such as n0, n1, .... Those index an array, which
/// misses the cache once where a hash table of names misses it three times.
class id_table {
 public:
  /// Ids with a number from `bound` up are hashed, which bounds the array.
  explicit id_table(std::size_t bound) : bound_(bound) {}

  /// The first id's text must last as long as the table. The caller limits the number of ids.
  [[nodiscard]] std::uint32_t place_of(std::string_view id) {
    if (count_ == 0) prefix_ = id.substr(0, id.find_last_not_of("0123456789") + 1);
    const std::size_t number = number_in(id);
    std::uint32_t& place = number < bound_ ? numbered(number) : hashed(id);
    if (place == unseen) place = count_++;
    return place;
  }

 private:
  static constexpr std::uint32_t unseen = std::numeric_limits<std::uint32_t>::max();

  /// At least the bound if the id has another form.
  [[nodiscard]] std::size_t number_in(std::string_view id) const {
    if (!id.starts_with(prefix_)) return bound_;
    id.remove_prefix(prefix_.size());
    if (id.empty() || (id[0] == '0' && id.size() > 1)) return bound_;
    std::size_t number = 0;
    for (const char c : id) {
      if (!is_digit(c) || number >= bound_) return bound_;
      number = 10 * number + static_cast<std::size_t>(c - '0');
    }
    return number;
  }

  std::uint32_t& numbered(std::size_t number) {
    if (number >= by_number_.size()) by_number_.resize(std::min(2 * number + 1, bound_), unseen);
    return by_number_[number];
  }

  std::uint32_t& hashed(std::string_view id) {
    const std::uint32_t number = names_.number_of(id);
    return number < by_name_.size() ? by_name_[number] : by_name_.emplace_back(unseen);
  }

  std::size_t bound_;
  std::string_view prefix_;
  std::uint32_t count_ = 0;
  std::vector<std::uint32_t> by_number_;
  std::vector<std::uint32_t> by_name_;
  name_table names_;
};

/// What is absent is empty.
struct markup_node {
  std::size_t offset = 0;
  std::string_view id{};
  std::string_view label{};
  std::string_view name{};
  std::string_view group{};
  bool is_declared = true;  ///< Or else only an edge has named it.
};

/// All text that it is given must last until finish().
class markup_network {
 public:
  markup_network(const input_text& input, const read_options& options)
      : builder(input, options), ids_(input.text.size() / sizeof(std::uint32_t)) {
    if (!options.weight.empty()) weight_name = options.weight;
  }

  /// For text that is not in the file as it stands.
  [[nodiscard]] std::string_view keep(std::string text) {
    return kept_.emplace_back(std::move(text));
  }

  void add_node(const markup_node& entry) {
    if (entry.id.empty()) builder.input.fail_at(entry.offset, "a node has no id");
    markup_node& place = nodes_[place_of(entry.id, entry.offset)];
    if (place.is_declared) {
      builder.input.fail_at(entry.offset, "the id ", cite(entry.id),
                            " is also that of the node on line ",
                            builder.input.line_at(place.offset));
    }
    place = entry;
  }

  void add_edge(std::size_t offset, std::string_view source, std::string_view target,
                std::string_view weight) {
    if (source.empty() || target.empty()) {
      builder.input.fail_at(offset, "an edge has no ", source.empty() ? "source" : "target");
    }
    builder.check_edges(edges_.size() + 1, offset);
    // Most files list a node's edges together.
    const bool repeats = std::exchange(last_source_, source) == source;
    const std::uint32_t u = repeats ? edges_.back().u : place_of(source, offset);
    edges_.push_back({u, place_of(target, offset), weight, offset});
  }

  /// The edges so far have no weight after all.
  void forget_weights() {
    for (edge& added : edges_) added.weight = {};
  }

  /// So that the summary can list those that were not used.
  void note_edge_attribute(std::string_view name) { edge_attributes_.insert(name); }

  [[nodiscard]] network finish(file_format format) && {
    if (nodes_.empty()) builder.input.fail("there are no nodes");
    const node_field named_by = naming_field();
    declare_nodes(named_by);
    builder.edges.reserve(edges_.size());
    for (const edge& added : edges_) {
      builder.add_edge(added.u, added.v, without_padding(added.weight), added.offset);
    }
    edges_.clear();
    network read = std::move(builder).finish(format, "attribute " + cite(weight_name));
    for (const std::string_view name : edge_attributes_) {
      if (!read.weighted() || !is_same_word(name, weight_name)) {
        read.summary.ignored_columns.emplace_back(name);
      }
    }
    if (!builder.options.group_attribute.empty()) label_groups(read, named_by);
    return read;
  }

  network_builder builder;
  std::string_view weight_name = "weight";  ///< The edge attribute to look for.

 private:
  using node_field = std::string_view markup_node::*;
  struct edge {
    std::uint32_t u;
    std::uint32_t v;
    std::string_view weight;
    std::size_t offset;
  };

  std::uint32_t place_of(std::string_view id, std::size_t offset) {
    const std::uint32_t place = ids_.place_of(id);
    if (place == nodes_.size()) {
      builder.check_nodes(nodes_.size() + 1, offset);
      nodes_.push_back({.offset = offset, .id = id, .is_declared = false});
    }
    return place;
  }

  [[nodiscard]] bool tells_nodes_apart(node_field field) const {
    name_table seen;
    return std::ranges::all_of(nodes_, [&](const markup_node& entry) {
      return !(entry.*field).empty() && seen.add(entry.*field);
    });
  }

  [[nodiscard]] node_field naming_field() const {
    if (tells_nodes_apart(&markup_node::label)) return &markup_node::label;
    return tells_nodes_apart(&markup_node::name) ? &markup_node::name : &markup_node::id;
  }

  void declare_nodes(node_field name) {
    const auto is_labelled = [](const markup_node& entry) {
      return !entry.label.empty() || !entry.name.empty();
    };
    if (name == &markup_node::id && std::ranges::any_of(nodes_, is_labelled)) {
      builder.remark("some labels are missing or repeated, so nodes go by their ids");
    }
    for (const markup_node& entry : nodes_) {
      if (!entry.is_declared) {
        builder.input.fail_at(entry.offset, "an edge ends at ", cite(entry.id),
                              ", which is no node's id");
      }
      builder.edges.mention(entry.*name);
    }
  }

  void label_groups(network& read, node_field name) const {
    if (std::ranges::all_of(nodes_, [](const markup_node& entry) { return entry.group.empty(); })) {
      builder.input.fail("no node has the attribute ", cite(builder.options.group_attribute));
    }
    const node_lookup lookup(read.names);
    read.group_labels.resize(read.names.size());
    for (const markup_node& entry : nodes_) read.group_labels[lookup.at(entry.*name)] = entry.group;
  }

  id_table ids_;
  std::string_view last_source_;
  std::deque<markup_node> nodes_;  ///< In the order of first mention.
  std::deque<edge> edges_;
  std::set<std::string_view> edge_attributes_;
  std::deque<std::string> kept_;
};

}  // namespace cheeger::detail
