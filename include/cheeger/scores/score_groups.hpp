// Every score of many groups at once, and the scores of the grouping as a whole.
// scores/set_scores.hpp lists the scores, and says how to add one.
#pragma once
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/scores/detail/set_scorer.hpp>
#include <cheeger/scores/set_scores.hpp>
#include <cheeger/support/detail/large_arrays.hpp>
#include <cheeger/support/detail/progress_meter.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/progress.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace cheeger {

/// Options of score_groups().
struct score_options {
  score_work work = score_work::inner_cuts;  ///< The scores that take more are left absent.
  cheeger::executor executor{};  ///< Shares out the groups. The result does not depend on it.
  progress_callback progress{};  ///< Is called after each group, and can stop the call.
};

/// The scores of each group, and of the grouping as a whole.
struct grouping_scores {
  std::vector<set_scores> groups;  ///< In the order in which the groups were given.
  std::size_t covered = 0;         ///< How many vertices are in some group.
  bool overlap = false;            ///< Whether any vertex is in several groups.
  /// Newman's modularity, with each vertex that is in no group as a group of its own. Absent if
  /// groups overlap or there is no edge.
  std::optional<double> modularity;
  /// The share of the edges that lie inside groups. Absent whenever the modularity is.
  std::optional<double> coverage;
  /// The progress callback ended the call. Some groups then lack scores, and the whole has none.
  bool stopped = false;
};

namespace detail {

template <undirected_graph G>
void score_whole(const G& g, const vertex_groups<vertex_t<G>>& groups, double total,
                 grouping_scores& scores) {
  std::vector<std::uint8_t> is_covered(cheeger::num_vertices(g));
  for (const auto u : groups.vertices) is_covered[at(u)] = 1;
  scores.covered = at(std::ranges::count(is_covered, 1));
  scores.overlap = scores.covered < groups.vertices.size();
  if (scores.overlap || total == 0) return;
  double modularity = 0;
  double inside = 0;
  for (const set_scores& group : scores.groups) {
    modularity += group.modularity.value_or(0);
    inside += group.edges_inside.value_or(0);
  }
  for (std::size_t u = 0; u < is_covered.size(); ++u) {
    if (is_covered[u] != 0) continue;
    const double share = static_cast<double>(cheeger::degree(g, u)) / total;
    modularity -= share * share;
  }
  scores.modularity = modularity;
  scores.coverage = 2 * inside / total;
}

}  // namespace detail

/// The scores of each group, and of the grouping. Groups may overlap and need not cover the graph.
/// @throws std::invalid_argument if a group repeats a vertex.
/// @throws std::out_of_range if a member is not a vertex.
/// @cost About O(n + the groups' volumes) time, and that of counting each group's triangles.
template <undirected_graph G>
[[nodiscard]] grouping_scores score_groups(const G& g, const vertex_groups<vertex_t<G>>& groups,
                                           const score_options& options = {}) {
  const detail::graph_totals whole(g);
  grouping_scores scores;
  scores.groups = detail::vector_in_huge_pages<set_scores>(groups.size());
  std::vector<detail::coherence_scratch> scratch(options.executor.workers());
  detail::progress_meter meter(options.progress);
  const auto all_members = static_cast<double>(std::max<std::size_t>(groups.vertices.size(), 1));
  options.executor.for_each(groups.size(), [&](std::size_t i, std::size_t worker) {
    if (meter.stopped()) return;
    detail::coherence_scratch& work = scratch[worker];
    set_scores& set = scores.groups[i] = detail::counted_scores(g, groups[i], whole, work.inside);
    if (options.work >= score_work::triangles) detail::add_triangle_scores(g, groups[i], set, work);
    if (options.work >= score_work::inner_cuts)
      detail::add_inner_cut_scores(g, groups[i], set, work);
    meter.advance(static_cast<double>(groups[i].size()) / all_members);
  });
  scores.stopped = meter.stopped();
  if (!scores.stopped) detail::score_whole(g, groups, whole.volume, scores);
  return scores;
}

/// Every score of one set. It throws as score_groups() does.
/// @cost As score_groups(), with its O(n) term, so give many sets to that at once.
template <undirected_graph G>
[[nodiscard]] set_scores score_set(const G& g, const vertex_span<G>& members) {
  return cheeger::score_groups(g, {{members.begin(), members.end()}, {0, members.size()}})
      .groups[0];
}

}  // namespace cheeger
