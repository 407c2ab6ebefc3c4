// Reads a Pajek network, or the first one of a project file. Time and memory are linear in the text
// and the number of nodes.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/io/detail/formats/network_builder.hpp>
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
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cheeger::detail {

class pajek_reader {
 public:
  pajek_reader(const input_text& input, const read_options& options)
      : lines_(input), builder_(input, options) {}

  network read() && {
    builder_.refuse_named_weight();
    while (lines_.find_word() && read_section()) {
    }
    if (!has_vertices_) lines_.fail("there is no *Vertices line", advice, option::format);
    node_names names = find_names();
    return std::move(builder_).finish(file_format::pajek, "the edges' values", std::move(names));
  }

 private:
  static constexpr std::string_view advice = "; if this is no Pajek file, pass ";

  bool find_row() { return lines_.find_word() && lines_.peek() != '*'; }

  /// False once the network is over.
  bool read_section() {
    const std::string_view word = lines_.word();
    const std::string section = lower_case(word);
    if (!section.starts_with('*'))
      lines_.fail(cite(word), " stands before any section such as *Vertices", advice,
                  option::format);
    const bool pairs = section == "*edges" || section == "*arcs";
    const bool lists = section == "*edgeslist" || section == "*arcslist";
    if (section == "*vertices" && !has_vertices_) {
      read_vertices();
    } else if (pairs || lists || section == "*matrix") {
      if (!has_vertices_) lines_.fail(cite(word), " comes before *Vertices");
      lines_.next_line();
      if (section == "*matrix") read_matrix();
      for (; find_row(); lines_.next_line()) pairs ? read_pair() : read_list();
    } else if (!has_vertices_) {  // A title or a description.
      lines_.next_line();
      while (find_row()) lines_.next_line();
    } else {
      end_network(word, section);
      return false;
    }
    return true;
  }

  /// Only another part of a project file may follow it.
  void end_network(std::string_view word, std::string_view section) {
    constexpr std::array parts{"*network",     "*partition", "*vector",
                               "*permutation", "*cluster",   "*hierarchy"};
    if (std::ranges::count(parts, section) == 0)
      lines_.fail("the section ", cite(word), " is unknown or out of place");
    builder_.remark(concat("read the first network, and nothing from ", cite(word), " on"));
  }

  void read_vertices() {
    has_vertices_ = true;
    nodes_ = lines_.number("the number of nodes");
    builder_.check_nodes(nodes_, lines_.offset());
    if (is_digit(lines_.peek())) {
      const std::uint64_t left = lines_.number("the number of nodes of the first kind");
      if (left > nodes_) lines_.fail("there are more nodes of the first kind than in all");
      if (left > 0 && left < nodes_) builder_.left_nodes = left;
    }
    for (lines_.next_line(); find_row(); lines_.next_line()) {
      const std::uint32_t u = lines_.vertex(nodes_);
      if (u >= labels_.size()) labels_.resize(at(u) + 1);
      if (!labels_[u].empty())
        lines_.fail("node ", u + 1, " is declared twice; is *Edges missing?");
      labels_[u] = lines_.label();
    }
    constexpr std::size_t short_row = 8;
    builder_.edges.reserve(lines_.bytes_left() / short_row);
  }

  /// After the ends may come a value, and then drawing hints such as `c Blue` or times in brackets.
  void read_pair() {
    const std::size_t offset = lines_.offset();
    const std::uint32_t u = lines_.vertex(nodes_);
    const std::uint32_t v = lines_.vertex(nodes_);
    std::string_view weight = lines_.has_word() ? lines_.word() : std::string_view{};
    const bool is_hint = !weight.empty() && weight[0] > '9' && !parse_number(weight);
    if (is_hint) weight = {};
    builder_.add_edge(u, v, weight, offset);
  }

  void read_list() {
    const std::size_t offset = lines_.offset();
    const std::uint32_t u = lines_.vertex(nodes_);
    while (lines_.has_word()) builder_.add_edge(u, lines_.vertex(nodes_), {}, offset);
  }

  /// With two kinds of node, the rows are the first and the columns the second.
  void read_matrix() {
    const auto first_column = static_cast<std::uint32_t>(builder_.left_nodes.value_or(0));
    for (std::uint32_t u = 0; u < builder_.left_nodes.value_or(nodes_); ++u) {
      for (std::uint32_t v = first_column; v < nodes_; ++v) {
        if (!find_row()) lines_.fail("the matrix ends in row ", u + 1);
        const std::size_t offset = lines_.offset();
        const std::string_view weight = lines_.word();
        if (parse_number(weight) != 0.0) builder_.add_edge(u, v, weight, offset);
      }
    }
    if (find_row()) lines_.fail("the matrix has more entries than *Vertices allows");
  }

  /// The labels, with its number for a node that has none. Numbers for all if two labels agree.
  node_names find_names() {
    node_names numbers = node_names::numbered(nodes_, 1);
    if (labels_.empty()) return numbers;
    name_table names;
    for (std::size_t u = 0; u < nodes_; ++u) {
      const std::string_view name =
          u < labels_.size() && !labels_[u].empty() ? labels_[u] : numbers[u];
      if (!names.add(name)) {
        builder_.remark(
            concat("two nodes are labelled ", cite(name), ", so all go by their numbers"));
        return numbers;
      }
    }
    return names.take_names();
  }

  line_scanner lines_;
  network_builder builder_;
  bool has_vertices_ = false;
  std::uint64_t nodes_ = 0;
  std::vector<std::string_view> labels_;
};

}  // namespace cheeger::detail
