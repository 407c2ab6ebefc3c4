// The scores of groups as CSV and as JSON, as docs/methods/scores.md describes them, and the
// Fiedler vector, which scores each node, as CSV. Needs nlohmann-json.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/io/detail/text/name_spelling.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/scores/score_groups.hpp>
#include <cheeger/scores/set_scores.hpp>
#include <cheeger/support/detail/require.hpp>

#include <nlohmann/json.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <ostream>
#include <span>
#include <string>

namespace cheeger {

/// The version of the format of the CSV and the JSON. The JSON states it.
inline constexpr int scores_format_version = 1;

namespace detail {

inline void check_labels(const grouping_scores& scores, std::span<const std::string> labels) {
  require(labels.size() == scores.groups.size(), "there are ", labels.size(), " labels for ",
          scores.groups.size(), " groups");
}

/// A count is written as one: neither 7.0 nor 1e+05.
[[nodiscard]] inline nlohmann::ordered_json json_of_score(double score) {
  const bool is_count = score == std::floor(score) && std::abs(score) < 0x1p53;
  return is_count ? nlohmann::ordered_json(static_cast<std::int64_t>(score))
                  : nlohmann::ordered_json(score);
}

}  // namespace detail

/// Writes a row for each group, with a column for each of `fields`. An absent score is an empty
/// cell. A label that a spreadsheet would run as a formula gets an apostrophe before it.
/// @throws std::invalid_argument unless there is a label for each group.
/// @cost Time is linear in the output.
inline void write_scores_csv(std::ostream& out, const grouping_scores& scores,
                             std::span<const std::string> labels,
                             std::span<const score_field> fields = score_fields) {
  detail::check_labels(scores, labels);
  out << "group";
  for (const score_field& field : fields) out << ',' << field.name;
  out << '\n';
  for (std::size_t i = 0; i < labels.size(); ++i) {
    std::string row;
    detail::spell_cell(row, labels[i]);
    for (const score_field& field : fields) {
      const std::optional<double> score = scores.groups[i].*field.value;
      row += ',';
      if (score) row += detail::json_of_score(*score).dump();
    }
    out << row << '\n';
  }
}

/// Writes the scores of the groups and of the whole grouping as one line. An absent score has no
/// key.
/// @throws std::invalid_argument unless there is a label for each group.
/// @cost Time and memory are linear in the output.
inline void write_scores_json(std::ostream& out, const grouping_scores& scores,
                              std::span<const std::string> labels,
                              std::span<const score_field> fields = score_fields) {
  detail::check_labels(scores, labels);
  nlohmann::ordered_json told;
  told["format_version"] = scores_format_version;
  told["nodes_in_groups"] = scores.covered;
  told["overlap"] = scores.overlap;
  if (scores.modularity) told["modularity"] = *scores.modularity;
  if (scores.coverage) told["coverage"] = *scores.coverage;
  nlohmann::ordered_json& groups = told["groups"] = nlohmann::ordered_json::array();
  for (std::size_t i = 0; i < labels.size(); ++i) {
    nlohmann::ordered_json& group = groups.emplace_back();
    group["group"] = labels[i];
    for (const score_field& field : fields) {
      const std::optional<double> score = scores.groups[i].*field.value;
      if (score) group[std::string(field.name)] = detail::json_of_score(*score);
    }
  }
  out << told.dump() << '\n';
}

/// Writes a fiedler_result as CSV with the columns node, value and in_cut. The values fall, so the
/// members of the cut come first. `names` must be those of the graph that it was found in.
/// @cost O(n) time.
void write_fiedler_vector(std::ostream& out, const auto& found, const node_names& names) {
  out << "node,value,in_cut\n";
  std::string row;
  for (std::size_t i = 0; i < found.vertices.size(); ++i) {
    row.clear();
    detail::spell_cell(row, names[detail::at(found.vertices[i])]);
    out << row << detail::concat(',', found.values[i], i < found.cut.size() ? ",1\n" : ",0\n");
  }
}

}  // namespace cheeger
