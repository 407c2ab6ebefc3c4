// Reads tables about nodes. Groups come one on each line, or as a node and its label on each line.
// Weights come one on each line, perhaps after a name.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/io/detail/table/edge_list_layout.hpp>
#include <cheeger/io/detail/table/text_rows.hpp>
#include <cheeger/io/detail/text/input_errors.hpp>
#include <cheeger/io/detail/text/name_spelling.hpp>
#include <cheeger/io/detail/text/weight_parser.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace cheeger::detail {

class group_collector {
 public:
  /// An empty label is no group.
  void add(std::uint32_t vertex, const std::string& label) {
    if (label.empty()) return;
    const std::uint32_t group = labels_.number_of(label);
    if (group == groups_.size()) {
      groups_.emplace_back();
      const auto [first, is_first] = spellings_.try_emplace(lower_case(label), label);
      if (!is_first) lookalikes_ = {first->second, label};
    }
    groups_[group].push_back(vertex);
  }

  [[nodiscard]] std::size_t size() const { return groups_.size(); }

  /// `Groups` is known_groups.
  template <class Groups>
  [[nodiscard]] Groups finish(auto layout) && {
    Groups found;
    found.layout = layout;
    for (std::size_t i = 0; i < groups_.size(); ++i) {
      std::ranges::sort(groups_[i]);
      std::ranges::unique_copy(groups_[i], std::back_inserter(found.members.vertices));
      found.members.end_group();
      found.labels.emplace_back(labels_.names()[i]);
    }
    found.lookalikes = std::move(lookalikes_);
    return found;
  }

 private:
  name_table labels_;
  std::unordered_map<std::string, std::string> spellings_;
  std::vector<std::vector<std::uint32_t>> groups_;
  std::optional<std::pair<std::string, std::string>> lookalikes_;
};

/// As for an edge list, but most rows may end at the separator, for want of a label.
[[nodiscard]] inline char find_group_separator(const input_text& input, bool comments) {
  const char found = find_separator(input, comments);
  if (found != blanks) return found;
  for (const char separator : {';', ','}) {
    const auto rows = sample_rows(input, 0, separator, comments);
    const auto unlabelled = std::ranges::count_if(
        rows, [&](const sampled_row& row) { return row.text.ends_with(separator); });
    if (3 * at(unlabelled) > rows.size()) return separator;
  }
  return blanks;
}

/// Such as #N/A, #REF! or #NAME?: a cell whose formula failed, and no comment.
[[nodiscard]] inline bool is_spreadsheet_error(std::string_view cell) {
  constexpr auto errors = std::to_array<std::string_view>(
      {"#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!"});
  return std::ranges::count(errors, cell) > 0;
}

class groups_reader {
 public:
  groups_reader(const input_text& input, const node_names& names, bool comments)
      : input_(&input), lookup_(names) {
    row_splitter splitter(input.text, find_group_separator(input, comments), comments);
    for (std::size_t offset = 0; offset < input.text.size();) {
      const text_row& row = splitter.split(offset);
      if (row.fields.empty()) continue;
      if (comments && row.is_comment() && !is_node(row[0]) && !is_spreadsheet_error(row[0]))
        continue;
      if (rows_.empty() && row.text.starts_with("sep=") && !is_node(row[0])) continue;
      if (row.bad_quote) input.fail_at(row.offset, "a quote is not closed, or text follows it");
      rows_.push_back({row.offset, offset, row.text, {row.fields.begin(), row.fields.end()}});
      // A name with spaces that stands alone has no separator to keep it whole.
      if (row.fields.size() > 1 && is_node(row.text)) rows_.back().fields = {std::string(row.text)};
    }
    take_off_guards();
  }

  /// Looks for a header above the first row that names a node, and drops it with any title.
  bool take_header() {
    constexpr auto node_keys = std::to_array<std::string_view>(
        {"node", "nodeid", "nodename", "vertex", "id", "name", "member"});
    constexpr auto label_keys = std::to_array<std::string_view>(
        {"group", "community", "cluster", "class", "modularityclass", "category", "label"});
    for (auto row = rows_.begin(); row != rows_.end(); ++row) {
      // A graph of words may have nodes that are called like the columns of our own tables.
      const bool is_ours = row->text.starts_with("node,community") || row->text == "node,group";
      const auto names_node = [&](const std::string& field) { return is_node(field); };
      if (!is_ours && std::ranges::any_of(row->fields, names_node)) break;
      const std::size_t columns = row->fields.size();
      const auto name = find_column(*row, node_keys, columns);
      const auto label = find_column(*row, label_keys, name.value_or(0));
      const bool fits_next = row + 1 == rows_.end() || row[1].fields.size() <= columns;
      if (!fits_next || !(columns == 2 ? name || label : name && label)) continue;
      node_column_ = name.value_or(0);
      label_column_ = label.value_or(1 - node_column_);
      columns_ = columns;
      const auto header = row->fields;
      rows_.erase(rows_.begin(), row);
      // Joined files repeat it.
      std::erase_if(rows_, [&](const sampled_row& other) { return other.fields == header; });
      return true;
    }
    return false;
  }

  /// The second fields are labels if they are not nodes, or if distinct nodes share them.
  [[nodiscard]] bool looks_like_pairs() const {
    std::set<std::string_view> firsts;
    std::set<std::string_view> seconds;
    std::size_t pairs = 0;
    for (const sampled_row& row : rows_) {
      if (row.fields.size() > 2) return false;
      firsts.insert(row.fields[0]);
      if (row.fields.size() == 2) seconds.insert(row.fields[1]);
      pairs += row.fields.size() - 1;
    }
    const auto nodes = at(std::ranges::count_if(seconds, [&](auto name) { return is_node(name); }));
    const bool shared = seconds.size() < pairs;
    const bool distinct = firsts.size() == rows_.size();
    if (pairs > 0 && (nodes == 0 || (shared && (distinct || nodes < seconds.size())))) return true;
    const bool disjoint = std::ranges::none_of(seconds, [&](auto s) { return firsts.contains(s); });
    if (pairs == 0 || (nodes == pairs && distinct && disjoint)) return false;
    input_->fail("each line may be a node and its label, or a group of two nodes; pass ",
                 option::group_pairs, " or ", option::group_lines);
  }

  void read_pairs(group_collector& groups) const {
    for (const sampled_row& row : rows_) {
      const auto field = [&](std::size_t i) { return i < row.fields.size() ? row.fields[i] : ""; };
      const std::uint32_t vertex = vertex_of(row, field(node_column_));
      if (const std::size_t most = std::max<std::size_t>(columns_, 2); row.fields.size() > most) {
        input_->fail_at(row.offset, "there are ", row.fields.size(), " fields, not ", most,
                        "; put a name or label that holds the separator in quotes");
      }
      groups.add(vertex, field(label_column_));
    }
  }

  void read_lines(group_collector& groups) const {
    for (const sampled_row& row : rows_) {
      const std::string label = concat(groups.size() + 1);
      for (const std::string& name : row.fields) {
        if (!name.empty()) groups.add(vertex_of(row, name), label);
      }
    }
  }

 private:
  /// Takes 7.0 for 7 if there is no 7.0. Not so 7.000 or 7E+03, which may stand for other numbers.
  [[nodiscard]] std::optional<std::uint32_t> find_node(std::string_view name) const {
    const auto found = lookup_.find(name);
    if (found || !name.ends_with(".0") || !parse_number(name)) return found;
    return lookup_.find(name.substr(0, name.size() - 2));
  }

  [[nodiscard]] bool is_node(std::string_view name) const { return find_node(name).has_value(); }

  /// The graph's names decide whether '@ann is @ann. If they do not, the rest of the table does.
  void take_off_guards() {
    const bool is_guarded = std::ranges::none_of(
        rows_, [](const sampled_row& row) { return std::ranges::any_of(row.fields, lacks_guard); });
    for (sampled_row& row : rows_) {
      for (std::string& cell : row.fields) {
        if (!has_guard(cell)) continue;
        const std::string plain(without_guard(cell));
        if (is_node(plain) == is_node(cell) ? is_guarded : is_node(plain)) cell = plain;
      }
    }
  }

  /// The column that has the first of these names, other than the one that is taken.
  [[nodiscard]] static std::optional<std::size_t> find_column(
      const sampled_row& row, std::span<const std::string_view> keys, std::size_t taken) {
    for (const std::string_view key : keys) {
      for (std::size_t i = 0; i < row.fields.size(); ++i) {
        if (i != taken && column_key(row.fields[i]) == key) return i;
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::uint32_t vertex_of(const sampled_row& row, std::string_view name) const {
    if (const auto found = find_node(name)) return *found;
    if (parse_number(name) && name.find_first_of(".eE") != std::string_view::npos) {
      input_->fail_at(row.offset, "the graph has no node named ", cite(name),
                      "; if a spreadsheet changed it, save the column as text");
    }
    const bool at_top = &row == rows_.data() && columns_ == 0;
    input_->fail_at(
        row.offset, "the graph has no node named ", cite(name),
        at_top ? "; a header must be like node,group, and a title must start with #" : "");
  }

  const input_text* input_;
  node_lookup lookup_;
  std::vector<sampled_row> rows_;
  std::size_t columns_ = 0;  ///< Of the header, if there is one.
  std::size_t node_column_ = 0;
  std::size_t label_column_ = 1;
};

[[nodiscard]] inline char find_weights_separator(const input_text& input,
                                                 const read_options& options) {
  const char separator = find_separator(input, options.comments);
  if (separator != ',') return separator;
  if (options.decimal_comma == true) return blanks;
  const auto rows = sample_rows(input, 0, separator, options.comments);
  const auto has_two_meanings = [](const sampled_row& row) {
    return is_number(row.text) || (row.fields.size() == 1 && !is_digit(row.text[0]));
  };
  if (std::ranges::all_of(rows, has_two_meanings)) {
    input.fail(cite(rows.back().text), " may be a weight, or a node and its weight; pass ",
               option::decimal_comma, ", or set ", option::separator, " to a comma");
  }
  return separator;
}

/// The offset after the header and any title above it.
[[nodiscard]] inline std::size_t find_first_weight(const input_text& input, std::size_t start,
                                                   char separator, const read_options& options) {
  const auto rows = sample_rows(input, start, separator, options.comments);
  if (rows.empty() || options.header == false) return start;
  for (const sampled_row& row : rows) {
    if (is_number(row.fields.back())) break;
    const std::string key = column_key(row.fields.back());
    if (key == "weight" || key == "weights" || key == "degree" || key == "degrees") return row.next;
  }
  return options.header ? rows[0].next : start;
}

/// Appends the weights, and returns their names.
[[nodiscard]] inline node_names read_weight_rows(const input_text& input,
                                                 const read_options& options,
                                                 std::vector<double>& weights) {
  const auto [separator, start] = choose_separator(
      input, options, [&](auto&&...) { return find_weights_separator(input, options); });
  row_splitter splitter(input.text, separator, options.comments);
  weight_parser parser(input, options.decimal_comma, separator);
  name_table names;
  std::size_t width = 0;
  std::size_t offset = find_first_weight(input, start, separator, options);
  while (offset < input.text.size()) {
    const text_row& row = splitter.split(offset);
    if (row.fields.empty() || (options.comments && row.is_comment())) continue;
    const auto weight = parse_number(row.fields.back());
    if (width == 0) width = std::min<std::size_t>(row.fields.size(), 2);
    if (row.fields.size() != width || row.bad_quote || row[0].empty() || !weight || *weight < 0 ||
        !std::isfinite(*weight)) {
      const std::string cause = concat(cite(row.text), " is not ", width == 2 ? "a name and " : "",
                                       "a finite weight of 0 or more");
      if (!weights.empty()) input.fail_at(row.offset, cause);
      input.fail_at(row.offset, cause, "; ", option::header, " skips one line");
    }
    weights.push_back(parser.parse(row.fields.back(), row.offset));
    if (width == 2 && !names.add(row[0]))
      input.fail_at(row.offset, cite(row[0]), " is listed twice");
  }
  if (width == 0) input.fail("there are no weights");
  parser.finish();
  return width == 1 ? node_names::numbered(weights.size()) : names.take_names();
}

}  // namespace cheeger::detail
