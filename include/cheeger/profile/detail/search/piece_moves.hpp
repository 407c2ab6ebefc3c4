// The moves that add or remove whole pieces.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/partition/detail/cluster_tree.hpp>
#include <cheeger/profile/detail/best_per_bin.hpp>
#include <cheeger/profile/detail/scratch_budget.hpp>
#include <cheeger/profile/detail/search/move_workspace.hpp>
#include <cheeger/profile/detail/search/pieces.hpp>
#include <cheeger/profile/size_bins.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace cheeger::detail {

/// The pieces from which to make a set of about this size that beats this score.
template <class Weight>
[[nodiscard]] std::vector<piece<Weight>> useful_pieces(const std::vector<piece<Weight>>& pool,
                                                       std::size_t size,
                                                       cut_ratio<weight_sum_t<Weight>> score,
                                                       double lambda, random_stream& random) {
  // One large piece can crowd out many small ones that are better together.
  const double shortfall = random.uniform();
  const std::size_t largest = scaled(size, 1.2 - 1.1 * shortfall * random.uniform());
  const double highest_cost =
      2 * static_cast<double>(score.cut) / static_cast<double>(size) * (2 - lambda / score.value());
  return cheapest(pool, lambda, size, [&](std::size_t piece_size, double cost) {
    return piece_size <= largest && cost < highest_cost;
  });
}

/// Makes unions of separate pieces, which are the best large sets of most networks. The cost of a
/// piece depends on the ratio to beat, so this starts again for as long as that ratio falls fast.
template <class Weight>
void unite_pieces(move_context<Weight>& c, std::size_t bin,
                  const std::vector<piece<Weight>>& pool) {
  const std::size_t size = bin_start(bin);
  const std::size_t most = std::min(2 * size, num_vertices(*c.work.graph));
  const auto size_after = [&](std::size_t count) {
    return 8 * count > 5 * size && count < most ? count : 0;
  };
  node_list<Weight>& region = c.work.region;
  double before = 2;
  while (c.found.best[bin].score.value() < 0.8 * before) {
    const auto score = c.found.best[bin].score;
    before = score.value();
    // If half of the volume is used up before the size is reached, a lower lambda is tried.
    for (const double factor : {1.0, 0.25, 0.0, -1.0}) {
      const auto ranked = useful_pieces(pool, size, score, factor * score.value(), c.random);
      const auto choices = greedy_knapsack(ranked, {}, size, size_after, c.found.best, region);
      const bool ran_out = region.share() > 0.45;
      for (const auto& choice : choices) {
        region.assign(choice);
        c.found.best.offer(choice, region.measure());
      }
      if (!ran_out) break;
    }
  }
}

/// Adds well-separated pieces and single nodes to a bin's record until it has about doubled.
/// Minimum cuts then find the best subsets of that union.
template <class Weight>
void recombine(move_context<Weight>& c, std::size_t bin, const std::vector<piece<Weight>>& pool) {
  // The subsets go down to this share of the record's size. Less fills more bins, and takes longer.
  constexpr double least_share = 0.77;
  const auto& [score, members] = c.records.best[bin];
  const std::size_t size = members.size();
  const double cut_per_node = static_cast<double>(score.cut) / static_cast<double>(size);
  const double lambda = c.lambda_for(score);
  node_list<Weight>& region = c.work.region;
  region.assign(members);
  for (const auto& p : useful_pieces(pool, size, score, lambda, c.random)) {
    if (region.size() >= scaled(size, 1.7) || region.share() > 0.6) break;
    region.add(p.members);
  }
  c.work.greedy.start(region.nodes());
  c.work.greedy.grow(scaled(region.size(), 1.3), lambda, c.found.best);
  region.add(c.work.greedy.order());
  if (!c.work.fits_min_cuts()) {
    c.work.greedy.shrink(scaled(size, least_share), lambda, c.found.best);
    if (c.wants_connected) c.work.offer_pieces(c.work.greedy.order(), c.found);
    return;
  }
  // The bonus that gives a set of the record's size is the cut per node times the profile's slope,
  // which is below 1.
  const double slope = c.between(0.9, 1.15) + 1 - lambda / score.value();
  const reward_schedule rewards{lambda, slope * cut_per_node, 0.25 * cut_per_node,
                                scaled(size, least_share)};
  const auto order = c.work.offer_min_cuts(rewards, c.found.best);
  if (c.wants_connected) c.work.offer_pieces(order, c.found);
}

/// Removes clusters from a set, to beat the records in `to_beat`. An outstanding set less one
/// branch is often the best of a smaller bin.
template <class Weight>
void remove_clusters(move_context<Weight>& c, const typename best_per_bin_for<Weight>::record& set,
                     const best_per_bin_for<Weight>& to_beat, const cluster_tree<Weight>& tree) {
  const auto& [score, members] = set;
  const std::size_t size = members.size();
  node_list<Weight>& region = c.work.region;
  region.assign(members);
  const auto ranked = cheapest(clusters_within(*c.work.graph, region, tree), score.value(), size,
                               [](auto...) { return true; });
  const auto size_after = [&](std::size_t count) {
    return 5 * count < 3 * size ? size - count : 0;
  };
  for (const auto& choice : greedy_knapsack(ranked, score, scaled(size, c.between(0.2, 0.6)),
                                            size_after, to_beat, region)) {
    region.assign(choice);
    region.add(members);
    const auto rest = region.nodes().subspan(choice.size());
    const std::vector<node> kept(rest.begin(), rest.end());
    region.assign(kept);
    c.found.best.offer(kept, region.measure());
    if (&to_beat == &c.records.connected) c.work.offer_pieces(kept, c.found);
  }
}

/// The complement of a union with nearly half of the volume is mostly connected, and removing
/// clusters brings it below half.
template <class Weight>
void remove_clusters_from_rest(move_context<Weight>& c, std::size_t bin,
                               const cluster_tree<Weight>& tree) {
  const auto& [score, members] = c.records.best[bin];
  remove_clusters(
      c,
      {{score.cut, total_volume(*c.work.graph) - score.volume}, c.records.best.complement(members)},
      c.records.connected, tree);
}

/// Joins good clusters to a connected record, and then refines the union greedily.
template <class Weight>
void link_clusters(move_context<Weight>& c, std::size_t bin, const cluster_tree<Weight>& tree) {
  const auto& connected = c.records.connected;
  const auto& [score, members] = connected[bin];
  // The ratio to beat is that of the larger sizes, where it is higher.
  const auto ahead =
      connected[std::min(connected.bins() - 1, size_bin(scaled(members.size(), 1.3)))].score;
  const double ratio = (ahead.volume > 0 ? std::max(score, ahead) : score).value();
  node_list<Weight>& set = c.work.region;
  set.assign(members);
  c.work.linker.extend(*c.work.graph, tree, ratio * c.between(1, 1.5), scaled(members.size(), 1.6),
                       set);
  if (is_large(*c.work.graph)) c.work.linker = {};
  if (set.size() == members.size()) return;
  c.work.offer_pieces(set.nodes(), c.found);
  c.work.greedy.start(set.nodes());
  c.work.greedy.grow(scaled(set.size(), 1.1), ratio, c.found.best);
  c.work.greedy.shrink(scaled(members.size(), 0.8), ratio, c.found.best);
  c.work.offer_pieces(c.work.greedy.order(), c.found);
}

}  // namespace cheeger::detail
