// A random simple graph with the same degrees, by swapping the ends of pairs of edges.
// With weights, only edges of nearly equal weight swap, so each vertex keeps its strength closely.
#pragma once
#include <cheeger/generators/detail/swap_chain.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/progress.hpp>
#include <cheeger/support/random.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace cheeger {

/// Options of rewire().
struct rewire_options {
  std::uint64_t seed = 1;  ///< The same seed gives the same graph everywhere.
  /// Swaps to try for each edge, refused ones included. At least 1. More mix better, and take
  /// longer in proportion.
  std::size_t swaps_per_edge = 10;
  progress_callback progress{};  ///< Follows the swaps, and can stop them.
};

/// In a rewired graph, the sum of each vertex's weights is within this factor of what it was. A
/// tighter one would leave fewer edges a partner to swap with.
inline constexpr double strength_tolerance = 1.25;

/// The result of rewire().
template <class Graph>
struct rewire_result {
  Graph graph;              ///< The rewired graph.
  std::uint64_t swaps = 0;  ///< The swaps that were made. If 0, the graph is the one given.
  double moved = 0;  ///< The share of the given edges that are gone. Estimated above 10,000 edges.
  bool stopped = false;  ///< Whether `progress` stopped the call, so the graph may be poorly mixed.
};

/// A random simple graph in which every vertex keeps its number of neighbours. The graph keeps its
/// weights, and each vertex keeps their sum to within strength_tolerance. The result need not be
/// connected. A csr_graph that is moved in is freed before the swaps begin.
/// @throws std::invalid_argument if `swaps_per_edge` is 0.
/// @throws std::length_error if g has 2^32 - 1 vertices or more.
/// @cost O(n + swaps_per_edge * m) time, and a sort of the weights. About 34 bytes for each edge,
/// the result included, and 42 with weights.
template <class Graph, undirected_graph G = std::remove_cvref_t<Graph>>
[[nodiscard]] rewire_result<csr_graph_for<G>> rewire(Graph&& g,
                                                     const rewire_options& options = {}) {
  detail::require(options.swaps_per_edge >= 1, "rewire: swaps_per_edge must be at least 1, got ",
                  options.swaps_per_edge);
  detail::edge_ends<G> edges(g);
  detail::free_if_moved(std::forward<Graph>(g));
  rewire_result<csr_graph_for<G>> result;
  edges.swap(strength_tolerance, options, result);
  result.graph = std::move(edges).into_graph();
  return result;
}

namespace detail {

/// One of the copies that an analysis compares g with. It depends only on the seed and its number,
/// so every shard and thread makes the same one.
[[nodiscard]] auto rewired_copy(auto&& g, std::uint64_t seed, std::size_t copy,
                                progress_callback progress) {
  const rewire_options options{.seed = random_stream(seed).fork(copy).bits(),
                               .progress = std::move(progress)};
  return cheeger::rewire(std::forward<decltype(g)>(g), options);
}

}  // namespace detail
}  // namespace cheeger
