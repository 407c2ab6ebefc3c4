// Pieces to add to a set or to take from it, and a knapsack that chooses them by cost per node.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/partition/detail/cluster_tree.hpp>
#include <cheeger/profile/detail/best_per_bin.hpp>
#include <cheeger/profile/detail/search/node_list.hpp>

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

}  // namespace cheeger::detail
