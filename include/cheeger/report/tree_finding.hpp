// What a community tree says, in sentences: its best cut, its branching and its sizes, beside the
// rewired copies and the known groups.
#pragma once
#include <cheeger/hierarchy/analyze_tree.hpp>
#include <cheeger/report/detail/findings/tree_sentences.hpp>
#include <cheeger/report/finding.hpp>
#include <cheeger/scores/agreement.hpp>
#include <cheeger/support/detail/require.hpp>

#include <optional>
#include <string>
#include <vector>

namespace cheeger {

/// Gives the reasons to doubt a tree: a sample in place of all sources, or a weak rewired copy.
/// Each is a clause that starts with a small letter. There are none for a sound result.
/// @cost O(1) time.
template <class Vertex>
[[nodiscard]] std::vector<std::string> tree_cautions(const tree_result<Vertex>& result) {
  std::vector<std::string> cautions = rewiring_cautions(result.least_moved);
  if (result.graph.approximate) {
    cautions.emplace_back("the tree is approximate: betweenness was estimated from a sample");
  }
  return cautions;
}

/// Gives the finding that opens a tree's report. `known` is the agreement of the tree's cut with
/// known groups, if there are any. A topic that the result has no data for is left out.
/// @cost O(1) time for each rewired copy and each Strahler order.
template <class Vertex>
[[nodiscard]] finding tree_finding(const tree_result<Vertex>& result,
                                   const std::optional<agreement_scores>& known = {}) {
  const tree_analysis& found = result.graph;
  if (found.tree.num_leaves() == 0) return {"The tree is empty."};
  finding told{detail::describe_best_cut(found.modularity)};
  told.add("Communities", detail::describe_cut(found));
  told.add("Branching", detail::describe_branching(found.strahler));
  told.add("Sizes", detail::describe_sizes(found.sizes));
  told.add("Against chance", detail::describe_copies(result));
  if (known) told.add("Known groups", detail::describe_agreement(*known));
  if (result.weighted) told.add("Weights", detail::describe_weights(result.lengths));
  told.add_cautions(tree_cautions(result));
  return told;
}

/// Gives a summary of a tree for a terminal: two lines on the graph, and one for each part of
/// tree_finding except the cautions. Each line ends in a newline.
/// @cost O(1) time for each rewired copy and each Strahler order.
template <class Vertex>
[[nodiscard]] std::string describe_tree(const tree_result<Vertex>& result,
                                        const std::optional<agreement_scores>& known = {}) {
  const network_table& table = result.graph.table;
  const auto rewired =
      detail::mean_over(result.nulls, [](const auto& copy) { return copy.table.mean_clustering; });
  const finding told = tree_finding(result, known);
  std::string text = detail::concat(
      "Built ", result.graph.approximate ? "an approximate" : "the exact", " tree of ",
      detail::tree_subject(result.graph, result.weighted), ".\nThe mean distance is ",
      table.distances_sampled ? "about " : "", significant(table.mean_distance),
      ". The mean clustering coefficient is ", significant(table.mean_clustering),
      rewired ? ", and " + significant(*rewired) + " after rewiring" : "", ".\n", told.headline,
      '\n');
  for (const finding_remark& remark : told.remarks) {
    if (remark.topic != "Caution") text += remark.text + '\n';
  }
  return text;
}

}  // namespace cheeger
