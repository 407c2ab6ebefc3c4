// The tables and the summary of a saved tree, as docs/formats.md describes them. Needs
// nlohmann-json.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/hierarchy/analyze_tree.hpp>
#include <cheeger/hierarchy/community_tree.hpp>
#include <cheeger/io/detail/saved/fingerprint.hpp>
#include <cheeger/io/detail/saved/tree_json.hpp>
#include <cheeger/io/detail/text/name_spelling.hpp>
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

namespace cheeger {

/// The version of the format of a tree's files, which summary.json states.
inline constexpr int tree_format_version = 1;

/// Writes removals.csv: each edge in the order of removal, with its betweenness at that time.
/// @throws std::invalid_argument unless there is a name for each leaf.
/// @cost O(n + m) time.
template <class Vertex>
void write_removals(std::ostream& out, const tree_result<Vertex>& result, const node_names& names) {
  detail::check_names(names, result.graph.tree.num_leaves());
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

/// Writes communities.csv: a row for each vertex, in their order, with its community in the cut.
/// @throws std::invalid_argument unless there is a name for each leaf.
/// @cost O(n) time.
inline void write_communities(std::ostream& out, const tree_analysis& found,
                              const node_names& names) {
  detail::check_names(names, found.tree.num_leaves());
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

/// Writes linkage.csv: the tree as the linkage matrix that SciPy takes.
/// @cost That of linkage().
inline void write_linkage(std::ostream& out, const tree_analysis& found) {
  std::string text = detail::concat("first,second,height,size", detail::header_end(found));
  for (const auto& [first, second, height, size] : linkage(found.tree)) {
    text += detail::concat(first, ',', second, ',', height, ',', size, detail::row_end(found));
  }
  out << text;
}

/// Gives what summary.json holds: which graph it was, what was asked, and all that was measured.
/// `known` is the agreement of the cut with known groups, if there are any.
/// @throws std::invalid_argument unless there is a name for each leaf.
/// @cost O(n + m) time for the graph, and O(n) for each rewired copy.
template <undirected_graph G>
[[nodiscard]] nlohmann::ordered_json tree_summary(
    const G& g, const node_names& names, const tree_options& options,
    const tree_result<vertex_t<G>>& result, const std::optional<agreement_scores>& known = {}) {
  nlohmann::ordered_json summary;
  summary["format"] = "cheeger-tree";
  summary["format_version"] = tree_format_version;
  summary["fingerprint"] = detail::fingerprint(g, names);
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
