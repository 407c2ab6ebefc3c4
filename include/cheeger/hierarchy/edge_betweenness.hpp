// Edge betweenness: for each edge, the shortest paths that use it. A pair of vertices with several
// shortest paths shares one unit among them.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/hierarchy/detail/betweenness/folded_fragment.hpp>
#include <cheeger/hierarchy/detail/betweenness/fragment.hpp>
#include <cheeger/hierarchy/detail/betweenness/path_scores.hpp>
#include <cheeger/support/detail/progress_meter.hpp>
#include <cheeger/support/detail/vectors.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/progress.hpp>

#include <cstddef>
#include <vector>

namespace cheeger {

/// The options of edge_betweenness.
struct betweenness_options {
  bool lengths = false;  ///< Whether weights are the lengths of edges. Otherwise paths count hops.
  cheeger::executor executor{};  ///< Runs the searches. By default they run on the calling thread.
  progress_callback progress{};  ///< Is told the share of the searches that is done.
};

/// An edge with its betweenness.
template <class Vertex>
struct scored_edge {
  Vertex source;       ///< The end with the lower number.
  Vertex target;       ///< The end with the higher number.
  double betweenness;  ///< The shortest paths that use it, over unordered pairs of vertices.
  bool operator==(const scored_edge&) const = default;  ///< Compares every field.
};

namespace detail {

template <class Vertex>
[[nodiscard]] scored_edge<Vertex> with_score(const fragment_edge& edge, double betweenness) {
  return {static_cast<Vertex>(edge.u), static_cast<Vertex>(edge.v), betweenness};
}

}  // namespace detail

/// Gives every edge with its betweenness, by rising source and then target. Each unordered pair of
/// vertices counts once. The bits are the same on any number of threads and any instruction set.
/// @throws stopped_error if the progress callback stops it.
/// @throws std::length_error if g has 2^29 edges or more, or 2^32 - 1 vertices or more.
/// @cost O(n m) time, or O(n m log n) with lengths, and O(n + m) memory for each thread.
template <undirected_graph G>
[[nodiscard]] std::vector<scored_edge<vertex_t<G>>> edge_betweenness(
    const G& g, const betweenness_options& options = {}) {
  const auto edges = detail::numbered_edges(g);
  std::vector<scored_edge<vertex_t<G>>> scored(edges.size());
  const auto record = [&](detail::node id, double score) {
    scored[id] = detail::with_score<vertex_t<G>>(edges[id], score);
  };
  detail::progress_meter meter(options.progress);
  detail::search_context context(options.executor, detail::widest_vectors(), meter);
  for (const auto& part :
       detail::fragments_of(static_cast<detail::node>(cheeger::num_vertices(g)), edges)) {
    detail::folded_fragment folded(part, options.lengths && weighted_graph<G>);
    detail::path_scores core(folded.core(), context, 0);
    core.recount(static_cast<double>(part.edges.size()) / static_cast<double>(edges.size()));
    if (meter.stopped()) throw stopped_error("edge_betweenness was stopped");
    for (std::size_t e = 0; e < core.scores().size(); ++e)
      record(folded.core_edges()[e].id, core.scores()[e]);
    for (const auto& pendant_edge : folded.pendant_edges())
      record(pendant_edge.edge.id, folded.betweenness(pendant_edge));
  }
  return scored;
}

}  // namespace cheeger
