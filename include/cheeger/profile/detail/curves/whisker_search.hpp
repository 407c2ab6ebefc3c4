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
#include <cheeger/profile/size_bins.hpp>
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
class whisker_bag {
 public:
  using volume = weight_sum_t<Weight>;
  using ratio = cut_ratio<volume>;

  /// Up to this size no knapsack is cut short.
  static constexpr std::size_t exact_size = 5000;

  struct choice {
    std::size_t size = 0;
    ratio score;
  };

  explicit whisker_bag(const working_graph<Weight>& graph) : parts_(find_whiskers(graph)) {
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
        stocks_.push_back({.size = static_cast<std::int64_t>(size), .count = 0});
        kinds_.push_back({i, {cut, inner_volume}});
      }
      ++stocks_.back().count;
    }
  }

  /// The union in a bin with the least cut - lambda * volume, if there is one.
  std::optional<choice> choose(std::size_t bin, double lambda) {
    constexpr std::size_t steps_when_large = 1U << 20U;
    for (std::size_t i = 0; i < kinds_.size(); ++i) {
      const auto [cut, inner_volume] = kinds_[i].score;
      stocks_[i].cost = static_cast<double>(cut) - lambda * static_cast<double>(inner_volume);
    }
    const range_knapsack::size_range sizes{static_cast<std::int64_t>(bin_start(bin)),
                                           static_cast<std::int64_t>(bin_start(bin + 1)) - 1};
    const std::size_t steps =
        bin_start(bin) <= exact_size ? std::numeric_limits<std::size_t>::max() : steps_when_large;
    if (!knapsack_.solve(stocks_, sizes, steps)) return std::nullopt;
    choice chosen;
    for (std::size_t i = 0; i < kinds_.size(); ++i) {
      if (stocks_[i].taken == 0) continue;
      const auto taken = static_cast<volume>(stocks_[i].taken);
      chosen.size += at(stocks_[i].taken * stocks_[i].size);
      chosen.score.cut += taken * kinds_[i].score.cut;
      chosen.score.volume += taken * kinds_[i].score.volume;
    }
    return chosen;
  }

  /// The nodes of the latest choice.
  [[nodiscard]] std::vector<node> members() const {
    std::vector<node> nodes;
    for (std::size_t i = 0; i < kinds_.size(); ++i) {
      for (std::size_t copy = 0; copy < at(stocks_[i].taken); ++copy) {
        for (const node u : parts_.members[sorted_[kinds_[i].first + copy]]) nodes.push_back(u);
      }
    }
    return nodes;
  }

 private:
  /// Whiskers of one size, cut and volume. Without weights there are few kinds.
  struct kind {
    std::size_t first;  ///< In sorted_.
    ratio score;
  };

  whisker_decomposition<node, volume> parts_;
  std::vector<node> sorted_;
  std::vector<kind> kinds_;
  std::vector<range_knapsack::item_type> stocks_;  ///< One for each kind.
  range_knapsack knapsack_;
};

/// Requires a connected graph, which must outlive the search. All the work is done in round 0.
template <class Weight>
class whisker_search {
 public:
  explicit whisker_search(const working_graph<Weight>& graph) : graph_(&graph) {}

  [[gnu::noinline]] void run(const search_round& round, best_per_bin_for<Weight>& records) {
    if (round.index > 0) {
      round.advance(1);
      return;
    }
    round.run_batch(*graph_, records, 1, 1, [&](std::size_t, std::size_t, best_sets& found) {
      bag whiskers(*graph_);
      double lambda = 0;  // A bin's ratio is a good first guess at the next one's.
      for (std::size_t bin = 1; bin < found.bins() && round.advance(); ++bin) {
        lambda = search_bin(whiskers, bin, lambda, found);
      }
    });
  }

 private:
  using best_sets = best_per_bin_for<Weight>;
  using bag = whisker_bag<Weight>;

  /// Returns whether the union is the lesser side. The other side is no union of whiskers.
  static bool offer(const bag& whiskers, const typename bag::choice& chosen, best_sets& found) {
    const auto side = found.lesser_side(chosen.size, chosen.score);
    if (side.is_complement) return false;
    if (found.is_record(side)) found.offer(whiskers.members(), chosen.score);
    return true;
  }

  /// Returns the least ratio in the bin, or the given one if the bin has no union.
  static double search_bin(bag& whiskers, std::size_t bin, double lambda, best_sets& found) {
    typename bag::ratio least{1, 0};
    bool is_lesser_side = true;
    for (auto chosen = whiskers.choose(bin, lambda); chosen && chosen->score < least;) {
      least = chosen->score;
      is_lesser_side = offer(whiskers, *chosen, found);
      lambda = least.value();
      chosen = whiskers.choose(bin, lambda);
    }
    if (!is_lesser_side) search_below_half(whiskers, bin, lambda, found);
    return lambda;
  }

  /// For a bin whose best union has over half the volume. A lower lambda gives a union of less
  /// volume, so this looks for the highest lambda at which the union is still the lesser side.
  static void search_below_half(bag& whiskers, std::size_t bin, double too_high, best_sets& found) {
    constexpr int halvings = 20;
    const auto fits = [&](double lambda) {
      const auto chosen = whiskers.choose(bin, lambda);
      return chosen && offer(whiskers, *chosen, found);
    };
    double low = -1;
    if (!fits(low)) return;
    for (int i = 0; i < halvings; ++i) {
      const double middle = (low + too_high) / 2;
      (fits(middle) ? low : too_high) = middle;
    }
  }

  const working_graph<Weight>* graph_;
};

}  // namespace cheeger::detail
