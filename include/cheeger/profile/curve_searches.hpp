// All the curves that were asked of one working graph, advanced together a round at a time.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/working_graph.hpp>
#include <cheeger/profile/best_search.hpp>
#include <cheeger/profile/exact_profile.hpp>
#include <cheeger/profile/flow_search.hpp>
#include <cheeger/profile/packed_set.hpp>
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

/// A book as it stood after a finished round, packed.
template <class Weight>
class book_mark {
 public:
  /// Packs only the records that are new since the last call.
  void update(const record_book_for<Weight>& book) {
    records_.resize(book.bins());
    for (std::size_t bin = 0; bin < book.bins(); ++bin) {
      if (differs(book, bin))
        records_[bin] = {book[bin].score, packed_set<node>(book[bin].members)};
    }
  }

  void restore(record_book_for<Weight>& book) const {
    for (std::size_t bin = 0; bin < records_.size(); ++bin) {
      if (differs(book, bin)) book[bin] = {records_[bin].score, records_[bin].set.members()};
    }
  }

 private:
  struct record {
    typename record_book_for<Weight>::ratio score{1, 0};
    packed_set<node> set;
  };

  /// A record gives way only to another score.
  [[nodiscard]] bool differs(const record_book_for<Weight>& book, std::size_t bin) const {
    const auto [cut, volume] = records_[bin].score;
    return book[bin].score.cut != cut || book[bin].score.volume != volume;
  }

  std::vector<record> records_;
};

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
    const auto books = books_.in_order();
    std::vector<book_mark<Weight>> marks(books.size());
    for (std::size_t index = 0; index < rounds; ++index) {
      for (std::size_t i = 0; index > 0 && i < marks.size(); ++i) marks[i].update(*books[i]);
      run_round({index, random.fork(index), &workers, &meter, share});
      if (meter.advance(0)) continue;
      for (std::size_t i = 0; i < marks.size(); ++i) marks[i].restore(*books[i]);
      return index;
    }
    return rounds;
  }

  /// The books of these curves, which outlive the searches and their scratch space.
  [[nodiscard]] std::vector<book> take(std::span<const curve> curves) && {
    std::vector<book> taken;
    taken.reserve(curves.size());
    for (const curve kind : curves) {
      taken.push_back(std::move(*books_.in_order()[static_cast<std::size_t>(kind)]));
    }
    return taken;
  }

 private:
  struct all_books {
    explicit all_books(const book& empty)
        : lowest{empty, empty}, spectral(empty), flow(empty), whiskers(empty) {}

    /// As in the enumeration `curve`.
    std::array<book*, 5> in_order() {
      return {&lowest.best, &lowest.connected, &spectral, &flow, &whiskers};
    }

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
