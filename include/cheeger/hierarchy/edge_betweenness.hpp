// Edge betweenness: for each edge, the shortest paths that use it. A pair of vertices with several
// shortest paths shares one unit among them.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/hierarchy/detail/betweenness/folded_fragment.hpp>
#include <cheeger/hierarchy/detail/betweenness/fragment.hpp>
#include <cheeger/hierarchy/detail/betweenness/path_scores.hpp>
#include <cheeger/hierarchy/girvan_newman_options.hpp>
#include <cheeger/support/detail/progress_meter.hpp>
#include <cheeger/support/detail/vectors.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/progress.hpp>

#include <cstddef>
#include <vector>

namespace cheeger {

struct betweenness_options {
  bool lengths = false;  ///< Weights are lengths of edges. Otherwise paths count hops.
  cheeger::executor executor{};
  progress_callback progress{};  ///< A stopped call returns no edges.
};

/// Every edge with its betweenness over unordered pairs, by rising source and then target.
/// Time O(n m), or O(n m log n) with lengths; the same bits on any threads and instruction set.
template <undirected_graph G>
[[nodiscard]] std::vector<scored_edge<vertex_t<G>>> edge_betweenness(
    const G& g, const betweenness_options& options = {}) {
  const auto edges = detail::numbered_edges(g);
  std::vector<scored_edge<vertex_t<G>>> scored(edges.size());
  const auto record = [&](detail::node id, double score) {
    scored[id] = detail::with_score<vertex_t<G>>(edges[id], score);
  };
  detail::progress_meter meter(options.progress);
  detail::search_team team(options.executor, detail::widest_vectors(), meter);
  for (const auto& part :
       detail::fragments_of(static_cast<detail::node>(cheeger::num_vertices(g)), edges)) {
    detail::folded_fragment folded(part, options.lengths && weighted_graph<G>);
    detail::path_scores core(folded.core(), team, 0);
    core.recount(static_cast<double>(part.edges.size()) / static_cast<double>(edges.size()));
    if (meter.stopped()) return {};
    for (std::size_t e = 0; e < core.scores().size(); ++e)
      record(folded.core_edges()[e].id, core.scores()[e]);
    for (const auto& twig : folded.twigs()) record(twig.edge.id, folded.betweenness(twig));
  }
  return scored;
}

}  // namespace cheeger
