// Refines a bisection by moving one node at a time, even where that makes the cut worse, and then
// undoing the moves after the best cut. Fiduccia and Mattheyses, DAC 1982.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/partition/detail/clustering.hpp>
#include <cheeger/support/detail/max_heap.hpp>

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// The side, 0 or 1, of each node.
using sides = std::vector<std::uint8_t>;

/// The volumes that side 1 may have, out of a total.
struct volume_range {
  double least;
  double most;
  double total;
};

/// Lower is better: first how far the volume is out of range, then the conductance.
struct cut_quality {
  double imbalance;
  double conductance;
  auto operator<=>(const cut_quality&) const = default;
};

template <class Weight>
class two_way_cut {
 public:
  two_way_cut(level_view<Weight> on, sides start, volume_range range)
      : level_(on), range_(range), side_(std::move(start)), across_(on.size()), moved_(on.size()) {
    for (node u = 0; u < on.size(); ++u) {
      if (side_[u] == 0) continue;
      volume_ += on.volumes[u];
      for_each_neighbor(on.graph, u, [&](node v, volume weight) {
        if (side_[v] != 0) return;
        across_[u] += weight;
        across_[v] += weight;
        cut_ += weight;
      });
    }
  }

  /// Grows side 1 greedily from a node, until it has its least volume.
  void grow_from(node seed) {
    auto& frontier = queues_[0];
    frontier.reset(level_.size());
    for (node tried = 0; tried < level_.size() && too_light(); ++tried) {
      const node start = (seed + tried) % level_.size();  // Past the seed if a component runs out.
      if (side_[start] == 0) frontier.set(start, 0);
      while (!frontier.empty() && too_light()) {
        flip(frontier.pop(), [&](node v) {
          if (side_[v] == 0) frontier.set(v, gain(v));
        });
      }
    }
  }

  void refine() {
    constexpr int max_passes = 6;
    for (int pass = 0; pass < max_passes; ++pass) {
      const cut_quality before = quality();
      run_pass();
      if (quality().imbalance >= before.imbalance &&
          quality().conductance >= 0.995 * before.conductance)
        break;
    }
  }

  [[nodiscard]] cut_quality quality() const {
    const auto own = static_cast<double>(volume_);
    const double lesser = std::min(own, range_.total - own);
    return {imbalance(volume_), lesser > 0 ? static_cast<double>(cut_) / lesser : 1};
  }

  [[nodiscard]] sides release() && { return std::move(side_); }

 private:
  using volume = weight_sum_t<Weight>;

  [[nodiscard]] bool too_light() const { return static_cast<double>(volume_) < range_.least; }

  [[nodiscard]] double imbalance(volume of_side) const {
    const auto v = static_cast<double>(of_side);
    return std::max({0.0, range_.least - v, v - range_.most});
  }

  [[nodiscard]] volume gain(node u) const { return 2 * across_[u] - degree(level_.graph, u); }

  [[nodiscard]] volume volume_after(node u) const {
    return side_[u] == 0 ? volume_ + level_.volumes[u] : volume_ - level_.volumes[u];
  }

  template <class Touched>
  void flip(node u, Touched&& touched) {
    cut_ -= gain(u);
    volume_ = volume_after(u);
    across_[u] = degree(level_.graph, u) - across_[u];
    side_[u] ^= 1U;
    for_each_neighbor(level_.graph, u, [&](node v, volume weight) {
      across_[v] += side_[v] == side_[u] ? -weight : weight;
      touched(v);
    });
  }

  /// The queue to move from: the one that restores the balance, else the one with the better move
  /// that keeps it.
  [[nodiscard]] max_heap<volume>& next_queue() {
    if (imbalance(volume_) > 0) return queues_[too_light() ? 0 : 1];
    if (queues_[0].empty() || queues_[1].empty()) return queues_[queues_[0].empty() ? 1 : 0];
    const auto merit = [&](const max_heap<volume>& queue) {
      return std::pair(imbalance(volume_after(queue.top())) == 0, queue.top_key());
    };
    return queues_[merit(queues_[0]) < merit(queues_[1]) ? 1 : 0];
  }

  void run_pass() {
    for (auto& queue : queues_) queue.reset(level_.size());
    const bool unbalanced = imbalance(volume_) > 0;
    for (node u = 0; u < level_.size(); ++u) {
      if (across_[u] > 0 || unbalanced) queues_[side_[u]].set(u, gain(u));
    }
    const std::size_t patience = std::clamp<std::size_t>(level_.size() / 16, 8, 100);
    cut_quality best = quality();
    std::size_t best_moves = 0;
    moves_.clear();
    while (moves_.size() < best_moves + patience) {
      auto& queue = next_queue();
      if (queue.empty()) break;
      const node u = moves_.emplace_back(queue.pop());
      moved_[u] = 1;
      flip(u, [&](node v) {
        if (moved_[v] == 0) queues_[side_[v]].set(v, gain(v));
      });
      if (quality() < best) {
        best = quality();
        best_moves = moves_.size();
      }
    }
    for (std::size_t i = moves_.size(); i-- > 0;) {
      moved_[moves_[i]] = 0;
      if (i >= best_moves) flip(moves_[i], [](node /*v*/) {});
    }
  }

  level_view<Weight> level_;
  volume_range range_;
  sides side_;
  std::vector<volume> across_;  ///< The weight from each node to the other side.
  volume cut_ = 0;
  volume volume_ = 0;  ///< Of side 1.
  std::array<max_heap<volume>, 2> queues_;
  std::vector<std::uint8_t> moved_;
  std::vector<node> moves_;
};

}  // namespace cheeger::detail
