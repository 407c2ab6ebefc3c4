// All the curves that were asked of one working graph, advanced together a round at a time.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/profile/detail/best_per_bin.hpp>
#include <cheeger/profile/detail/curves/cut_enumeration.hpp>
#include <cheeger/profile/detail/curves/flow_search.hpp>
#include <cheeger/profile/detail/curves/spectral_search.hpp>
#include <cheeger/profile/detail/curves/whisker_search.hpp>
#include <cheeger/profile/detail/packed_set.hpp>
#include <cheeger/profile/detail/search/best_search.hpp>
#include <cheeger/profile/detail/search_round.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/support/detail/progress_meter.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// The records of a curve as they stood after a finished round, packed.
template <class Weight>
class records_snapshot {
 public:
  /// Packs only the records that are new since the last call.
  void update(const best_per_bin_for<Weight>& best) {
    records_.resize(best.bins());
    for (std::size_t bin = 0; bin < best.bins(); ++bin) {
      if (differs(best, bin))
        records_[bin] = {best[bin].score, packed_set<node>(best[bin].members)};
    }
  }

  void restore(best_per_bin_for<Weight>& best) const {
    for (std::size_t bin = 0; bin < records_.size(); ++bin) {
      if (differs(best, bin)) best[bin] = {records_[bin].score, records_[bin].set.members()};
    }
  }

 private:
  struct record {
    typename best_per_bin_for<Weight>::ratio score{1, 0};
    packed_set<node> set;
  };

  /// A record gives way only to another score.
  [[nodiscard]] bool differs(const best_per_bin_for<Weight>& best, std::size_t bin) const {
    const auto [cut, volume] = records_[bin].score;
    return best[bin].score.cut != cut || best[bin].score.volume != volume;
  }

  std::vector<record> records_;
};

template <class Weight>
class curve_searches {
 public:
  using records = best_per_bin_for<Weight>;

  /// `best` and `connected` start from the given sets.
  curve_searches(const working_graph<Weight>& graph, const profile_options& options,
                 std::vector<std::vector<node>> given)
      : curves_(records(num_vertices(graph), total_volume(graph))) {
    const std::span<const curve> curves = options.curves;
    const bool connected = std::ranges::count(curves, curve::connected) > 0;
    if (connected || std::ranges::count(curves, curve::best) > 0) {
      if (num_vertices(graph) <= small_enough_to_enumerate) {
        curves_.lowest = cut_enumeration(graph).run();
      } else {
        best_.emplace(graph, connected, std::move(given));
      }
    }
    for (const curve kind : curves) {
      if (kind == curve::spectral) spectral_.emplace(graph);
      if (kind == curve::flow) flow_.emplace(graph, options.bisector);
      if (kind == curve::whiskers) whiskers_.emplace(graph);
    }
  }

  /// Returns whether the round was finished. One that is cut short cannot be replayed, so its finds
  /// are dropped, unless it is the first.
  bool run_round(std::size_t number, random_stream random, const executor& workers,
                 progress_meter& meter, double share) {
    const int searches =
        (best_ ? 1 : 0) + (spectral_ ? 1 : 0) + (flow_ ? 1 : 0) + (whiskers_ ? 1 : 0);
    const auto all = curves_.in_order();
    for (std::size_t i = 0; has_begun_ && i < all.size(); ++i) snapshots_[i].update(*all[i]);
    // The searches set themselves up in round 0, and vary their scales by the later numbers.
    const std::size_t index = std::exchange(has_begun_, true) ? number : 0;
    const search_round round{index, random, &workers, &meter, share / std::max(searches, 1)};
    if (whiskers_) whiskers_->run(round, curves_.whiskers);
    if (best_) best_->run(round, curves_.lowest);
    if (spectral_) spectral_->run(round, curves_.spectral);
    if (flow_) flow_->run(round, curves_.flow);
    if (meter.advance(0)) return true;
    for (std::size_t i = 0; i < all.size(); ++i) snapshots_[i].restore(*all[i]);
    return false;
  }

  [[nodiscard]] records& operator[](curve kind) {
    return *curves_.in_order()[static_cast<std::size_t>(kind)];
  }

  /// The records of these curves, which outlive the searches and their scratch space.
  [[nodiscard]] std::vector<records> take(std::span<const curve> curves) && {
    std::vector<records> taken;
    taken.reserve(curves.size());
    for (const curve kind : curves) taken.push_back(std::move((*this)[kind]));
    return taken;
  }

 private:
  struct all_curves {
    explicit all_curves(const records& empty)
        : lowest{empty, empty}, spectral(empty), flow(empty), whiskers(empty) {}

    /// As in the enumeration `curve`.
    std::array<records*, 5> in_order() {
      return {&lowest.best, &lowest.connected, &spectral, &flow, &whiskers};
    }

    best_and_connected<Weight> lowest;
    records spectral;
    records flow;
    records whiskers;
  };

  all_curves curves_;
  std::array<records_snapshot<Weight>, 5> snapshots_;
  bool has_begun_ = false;
  std::optional<best_search<Weight>> best_;
  std::optional<spectral_search<Weight>> spectral_;
  std::optional<flow_search<Weight>> flow_;
  std::optional<whisker_search<Weight>> whiskers_;
};

}  // namespace cheeger::detail
