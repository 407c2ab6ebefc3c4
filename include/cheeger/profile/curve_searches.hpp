// All the curves that were asked of one working graph, advanced together a round at a time.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/working_graph.hpp>
#include <cheeger/profile/best_search.hpp>
#include <cheeger/profile/exact_profile.hpp>
#include <cheeger/profile/flow_search.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/profile/record_book.hpp>
#include <cheeger/profile/search_round.hpp>
#include <cheeger/profile/spectral_search.hpp>
#include <cheeger/profile/whisker_search.hpp>
#include <cheeger/support/progress.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

template <class Weight>
class curve_searches {
 public:
  using book = record_book_for<Weight>;

  /// `best` and `connected` start from the given sets.
  curve_searches(const working_graph<Weight>& graph, const profile_options& options,
                 std::vector<std::vector<node>> given)
      : books_(book(num_vertices(graph), total_volume(graph))) {
    const std::span<const curve> curves = options.curves;
    const bool connected = std::ranges::count(curves, curve::connected) > 0;
    if (connected || std::ranges::count(curves, curve::best) > 0) {
      if (num_vertices(graph) <= small_enough_to_enumerate) {
        books_.lowest = cut_enumeration(graph).run();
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

  /// Returns how many rounds were finished. One that is cut short cannot be replayed, so its finds
  /// are dropped, unless they are all that there is.
  std::size_t run(std::size_t rounds, random_stream random, const executor& workers,
                  progress_meter& meter) {
    const int searches =
        (best_ ? 1 : 0) + (spectral_ ? 1 : 0) + (flow_ ? 1 : 0) + (whiskers_ ? 1 : 0);
    const double share = 1 / (static_cast<double>(rounds) * std::max(searches, 1));
    for (std::size_t index = 0; index < rounds; ++index) {
      all_books before = books_;
      run_round({index, random.fork(index), &workers, &meter, share});
      if (meter.advance(0)) continue;
      if (index > 0) books_ = std::move(before);
      return index;
    }
    return rounds;
  }

  [[nodiscard]] const book& operator[](curve kind) const {
    const std::array in_order{&books_.lowest.best, &books_.lowest.connected, &books_.spectral,
                              &books_.flow, &books_.whiskers};
    return *in_order[static_cast<std::size_t>(kind)];
  }

 private:
  struct all_books {
    explicit all_books(const book& empty)
        : lowest{empty, empty}, spectral(empty), flow(empty), whiskers(empty) {}

    book_pair<Weight> lowest;
    book spectral;
    book flow;
    book whiskers;
  };

  void run_round(const search_round& round) {
    if (whiskers_) whiskers_->run(round, books_.whiskers);
    if (best_) best_->run(round, books_.lowest);
    if (spectral_) spectral_->run(round, books_.spectral);
    if (flow_) flow_->run(round, books_.flow);
  }

  all_books books_;
  std::optional<best_search<Weight>> best_;
  std::optional<spectral_search<Weight>> spectral_;
  std::optional<flow_search<Weight>> flow_;
  std::optional<whisker_search<Weight>> whiskers_;
};

}  // namespace cheeger::detail
