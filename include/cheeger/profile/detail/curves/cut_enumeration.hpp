// The best set of each size in a small graph, by trying every cut.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/measures/detail/cut_sums.hpp>
#include <cheeger/profile/detail/best_per_bin.hpp>
#include <cheeger/scores/detail/every_cut.hpp>

#include <bit>
#include <cstddef>
#include <vector>

namespace cheeger::detail {

/// Up to this many vertices, enumeration takes the place of a search.
inline constexpr std::size_t small_enough_to_enumerate = 20;

[[nodiscard]] inline std::vector<node> members_of(node_mask set) {
  std::vector<node> members;
  for (; set != 0; set &= set - 1) members.push_back(static_cast<node>(std::countr_zero(set)));
  return members;
}

[[nodiscard]] inline bool is_connected(node_mask set, const neighbor_masks& neighbors) {
  node_mask reached = set & -set;
  for (node_mask scanned = 0; scanned != reached;) {
    const auto u = static_cast<node>(std::countr_zero(reached & ~scanned));
    scanned |= bit_of(u);
    reached |= neighbors[u] & set;
  }
  return reached == set;
}

template <class Weight>
[[nodiscard]] best_and_connected<Weight> enumerate_cuts(const working_graph<Weight>& graph) {
  using volume = weight_sum_t<Weight>;
  const auto n = static_cast<node>(num_vertices(graph));
  const neighbor_masks neighbors = masks_of(graph);
  const best_per_bin<volume> empty(n, total_volume(graph));
  best_and_connected<Weight> records{empty, empty};
  const auto offer = [&](node_mask set, cut_ratio<volume> score, volume rest) {
    const auto size = static_cast<node>(std::popcount(set));
    if (!is_lesser_side(score.volume, score.volume + rest, size, n)) return;
    if (!(score < records.connected[size].score)) return;
    if (score < records.best[size].score) records.best[size] = {score, members_of(set)};
    if (is_connected(set, neighbors)) records.connected[size] = {score, members_of(set)};
  };
  for_every_cut(graph, [&](node_mask set, const cut_sums<volume>& sums) {
    offer(set, {sums.cut, sums.inside}, sums.outside);
    offer(bit_of(n) - 1 - set, {sums.cut, sums.outside}, sums.inside);
  });
  return records;
}

}  // namespace cheeger::detail
