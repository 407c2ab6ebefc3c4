// Approximate personalised PageRank, by pushing residual mass along edges.
// Andersen, Chung and Lang, "Local Graph Partitioning using PageRank Vectors", FOCS 2006.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/local/detail/pagerank_push.hpp>
#include <cheeger/local/detail/rank_table.hpp>

#include <cstdint>
#include <string_view>
#include <vector>

namespace cheeger {

/// The random walk that PageRank follows.
enum class walk : std::uint8_t {
  lazy,   ///< Stays where it is half of the time, as in the paper.
  plain,  ///< Always moves along an edge.
};

/// Options of personalized_pagerank().
struct pagerank_options {
  /// The chance, at each step, of going back to the seeds. From 1e-6 to 1; less spreads further.
  double teleport = 0.01;
  /// No rank falls short by more than this times the vertex's degree. Positive; less takes longer.
  double tolerance = 1e-5;
  cheeger::walk walk = walk::lazy;  ///< The walk to which `teleport` applies.
};

/// A vertex that a diffusion reached.
template <class Vertex>
struct ranked_vertex {
  Vertex vertex;  ///< Its index in the graph.
  double rank;    ///< Its share of the mass that started on the seeds.
};

/// The sparse vector of ranks that personalized_pagerank() or heat_kernel() gives.
template <class Vertex>
struct diffusion_result {
  std::vector<ranked_vertex<Vertex>> ranks;  ///< The positive ones, in the order first pushed.
  double residual = 0;                       ///< The mass not yet placed: 1 less the ranks' sum.
};

/// Scratch space for personalized_pagerank(). Reuse it between calls, one for each thread, so that
/// a call costs only what it touches.
struct pagerank_workspace {
  /// @cond
  detail::rank_table ranks;
  detail::pagerank_push push;
  /// @endcond
};

/// The share of its time that a walk spends at each vertex, if it keeps going back to a seed chosen
/// in proportion to degree. Each rank is below the exact one by 0 to tolerance * degree, so at a
/// high tolerance the list may be empty.
/// @throws std::invalid_argument on a bad option, no seeds, or a seed that is repeated or has no
/// edges.
/// @throws std::out_of_range if a seed is not a vertex.
/// @cost O(1 / (teleport * tolerance)) time without weights, however large the graph is.
template <undirected_graph G>
[[nodiscard]] diffusion_result<vertex_t<G>> personalized_pagerank(
    const G& g, const vertex_span<G>& seeds, pagerank_workspace& work,
    const pagerank_options& options = {}) {
  constexpr std::string_view caller = "personalized_pagerank";
  detail::check_teleport(options.teleport, caller);
  detail::check_tolerance(options.tolerance, caller);
  work.ranks.start(g, seeds, caller);
  work.push.start(work.ranks, options.walk == walk::lazy ? detail::plain_teleport(options.teleport)
                                                         : options.teleport);
  work.push.refine(g, work.ranks, options.tolerance);
  return {work.ranks.list<ranked_vertex<vertex_t<G>>>(), work.push.residual(work.ranks)};
}

/// The same, with a workspace of its own, which costs O(n) more.
template <undirected_graph G>
[[nodiscard]] diffusion_result<vertex_t<G>> personalized_pagerank(
    const G& g, const vertex_span<G>& seeds, const pagerank_options& options = {}) {
  pagerank_workspace work;
  return cheeger::personalized_pagerank(g, seeds, work, options);
}

}  // namespace cheeger
