// MQI: the subset of a set that has the least conductance, exactly, by a few minimum cuts.
// Lang and Rao, "A Flow-Based Method for Improving the Expansion or Conductance of Graph Cuts",
// IPCO 2004.
//
// A subset beats the ratio r if and only if cut - r * volume is negative for it. Each step finds
// the subset where that is least, and takes its ratio for the next r.
#pragma once
#include <cheeger/flow/detail/nested_cuts.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/measures/conductance.hpp>

namespace cheeger {

/// Scratch space for mqi(). Reuse it between calls, one for each thread, so that a call costs only
/// what it touches.
struct mqi_workspace : detail::mqi_scratch {};

/// The subset of least conductance, which is the set itself if no subset is better. A set with more
/// than half of the volume is replaced by the rest of the graph, which has the same conductance.
/// Exact for integer weights up to a volume of 4e12; for floating weights to a relative 1e-12.
/// @throws std::invalid_argument if a vertex is repeated, or the set or the rest has no volume.
/// @throws std::out_of_range if a member is not a vertex.
/// @cost A few maximum flows within the set. On networks that is near O(vol(members)) time.
template <undirected_graph G>
[[nodiscard]] community_for<G> mqi(const G& g, const vertex_span<G>& members, mqi_workspace& work) {
  return detail::best_subset(g, detail::measure_start(g, members, work.measure), work);
}

/// The same, with a workspace of its own, which costs O(n) more.
template <undirected_graph G>
[[nodiscard]] community_for<G> mqi(const G& g, const vertex_span<G>& members) {
  mqi_workspace work;
  return cheeger::mqi(g, members, work);
}

}  // namespace cheeger
