// The cheapest choice of items whose sizes add up to within a range. Costs may be negative.
//
// Taking items by rising cost per unit of size is optimal but for the one that does not fit. Any
// other choice is that one with some items flipped, and each flip has a known penalty. So the
// dynamic program takes flips by rising penalty and ends once they cost more than the best repair
// found, which is nearly always after a few. The idea is the expanding core of Pisinger, "A Minimal
// Algorithm for the 0-1 Knapsack Problem", Operations Research 45(5), 1997.
#pragma once

#include <cheeger/graph/graph_traits.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// Keeps its scratch space between calls.
class range_knapsack {
 public:
  /// Some identical items.
  struct item_type {
    std::int64_t size = 1;  ///< The size of each item, which is positive.
    std::int64_t count = 1;
    double cost = 0;  ///< The cost of each item.
    std::int64_t taken = 0;
  };

  struct size_range {
    std::int64_t least;
    std::int64_t most;
  };

  /// Sets `taken` in every type, and returns whether that is a choice within the range. It is the
  /// cheapest one, unless the dynamic program needs more than `step_limit` steps.
  bool solve(std::span<item_type> types, size_range range, std::size_t step_limit) {
    types_ = types;
    range_ = range;
    if (!fill_greedily()) return false;
    return filled_ == target_ || repair(step_limit);
  }

 private:
  /// A type's index under a key. The index breaks ties, so that every platform agrees.
  using keyed = std::pair<double, std::size_t>;
  static constexpr double infinity = std::numeric_limits<double>::infinity();

  struct flip {
    std::size_t type;
    std::int64_t change;   ///< In the number taken.
    std::size_t previous;  ///< An index into flips_.
  };

  /// The cheapest known way to one total size.
  struct state {
    std::int64_t size;
    double penalty;
    std::size_t last_flip;
  };

  /// Fills as much of the target as whole items allow, in linear time. False if there are too few.
  bool fill_greedily() {
    std::int64_t available = 0;
    std::int64_t profitable = 0;
    largest_ = 0;
    order_.clear();
    for (std::size_t i = 0; i < types_.size(); ++i) {
      item_type& items = types_[i];
      items.taken = 0;
      if (items.size > range_.most) continue;
      available += items.size * items.count;
      profitable += items.cost < 0 ? items.size * items.count : 0;
      largest_ = std::max(largest_, items.size);
      order_.emplace_back(items.cost / static_cast<double>(items.size), i);
    }
    if (available < range_.least) return false;
    target_ = std::clamp(profitable, range_.least, range_.most);
    filled_ = 0;
    for (std::span<keyed> open = order_; filled_ < target_;) {
      if (open.size() == 1) {
        item_type& last = types_[open.front().second];
        last.taken = (target_ - filled_) / last.size;
        filled_ += last.taken * last.size;
        marginal_rate_ = open.front().first;
        break;
      }
      open = take_cheaper_half(open);
    }
    return true;
  }

  /// Takes the cheaper part if it fits. Returns the part in which the target is reached.
  std::span<keyed> take_cheaper_half(std::span<keyed> open) {
    const auto cheaper = open.first(std::min(open.size() / 2, at(target_ - filled_)));
    std::nth_element(open.begin(), open.begin() + std::ssize(cheaper), open.end());
    std::int64_t size = 0;
    for (const auto& [rate, i] : cheaper) size += types_[i].size * types_[i].count;
    if (filled_ + size > target_) return cheaper;
    for (const auto& [rate, i] : cheaper) types_[i].taken = types_[i].count;
    filled_ += size;
    return open.subspan(cheaper.size());
  }

  bool repair(std::size_t step_limit) {
    for (auto& [key, i] : order_) {
      key = std::abs(key - marginal_rate_) * static_cast<double>(types_[i].size);
    }
    std::make_heap(order_.begin(), order_.end(), std::greater{});
    flips_of_size_.assign(2 * at(largest_) + 1, 0);
    flips_.assign(1, {});
    states_.assign(1, {filled_, 0, 0});
    best_ = {0, infinity, 0};
    consider(states_.front());
    steps_ = 0;
    while (!order_.empty() && order_.front().first < best_.penalty && steps_ < step_limit) {
      std::pop_heap(order_.begin(), order_.end(), std::greater{});
      const auto [penalty, i] = order_.back();
      order_.pop_back();
      allow_flips(i, penalty, +1, types_[i].count - types_[i].taken);
      allow_flips(i, penalty, -1, types_[i].taken);
    }
    for (std::size_t f = best_.last_flip; f != 0; f = flips_[f].previous) {
      types_[flips_[f].type].taken += flips_[f].change;
    }
    return best_.penalty < infinity;
  }

  /// Lets up to `count` items of a type be added or removed, in bundles of 1, 2, 4, ...
  void allow_flips(std::size_t i, double penalty, std::int64_t sign, std::int64_t count) {
    // Among 3 * largest flips some cancel in size, so only the cheapest of each size can matter.
    const std::int64_t size = types_[i].size;
    std::int64_t& allowed = flips_of_size_[at(largest_ + sign * size)];
    count = std::min(count, std::min(3 * largest_, range_.most / size) - allowed);
    allowed += count;
    for (std::int64_t bundle = 1; count > 0; count -= bundle, bundle *= 2) {
      bundle = std::min(bundle, count);
      extend(i, sign * bundle, penalty);
    }
  }

  /// Merges the states, which are sorted by size, with the same states after one flip.
  void extend(std::size_t i, std::int64_t change, double unit_penalty) {
    const double penalty = unit_penalty * static_cast<double>(std::abs(change));
    const auto keep = [&](const state& reached) {
      if (reached.penalty + unit_penalty < best_.penalty) merged_.push_back(reached);
    };
    merged_.clear();
    auto old = states_.cbegin();
    for (const state& from : states_) {
      const state to{from.size + change * types_[i].size, from.penalty + penalty, flips_.size()};
      if (to.penalty >= best_.penalty || to.size > filled_ + range_.most) continue;
      for (; old != states_.cend() && old->size < to.size; ++old) keep(*old);
      if (old != states_.cend() && old->size == to.size) {
        if (old->penalty <= to.penalty) continue;
        ++old;
      }
      flips_.push_back({i, change, from.last_flip});
      consider(to);
      keep(to);
    }
    std::for_each(old, states_.cend(), keep);
    steps_ += states_.size();
    std::swap(states_, merged_);
  }

  /// Within the range, each unit of size away from the target costs the marginal rate.
  void consider(const state& reached) {
    if (reached.size < range_.least || reached.size > range_.most) return;
    const double penalty =
        reached.penalty + std::abs(marginal_rate_ * static_cast<double>(reached.size - target_));
    if (penalty < best_.penalty) best_ = {reached.size, penalty, reached.last_flip};
  }

  std::span<item_type> types_;
  size_range range_{};
  std::int64_t largest_ = 0;  ///< The greatest size of an item that fits.
  std::int64_t target_ = 0;   ///< The best total size, if items could be split.
  std::int64_t filled_ = 0;   ///< The total size of the greedy choice.
  double marginal_rate_ = 0;  ///< Cost per unit of size of the first item that did not fit.
  std::size_t steps_ = 0;
  state best_{};
  std::vector<keyed> order_;
  std::vector<std::int64_t> flips_of_size_;
  std::vector<flip> flips_;  ///< Entry 0 stands for the greedy choice.
  std::vector<state> states_;
  std::vector<state> merged_;
};

}  // namespace cheeger::detail
