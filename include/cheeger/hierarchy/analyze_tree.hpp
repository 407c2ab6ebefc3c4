// The whole analysis of a graph's Girvan-Newman tree as a river network, beside rewired copies.
// Arenas, Danon, Diaz-Guilera, Gleiser and Guimera, "Community analysis in social networks", 2004.
#pragma once
#include <cheeger/generators/rewire.hpp>
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/hierarchy/community_tree.hpp>
#include <cheeger/hierarchy/girvan_newman.hpp>
#include <cheeger/hierarchy/size_distribution.hpp>
#include <cheeger/hierarchy/strahler.hpp>
#include <cheeger/hierarchy/tree_cut.hpp>
#include <cheeger/measures/clustering.hpp>
#include <cheeger/measures/distances.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/progress.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace cheeger {

/// The options of analyze_tree.
struct tree_options {
  bool lengths = false;  ///< Whether weights are lengths, and not strengths, as in girvan_newman.
  /// If not 0, betweenness in large components is estimated from this many sources. Fewer sources
  /// are quicker, and give a tree that is further from the exact one.
  std::size_t sample = 0;
  std::size_t nulls = 0;  ///< The number of rewired copies to analyse too. Each costs another tree.
  /// The number of groups to cut the tree into, from the number of components to the number of
  /// vertices. By default the tree is cut where the modularity is highest.
  std::optional<std::size_t> groups{};
  /// The sizes of community to fit a power law to. By default they reach to a fifth of the largest.
  std::optional<size_range> fit_range{};
  std::uint64_t seed = 1;  ///< Picks the rewired copies and any samples.
  /// The most memory for a table of distances, as in girvan_newman. Less may cost time.
  std::size_t table_bytes = girvan_newman_options().table_bytes;
  cheeger::executor executor{};  ///< Runs the searches. By default they run on the calling thread.
  progress_callback progress{};  ///< Is told an estimate of the share of the time that has passed.
};

/// The figures by which Arenas and others describe a network. Weights play no part.
struct network_table {
  std::size_t vertices = 0;  ///< The number of vertices.
  std::size_t edges = 0;     ///< The number of edges.
  double mean_distance = 0;  ///< The mean number of hops between two vertices that a path joins.
  bool distances_sampled = false;  ///< Whether that is an estimate, as it is above 5,000 vertices.
  double mean_clustering = 0;      ///< The mean local clustering coefficient.
  bool operator==(const network_table&) const = default;  ///< Compares every field.
};

/// The tree of one graph, which is the given one or a rewired copy, with all its measures.
struct tree_analysis {
  community_tree tree;          ///< The tree that the removals leave.
  bool approximate = false;     ///< Whether some removals were chosen from a sample.
  network_table table;          ///< The figures of the graph itself.
  modularity_curve modularity;  ///< The modularity of every cut of the tree.
  /// The cut that was asked for. A copy with more components than that is cut into its components.
  tree_cut cut;
  strahler_result strahler;    ///< The Strahler orders and bifurcation ratios.
  size_distribution sizes;     ///< The distribution of community_sizes.
  size_distribution drainage;  ///< The distribution of drainage_areas.
  bool operator==(const tree_analysis&) const = default;  ///< Compares every field.
};

/// What analyze_tree gives.
template <class Vertex>
struct tree_result {
  std::vector<scored_edge<Vertex>> removals;  ///< The graph's edges, in the order removed.
  tree_analysis graph;                        ///< The analysis of the graph itself.
  std::vector<tree_analysis> nulls;           ///< The analysis of each rewired copy.
  std::size_t unchanged_nulls = 0;  ///< The number of copies in which no edges could be swapped.
  /// Whether the progress callback stopped the call. The trees that were finished are kept, and
  /// `graph` is empty if none was.
  bool stopped = false;
  double least_moved = 1;  ///< The least share of the edges that rewiring moved in any copy.
  bool weighted = false;   ///< Whether the graph has weights.
  bool lengths = false;    ///< Whether they were taken as lengths.
  bool operator==(const tree_result&) const = default;  ///< Compares every field.
};

/// Checks the options against g, as analyze_tree does before it starts.
/// @throws std::invalid_argument if g cannot be cut into `groups`, or `fit_range` does not rise.
/// @cost O(n + m) time.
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
[[nodiscard]] tree_analysis analysis_of(const G& g, const girvan_newman_result<vertex_t<G>>& split,
                                        const tree_options& options) {
  tree_analysis found;
  found.tree = community_tree(g, split.removals);
  found.approximate = split.approximate;
  const auto distances =
      cheeger::summarize_distances(g, {.seed = options.seed, .executor = options.executor});
  found.table = {.vertices = cheeger::num_vertices(g),
                 .edges = cheeger::num_edges(g),
                 .mean_distance = distances.mean,
                 .distances_sampled = distances.sampled,
                 .mean_clustering =
                     cheeger::summarize_clustering(g, {.executor = options.executor}).mean_local};
  found.modularity = modularity_of_cuts(g, found.tree, {.lengths = options.lengths});
  const std::size_t groups = options.groups.value_or(found.modularity.best_groups);
  found.cut = cut_tree(found.tree, std::max(groups, found.modularity.least_groups));
  found.strahler = strahler(found.tree);
  found.sizes = distribution_of(community_sizes(found.tree), options.fit_range);
  found.drainage = distribution_of(drainage_areas(found.tree), drainage_range(options.fit_range));
  return found;
}

}  // namespace detail

/// Gives the Girvan-Newman tree of g with all its measures, and the same for each rewired copy.
/// The result is the same on any number of threads.
/// @throws std::invalid_argument if check_tree_options refuses the options.
/// @throws std::length_error if g is too large for girvan_newman.
/// @cost That of girvan_newman, once for g and once for each copy: O(n m^2) time at worst.
template <undirected_graph G>
[[nodiscard]] tree_result<vertex_t<G>> analyze_tree(const G& g, const tree_options& options = {}) {
  check_tree_options(g, options);
  tree_result<vertex_t<G>> result;
  result.weighted = weighted_graph<G>;
  result.lengths = weighted_graph<G> && options.lengths;
  std::size_t copy = 0;
  const auto report = [&](double done) {
    const double of_all =
        (static_cast<double>(copy) + done) / static_cast<double>(options.nulls + 1);
    if (options.progress && !options.progress(of_all)) result.stopped = true;
    return !result.stopped;
  };
  const girvan_newman_options splitting{
      .lengths = options.lengths,
      .sample = options.sample,
      .seed = options.seed,
      .table_bytes = options.table_bytes,
      .executor = options.executor,
      .progress = options.progress ? report : progress_callback()};

  auto split = cheeger::girvan_newman(g, splitting);
  if (split.stopped) return result;
  result.graph = detail::analysis_of(g, split, options);
  result.removals = std::move(split.removals);

  for (copy = 1; copy <= options.nulls && !result.stopped; ++copy) {
    const auto rewired =
        detail::rewired_copy(g, options.seed, copy, [&](double /*done*/) { return report(0); });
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
