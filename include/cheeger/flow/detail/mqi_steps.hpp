// The steps of MQI, whose method flow/mqi.hpp describes. Lambda is the ratio r of that description.
#pragma once
#include <cheeger/flow/detail/nested_cuts.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/support/detail/wide_integer.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cheeger::detail {

inline constexpr double above_rounding_error = 1e-12;

/// Measures the set, or the rest of the graph if that has less volume.
template <undirected_graph G>
[[nodiscard]] community_for<G> measure_start(const G& g, vertex_span<G> members,
                                             measure_workspace& work) {
  auto start = cheeger::measure(g, members, work);
  if (is_over_half(start.volume, cheeger::total_volume(g))) return measure_rest(g, work);
  return start;
}

/// A ratio in units of capacity. It is rounded down, so that ties end the search.
template <class Capacity, class Volume>
[[nodiscard]] Capacity lambda_of(cut_ratio<Volume> ratio, Capacity scale) {
  if constexpr (std::floating_point<Capacity>) {
    return scale * ratio.value() * (1 - above_rounding_error);
  } else {
    return scale * ratio.cut / ratio.volume;
  }
}

/// Returns the best subset of the region, or nothing if none has a ratio below `threshold`; a low
/// threshold saves the first steps. `cuts` holds the region at this scale. Calls on_step() after
/// each minimum cut.
template <undirected_graph G, class Capacity, class OnStep>
std::vector<vertex_t<G>> run_mqi(const G& g, vertex_span<G> region, Capacity scale,
                                 cut_ratio<volume_t<G>> threshold,
                                 nested_cuts<volume_t<G>, Capacity>& cuts, OnStep&& on_step) {
  std::size_t outside_best = cuts.score() < threshold ? 0 : region.size();
  threshold = std::min(threshold, cuts.score());
  for (Capacity lambda = 0; threshold.cut > 0;) {
    const Capacity change = lambda_of(threshold, scale) - lambda;
    lambda += change;
    cuts.shrink(g, region,
                [&](node /*u*/, auto degree) { return change * static_cast<Capacity>(degree); });
    on_step();
    const auto score = cuts.score();
    if (!(score < threshold)) break;
    threshold = score;
    outside_best = cuts.removed().size();
  }
  std::vector<vertex_t<G>> members;
  if (outside_best == region.size()) return members;
  for (const node u : cuts.removed().subspan(outside_best)) members.push_back(region[u]);
  for (const node u : cuts.remaining()) members.push_back(region[u]);
  return members;
}

/// Networks mostly have a subset far better than the start, and MQI's first steps, on large sets
/// at high lambdas, cost the most. This tries low lambdas first, with the flow reversed: then many
/// small supplies merge on their way out of the set, in about one pass. Where some are trapped,
/// the trapped part holds the best subset, and is returned. Otherwise the whole set is.
template <undirected_graph G, class Capacity>
std::vector<vertex_t<G>> narrow_down(const G& g, const community_for<G>& start, Capacity scale,
                                     flow_network<Capacity>& network) {
  network.assign(g, start.members, scale);
  for (const node u : network.remaining()) network.add_supply(u, -2 * network.excess(u));
  const auto full = lambda_of<Capacity, volume_t<G>>({start.cut, start.volume}, scale);
  Capacity lambda = 0;
  for (const int divisor : {8, 2}) {
    const Capacity rise = full / divisor - lambda;
    lambda += rise;
    for (const node u : network.remaining()) {
      network.add_supply(u, rise * static_cast<Capacity>(cheeger::degree(g, start.members[u])));
    }
    network.drain();
    std::vector<vertex_t<G>> trapped;
    for (const node u : network.removed()) {
      if (cheeger::num_neighbors(g, start.members[u]) > 0) trapped.push_back(start.members[u]);
    }
    if (!trapped.empty()) return trapped;
  }
  return start.members;
}

struct mqi_scratch {
  measure_workspace measure;
  nested_cuts<double> floating;
  nested_cuts<std::int64_t, std::int64_t> narrow;
  nested_cuts<std::int64_t, int128> wide;
};

/// MQI from a measured set with at most half of the volume.
template <undirected_graph G>
[[nodiscard]] community_for<G> best_subset(const G& g, const community_for<G>& start,
                                           mqi_scratch& work) {
  if (start.cut == 0) return start;
  const auto solve = [&](auto scale, auto& cuts) {
    const auto region = detail::narrow_down(g, start, scale, cuts.network());
    cuts.assign(g, region, scale);
    const auto best = detail::run_mqi(g, region, scale, {1, 0}, cuts, [] {});
    return cheeger::measure(g, best, work.measure);
  };
  if constexpr (std::floating_point<volume_t<G>>) {
    return solve(1.0, work.floating);
  } else {
    // Two different ratios differ by more than 1 / volume^2, so at that scale no rounded lambda
    // passes over a better subset. No excess or residual is above `heaviest` times the scale.
    const int128 scale = int128{start.volume} * start.volume;
    const std::int64_t heaviest = weighted_graph<G> ? start.volume : start.cut + 2;
    if (scale <= (std::int64_t{1} << 62U) / heaviest) {
      return solve(static_cast<std::int64_t>(scale), work.narrow);
    }
    return solve(std::min(scale, (int128{1} << 126U) / heaviest), work.wide);
  }
}

}  // namespace cheeger::detail
