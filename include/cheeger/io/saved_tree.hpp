// The tables and the summary of a saved tree, as docs/formats.md describes them. Needs
// nlohmann-json.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/hierarchy/analyze_tree.hpp>
#include <cheeger/hierarchy/linkage.hpp>
#include <cheeger/io/detail/text/csv_cell.hpp>
#include <cheeger/io/detail/text/name_writer.hpp>
#include <cheeger/io/fingerprint.hpp>
#include <cheeger/io/newick.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/scores/agreement.hpp>
#include <cheeger/support/detail/require.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>

namespace cheeger {

/// Of all the files. It stands in summary.json.
inline constexpr int tree_format_version = 1;

namespace detail {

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
  json_value told;
  told["range"] = json_of(law.range);
  told["exponent"] = law.exponent;
  told["scale"] = law.scale;
  told["error"] = law.error;
  return told;
}

[[nodiscard]] inline json_value json_of(const two_power_laws& laws) {
  json_value told;
  told["crossover"] = laws.crossover;
  told["below"] = json_of(laws.below);
  told["above"] = json_of(laws.above);
  told["error"] = laws.error;
  return told;
}

[[nodiscard]] inline json_value json_of(const agreement_scores& scores) {
  json_value told;
  told["f1"] = scores.f1;
  told["nmi"] = scores.nmi ? json_value(*scores.nmi) : json_value();
  return told;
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
  check_names(found.tree, names);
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

}  // namespace detail

/// removals.csv. This and the others throw std::invalid_argument unless each leaf has a name.
template <class Vertex>
void write_removals(std::ostream& out, const tree_result<Vertex>& result, const node_names& names) {
  detail::check_names(result.graph.tree, names);
  out << "source,target,betweenness" << detail::header_end(result.graph);
  detail::name_writer writer(out, names, detail::spell_cell);
  std::string rest;
  for (const auto& [source, target, betweenness] : result.removals) {
    writer.name(detail::at(source), ',');
    writer.name(detail::at(target), ',');
    rest.clear();
    detail::append(rest, betweenness);
    writer.text(rest += detail::row_end(result.graph));
  }
  writer.flush();
}

/// communities.csv: a row for each vertex, in their order, with its group in the cut.
inline void write_communities(std::ostream& out, const tree_analysis& found,
                              const node_names& names) {
  detail::check_names(found.tree, names);
  out << "node,community,leader" << detail::header_end(found);
  detail::name_writer writer(out, names, detail::spell_cell);
  for (std::size_t u = 0; u < names.size(); ++u) {
    const std::size_t group = found.cut.group_of[u];
    const auto leaders = found.tree.leaders(found.cut.branches[group]);
    writer.name(u, ',');
    writer.text(
        detail::concat(group + 1, ',', std::ranges::count(leaders, u), detail::row_end(found)));
  }
  writer.flush();
}

/// linkage.csv: the matrix that SciPy takes.
inline void write_linkage(std::ostream& out, const tree_analysis& found) {
  std::string text = detail::concat("first,second,height,size", detail::header_end(found));
  for (const auto& [first, second, height, size] : linkage(found.tree)) {
    text += detail::concat(first, ',', second, ',', height, ',', size, detail::row_end(found));
  }
  out << text;
}

/// What summary.json holds: which graph it was, what was asked, and all that was measured.
/// `known` is the agreement of the cut with known groups, if there are any.
template <undirected_graph G>
[[nodiscard]] nlohmann::ordered_json tree_summary(
    const G& g, const node_names& names, const tree_options& options,
    const tree_result<vertex_t<G>>& result, const std::optional<agreement_scores>& known = {}) {
  nlohmann::ordered_json summary;
  summary["format"] = "cheeger-tree";
  summary["format_version"] = tree_format_version;
  summary["fingerprint"] = cheeger::fingerprint(g, names);
  summary["weighted"] = weighted_graph<G>;
  auto& asked = summary["options"];
  asked["lengths"] = options.lengths;
  asked["sample"] = options.sample;
  asked["seed"] = options.seed;
  asked["nulls"] = options.nulls;
  asked["cut"] = options.groups ? detail::json_of(*options.groups) : "best";
  asked["fit_range"] = detail::json_of(options.fit_range);
  summary.update(detail::json_of(result.graph, names));
  summary["agreement"] = detail::json_of(known);
  summary["unchanged_nulls"] = result.unchanged_nulls;
  auto& nulls = summary["nulls"] = nlohmann::ordered_json::array();
  for (const tree_analysis& copy : result.nulls) nulls.push_back(detail::json_of(copy, names));
  return summary;
}

}  // namespace cheeger
