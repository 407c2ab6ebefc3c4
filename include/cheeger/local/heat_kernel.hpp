// The approximate heat kernel: where a walk of Poisson length ends, found one step at a time.
// After Kloster and Gleich, "Heat Kernel Based Community Detection", KDD 2014, with the error
// shared among the steps so that the bound on the work is least.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/local/detail/heat_flow.hpp>
#include <cheeger/local/detail/rank_table.hpp>
#include <cheeger/local/pagerank.hpp>

#include <string_view>

namespace cheeger {

/// Options of heat_kernel().
struct heat_options {
  double time = 5;  ///< The mean number of steps, from 0.001 to 500. More spreads further.
  /// No rank falls short by more than this times the vertex's degree. Positive; less takes longer.
  double tolerance = 1e-4;
};

/// Scratch space for heat_kernel(). Reuse it between calls, one for each thread, so that a call
/// costs only what it touches.
struct heat_workspace {
  /// @cond
  detail::rank_table ranks;
  detail::heat_flow heat;
  /// @endcond
};

/// The chance that a walk of Poisson length ends at each vertex. That is exp(-time * (I - W)) s,
/// for the plain walk W and a start s that the seeds share in proportion to degree. Each rank is
/// below the exact one by 0 to tolerance * degree, so at a high tolerance the list may be empty.
/// @throws std::invalid_argument on a bad option, no seeds, or a seed that is repeated or has no
/// edges.
/// @throws std::out_of_range if a seed is not a vertex.
/// @cost O((1 + time)^2 / tolerance) time without weights, however large the graph is.
template <undirected_graph G>
[[nodiscard]] diffusion_result<vertex_t<G>> heat_kernel(const G& g, const vertex_span<G>& seeds,
                                                        heat_workspace& work,
                                                        const heat_options& options = {}) {
  constexpr std::string_view caller = "heat_kernel";
  work.heat.set_time(options.time, caller);
  detail::check_tolerance(options.tolerance, caller);
  work.ranks.start(g, seeds, caller);
  work.heat.refine(g, work.ranks, options.tolerance);
  return {work.ranks.list<ranked_vertex<vertex_t<G>>>(), work.heat.residual()};
}

/// The same, with a workspace of its own, which costs O(n) more.
template <undirected_graph G>
[[nodiscard]] diffusion_result<vertex_t<G>> heat_kernel(const G& g, const vertex_span<G>& seeds,
                                                        const heat_options& options = {}) {
  heat_workspace work;
  return cheeger::heat_kernel(g, seeds, work, options);
}

}  // namespace cheeger
