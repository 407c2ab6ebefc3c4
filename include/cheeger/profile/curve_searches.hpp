// All the curves that were asked of one working graph, advanced together a round at a time.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/working_graph.hpp>
#include <cheeger/profile/best_search.hpp>
#include <cheeger/profile/flow_search.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/profile/record_book.hpp>
#include <cheeger/profile/search_round.hpp>
#include <cheeger/profile/spectral_search.hpp>
#include <cheeger/profile/whisker_search.hpp>
#include <cheeger/support/progress.hpp>
#include <cheeger/support/random.hpp>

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

  curve_searches(const working_graph<Weight>& graph, std::span<const curve> curves)
      : books_(curve_names.size(), book(num_vertices(graph), total_volume(graph))) {
    for (const curve kind : curves) {
      if ((kind == curve::best || kind == curve::connected) && !best_) best_.emplace(graph);
      if (kind == curve::spectral) spectral_.emplace(graph);
      if (kind == curve::flow) flow_.emplace(graph);
      if (kind == curve::whiskers) whiskers_.emplace(graph);
    }
  }

  /// Returns how many rounds were finished. One that is cut short cannot be replayed, so its finds
  /// are dropped, unless they are all that there is.
  std::size_t run(std::size_t rounds, random_stream random, const executor& workers,
                  progress_meter& meter) {
    const int searches =
        (best_ ? 1 : 0) + (spectral_ ? 1 : 0) + (flow_ ? 1 : 0) + (whiskers_ ? 1 : 0);
    const double share = 1 / (static_cast<double>(rounds) * searches);
    for (std::size_t index = 0; index < rounds; ++index) {
      std::vector<book> before = books_;
      run_round({index, random.fork(index), &workers, &meter, share});
      if (meter.advance(0)) continue;
      if (index > 0) books_ = std::move(before);
      return index;
    }
    return rounds;
  }

  [[nodiscard]] book& operator[](curve kind) { return books_[static_cast<std::size_t>(kind)]; }

 private:
  void run_round(const search_round& round) {
    auto& books = *this;
    if (whiskers_) whiskers_->run(round, books[curve::whiskers]);
    if (best_) best_->run(round, books[curve::best], books[curve::connected]);
    if (spectral_) spectral_->run(round, books[curve::spectral]);
    if (flow_) flow_->run(round, books[curve::flow]);
  }

  std::vector<book> books_;  ///< One for each kind of curve.
  std::optional<best_search<Weight>> best_;
  std::optional<spectral_search<Weight>> spectral_;
  std::optional<flow_search<Weight>> flow_;
  std::optional<whisker_search<Weight>> whiskers_;
};

}  // namespace cheeger::detail
