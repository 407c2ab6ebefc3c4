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

template <class Weight>
class cut_enumeration {
 public:
  explicit cut_enumeration(const working_graph<Weight>& graph)
      : graph_(&graph), n_(static_cast<node>(num_vertices(graph))), neighbors_(n_) {
    for (node u = 0; u < n_; ++u) {
      for_each_neighbor(graph, u, [&](node v, volume /*weight*/) { neighbors_[u] |= bit_of(v); });
    }
  }

  [[nodiscard]] best_and_connected<Weight> run() const {
    const best_per_bin<volume> empty(n_, total_volume(*graph_));
    best_and_connected<Weight> records{empty, empty};
    for_every_cut(*graph_, [&](node_mask set, const cut_sums<volume>& sums) {
      offer(set, {sums.cut, sums.inside}, sums.outside, records);
      offer(bit_of(n_) - 1 - set, {sums.cut, sums.outside}, sums.inside, records);
    });
    return records;
  }

 private:
  using volume = weight_sum_t<Weight>;

  void offer(node_mask set, cut_ratio<volume> score, volume rest,
             best_and_connected<Weight>& records) const {
    const auto size = static_cast<node>(std::popcount(set));
    if (!is_lesser_side(score.volume, score.volume + rest, size, n_) ||
        !(score < records.connected[size].score))
      return;
    if (score < records.best[size].score) records.best[size] = {score, members_of(set)};
    if (is_connected(set)) records.connected[size] = {score, members_of(set)};
  }

  [[nodiscard]] bool is_connected(node_mask set) const {
    node_mask reached = set & -set;
    for (node_mask scanned = 0; scanned != reached;) {
      const auto u = static_cast<node>(std::countr_zero(reached & ~scanned));
      scanned |= bit_of(u);
      reached |= neighbors_[u] & set;
    }
    return reached == set;
  }

  static std::vector<node> members_of(node_mask set) {
    std::vector<node> members;
    for (; set != 0; set &= set - 1) members.push_back(static_cast<node>(std::countr_zero(set)));
    return members;
  }

  const working_graph<Weight>* graph_;
  node n_;
  std::vector<node_mask> neighbors_;
};

}  // namespace cheeger::detail
