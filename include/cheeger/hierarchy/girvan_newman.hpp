// Girvan-Newman: remove the edge of highest betweenness, again and again, until none is left.
// Girvan and Newman, "Community structure in social and biological networks", PNAS 99(12), 2002.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/hierarchy/detail/betweenness/folded_fragment.hpp>
#include <cheeger/hierarchy/detail/betweenness/fragment.hpp>
#include <cheeger/hierarchy/detail/removal_log.hpp>
#include <cheeger/hierarchy/detail/removal_steps.hpp>
#include <cheeger/hierarchy/edge_betweenness.hpp>
#include <cheeger/support/detail/progress_meter.hpp>
#include <cheeger/support/detail/vectors.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/progress.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace cheeger {

/// The options of girvan_newman.
struct girvan_newman_options {
  /// Whether weights are the lengths of edges. Otherwise they are strengths: paths count hops, and
  /// the edge that goes is the one with the highest betweenness divided by its weight.
  bool lengths = false;
  /// If not 0, betweenness in large components is estimated from this many sources. Fewer sources
  /// are quicker, and give an order that is further from the exact one.
  std::size_t sample = 0;
  std::uint64_t seed = 1;  ///< Picks the sample. The exact order does not depend on it.
  /// The most memory for a table of distances, which takes 2 bytes for each pair of vertices. A
  /// component that is too large for it gets the same order more slowly.
  std::size_t table_bytes = std::size_t{1} << 30U;
  cheeger::executor executor{};  ///< Runs the searches. By default they run on the calling thread.
  progress_callback progress{};  ///< Is told an estimate of the share of the time that has passed.
};

/// What girvan_newman gives.
template <class Vertex>
struct girvan_newman_result {
  /// Every edge in the order removed, with its betweenness at that moment, not divided by a weight.
  std::vector<scored_edge<Vertex>> removals;
  bool approximate = false;  ///< Whether some removals were chosen from a sample.
  bool stopped = false;  ///< Whether the progress callback stopped it. There are then no removals.
  bool operator==(const girvan_newman_result&) const = default;  ///< Compares every field.
};

namespace detail {

/// The width is a parameter so that tests can compare the instruction sets.
template <undirected_graph G>
[[nodiscard]] girvan_newman_result<vertex_t<G>> girvan_newman(const G& g,
                                                              girvan_newman_options options,
                                                              vector_width width) {
  options.lengths = options.lengths && weighted_graph<G>;
  const auto edges = numbered_edges(g);
  std::vector<pending_fragment> pending;
  add_fragments(pending, static_cast<node>(cheeger::num_vertices(g)), edges);
  removal_log log(edges.size());
  girvan_newman_result<vertex_t<G>> result;
  result.approximate = std::ranges::any_of(
      pending, [&](const auto& work) { return is_worth_sampling(work.part, options.sample); });
  progress_meter meter(options.progress);
  remove_all(std::move(pending), options, width, meter, log);
  result.stopped = meter.stopped();
  if (result.stopped) return result;
  result.removals.reserve(edges.size());
  for (const node id : log.in_order(edges, options.lengths)) {
    result.removals.push_back(with_score<vertex_t<G>>(edges[id], log.betweenness(id)));
  }
  return result;
}

}  // namespace detail

/// Gives every edge of g in the order in which Girvan-Newman removes it. Of the edges within a
/// relative 1e-10 of the highest betweenness, the one with the least source, then the least target,
/// goes first. The order is the same on any number of threads and any instruction set.
/// @throws std::length_error if g has 2^29 edges or more, or 2^32 - 1 vertices or more.
/// @cost O(n m^2) time at worst, and O(n + m) memory for each thread beside `table_bytes`.
template <undirected_graph G>
[[nodiscard]] girvan_newman_result<vertex_t<G>> girvan_newman(
    const G& g, const girvan_newman_options& options = {}) {
  return detail::girvan_newman(g, options, detail::widest_vectors());
}

/// Gives a forecast of the seconds that the exact girvan_newman takes on a present-day machine. It
/// can be off by a factor of ten either way, since graphs with clear communities fall apart sooner.
/// Of the options, only `lengths` and the number of the executor's workers count.
/// @throws std::length_error if g is too large for girvan_newman.
/// @cost O(n + m) time and memory.
template <undirected_graph G>
[[nodiscard]] double girvan_newman_seconds(const G& g, const girvan_newman_options& options = {}) {
  const detail::time_forecast seconds_for(options.lengths && weighted_graph<G>, /*sample=*/0);
  double seconds = 0;
  for (const auto& part : detail::fragments_of(static_cast<detail::node>(cheeger::num_vertices(g)),
                                               detail::numbered_edges(g))) {
    detail::folded_fragment folded(part, /*lengths=*/false);
    seconds += seconds_for(folded.core().size(), folded.core_edges().size());
  }
  return seconds / static_cast<double>(options.executor.workers());
}

}  // namespace cheeger
