// A set that grows and shrinks by single nodes, each time the one that lowers cut - lambda * volume
// the most. Every set on the way is offered, so one run serves all the bins that it passes.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/profile/detail/best_per_bin.hpp>
#include <cheeger/support/detail/bucket_queue.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

namespace cheeger::detail {

/// Reuse it between sets, one for each thread.
template <class Weight>
class greedy_set {
 public:
  using volume = weight_sum_t<Weight>;
  using ratio = cut_ratio<volume>;

  explicit greedy_set(const working_graph<Weight>& graph)
      : graph_(&graph),
        unit_(static_cast<double>(num_vertices(graph)) / static_cast<double>(total_volume(graph))) {
  }

  void start(std::span<const node> members) {
    for (const node u : touched()) states_[u] = {};
    states_.resize(num_vertices(*graph_));
    touched_.resize(states_.size() + 1);
    touched_count_ = 0;
    order_.clear();
    score_ = {};
    for (const node u : members) add(u, [](node /*v*/) {});
  }

  /// Stops at this size, or a little past half of the volume.
  void grow(std::size_t size, double lambda, best_per_bin<volume>& found) {
    const auto enqueue = [&](node v) {
      if (!states_[v].inside) queue_.set(v, saving(v, lambda));
    };
    queue_.reset(states_.size());
    for (const node v : touched()) {
      if (states_[v].inward > 0) enqueue(v);
    }
    order_.resize(size_);
    scores_.clear();
    const double most = 0.55 * static_cast<double>(total_volume(*graph_));
    while (size_ < size && static_cast<double>(score_.volume) < most) {
      const node u = queue_.pop();
      if (u == bucket_queue::none) break;
      add(u, enqueue);
      scores_.push_back(score_);
    }
    found.offer_prefixes(order_, scores_, size_ - scores_.size());
  }

  void shrink(std::size_t size, double lambda, best_per_bin<volume>& found) {
    const auto enqueue = [&](node v) {
      if (states_[v].inside) queue_.set(v, -saving(v, lambda));
    };
    order_.resize(size_);
    queue_.reset(states_.size());
    for (const node u : order_) enqueue(u);
    scores_.clear();
    removed_.clear();
    for (; size_ > size; --size_) {
      scores_.push_back(score_);
      remove(removed_.emplace_back(queue_.pop()), enqueue);
    }
    std::erase_if(order_, [&](node u) { return !states_[u].inside; });
    order_.insert(order_.end(), removed_.rbegin(), removed_.rend());
    std::ranges::reverse(scores_);
    found.offer_prefixes(order_, scores_, size_);
  }

  /// An order whose longest prefixes are the sets of the latest growing or shrinking.
  [[nodiscard]] std::span<const node> order() const { return order_; }
  [[nodiscard]] ratio score() const { return score_; }

 private:
  struct state {
    /// The weight of the node's edges to the set.
    std::conditional_t<std::floating_point<Weight>, double, std::uint32_t> inward = 0;
    bool inside = false;
    bool touched = false;
  };

  [[nodiscard]] std::span<const node> touched() const {
    return std::span(touched_).first(touched_count_);
  }

  /// How much lower cut - lambda * volume is with the node than without, in mean degrees.
  [[nodiscard]] float saving(node u, double lambda) const {
    return static_cast<float>(
        unit_ * (2.0 * states_[u].inward - (1 - lambda) * static_cast<double>(degree(*graph_, u))));
  }

  [[nodiscard]] volume cut_change(node u) const {
    return degree(*graph_, u) - 2 * static_cast<volume>(states_[u].inward);
  }

  void touch(node u) {
    touched_[touched_count_] = u;
    touched_count_ += states_[u].touched ? 0U : 1U;
    states_[u].touched = true;
  }

  template <class Changed>
  void add(node u, Changed&& changed) {
    touch(u);
    states_[u].inside = true;
    order_.push_back(u);
    size_ = order_.size();
    score_ = {score_.cut + cut_change(u), score_.volume + degree(*graph_, u)};
    for_each_neighbor(*graph_, u, [&](node v, volume weight) {
      touch(v);
      states_[v].inward += static_cast<decltype(state::inward)>(weight);
      changed(v);
    });
  }

  template <class Changed>
  void remove(node u, Changed&& changed) {
    states_[u].inside = false;
    score_ = {score_.cut - cut_change(u), score_.volume - degree(*graph_, u)};
    for_each_neighbor(*graph_, u, [&](node v, volume weight) {
      states_[v].inward -= static_cast<decltype(state::inward)>(weight);
      changed(v);
    });
  }

  const working_graph<Weight>* graph_;
  double unit_;
  std::vector<state> states_;
  std::vector<node> touched_;
  std::size_t touched_count_ = 0;
  std::vector<node> order_;  ///< The members, then the nodes just removed.
  std::size_t size_ = 0;
  ratio score_;
  std::vector<ratio> scores_;
  std::vector<node> removed_;
  bucket_queue queue_;
};

}  // namespace cheeger::detail
