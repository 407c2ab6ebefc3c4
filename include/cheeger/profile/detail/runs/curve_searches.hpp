// All the curves that were asked of one working graph, advanced together a round at a time.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/profile/detail/best_per_bin.hpp>
#include <cheeger/profile/detail/curves/cut_enumeration.hpp>
#include <cheeger/profile/detail/curves/flow_search.hpp>
#include <cheeger/profile/detail/curves/spectral_search.hpp>
#include <cheeger/profile/detail/curves/whisker_search.hpp>
#include <cheeger/profile/detail/search/best_search.hpp>
#include <cheeger/profile/detail/search_round.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/support/detail/progress_meter.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// The records of every curve that a search can find.
template <class Weight>
struct curve_records {
  best_and_connected<Weight> lowest;
  best_per_bin_for<Weight> spectral;
  best_per_bin_for<Weight> flow;
  best_per_bin_for<Weight> whiskers;

  explicit curve_records(const best_per_bin_for<Weight>& empty)
      : lowest{empty, empty}, spectral(empty), flow(empty), whiskers(empty) {}

  [[nodiscard]] best_per_bin_for<Weight>& operator[](curve kind) {
    const std::array all{&lowest.best, &lowest.connected, &spectral, &flow, &whiskers};
    return *all[static_cast<std::size_t>(kind)];
  }
};

template <class Weight>
class curve_searches {
 public:
  /// `best` and `connected` start from the given sets.
  curve_searches(const working_graph<Weight>& graph, const profile_options& options,
                 std::vector<std::vector<node>> given)
      : records(best_per_bin_for<Weight>(num_vertices(graph), total_volume(graph))),
        graph_(&graph),
        before_(records.flow.scores_only(true)) {
    const auto wants = [&](curve kind) { return std::ranges::count(options.curves, kind) > 0; };
    if (wants(curve::best) || wants(curve::connected)) {
      if (num_vertices(graph) <= small_enough_to_enumerate) {
        records.lowest = enumerate_cuts(graph);
      } else {
        best_.emplace(graph, wants(curve::connected), std::move(given));
      }
    }
    if (wants(curve::spectral)) spectral_.emplace(graph);
    if (wants(curve::flow)) flow_.emplace(graph, options.bisector);
    whiskers_ = wants(curve::whiskers);
  }

  /// Returns whether the round was finished. One that is cut short cannot be replayed, so its finds
  /// are dropped, unless it is the first.
  bool run_round(std::size_t number, random_stream random, const executor& workers,
                 progress_meter& meter, double share) {
    const int searches =
        (best_ ? 1 : 0) + (spectral_ ? 1 : 0) + (flow_ ? 1 : 0) + (whiskers_ ? 1 : 0);
    const bool is_first = !std::exchange(has_begun_, true);
    if (!is_first) update(before_, records);
    // The searches set themselves up in round 0, and vary their scales by the later numbers.
    const std::size_t index = is_first ? 0 : number;
    const search_round round{index, random, &workers, &meter, share / std::max(searches, 1)};
    if (whiskers_) search_whiskers(*graph_, round, records.whiskers);
    if (best_) best_->run(round, records.lowest);
    if (spectral_) spectral_->run(round, records.spectral);
    if (flow_) flow_->run(round, records.flow);
    if (meter.advance(0)) return true;
    if (!is_first) update(records, before_);
    return false;
  }

  curve_records<Weight> records;

 private:
  static void update(curve_records<Weight>& to, curve_records<Weight>& from) {
    using enum curve;
    for (const curve kind : {best, connected, spectral, flow, whiskers}) {
      to[kind].update_from(from[kind]);
    }
  }

  const working_graph<Weight>* graph_;
  curve_records<Weight> before_;  ///< Packed, as they stood after the last finished round.
  bool has_begun_ = false;
  std::optional<best_search<Weight>> best_;
  std::optional<spectral_search<Weight>> spectral_;
  std::optional<flow_search<Weight>> flow_;
  bool whiskers_ = false;
};

}  // namespace cheeger::detail
