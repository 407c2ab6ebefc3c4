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
#include <cheeger/flow/mqi.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <utility>
#include <vector>

namespace cheeger {

struct local_flow_improve_options {
  static constexpr double max_locality = 1e12;

  /// The papers' delta. The search adds at most the start's volume over this, so 0 gives
  /// FlowImprove, and a large one MQI.
  double locality = 0.3;
};

/// Reuse it between calls, one for each thread, so that a call costs only what it touches.
struct flow_improve_workspace {
  mqi_workspace mqi;
  detail::growing_region region;
};

/// The set of least quotient, or the start if none is better; its conductance is never higher. A
/// start with more than half of the volume is replaced by the rest of the graph. Reads the edges of
/// a volume of at most vol(start) * (1 + 1 / locality), and the degrees at their ends.
/// Throws std::invalid_argument on a bad option, or if the start or the rest has no volume.
template <undirected_graph G>
[[nodiscard]] community_for<G> local_flow_improve(const G& g, vertex_span<G> members,
                                                  flow_improve_workspace& work,
                                                  const local_flow_improve_options& options = {}) {
  detail::require(
      options.locality >= 0 && options.locality <= local_flow_improve_options::max_locality,
      "local_flow_improve: locality must be from 0 to ", local_flow_improve_options::max_locality,
      ", got ", options.locality);
  measure_workspace& measuring = work.mqi.measure;
  const auto start = detail::measure_start(g, members, measuring);
  // A subset's quotient is its conductance, and MQI gets there sooner than the steps below.
  auto subset = detail::best_subset(g, start, work.mqi);
  if (subset.cut == 0) return subset;
  const auto volume = static_cast<double>(start.volume);
  const auto rest = static_cast<double>(cheeger::total_volume(g) - start.volume);
  // The margin ends the search on a tie, and leaves some demand over when the locality is 0.
  constexpr double margin = 1 + detail::above_rounding_error;
  const double penalty = margin * (volume / rest + options.locality);
  double scale = margin / subset.conductance;
  work.region.assign(g, start.members, penalty, scale);

  std::vector<vertex_t<G>> best;
  std::vector<vertex_t<G>> side;
  while (true) {
    side.clear();
    volume_t<G> kept = 0;
    volume_t<G> added = 0;
    for (const detail::node u : work.region.source_side(g)) {
      const auto vertex = static_cast<vertex_t<G>>(work.region.vertex_of(u));
      const auto degree = cheeger::degree(g, vertex);
      (u < start.size() ? kept : added) += degree;
      if (degree > 0) side.push_back(vertex);
    }
    detail::mark_members(g, side, measuring.inside, "local_flow_improve");
    const auto cut = static_cast<double>(detail::measure_marked(g, side, measuring.inside).cut);
    // Only rounding could put the first above the second, and let the whole graph win.
    const double denominator =
        std::min(static_cast<double>(kept) - penalty * static_cast<double>(added),
                 static_cast<double>(detail::lesser_volume(g, kept + added, measuring.inside)));
    if (!(scale * cut < denominator)) break;
    best.swap(side);
    if (cut == 0) break;
    scale = margin * denominator / cut;
    work.region.widen(scale);
  }
  return best.empty() ? std::move(subset) : cheeger::measure(g, best, measuring);
}

template <undirected_graph G>
[[nodiscard]] community_for<G> local_flow_improve(const G& g, vertex_span<G> members,
                                                  const local_flow_improve_options& options = {}) {
  flow_improve_workspace work;
  return cheeger::local_flow_improve(g, members, work, options);
}

/// The same at a locality of 0. It may read the whole graph, and return its larger side.
template <undirected_graph G>
[[nodiscard]] community_for<G> flow_improve(const G& g, vertex_span<G> members,
                                            flow_improve_workspace& work) {
  return cheeger::local_flow_improve(g, members, work, {.locality = 0});
}

template <undirected_graph G>
[[nodiscard]] community_for<G> flow_improve(const G& g, vertex_span<G> members) {
  flow_improve_workspace work;
  return cheeger::flow_improve(g, members, work);
}

}  // namespace cheeger
