// The parts of a saved tree's summary and tables. Needs nlohmann-json.
#pragma once
#include <cheeger/hierarchy/analyze_tree.hpp>
#include <cheeger/io/detail/text/name_spelling.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/scores/agreement.hpp>

#include <nlohmann/json.hpp>

#include <cstddef>
#include <optional>
#include <string_view>

namespace cheeger::detail {

/// The tables of an approximate tree have one more column, which says so.
[[nodiscard]] inline std::string_view header_end(const tree_analysis& found) {
  return found.approximate ? ",approximate\n" : "\n";
}
[[nodiscard]] inline std::string_view row_end(const tree_analysis& found) {
  return found.approximate ? ",1\n" : "\n";
}

using json_value = nlohmann::ordered_json;

[[nodiscard]] inline json_value json_of(double number) { return number; }
[[nodiscard]] inline json_value json_of(std::size_t count) { return count; }
[[nodiscard]] inline json_value json_of(size_range range) { return {range.min, range.max}; }

[[nodiscard]] inline json_value json_of(const power_law& law) {
  return {{"range", json_of(law.range)},
          {"exponent", law.exponent},
          {"scale", law.scale},
          {"error", law.error}};
}

[[nodiscard]] inline json_value json_of(const two_power_laws& laws) {
  return {{"crossover", laws.crossover},
          {"below", json_of(laws.below)},
          {"above", json_of(laws.above)},
          {"error", laws.error}};
}

[[nodiscard]] inline json_value json_of(const agreement_scores& scores) {
  return {{"f1", scores.f1}, {"nmi", scores.nmi ? json_value(*scores.nmi) : json_value()}};
}

template <class Value>
[[nodiscard]] json_value json_of(const std::optional<Value>& value) {
  return value ? json_of(*value) : json_value();
}

[[nodiscard]] inline json_value json_of(const size_distribution& distribution) {
  json_value told;
  told["fit"] = json_of(distribution.fit);
  told["regimes"] = json_of(distribution.regimes);
  for (const char* key : {"size", "count", "share"}) told[key] = json_value::array();
  for (const size_point& point : distribution.points) {
    told["size"].push_back(point.size);
    told["count"].push_back(point.count);
    told["share"].push_back(point.share);
  }
  return told;
}

[[nodiscard]] inline json_value json_of(const tree_analysis& found, const node_names& names) {
  check_names(names, found.tree.num_leaves());
  json_value told;
  told["approximate"] = found.approximate;
  told["nodes"] = found.table.vertices;
  told["edges"] = found.table.edges;
  told["components"] = found.tree.components().size();
  told["mean_distance"] = found.table.mean_distance;
  told["distances_sampled"] = found.table.distances_sampled;
  told["mean_clustering"] = found.table.mean_clustering;
  told["best_modularity"] = found.modularity.best();
  told["best_groups"] = found.modularity.best_groups;
  told["strahler_branches"] = found.strahler.branches;
  told["bifurcation_ratios"] = found.strahler.ratios;
  told["mean_bifurcation_ratio"] = json_of(found.strahler.mean_ratio);
  told["bifurcation_ratio_spread"] = json_of(found.strahler.ratio_spread);
  told["cut_modularity"] = found.modularity.at(found.cut.branches.size());
  json_value& communities = told["communities"] = json_value::array();
  for (const std::size_t branch : found.cut.branches) {
    json_value& community = communities.emplace_back();
    community["size"] = found.tree.size(branch);
    community["strahler_order"] = found.strahler.orders[branch];
    for (const std::size_t u : found.tree.leaders(branch)) community["leaders"].push_back(names[u]);
  }
  told["community_sizes"] = json_of(found.sizes);
  told["drainage_areas"] = json_of(found.drainage);
  return told;
}

}  // namespace cheeger::detail
