// The subsets of a region that minimise cut - rewards, as the nodes' rewards fall. They are nested,
// so one flow network serves them all. MQI, which flow/mqi.hpp describes, is the case in which each
// reward is lambda times the degree, and lambda is the ratio to beat.
#pragma once
#include <cheeger/flow/detail/flow_network.hpp>
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/measures/detail/cut_sums.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cheeger::detail {

/// Node i is region[i]. The current set starts as the whole region, with no rewards.
template <class Volume, class Capacity = double>
class nested_cuts {
 public:
  /// Cuts count `scale` times their weight.
  template <undirected_graph G>
  void assign(const G& g, span_of<G> region, Capacity scale = 1) {
    network_.assign(g, region, scale);
    shares_.resize(region.size());
    for (node u = 0; u < region.size(); ++u) {
      shares_[u] = {static_cast<Volume>(network_.excess(u) / scale), cheeger::degree(g, region[u])};
    }
    removed_counts_.assign(1, 0);
  }

  /// Adds change(node, degree) to each reward, and shrinks to the least subset that is then best.
  /// After the first call no change may be positive.
  template <undirected_graph G, class Change>
  void shrink(const G& g, span_of<G> region, Change&& change) {
    for (const node u : remaining()) network_.add_supply(u, -change(u, shares_[u].volume));
    network_.drain();
    const auto newly_removed = removed().subspan(removed_counts_.back());
    removed_counts_.push_back(removed().size());
    if (remaining().empty()) return;
    for (const node u : newly_removed) {
      for_each_neighbor(g, region[u], [&](auto neighbor, Volume weight) {
        const node v = network_.node_of(neighbor);
        if (v != no_node) shares_[v].cut += weight;
      });
    }
  }

  /// The current set's cut and volume. They are summed afresh, since differences of floating
  /// weights would drift.
  [[nodiscard]] cut_ratio<Volume> score() const {
    cut_ratio<Volume> sum;
    for (const node u : remaining()) {
      sum.cut += shares_[u].cut;
      sum.volume += shares_[u].volume;
    }
    return sum;
  }

  [[nodiscard]] std::span<const node> remaining() const { return network_.remaining(); }
  [[nodiscard]] std::span<const node> removed() const { return network_.removed(); }
  /// How many nodes had been removed at the start, which is 0, and after each shrink().
  [[nodiscard]] std::span<const std::size_t> removed_counts() const { return removed_counts_; }

  /// The vertices of an earlier set, from which only this many nodes had been removed.
  template <class Vertex>
  [[nodiscard]] std::vector<Vertex> members_at(std::size_t count,
                                               std::span<const Vertex> region) const {
    std::vector<Vertex> members;
    for (const node u : removed().subspan(count)) members.push_back(region[u]);
    for (const node u : remaining()) members.push_back(region[u]);
    return members;
  }

  /// Lends the network to another job between two regions, which then needs no memory of its own.
  [[nodiscard]] flow_network<Capacity>& network() { return network_; }

 private:
  flow_network<Capacity> network_;
  std::vector<cut_ratio<Volume>> shares_;  ///< What each node adds to the current set's score.
  std::vector<std::size_t> removed_counts_;
};

inline constexpr double above_rounding_error = 1e-12;

/// Measures the set, or the rest of the graph if that has less volume.
template <undirected_graph G>
[[nodiscard]] community_for<G> measure_start(const G& g, span_of<G> members,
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
/// threshold saves the first steps. `cuts` holds the region at this scale.
template <undirected_graph G, class Capacity>
std::vector<vertex_t<G>> run_mqi(const G& g, span_of<G> region, Capacity scale,
                                 cut_ratio<volume_t<G>> threshold,
                                 nested_cuts<volume_t<G>, Capacity>& cuts) {
  std::size_t outside_best = cuts.score() < threshold ? 0 : region.size();
  threshold = std::min(threshold, cuts.score());
  for (Capacity lambda = 0; threshold.cut > 0;) {
    const Capacity change = lambda_of(threshold, scale) - lambda;
    lambda += change;
    cuts.shrink(g, region,
                [&](node /*u*/, auto degree) { return change * static_cast<Capacity>(degree); });
    const auto score = cuts.score();
    if (!(score < threshold)) break;
    threshold = score;
    outside_best = cuts.removed().size();
  }
  if (outside_best == region.size()) return {};
  return cuts.members_at(outside_best, region);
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
    const auto best = detail::run_mqi(g, region, scale, {1, 0}, cuts);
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
