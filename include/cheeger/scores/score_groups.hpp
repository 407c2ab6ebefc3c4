// Every score of many groups at once, and the scores of the grouping as a whole.
#pragma once
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/scores/detail/set_scorer.hpp>
#include <cheeger/scores/set_scores.hpp>
#include <cheeger/support/detail/huge_pages.hpp>
#include <cheeger/support/detail/progress_meter.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/progress.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace cheeger {

struct score_options {
  score_work work = score_work::inner_cuts;  ///< The scores that take more are left absent.
  cheeger::executor executor{};              ///< Shares out the groups.
  progress_callback progress{};
};

struct grouping_scores {
  std::vector<set_scores> groups;
  std::size_t covered = 0;  ///< Vertices that are in some group.
  bool overlap = false;     ///< Whether any is in several.
  /// Newman's, with each vertex that is in no group as a group of its own. None if groups overlap
  /// or there is no edge.
  std::optional<double> modularity;
  std::optional<double> coverage;  ///< The share of the edges that lie inside groups; likewise.
  /// By the progress callback. Then some groups have no scores, and the whole has none.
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

/// Groups may overlap and need not cover the graph. The result is the same on any number of
/// threads. Time O(n + the groups' volumes), and that of counting each group's triangles. Throws
/// std::invalid_argument if a group repeats a vertex, and std::out_of_range on one not in the
/// graph.
template <undirected_graph G>
[[nodiscard]] grouping_scores score_groups(const G& g, const vertex_groups<vertex_t<G>>& groups,
                                           const score_options& options = {}) {
  const detail::graph_totals whole(g);
  grouping_scores scores;
  scores.groups = detail::vector_in_huge_pages<set_scores>(groups.size());
  std::vector<detail::set_scorer> scorers(options.executor.workers());
  detail::progress_meter meter(options.progress);
  const auto all_members = static_cast<double>(std::max<std::size_t>(groups.vertices.size(), 1));
  options.executor.for_each(groups.size(), [&](std::size_t i, std::size_t worker) {
    if (meter.stopped()) return;
    detail::set_scorer& scorer = scorers[worker];
    set_scores& set = scores.groups[i] = scorer.count(g, groups[i], whole);
    if (options.work >= score_work::triangles) scorer.add_triangles(g, groups[i], set);
    if (options.work >= score_work::inner_cuts) scorer.add_inner_cuts(g, groups[i], set);
    meter.advance(static_cast<double>(groups[i].size()) / all_members);
  });
  scores.stopped = meter.stopped();
  if (!scores.stopped) detail::score_whole(g, groups, whole.volume, scores);
  return scores;
}

/// Costs O(n) for the median degree, so score many sets in one call of score_groups.
template <undirected_graph G>
[[nodiscard]] set_scores score_set(const G& g, vertex_span<G> members) {
  return cheeger::score_groups(g, {{members.begin(), members.end()}, {0, members.size()}})
      .groups[0];
}

}  // namespace cheeger
