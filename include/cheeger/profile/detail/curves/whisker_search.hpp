// The bag of whiskers: in each size bin, the union of whiskers with the least cut / volume.
//
// A union beats a ratio r exactly when the sum of cut - r * volume over its whiskers is negative.
// So each bin is a few knapsacks, each at the ratio of the one before (Dinkelbach's method).
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/measures/detail/cut_sums.hpp>
#include <cheeger/profile/detail/best_per_bin.hpp>
#include <cheeger/profile/detail/search_round.hpp>
#include <cheeger/profile/profile.hpp>
#include <cheeger/structure/detail/range_knapsack.hpp>
#include <cheeger/structure/whiskers.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <tuple>
#include <vector>

namespace cheeger::detail {

/// Chooses among the whiskers that have at most half of the graph's volume.
template <class Weight>
class whisker_search {
 public:
  using volume = weight_sum_t<Weight>;
  using best_sets = best_per_bin<volume>;

  [[gnu::noinline]] explicit whisker_search(const working_graph<Weight>& graph)
      : parts_(find_whiskers(graph)) {
    const auto shape = [&](node i) {
      return std::tuple(parts_.members[i].size(), parts_.whiskers[i].cut,
                        parts_.whiskers[i].volume);
    };
    for (node i = 0; i < parts_.whiskers.size(); ++i) {
      if (!is_over_half(parts_.whiskers[i].volume, total_volume(graph))) sorted_.push_back(i);
    }
    std::stable_sort(sorted_.begin(), sorted_.end(),
                     [&](node a, node b) { return shape(a) < shape(b); });
    for (std::size_t i = 0; i < sorted_.size(); ++i) {
      const auto [size, cut, inner_volume] = shape(sorted_[i]);
      if (i == 0 || shape(sorted_[i - 1]) != shape(sorted_[i])) {
        items_.push_back({.size = static_cast<std::int64_t>(size), .count = 0});
        kinds_.push_back({i, {cut, inner_volume}});
      }
      ++items_.back().count;
    }
  }

  [[gnu::noinline]] void run(const search_round& round, best_sets& found) {
    double lambda = 0;  // A bin's ratio is a good first guess at the next one's.
    for (std::size_t bin = 1; bin < found.bins() && round.advance(); ++bin) {
      lambda = search_bin(bin, lambda, found);
    }
  }

 private:
  using ratio = cut_ratio<volume>;

  /// Up to this size no knapsack is cut short.
  static constexpr std::size_t exact_size = 5000;

  struct choice {
    std::size_t size = 0;
    ratio score;
  };

  /// Whiskers of one size, cut and volume. Without weights there are few kinds.
  struct kind {
    std::size_t first;  ///< In sorted_.
    ratio score;
  };

  /// The union in a bin with the least cut - lambda * volume, if there is one.
  std::optional<choice> choose(std::size_t bin, double lambda) {
    constexpr std::size_t steps_when_large = 1U << 20U;
    for (std::size_t i = 0; i < kinds_.size(); ++i) {
      const auto [cut, inner_volume] = kinds_[i].score;
      items_[i].cost = static_cast<double>(cut) - lambda * static_cast<double>(inner_volume);
    }
    const range_knapsack::size_range sizes{static_cast<std::int64_t>(bin_start(bin)),
                                           static_cast<std::int64_t>(bin_start(bin + 1)) - 1};
    const std::size_t steps =
        bin_start(bin) <= exact_size ? std::numeric_limits<std::size_t>::max() : steps_when_large;
    if (!knapsack_.solve(items_, sizes, steps)) return std::nullopt;
    choice chosen;
    for (std::size_t i = 0; i < kinds_.size(); ++i) {
      if (items_[i].taken == 0) continue;
      const auto taken = static_cast<volume>(items_[i].taken);
      chosen.size += at(items_[i].taken * items_[i].size);
      chosen.score.cut += taken * kinds_[i].score.cut;
      chosen.score.volume += taken * kinds_[i].score.volume;
    }
    return chosen;
  }

  /// The nodes of the latest choice.
  [[nodiscard]] std::vector<node> members() const {
    std::vector<node> nodes;
    for (std::size_t i = 0; i < kinds_.size(); ++i) {
      for (std::size_t copy = 0; copy < at(items_[i].taken); ++copy) {
        for (const node u : parts_.members[sorted_[kinds_[i].first + copy]]) nodes.push_back(u);
      }
    }
    return nodes;
  }

  /// Returns whether the union is the lesser side. The other side is no union of whiskers.
  bool offer(const choice& chosen, best_sets& found) {
    const auto side = found.lesser_side(chosen.size, chosen.score);
    if (side.is_complement) return false;
    if (found.is_record(side)) found.offer(members(), chosen.score);
    return true;
  }

  /// Returns the least ratio in the bin, or the given one if the bin has no union.
  double search_bin(std::size_t bin, double lambda, best_sets& found) {
    ratio least{1, 0};
    bool is_lesser_side = true;
    for (auto chosen = choose(bin, lambda); chosen && chosen->score < least;) {
      least = chosen->score;
      is_lesser_side = offer(*chosen, found);
      lambda = least.value();
      chosen = choose(bin, lambda);
    }
    if (!is_lesser_side) search_below_half(bin, lambda, found);
    return lambda;
  }

  /// For a bin whose best union has over half the volume. A lower lambda gives a union of less
  /// volume, so this looks for the highest lambda at which the union is still the lesser side.
  void search_below_half(std::size_t bin, double too_high, best_sets& found) {
    constexpr int halvings = 20;
    const auto fits = [&](double lambda) {
      const auto chosen = choose(bin, lambda);
      return chosen && offer(*chosen, found);
    };
    double low = -1;
    if (!fits(low)) return;
    for (int i = 0; i < halvings; ++i) {
      const double middle = (low + too_high) / 2;
      (fits(middle) ? low : too_high) = middle;
    }
  }

  whisker_decomposition<node, volume> parts_;
  std::vector<node> sorted_;
  std::vector<kind> kinds_;
  std::vector<range_knapsack::item_type> items_;  ///< One for each kind.
  range_knapsack knapsack_;
};

/// Requires a connected graph. All the work is done in round 0.
template <class Weight>
void search_whiskers(const working_graph<Weight>& graph, const search_round& round,
                     best_per_bin_for<Weight>& records) {
  if (round.index > 0) {
    round.advance(1);
    return;
  }
  round.run_batch(graph, records, 1, 1,
                  [&](std::size_t /*item*/, std::size_t /*worker*/, auto& found) {
                    whisker_search<Weight>(graph).run(round, found);
                  });
}

}  // namespace cheeger::detail
