// Multilevel bisection: contract clusters until the graph is small, cut that, and refine the cut
// on the way back. Karypis and Kumar, SIAM J. Sci. Comput. 20(1), 1998.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/partition/detail/clustering.hpp>
#include <cheeger/partition/detail/level.hpp>
#include <cheeger/partition/detail/two_way_cut.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numeric>
#include <utility>
#include <vector>

namespace cheeger {

struct bisect_options {
  double share = 0.5;       ///< Of the total volume, for the side returned. Between 0 and 1.
  double tolerance = 0.03;  ///< How far the lesser side's volume may stray, relatively. 0 to 1.
  int tries = 8;            ///< Cuts of the coarsest graph to choose from. At least 1.
  std::uint64_t seed = 1;
};

namespace detail {

/// The subgraph on the members, with their degrees in the whole graph as volumes.
template <undirected_graph G>
[[nodiscard]] level<working_weight_t<G>> make_level(const G& g, vertex_span<G> members,
                                                    renumbering<node>& position) {
  level<working_weight_t<G>> made{induce<node, working_weight_t<G>>(g, members, position), {}};
  made.volumes.reserve(members.size());
  for (const auto u : members) {
    made.volumes.push_back(static_cast<weight_sum_t<working_weight_t<G>>>(cheeger::degree(g, u)));
  }
  return made;
}

/// The best of a few greedy cuts from random nodes.
template <class Weight>
[[nodiscard]] sides cut_directly(level_view<Weight> on, volume_range range, int tries,
                                 random_stream& random) {
  sides best;
  cut_quality record{std::numeric_limits<double>::infinity(), 0};
  for (int i = 0; i < tries; ++i) {
    two_way_cut cut(on, sides(on.size()), range);
    cut.grow_from(random.below(on.size()));
    cut.refine();
    if (cut.quality() < record) {
      record = cut.quality();
      best = std::move(cut).release();
    }
  }
  return best;
}

/// Clusters that are light beside either side of the cut. They also grow by steps, unless that
/// stalls, as it does when hubs are too heavy to take their leaves.
template <class Weight>
[[nodiscard]] clustering cluster_for_bisection(level_view<Weight> fine, volume_range range,
                                               random_stream& random) {
  const auto up_to = [&](double max_volume) {
    return find_clusters(fine.graph, fine.volumes,
                         {.resolution = 1 / range.total, .max_volume = max_volume, .passes = 1},
                         random);
  };
  const double light = std::min(range.most, range.total - range.least) / 20;
  const double one_step = 64 * range.total / fine.size();
  if (one_step < light) {
    clustering clusters = up_to(one_step);
    if (clusters.count <= fine.size() / 4 * 3) return clusters;
  }
  return up_to(light);
}

/// Each call has at most 9/10 of its caller's nodes, so the depth is logarithmic.
template <class Weight>
// NOLINTNEXTLINE(misc-no-recursion)
[[nodiscard]] sides cut_by_levels(level_view<Weight> fine, volume_range range, int tries,
                                  random_stream& random) {
  constexpr node small_enough = 40;
  if (fine.size() <= small_enough) return cut_directly(fine, range, tries, random);
  const auto stalls = [](const clustering& next) {
    return next.count > next.cluster_of.size() - next.cluster_of.size() / 10;
  };
  clustering clusters = cluster_for_bisection(fine, range, random);
  if (stalls(clusters)) return cut_directly(fine, range, tries, random);

  auto contracted = contract(fine.graph, fine.volumes, clusters);
  while (is_bulky(contracted.graph, fine.graph)) {
    const clustering next = cluster_for_bisection(contracted.view(), range, random);
    if (stalls(next)) break;
    clusters.coarsen(next);
    contracted = {};
    contracted = contract(fine.graph, fine.volumes, clusters);
  }
  const sides coarse = cut_by_levels(contracted.view(), range, tries, random);
  contracted = {};
  sides projected(fine.size());
  for (node u = 0; u < fine.size(); ++u) projected[u] = coarse[clusters.cluster_of[u]];
  two_way_cut cut(fine, std::move(projected), range);
  cut.refine();
  return std::move(cut).release();
}

/// Moves one node across if all are on one side, so that splitting again and again comes to an end.
inline void use_both_sides(sides& side) {
  if (std::count(side.begin(), side.end(), side[0]) == std::ssize(side)) side[0] ^= 1U;
}

/// Requires two nodes or more, and leaves some on each side.
template <class Weight>
[[nodiscard]] sides bisect_level(level_view<Weight> whole, const bisect_options& options) {
  const double total = std::accumulate(whole.volumes.begin(), whole.volumes.end(), 0.0);
  const double target = options.share * total;
  const double slack = options.tolerance * std::min(target, total - target);
  random_stream random(options.seed);
  sides side = cut_by_levels(whole, {target - slack, target + slack, total}, options.tries, random);
  use_both_sides(side);
  return side;
}

}  // namespace detail

/// A set of low conductance with about the given share of the volume, or as near to that as the
/// degrees allow. Vertices without edges are left out. Time about O(n + m).
/// Throws std::invalid_argument on a bad option, or if the graph has no edge.
template <undirected_graph G>
[[nodiscard]] community_for<G> bisect(const G& g, const bisect_options& options = {}) {
  detail::require(options.share > 0 && options.share < 1,
                  "bisect: share must be between 0 and 1, got ", options.share);
  detail::require(options.tolerance >= 0 && options.tolerance < 1,
                  "bisect: tolerance must be at least 0 and below 1, got ", options.tolerance);
  detail::require(options.tries >= 1, "bisect: tries must be at least 1, got ", options.tries);
  std::vector<vertex_t<G>> linked;
  for (std::size_t u = 0; u < cheeger::num_vertices(g); ++u) {
    if (cheeger::num_neighbors(g, u) > 0) linked.push_back(static_cast<vertex_t<G>>(u));
  }
  detail::require(!linked.empty(), "bisect: the graph has no edge");
  detail::check_working_size(linked.size());
  detail::renumbering<detail::node> position;
  const auto side = detail::bisect_level(detail::make_level(g, linked, position).view(), options);
  std::erase_if(linked, [&](auto u) { return side[position[u]] == 0; });
  return cheeger::measure(g, linked);
}

}  // namespace cheeger
