// Each round's new starting sets: a tree of clusters, and in each size bin the best connected
// unions of them. Those are found by growing greedily from the best clusters of every level.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/partition/detail/cluster_tree.hpp>
#include <cheeger/partition/detail/clustering.hpp>
#include <cheeger/profile/detail/best_per_bin.hpp>
#include <cheeger/profile/detail/search_round.hpp>
#include <cheeger/support/detail/max_heap.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

template <class Weight>
class cluster_candidates {
 public:
  using volume = weight_sum_t<Weight>;
  using ratio = cut_ratio<volume>;

  struct candidate {
    ratio score;       ///< Of the lesser side.
    std::size_t size;  ///< Of the lesser side.
    bool is_complement;
    std::vector<node> clusters;
  };

  cluster_candidates(const working_graph<Weight>& graph, const search_round& round)
      : sides_(num_vertices(graph), total_volume(graph)),
        candidates_(sides_.bins()),
        vertices_(num_vertices(graph)),
        tree_(graph, round.random, [&](const auto& on, auto& ids, auto clusters) {
          grow_from_seeds(on, ids, clusters);
          return round.advance();
        }) {
    states_ = std::vector<state>();
    frontier_ = {};
  }

  [[nodiscard]] const cluster_tree<Weight>& tree() const { return tree_; }

  /// The candidates within 1.5 times the least ratio known in their bins, the best first.
  [[nodiscard]] std::vector<const candidate*> near_records(
      const best_per_bin<volume>& records) const {
    std::vector<const candidate*> near;
    for (std::size_t bin = 0; bin < records.bins(); ++bin) {
      for (const candidate& p : candidates_[bin]) {
        const ratio least = std::min(records[bin].score, candidates_[bin].front().score);
        if (p.score.value() <= 1.5 * least.value()) near.push_back(&p);
      }
    }
    std::ranges::stable_sort(near, std::less{}, &candidate::score);
    return near;
  }

  [[nodiscard]] bool is_best_of_bin(const candidate& p) const {
    return &p == candidates_[size_bin(p.size)].data();
  }

  [[nodiscard]] std::vector<node> members(const candidate& p) const {
    std::vector<node> nodes;
    for (const node c : p.clusters)
      nodes.insert(nodes.end(), tree_.members(c).begin(), tree_.members(c).end());
    return p.is_complement ? sides_.complement(nodes) : nodes;
  }

 private:
  using coarse_level = level<coarse_weight_t<Weight>>;
  using cluster_list = std::span<const typename cluster_tree<Weight>::cluster>;

  /// Grows from one seed after another, the best first, for about the cost of a pass over the
  /// level.
  void grow_from_seeds(const coarse_level& on, const std::vector<node>& ids,
                       cluster_list clusters) {
    std::vector<std::pair<float, node>> seeds(on.size());
    for (node i = 0; i < on.size(); ++i)
      seeds[i] = {static_cast<float>(clusters[ids[i]].score.value()), i};
    std::ranges::sort(seeds);
    states_.assign(on.size(), {});
    std::size_t work = 0;
    for (const auto& [score, seed] : seeds) {
      if (work > on.graph.heads().size() + vertices_ / 5) break;
      // A seed that earlier growths took would lead to the same sets again.
      if (states_[seed].times_taken < 3) work += grow(on, ids, clusters, seed);
    }
  }

  /// Takes the neighbour that is most attached, again and again, and considers each set at which
  /// the ratio stops falling. Returns the work done.
  std::size_t grow(const coarse_level& on, const std::vector<node>& ids, cluster_list clusters,
                   node seed) {
    constexpr std::size_t max_steps = 24;
    const double give_up = 3 * clusters[ids[seed]].score.value();
    ratio score;
    std::size_t size = 0;
    std::size_t work = 0;
    bool falling = true;
    taken_.clear();
    frontier_.reset(on.size());
    frontier_.set(seed, 0);
    states_[seed].reach_from(seed);
    while (!frontier_.empty() && taken_.size() < max_steps) {
      const node u = frontier_.pop();
      const ratio next{score.cut + degree(on.graph, u) - 2 * states_[u].inward,
                       score.volume + on.volumes[u]};
      if (falling && !(next < score) && size > 0) consider(size, score);
      falling = size == 0 || next < score;
      score = next;
      size += clusters[ids[u]].size;
      taken_.push_back(ids[u]);
      states_[u].taken = true;
      ++states_[u].times_taken;
      if (score.value() > give_up || sides_.lesser_side(size, score).is_complement) break;
      work += num_neighbors(on.graph, u) + 2;
      for_each_neighbor(on.graph, u, [&](node v, volume weight) {
        state& there = states_[v];
        there.reach_from(seed);
        there.inward += weight;
        if (there.taken) return;
        frontier_.set(
            v, static_cast<float>(cut_ratio<volume>{there.inward, degree(on.graph, v)}.value()));
      });
    }
    if (falling) consider(size, score);
    return work;
  }

  void consider(std::size_t size, ratio score) {
    constexpr std::size_t kept_per_bin = 2;
    const auto side = sides_.lesser_side(size, score);
    if (side.bin == 0) return;
    auto& kept = candidates_[side.bin];
    const auto place =
        std::ranges::find_if(kept, [&](const candidate& p) { return !(p.score < side.score); });
    const bool repeated = place != kept.end() && !(side.score < place->score);
    if (repeated || at(place - kept.begin()) == kept_per_bin) return;
    kept.insert(place, {side.score, side.is_complement ? vertices_ - size : size,
                        side.is_complement, taken_});
    if (kept.size() > kept_per_bin) kept.pop_back();
  }

  struct state {
    volume inward = 0;
    node seed = no_node;  ///< The seed of the growth that `inward` and `taken` belong to.
    node times_taken = 0;
    bool taken = false;

    void reach_from(node from) {
      if (seed != from) *this = {0, from, times_taken, false};
    }
  };

  best_per_bin<volume> sides_;  ///< Empty: it only says which side of a cut is the lesser.
  std::vector<std::vector<candidate>> candidates_;  ///< For each bin, the best first.
  std::size_t vertices_;
  std::vector<state> states_;
  std::vector<node> taken_;
  max_heap<float> frontier_;
  cluster_tree<Weight> tree_;  ///< Last, since the candidates are found while it is built.
};

}  // namespace cheeger::detail
