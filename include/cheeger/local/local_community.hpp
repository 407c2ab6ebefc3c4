// The community around some vertices, from sweeps of a diffusion that starts at them.
// Time and memory follow the part of the graph that it reaches, plus O(n) when the workspace has to
// grow.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/local/local_options.hpp>
#include <cheeger/local/local_search.hpp>

namespace cheeger {

/// A set that holds the seeds and at most half of the graph's volume, or else the seeds alone. By
/// default it is dense, has a low conductance and keeps most of the seeds' edges; with a size or a
/// tolerance, conductance alone decides. Throws std::invalid_argument on a bad option, no seeds, a
/// seed that is repeated or has no edges, or if no edge lies outside the seeds, and
/// std::out_of_range on a seed that is not a vertex.
template <undirected_graph G>
[[nodiscard]] local_result_for<G> local_community(const G& g, vertex_span<G> seeds,
                                                  local_workspace& work,
                                                  const local_options& options = {}) {
  return detail::local_search<G>(g, seeds, work, options).run();
}

template <undirected_graph G>
[[nodiscard]] local_result_for<G> local_community(const G& g, vertex_span<G> seeds,
                                                  const local_options& options = {}) {
  local_workspace work;
  return cheeger::local_community(g, seeds, work, options);
}

}  // namespace cheeger
