// The moves that work on single nodes, by walks and minimum cuts.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/local/sweep_cut.hpp>
#include <cheeger/partition/detail/bisection.hpp>
#include <cheeger/profile/detail/search/workbench.hpp>
#include <cheeger/support/detail/marker.hpp>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// Swings a set above and below its size, less far each time. It trades its worst nodes for better
/// ones, and fills the bins nearby.
template <class Weight>
void swing(move_context<Weight>& c, std::span<const node> members, int cycles, bool offer_pieces) {
  set_walk<Weight>& walk = c.bench.walk;
  walk.start(members);
  const auto score = walk.score();
  double reach = c.between(0.2, 0.6);
  for (int i = 0; i < cycles; ++i) {
    const double price = c.price_for(score);
    walk.grow(scaled(members.size(), 1 + reach) + 4, price, c.found.best);
    if (offer_pieces && i == 0) c.bench.offer_pieces(walk.trail(), c.found);
    walk.shrink(scaled(members.size(), 1 / (1 + reach)), price, c.found.best);
    reach *= 0.75;
  }
  if (offer_pieces) c.bench.offer_pieces(walk.trail(), c.found);
}

/// Finds the best boundary near that of a set, by minimum cuts in a widened copy.
template <class Weight>
void recut(move_context<Weight>& c, std::span<const node> members,
           cut_ratio<weight_sum_t<Weight>> score) {
  c.bench.region.assign(members);
  c.bench.widen(c.between(0.2, 0.6));
  if (!c.bench.can_cut_down()) return swing(c, members, 2, true);
  const double cut_per_node = static_cast<double>(score.cut) / static_cast<double>(members.size());
  const reward_ladder ladder{score.value(), 0.2 * cut_per_node, 0.25 * cut_per_node,
                             members.size() * 2 / 3};
  c.bench.offer_pieces(c.bench.cut_down(ladder, c.found.best), c.found);
}

/// Starts afresh from a bisection, which sees large cuts that no local step leads to.
template <class Weight>
void split(move_context<Weight>& c) {
  const working_graph<Weight>& graph = *c.bench.graph;
  const bool by_count = c.random.chance(0.5);
  const bisection_plan plan{.share = c.between(0.15, 0.5),
                            .tolerance = 0.2,
                            .tries = 4,
                            .seed = c.random.bits(),
                            .by_count = by_count};
  std::vector<node> nodes = std::move(bisect_part(graph, graph, plan)[1]);
  c.bench.region.assign(nodes);
  if (c.bench.region.share() > 0.5) nodes = c.records.best.complement(nodes);
  swing(c, nodes, 3, true);
}

/// Sweeps the nodes by degree. No set has more nodes than the lightest ones, so this reaches every
/// size that the profile has.
template <class Weight>
void sweep_by_degree(move_context<Weight>& c) {
  const working_graph<Weight>& graph = *c.bench.graph;
  std::vector<node> order(num_vertices(graph));
  std::iota(order.begin(), order.end(), node{0});
  std::ranges::stable_sort(order, {}, [&](node u) { return degree(graph, u); });
  std::vector<cut_ratio<weight_sum_t<Weight>>> scores;
  scores.reserve(order.size());
  marker inside;
  for_each_prefix(graph, order, inside, [&](auto score) {
    scores.push_back(score);
    return true;
  });
  c.found.best.offer_prefixes(order, scores);
  if (c.wants_connected) c.bench.offer_pieces(order, c.found);
}

}  // namespace cheeger::detail
