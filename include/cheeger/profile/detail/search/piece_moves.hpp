// The moves that add or remove whole pieces.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/partition/detail/cluster_tree.hpp>
#include <cheeger/profile/detail/best_per_bin.hpp>
#include <cheeger/profile/detail/scratch_budget.hpp>
#include <cheeger/profile/detail/search/pieces.hpp>
#include <cheeger/profile/detail/search/workbench.hpp>
#include <cheeger/profile/size_bins.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace cheeger::detail {

/// The pieces from which to make a set of about this size that beats this score.
template <class Weight>
[[nodiscard]] std::vector<piece<Weight>> ingredients(const std::vector<piece<Weight>>& pool,
                                                     std::size_t size,
                                                     cut_ratio<weight_sum_t<Weight>> score,
                                                     double price, random_stream& random) {
  // One large piece can crowd out many small ones that are better together.
  const double shortfall = random.uniform();
  const std::size_t largest = scaled(size, 1.2 - 1.1 * shortfall * random.uniform());
  const double dearest =
      2 * static_cast<double>(score.cut) / static_cast<double>(size) * (2 - price / score.value());
  return cheapest(pool, price, size, [&](std::size_t piece_size, double cost) {
    return piece_size <= largest && cost < dearest;
  });
}

/// Unions of separate pieces, which are the best large sets of most networks. Which pieces are
/// cheap depends on the ratio to beat, so it starts again while that falls fast.
template <class Weight>
void unite(move_context<Weight>& c, std::size_t bin, const std::vector<piece<Weight>>& pool) {
  const std::size_t size = bin_start(bin);
  const std::size_t most = std::min(2 * size, num_vertices(*c.bench.graph));
  const auto size_after = [&](std::size_t count) {
    return 8 * count > 5 * size && count < most ? count : 0;
  };
  node_list<Weight>& region = c.bench.region;
  double before = 2;
  while (c.found.best[bin].score.value() < 0.8 * before) {
    const auto score = c.found.best[bin].score;
    before = score.value();
    // If half of the volume is used up before the size is reached, volume must be worth less.
    for (const double worth : {1.0, 0.25, 0.0, -1.0}) {
      const auto ranked = ingredients(pool, size, score, worth * score.value(), c.random);
      const auto choices = pack(ranked, {}, size, size_after, c.found.best, region);
      const bool ran_out = region.share() > 0.45;
      for (const auto& choice : choices) {
        region.assign(choice);
        c.found.best.offer(choice, region.measure());
      }
      if (!ran_out) break;
    }
  }
}

/// Crosses a record with as much again of cheap pieces and nodes: minimum cuts pick the best of
/// all.
template <class Weight>
void gather(move_context<Weight>& c, std::size_t bin, const std::vector<piece<Weight>>& pool) {
  const auto& [score, members] = c.records.best[bin];
  const std::size_t size = members.size();
  const double cut_per_node = static_cast<double>(score.cut) / static_cast<double>(size);
  const double price = c.price_for(score);
  node_list<Weight>& region = c.bench.region;
  region.assign(members);
  for (const auto& p : ingredients(pool, size, score, price, c.random)) {
    if (region.size() >= scaled(size, 1.7) || region.share() > 0.6) break;
    region.add(p.members);
  }
  c.bench.walk.start(region.nodes());
  c.bench.walk.grow(scaled(region.size(), 1.3), price, c.found.best);
  region.add(c.bench.walk.trail());
  if (!c.bench.can_cut_down()) {
    c.bench.walk.shrink(scaled(size, 0.77), price, c.found.best);
    if (c.wants_connected) c.bench.offer_pieces(c.bench.walk.trail(), c.found);
    return;
  }
  // At the record's size a node is worth the cut per node times the profile's slope, which is
  // below 1.
  const double slope = c.between(0.9, 1.15) + 1 - price / score.value();
  const reward_ladder ladder{price, slope * cut_per_node, 0.25 * cut_per_node, scaled(size, 0.77)};
  const auto order = c.bench.cut_down(ladder, c.found.best);
  if (c.wants_connected) c.bench.offer_pieces(order, c.found);
}

/// Cuts clusters off a set, to beat the records of `book`. An outstanding set less a branch is
/// often the best of a smaller bin.
template <class Weight>
void carve(move_context<Weight>& c, const typename best_per_bin_for<Weight>::record& set,
           const best_per_bin_for<Weight>& book, const cluster_tree<Weight>& tree) {
  const auto& [score, members] = set;
  const std::size_t size = members.size();
  node_list<Weight>& region = c.bench.region;
  region.assign(members);
  const auto ranked = cheapest(clusters_within(*c.bench.graph, region, tree), score.value(), size,
                               [](auto...) { return true; });
  const auto size_after = [&](std::size_t count) {
    return 5 * count < 3 * size ? size - count : 0;
  };
  for (const auto& choice :
       pack(ranked, score, scaled(size, c.between(0.2, 0.6)), size_after, book, region)) {
    region.assign(choice);
    region.add(members);
    const auto rest = region.nodes().subspan(choice.size());
    const std::vector<node> kept(rest.begin(), rest.end());
    region.assign(kept);
    c.found.best.offer(kept, region.measure());
    if (&book == &c.records.connected) c.bench.offer_pieces(kept, c.found);
  }
}

/// What a heavy union of pieces leaves is mostly connected, and carving brings it below half.
template <class Weight>
void carve_the_rest(move_context<Weight>& c, std::size_t bin, const cluster_tree<Weight>& tree) {
  const auto& [score, members] = c.records.best[bin];
  carve(c,
        {{score.cut, total_volume(*c.bench.graph) - score.volume},
         c.records.best.complement(members)},
        c.records.connected, tree);
}

/// Joins good clusters to a connected record, and lets a walk tidy the joins.
template <class Weight>
void link(move_context<Weight>& c, std::size_t bin, const cluster_tree<Weight>& tree) {
  const auto& book = c.records.connected;
  const auto& [score, members] = book[bin];
  // The ratio to beat is that of the larger sizes, where it is higher.
  const auto ahead = book[std::min(book.bins() - 1, size_bin(scaled(members.size(), 1.3)))].score;
  const double ratio = (ahead.volume > 0 ? std::max(score, ahead) : score).value();
  node_list<Weight>& set = c.bench.region;
  set.assign(members);
  c.bench.linker.extend(*c.bench.graph, tree, ratio * c.between(1, 1.5),
                        scaled(members.size(), 1.6), set);
  if (is_large(*c.bench.graph)) c.bench.linker = {};
  if (set.size() == members.size()) return;
  c.bench.offer_pieces(set.nodes(), c.found);
  c.bench.walk.start(set.nodes());
  c.bench.walk.grow(scaled(set.size(), 1.1), ratio, c.found.best);
  c.bench.walk.shrink(scaled(members.size(), 0.8), ratio, c.found.best);
  c.bench.offer_pieces(c.bench.walk.trail(), c.found);
}

}  // namespace cheeger::detail
