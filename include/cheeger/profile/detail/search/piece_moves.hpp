// The moves that add or remove whole pieces, and the knapsack that chooses those by cost per node.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/partition/detail/cluster_tree.hpp>
#include <cheeger/profile/detail/best_per_bin.hpp>
#include <cheeger/profile/detail/search/node_list.hpp>
#include <cheeger/profile/detail/search/node_moves.hpp>
#include <cheeger/profile/detail/search_round.hpp>
#include <cheeger/profile/profile.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// Some nodes, and what moving them together does to a set's cut and volume.
template <class Weight>
struct piece {
  std::span<const node> members;
  cut_ratio<weight_sum_t<Weight>> change;
};

/// What unions are made of: the clusters, and the connected records, whose boundaries are already
/// refined.
template <class Weight>
[[nodiscard]] std::vector<piece<Weight>> pool_of_pieces(const working_graph<Weight>& graph,
                                                        const cluster_tree<Weight>& tree,
                                                        const best_per_bin_for<Weight>& connected) {
  std::vector<piece<Weight>> pool;
  for (node id = 0; id < tree.clusters().size(); ++id) {
    if (tree[id].size > 1 && !is_over_half(tree[id].score.volume, total_volume(graph))) {
      pool.push_back({tree.members(id), tree[id].score});
    }
  }
  for (std::size_t bin = 2; bin < connected.bins(); ++bin) {
    if (!connected[bin].members.empty())
      pool.push_back({connected[bin].members, connected[bin].score});
  }
  return pool;
}

/// The clusters that lie within a set, as pieces to remove from it.
template <class Weight>
[[nodiscard]] std::vector<piece<Weight>> clusters_within(const working_graph<Weight>& graph,
                                                         const node_list<Weight>& set,
                                                         const cluster_tree<Weight>& tree) {
  using volume = weight_sum_t<Weight>;
  std::vector<node> inside(tree.clusters().size());
  std::vector<volume> leaving(inside.size());
  for (const node u : set.nodes()) {
    ++inside[tree.leaf_of(u)];
    volume out = 0;
    for_each_neighbor(graph, u,
                      [&](node v, volume weight) { out += set.contains(v) ? 0 : weight; });
    leaving[tree.leaf_of(u)] += out;
  }
  std::vector<piece<Weight>> pieces;
  for (node id = 0; id < inside.size(); ++id) {
    if (inside[id] == 0 || inside[id] != tree[id].size) continue;
    const auto& [score, size, first, parent] = tree[id];
    pieces.push_back({tree.members(id), {score.cut - 2 * leaving[id], -score.volume}});
    if (parent == no_node) continue;
    inside[parent] += size;
    leaving[parent] += leaving[id];
  }
  return pieces;
}

/// The cheapest pieces that pass a test, at most so many, by rising cost per node.
template <class Weight, class Test>
[[nodiscard]] std::vector<piece<Weight>> cheapest(const std::vector<piece<Weight>>& pieces,
                                                  double lambda, std::size_t most, Test&& test) {
  std::vector<std::pair<double, std::size_t>> costs;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const std::size_t size = pieces[i].members.size();
    const double cost = cost_per_node(pieces[i].change, size, lambda);
    if (test(size, cost)) costs.emplace_back(cost, i);
  }
  if (costs.size() > most) {
    std::ranges::nth_element(costs, costs.begin() + static_cast<std::ptrdiff_t>(most));
    costs.resize(most);
  }
  std::ranges::sort(costs);
  std::vector<piece<Weight>> ranked(costs.size());
  std::ranges::transform(costs, ranked.begin(), [&](auto entry) { return pieces[entry.second]; });
  return ranked;
}

/// Moves disjoint pieces in turn while fewer than `room` nodes have moved, and never grows the set
/// past half of the volume. Each piece is also tried as the last one, and so can land in any bin.
/// Returns the nodes to move for each record that would be beaten. The caller must measure those
/// sets, since the scores here leave out edges between pieces. size_after(nodes moved) gives the
/// set's size, or 0 if that size is not wanted.
template <class Weight, class SizeAfter>
[[nodiscard]] std::vector<std::vector<node>> greedy_knapsack(
    const std::vector<piece<Weight>>& ranked, cut_ratio<weight_sum_t<Weight>> score,
    std::size_t room, SizeAfter&& size_after, const best_per_bin_for<Weight>& records,
    node_list<Weight>& moved) {
  struct solution {
    cut_ratio<weight_sum_t<Weight>> score{1, 0};
    std::size_t moved_before = 0;
    std::span<const node> last;
  };
  std::vector<solution> solutions(records.bins());
  moved.assign({});
  for (const auto& [members, change] : ranked) {
    if (moved.contains(members.front())) continue;
    const std::size_t count = moved.size() + members.size();
    const decltype(score) next{score.cut + change.cut, score.volume + change.volume};
    const auto side = records.lesser_side(size_after(count), next);
    if (side.is_complement && change.volume > 0) continue;
    const bool is_best =
        !side.is_complement && records.is_record(side) && next < solutions[side.bin].score;
    if (!is_best && count >= room) continue;
    if (std::ranges::any_of(members, [&](node u) { return moved.contains(u); })) continue;
    if (is_best) solutions[side.bin] = {next, moved.size(), members};
    if (count < room) {
      moved.add(members);
      score = next;
    }
  }
  std::vector<std::vector<node>> choices;
  for (const solution& e : solutions) {
    if (e.last.empty()) continue;
    const auto before = moved.nodes().first(e.moved_before);
    auto& choice = choices.emplace_back(before.begin(), before.end());
    choice.insert(choice.end(), e.last.begin(), e.last.end());
  }
  return choices;
}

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
