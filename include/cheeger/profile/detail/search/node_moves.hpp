// The moves that work on single nodes, greedily or by minimum cuts.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/local/sweep_cut.hpp>
#include <cheeger/partition/detail/bisection.hpp>
#include <cheeger/partition/detail/level.hpp>
#include <cheeger/profile/detail/search/move_workspace.hpp>
#include <cheeger/support/detail/marker.hpp>

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

struct greedy_options {
  int passes;
  bool track_connected = true;  ///< Whether the connected pieces of the sets are offered too.
};

/// Grows a set above its size and shrinks it below, less far in each pass. That trades its worst
/// nodes for better ones, and fills the bins nearby.
template <class Weight>
void grow_and_shrink(move_context<Weight>& c, std::span<const node> members,
                     greedy_options options) {
  greedy_set<Weight>& greedy = c.work.greedy;
  greedy.start(members);
  const auto score = greedy.score();
  double amplitude = c.between(0.2, 0.6);
  for (int i = 0; i < options.passes; ++i) {
    const double lambda = c.lambda_for(score);
    greedy.grow(scaled(members.size(), 1 + amplitude) + 4, lambda, c.found.best);
    if (options.track_connected && i == 0) c.work.offer_pieces(greedy.order(), c.found);
    greedy.shrink(scaled(members.size(), 1 / (1 + amplitude)), lambda, c.found.best);
    amplitude *= 0.75;
  }
  if (options.track_connected) c.work.offer_pieces(greedy.order(), c.found);
}

/// Finds the best boundary near that of a set, by minimum cuts on the set and its neighbours.
template <class Weight>
void refine_by_min_cuts(move_context<Weight>& c, std::span<const node> members,
                        cut_ratio<weight_sum_t<Weight>> score) {
  c.work.region.assign(members);
  c.work.add_neighbors(c.between(0.2, 0.6));
  if (!c.work.fits_min_cuts()) return grow_and_shrink(c, members, {.passes = 2});
  const double cut_per_node = static_cast<double>(score.cut) / static_cast<double>(members.size());
  const reward_schedule rewards{score.value(), 0.2 * cut_per_node, 0.25 * cut_per_node,
                                members.size() * 2 / 3};
  c.work.offer_pieces(c.work.offer_min_cuts(rewards, c.found.best), c.found);
}

/// Starts afresh from a bisection, which finds large cuts that no local step leads to.
template <class Weight>
void start_from_bisection(move_context<Weight>& c) {
  const working_graph<Weight>& graph = *c.work.graph;
  const bool by_count = c.random.chance(0.5);
  const bisection_plan plan{.share = c.between(0.15, 0.5),
                            .tolerance = 0.2,
                            .tries = 4,
                            .seed = c.random.bits(),
                            .by_count = by_count};
  std::vector<node> nodes = std::move(bisect_part(graph, graph, plan)[1]);
  c.work.region.assign(nodes);
  if (c.work.region.share() > 0.5) nodes = c.records.best.complement(nodes);
  grow_and_shrink(c, nodes, {.passes = 3});
}

/// Sweeps the nodes by degree. No set of a given volume has more nodes than those of least degree,
/// so this reaches every size that the profile has.
template <class Weight>
void sweep_by_degree(move_context<Weight>& c) {
  const working_graph<Weight>& graph = *c.work.graph;
  std::vector<node> order = nodes_below(num_vertices(graph));
  std::ranges::stable_sort(order, {}, [&](node u) { return degree(graph, u); });
  std::vector<cut_ratio<weight_sum_t<Weight>>> scores;
  scores.reserve(order.size());
  marker inside;
  for_each_prefix(graph, order, inside, [&](auto score) {
    scores.push_back(score);
    return true;
  });
  c.found.best.offer_prefixes(order, scores);
  if (c.wants_connected) c.work.offer_pieces(order, c.found);
}

}  // namespace cheeger::detail
