// An order through nested sets, whose prefixes fill the gaps between them.
//
// A layer is what one set has beyond the next set within it. It falls into pieces that share no
// edge. So each piece changes the cut by the same amount whichever others are taken, and the
// cheapest can go first.
#pragma once
#include <cheeger/flow/detail/nested_cuts.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/support/detail/marker.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <tuple>
#include <vector>

namespace cheeger::detail {

/// Reuse it between orders, one for each thread.
template <class Weight>
class layered_order {
 public:
  using volume = weight_sum_t<Weight>;
  using ratio = cut_ratio<volume>;

  /// Orders the sets that `cuts` has passed through, from the inside out. The outermost is the
  /// region after `first_set` cuts.
  template <class Cost>
  void assign(const working_graph<Weight>& graph, std::span<const node> region,
              const nested_cuts<volume>& cuts, std::size_t first_set, Cost&& cost) {
    graph_ = &graph;
    placed_.reset(num_vertices(graph));
    order_.clear();
    scores_.clear();
    add_layer(region, cuts.remaining(), cost);
    const auto counts = cuts.removed_counts();
    for (std::size_t i = counts.size() - 1; i > first_set; --i) {
      add_layer(region, cuts.removed().first(counts[i]).subspan(counts[i - 1]), cost);
    }
  }

  [[nodiscard]] std::span<const node> nodes() const { return order_; }
  /// Of each prefix, from the first node alone.
  [[nodiscard]] std::span<const ratio> scores() const { return scores_; }

 private:
  struct step {
    node added;
    volume cut_change;
  };

  /// Appends the nodes region[i] for i in the layer, piece by piece, by rising
  /// cost(size, {change in cut, volume}).
  template <class Cost>
  void add_layer(std::span<const node> region, std::span<const node> layer, Cost&& cost) {
    waiting_.reset(num_vertices(*graph_));
    for (const node i : layer) waiting_.insert(region[i]);
    steps_.clear();
    pieces_.clear();
    for (const node i : layer) {
      if (!waiting_.contains(region[i])) continue;
      const std::size_t first = steps_.size();
      const ratio change = place_piece(region[i]);
      pieces_.emplace_back(cost(steps_.size() - first, change), first, steps_.size());
    }
    std::sort(pieces_.begin(), pieces_.end());
    ratio sum = scores_.empty() ? ratio{} : scores_.back();
    for (const auto& [piece_cost, first, end] : pieces_) {
      for (std::size_t i = first; i < end; ++i) {
        sum.cut += steps_[i].cut_change;
        sum.volume += degree(*graph_, steps_[i].added);
        order_.push_back(steps_[i].added);
        scores_.push_back(sum);
      }
    }
  }

  ratio place_piece(node root) {
    ratio change;
    std::size_t next = steps_.size();
    waiting_.erase(root);
    for (steps_.push_back({root, 0}); next < steps_.size(); ++next) {
      const node u = steps_[next].added;
      volume inward = 0;
      for_each_neighbor(*graph_, u, [&](node v, volume weight) {
        inward += placed_.contains(v) ? weight : 0;
        if (!waiting_.contains(v)) return;
        waiting_.erase(v);
        steps_.push_back({v, 0});
      });
      placed_.insert(u);
      change.cut += steps_[next].cut_change = degree(*graph_, u) - 2 * inward;
      change.volume += degree(*graph_, u);
    }
    return change;
  }

  const working_graph<Weight>* graph_ = nullptr;
  marker placed_;
  marker waiting_;
  std::vector<step> steps_;
  std::vector<std::tuple<double, std::size_t, std::size_t>> pieces_;  ///< Cost, first step, end.
  std::vector<node> order_;
  std::vector<ratio> scores_;
};

}  // namespace cheeger::detail
