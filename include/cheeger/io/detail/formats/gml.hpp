// Reads GML: keys with values, some of which are lists in brackets. The rules are in
// docs/formats.md. Time and memory are linear in the text.
#pragma once
#include <cheeger/io/detail/formats/markup_network.hpp>
#include <cheeger/io/detail/formats/network_builder.hpp>
#include <cheeger/io/detail/text/character_references.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <string_view>
#include <utility>

namespace cheeger::detail {

struct gml_pair {
  std::size_t offset = 0;
  std::string_view key{};
  std::string_view value{};  ///< Without its quotes. Of a list, the opening bracket.
  bool is_list = false;
};

/// It leans on the NUL that ends a std::string, and on there being no other.
class gml_scanner {
 public:
  explicit gml_scanner(const network_builder& builder)
      : input_(&builder.input), builder_(&builder), next_(builder.input.text.c_str()) {}

  /// Takes the next pair, and enters it if it is a list. False once the list or the file ends.
  bool next(gml_pair& pair) {
    skip_space();
    pair.offset = static_cast<std::size_t>(next_ - input_->text.data());
    if (*next_ == '\0' || *next_ == ']') {
      leave_list(pair.offset);
      return false;
    }
    const char* const start = next_;
    pair.key = take_word();
    if (pair.key.empty() || (*start < 'A' && *start != '$')) {
      const std::string_view line(start, std::strcspn(start, "\r\n"));
      input_->fail_at(pair.offset, "a key should stand before ", cite(line));
    }
    skip_space();
    pair.is_list = *next_ == '[';
    if (pair.is_list) {
      pair.value = {next_++, 1};
      builder_->check_depth(++depth_, pair.offset);
    } else if (*next_ == '"') {
      pair.value = take_string(pair.offset);
    } else {
      pair.value = take_word();
      if (pair.value.empty()) input_->fail_at(pair.offset, cite(pair.key), " has no value");
    }
    return true;
  }

  /// Passes the rest of the list that was last entered.
  void skip_list() {
    gml_pair pair;
    for (const std::size_t depth = depth_; depth_ >= depth;) next(pair);
  }

 private:
  void skip_space() {
    const char* p = next_;
    for (;; p += std::strcspn(p, "\r\n")) {
      while (*p != '\0' && is_white_space(*p)) ++p;
      if (*p != '#') break;
    }
    next_ = p;
  }

  std::string_view take_word() {
    const char* p = next_;
    while (!is_white_space(*p) && *p != '[' && *p != ']' && *p != '"') ++p;
    return {std::exchange(next_, p), p};
  }

  std::string_view take_string(std::size_t offset) {
    const char* const end = std::strchr(next_ + 1, '"');
    if (end == nullptr) input_->fail_at(offset, "a quote is not closed");
    return {std::exchange(next_, end + 1) + 1, end};
  }

  void leave_list(std::size_t offset) {
    if (*next_ == '\0') {
      if (depth_ > 0) input_->fail_at(offset, "the file ends before a list is closed with ]");
      return;
    }
    if (depth_ == 0) input_->fail_at(offset, "this ] closes no list");
    --depth_;
    ++next_;
  }

  const input_text* input_;
  const network_builder* builder_;
  const char* next_;
  std::size_t depth_ = 0;
};

class gml_reader {
 public:
  gml_reader(const input_text& input, const read_options& options)
      : input_(&input), network_(input, options), weighs_by_value_(options.weight.empty()) {}

  network read() && {
    bool has_graph = false;
    for (gml_pair pair; scanner_.next(pair);) {
      if (!pair.is_list) continue;
      if (!is_same_word(pair.key, "graph")) {
        scanner_.skip_list();
        continue;
      }
      if (has_graph) input_->fail_at(pair.offset, "a second graph starts; keep one in a file");
      has_graph = true;
      take_graph();
    }
    if (!has_graph) input_->fail("there is no list 'graph [ ... ]', so this is not GML");
    if (weighs_by_value_) network_.weight_name = "value";
    return std::move(network_).finish(file_format::gml);
  }

 private:
  void take_graph() {
    for (gml_pair pair; scanner_.next(pair);) {
      if (!pair.is_list) continue;
      if (is_same_word(pair.key, "edge")) {
        take_edge(pair.offset);
      } else if (is_same_word(pair.key, "node")) {
        take_node(pair.offset);
      } else {
        scanner_.skip_list();
      }
    }
  }

  void take_node(std::size_t offset) {
    markup_node entry{.offset = offset};
    for (gml_pair pair; scanner_.next(pair);) {
      if (pair.is_list) {
        scanner_.skip_list();
        continue;
      }
      if (is_same_word(pair.key, "id")) set_once(entry.id, pair);
      if (is_same_word(pair.key, "label")) entry.label = text_of(pair);
      if (is_same_word(pair.key, "name")) entry.name = text_of(pair);
      if (is_same_word(pair.key, network_.builder.options.group_attribute))
        set_once(entry.group, pair);
    }
    network_.add_node(entry);
  }

  void take_edge(std::size_t offset) {
    std::string_view source;
    std::string_view target;
    std::string_view weight;
    std::string_view value;
    for (gml_pair pair; scanner_.next(pair);) {
      if (pair.is_list) scanner_.skip_list();
      if (is_same_word(pair.key, "source")) {
        set_once(source, pair);
      } else if (is_same_word(pair.key, "target")) {
        set_once(target, pair);
      } else {
        if (pair.key != "id" && pair.key != "graphics") network_.note_edge_attribute(pair.key);
        if (!network_.builder.takes_weights()) continue;
        if (is_same_word(pair.key, network_.weight_name)) set_once(weight, pair);
        if (weighs_by_value_ && is_same_word(pair.key, "value")) set_once(value, pair);
      }
    }
    if (weighs_by_value_ && !weight.empty()) {
      weighs_by_value_ = false;
      network_.forget_weights();
    }
    network_.add_edge(offset, source, target, weighs_by_value_ ? value : weight);
  }

  void set_once(std::string_view& field, const gml_pair& pair) {
    if (!field.empty()) input_->fail_at(pair.offset, cite(pair.key), " is given twice");
    field = text_of(pair);
  }

  std::string_view text_of(const gml_pair& pair) {
    const std::string_view text = without_padding(pair.value);
    return std::ranges::find(text, '&') == text.end() ? text
                                                      : network_.keep(expand_references(text));
  }

  const input_text* input_;
  markup_network network_;
  gml_scanner scanner_{network_.builder};
  bool weighs_by_value_;  ///< Until an edge has a key `weight`.
};

}  // namespace cheeger::detail
