// Splitting a graph, or a part of one, in two: by the multilevel method that partition/bisect.hpp
// describes, or by a caller's bisector. Every bisection in the library is set up here.
#pragma once
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/partition/bisector.hpp>
#include <cheeger/partition/detail/clustering.hpp>
#include <cheeger/partition/detail/two_way_cut.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// The first four are as in bisect_options. The share is that of side 1.
struct bisection_plan {
  double share;
  double tolerance;
  int tries;
  std::uint64_t seed;
  bool by_count = false;             ///< Whether to balance numbers of nodes, and not volumes.
  const bisector* custom = nullptr;  ///< Null or empty for the multilevel method.
};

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

/// Clusters whose volumes are small compared with either side of the cut. They are also kept to 64
/// times the mean node's volume, unless that stalls, as it does when hubs cannot take their leaves.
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

template <class Weight>
[[nodiscard]] sides choose_sides(level_view<Weight> on, const bisection_plan& plan) {
  if (plan.custom == nullptr || !*plan.custom) {
    const double total = std::accumulate(on.volumes.begin(), on.volumes.end(), 0.0);
    const double target = plan.share * total;
    const double slack = plan.tolerance * std::min(target, total - target);
    random_stream random(plan.seed);
    return cut_by_levels(on, {target - slack, target + slack, total}, plan.tries, random);
  }
  const std::vector<double> volumes(on.volumes.begin(), on.volumes.end());
  std::span<const double> weights;
  if constexpr (working_graph<Weight>::is_weighted) weights = on.graph.weights();
  sides side = (*plan.custom)({on.graph.offsets(), on.graph.heads(), weights, volumes, plan.share,
                               plan.tolerance, plan.seed});
  require(side.size() == volumes.size(), "community_profile: the bisector gave ", side.size(),
          " sides for ", volumes.size(), " vertices");
  const int highest = std::ranges::max(side);
  require(highest <= 1, "community_profile: the bisector's sides must be 0 or 1, got ", highest);
  return side;
}

/// The vertices on side 0 and on side 1 of `part`, which has two nodes or more and may be g itself.
/// Its node u is the vertex vertex_of(u) of g, and counts with its degree there. Neither side is
/// empty, so that splitting again and again comes to an end.
template <undirected_graph G, class Weight, class VertexOf = std::identity>
[[nodiscard]] auto bisect_part(const G& g, const working_graph<Weight>& part,
                               const bisection_plan& plan, VertexOf vertex_of = {}) {
  std::vector<weight_sum_t<Weight>> volumes(num_vertices(part), 1);
  for (node u = 0; u < volumes.size() && !plan.by_count; ++u) {
    volumes[u] = static_cast<weight_sum_t<Weight>>(cheeger::degree(g, vertex_of(u)));
  }
  sides side = choose_sides<Weight>({part, volumes}, plan);
  if (std::ranges::min(side) == std::ranges::max(side)) side[0] ^= 1U;
  std::array<std::vector<vertex_t<G>>, 2> halves;
  for (node u = 0; u < side.size(); ++u) halves[side[u]].push_back(vertex_of(u));
  return halves;
}

/// The same for the subgraph on the members.
template <undirected_graph G>
[[nodiscard]] auto bisect_members(const G& g, span_of<G> members, const bisection_plan& plan,
                                  renumbering<node>& position) {
  return bisect_part(g, induce<node, working_weight_t<G>>(g, members, position), plan,
                     [&](node u) { return members[u]; });
}

}  // namespace cheeger::detail
