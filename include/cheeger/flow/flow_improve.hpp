// FlowImprove and LocalFlowImprove: the best set near a given one, which may add vertices as well
// as drop them. Andersen and Lang, SODA 2008; Orecchia and Zhu, SODA 2014; Veldt, Gleich and
// Mahoney, ICML 2016.
//
// From a start R, both find the set S with the least quotient
//
//     cut(S) / (vol(S in R) - penalty * vol(S outside R)),
//     penalty = vol(R) / vol(rest) + locality,
//
// among those with a positive denominator. The quotient is at least the conductance of S, and
// equals it at R. A set beats the quotient q if and only if cut / q - denominator is negative for
// it. Each step finds the set where that is least, and takes its quotient for the next q. Only the
// capacities change, and they rise, so one flow serves all steps.
#pragma once
#include <cheeger/flow/detail/growing_region.hpp>
#include <cheeger/flow/detail/nested_cuts.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/support/detail/require.hpp>

#include <utility>

namespace cheeger {

/// Options of local_flow_improve().
struct local_flow_improve_options {
  static constexpr double max_locality = 1e12;  ///< The highest locality that is accepted.

  /// The papers' delta, from 0 to max_locality. The search adds at most the start's volume over
  /// this, so 0 gives FlowImprove, and a large one MQI.
  double locality = 0.3;
};

/// Scratch space for flow_improve() and local_flow_improve(). Reuse it between calls, one for each
/// thread, so that a call costs only what it touches.
struct flow_improve_workspace : detail::mqi_scratch {
  /// @cond
  detail::growing_region region;
  /// @endcond
};

/// The set of least quotient near a start, or the start if none is better. Its conductance is never
/// higher. A start with more than half of the volume is replaced by the rest of the graph.
/// @throws std::invalid_argument on a bad option or a repeated vertex, or if the start or the rest
/// has no volume.
/// @throws std::out_of_range if a member is not a vertex.
/// @cost A few maximum flows on a volume of at most vol(members) * (1 + 1 / locality).
template <undirected_graph G>
[[nodiscard]] community_for<G> local_flow_improve(const G& g, const vertex_span<G>& members,
                                                  flow_improve_workspace& work,
                                                  const local_flow_improve_options& options = {}) {
  detail::require(
      options.locality >= 0 && options.locality <= local_flow_improve_options::max_locality,
      "local_flow_improve: locality must be from 0 to ", local_flow_improve_options::max_locality,
      ", got ", options.locality);
  const auto start = detail::measure_start(g, members, work.measure);
  // A subset's quotient is its conductance, and MQI gets there sooner than the general steps.
  auto subset = detail::best_subset(g, start, work);
  if (subset.cut == 0) return subset;
  const auto best = detail::least_quotient_below(subset.conductance, g, start, options.locality,
                                                 work.region, work.measure.inside);
  return best.empty() ? std::move(subset) : cheeger::measure(g, best, work.measure);
}

/// The same, with a workspace of its own, which costs O(n) more.
template <undirected_graph G>
[[nodiscard]] community_for<G> local_flow_improve(const G& g, const vertex_span<G>& members,
                                                  const local_flow_improve_options& options = {}) {
  flow_improve_workspace work;
  return cheeger::local_flow_improve(g, members, work, options);
}

/// FlowImprove, which is local_flow_improve() at a locality of 0, and throws as that does. It may
/// return the larger side of the graph.
/// @cost A few maximum flows, on up to the whole graph.
template <undirected_graph G>
[[nodiscard]] community_for<G> flow_improve(const G& g, const vertex_span<G>& members,
                                            flow_improve_workspace& work) {
  return cheeger::local_flow_improve(g, members, work, {.locality = 0});
}

/// The same, with a workspace of its own, which costs O(n) more.
template <undirected_graph G>
[[nodiscard]] community_for<G> flow_improve(const G& g, const vertex_span<G>& members) {
  return cheeger::local_flow_improve(g, members, {.locality = 0});
}

}  // namespace cheeger
