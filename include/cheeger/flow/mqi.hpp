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
#include <cheeger/support/detail/wide_integer.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cheeger {

namespace detail {

inline constexpr double above_rounding_error = 1e-12;

/// Measures the set, or the rest of the graph if that has less volume.
template <undirected_graph G>
[[nodiscard]] community_for<G> measure_start(const G& g, vertex_span<G> members,
                                             measure_workspace& work) {
  auto start = cheeger::measure(g, members, work);
  if (is_over_half(start.volume, cheeger::total_volume(g))) return measure_rest(g, work);
  return start;
}

/// A ratio as the reward for a unit of volume: never above it, so that ties end the search.
template <class Capacity, class Volume>
[[nodiscard]] Capacity price_of(cut_ratio<Volume> ratio, Capacity scale) {
  if constexpr (std::floating_point<Capacity>) {
    return scale * ratio.value() * (1 - above_rounding_error);
  } else {
    return scale * ratio.cut / ratio.volume;
  }
}

/// Returns the best subset of the region, or nothing if none has a ratio below `bar`; a low bar
/// saves the first steps. `cuts` holds the region at this scale. Calls on_step() after each minimum
/// cut.
template <undirected_graph G, class Capacity, class OnStep>
std::vector<vertex_t<G>> run_mqi(const G& g, vertex_span<G> region, Capacity scale,
                                 cut_ratio<volume_t<G>> bar,
                                 nested_cuts<volume_t<G>, Capacity>& cuts, OnStep&& on_step) {
  std::size_t outside_best = cuts.score() < bar ? 0 : region.size();
  bar = std::min(bar, cuts.score());
  for (Capacity price = 0; bar.cut > 0;) {
    const Capacity change = price_of(bar, scale) - price;
    price += change;
    cuts.shrink(g, region,
                [&](node /*u*/, auto degree) { return change * static_cast<Capacity>(degree); });
    on_step();
    const auto score = cuts.score();
    if (!(score < bar)) break;
    bar = score;
    outside_best = cuts.fallen().size();
  }
  std::vector<vertex_t<G>> members;
  if (outside_best == region.size()) return members;
  for (const node u : cuts.fallen().subspan(outside_best)) members.push_back(region[u]);
  for (const node u : cuts.remaining()) members.push_back(region[u]);
  return members;
}

/// Networks mostly have a subset far better than the start, and MQI's first steps, on large sets
/// at high prices, cost the most. This tries low prices first, with the flow reversed: then many
/// small supplies merge on their way out of the set, in about one pass. Where some are trapped,
/// the trapped part holds the best subset, and is returned. Otherwise the whole set is.
template <undirected_graph G, class Capacity>
std::vector<vertex_t<G>> narrow_down(const G& g, const community_for<G>& start, Capacity scale,
                                     flow_network<Capacity>& network) {
  network.assign(g, start.members, scale);
  for (const node u : network.remaining()) network.add_supply(u, -2 * network.excess(u));
  const auto full = price_of<Capacity, volume_t<G>>({start.cut, start.volume}, scale);
  Capacity price = 0;
  for (const int discount : {8, 2}) {
    const Capacity rise = full / discount - price;
    price += rise;
    for (const node u : network.remaining()) {
      network.add_supply(u, rise * static_cast<Capacity>(cheeger::degree(g, start.members[u])));
    }
    network.drain();
    std::vector<vertex_t<G>> trapped;
    for (const node u : network.fallen()) {
      if (cheeger::num_neighbors(g, start.members[u]) > 0) trapped.push_back(start.members[u]);
    }
    if (!trapped.empty()) return trapped;
  }
  return start.members;
}

}  // namespace detail

/// Reuse it between calls, one for each thread, so that a call costs only what it touches.
struct mqi_workspace {
  measure_workspace measure;
  detail::nested_cuts<double> decimal;
  detail::nested_cuts<std::int64_t, std::int64_t> narrow;
  detail::nested_cuts<std::int64_t, detail::int128> wide;
};

namespace detail {

/// MQI from a measured set with at most half of the volume.
template <undirected_graph G>
[[nodiscard]] community_for<G> best_subset(const G& g, const community_for<G>& start,
                                           mqi_workspace& work) {
  if (start.cut == 0) return start;
  const auto solve = [&](auto scale, auto& cuts) {
    const auto region = detail::narrow_down(g, start, scale, cuts.network());
    cuts.assign(g, region, scale);
    const auto best = detail::run_mqi(g, region, scale, {1, 0}, cuts, [] {});
    return cheeger::measure(g, best, work.measure);
  };
  if constexpr (std::floating_point<volume_t<G>>) {
    return solve(1.0, work.decimal);
  } else {
    // Two different ratios differ by more than 1 / volume^2, so at that scale no rounded price
    // passes over a better subset. No excess or residual is above `heaviest` times the scale.
    const int128 scale = int128{start.volume} * start.volume;
    const std::int64_t heaviest = weighted_graph<G> ? start.volume : start.cut + 2;
    if (scale <= (std::int64_t{1} << 62U) / heaviest) {
      return solve(static_cast<std::int64_t>(scale), work.narrow);
    }
    return solve(std::min(scale, (int128{1} << 126U) / heaviest), work.wide);
  }
}

}  // namespace detail

/// The subset of least conductance, which is the set itself if no subset is better. A set with more
/// than half of the volume is replaced by the rest of the graph, which has the same conductance.
/// Exact for integer weights up to a volume of 4e12; for floating weights to a relative 1e-12.
/// Throws std::invalid_argument if the set or the rest has no volume.
template <undirected_graph G>
[[nodiscard]] community_for<G> mqi(const G& g, vertex_span<G> members, mqi_workspace& work) {
  return detail::best_subset(g, detail::measure_start(g, members, work.measure), work);
}

template <undirected_graph G>
[[nodiscard]] community_for<G> mqi(const G& g, vertex_span<G> members) {
  mqi_workspace work;
  return cheeger::mqi(g, members, work);
}

}  // namespace cheeger
