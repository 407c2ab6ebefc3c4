// The whole analysis of a graph's Girvan-Newman tree as a river network, beside rewired copies.
// Arenas, Danon, Diaz-Guilera, Gleiser and Guimera, "Community analysis in social networks", 2004.
#pragma once
#include <cheeger/generators/rewire.hpp>
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/hierarchy/girvan_newman.hpp>
#include <cheeger/hierarchy/tree_options.hpp>
#include <cheeger/measures/clustering.hpp>
#include <cheeger/measures/distances.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

namespace cheeger {

/// Throws the std::invalid_argument that analyze_tree would for a bad cut or range. Time O(n + m).
template <undirected_graph G>
void check_tree_options(const G& g, const tree_options& options) {
  if (options.fit_range) detail::check_fit_range(*options.fit_range);
  if (options.groups) {
    detail::check_cut(*options.groups, cheeger::connected_components(g).size(),
                      cheeger::num_vertices(g));
  }
}

namespace detail {

template <undirected_graph G>
[[nodiscard]] network_table table_of(const G& g, const girvan_newman_options& options) {
  const auto distances =
      cheeger::summarize_distances(g, {.seed = options.seed, .executor = options.executor});
  return {.vertices = cheeger::num_vertices(g),
          .edges = cheeger::num_edges(g),
          .mean_distance = distances.mean,
          .distances_sampled = distances.sampled,
          .mean_clustering = cheeger::summarize_clustering(g, options.executor).mean_local};
}

template <undirected_graph G>
[[nodiscard]] tree_analysis analysis_of(const G& g, const girvan_newman_result<vertex_t<G>>& split,
                                        const tree_options& options) {
  tree_analysis found;
  found.tree = community_tree(g, split.removals);
  found.approximate = split.approximate;
  found.table = table_of(g, options.splitting);
  found.modularity = modularity_of_cuts(g, found.tree, {.lengths = options.splitting.lengths});
  const std::size_t groups = options.groups.value_or(found.modularity.best_groups);
  found.cut = cut_tree(found.tree, std::max(groups, found.modularity.least_groups));
  found.strahler = strahler(found.tree);
  auto range = options.fit_range;
  found.sizes = distribution_of(community_sizes(found.tree), range);
  if (range) {
    const auto area = [](std::size_t size) {
      return drainage_area(std::min(size, community_tree::none / 2));
    };
    range = {area(range->min), area(range->max)};
  }
  found.drainage = distribution_of(drainage_areas(found.tree), range);
  return found;
}

}  // namespace detail

/// Nearly all of the time goes to girvan_newman, once for g and once for each copy. The result is
/// the same on any number of threads. Throws std::invalid_argument on a bad option, before the
/// work.
template <undirected_graph G>
[[nodiscard]] tree_result<vertex_t<G>> analyze_tree(const G& g, const tree_options& options = {}) {
  check_tree_options(g, options);
  tree_result<vertex_t<G>> result;
  result.weighted = weighted_graph<G>;
  result.lengths = weighted_graph<G> && options.splitting.lengths;
  std::size_t copy = 0;
  const auto report = [&](double done) {
    const double of_all =
        (static_cast<double>(copy) + done) / static_cast<double>(options.nulls + 1);
    if (options.splitting.progress && !options.splitting.progress(of_all)) result.stopped = true;
    return !result.stopped;
  };
  girvan_newman_options splitting = options.splitting;
  if (splitting.progress) splitting.progress = report;

  auto split = cheeger::girvan_newman(g, splitting);
  if (split.stopped) return result;
  result.graph = detail::analysis_of(g, split, options);
  result.removals = std::move(split.removals);

  for (copy = 1; copy <= options.nulls && !result.stopped; ++copy) {
    const auto rewired =
        cheeger::rewire(g, {.seed = random_stream(splitting.seed).fork(copy).bits(),
                            .progress = [&](double /*done*/) { return report(0); }});
    if (result.stopped) break;
    split = cheeger::girvan_newman(rewired.graph, splitting);
    if (split.stopped) break;
    result.nulls.push_back(detail::analysis_of(rewired.graph, split, options));
    result.unchanged_nulls += rewired.swaps == 0 ? 1U : 0U;
    result.least_moved = std::min(result.least_moved, rewired.moved);
  }
  return result;
}

}  // namespace cheeger
