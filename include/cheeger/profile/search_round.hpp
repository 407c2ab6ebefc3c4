// How every curve shares out its work, so that the result is the same on any number of threads.
//
// A curve's search runs in rounds, a round in batches, and a batch is many independent items. An
// item sees only the records from before its batch; afterwards ties go to the lowest item.
#pragma once
#include <cheeger/graph/working_graph.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/profile/record_book.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/marker.hpp>
#include <cheeger/support/progress.hpp>
#include <cheeger/support/random.hpp>

#include <concepts>
#include <cstddef>
#include <mutex>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// Gathers what the items of one batch found, in whatever order they finish.
template <class Weight>
class batch_results {
 public:
  using book = record_book_for<Weight>;

  batch_results(const working_graph<Weight>& graph, const book& before)
      : graph_(&graph), best_(before.scores_only()), finder_(before.bins()) {}

  void add(std::size_t item, book found) {
    if constexpr (std::floating_point<Weight>) found = recounted(found);
    const std::scoped_lock lock(mutex_);
    for (std::size_t bin = 0; bin < found.bins(); ++bin) {
      if (found[bin].members.empty()) continue;
      const bool tied = !best_[bin].members.empty() && !(best_[bin].score < found[bin].score);
      if (found[bin].score < best_[bin].score || (tied && item < finder_[bin])) {
        best_[bin] = std::move(found[bin]);
        finder_[bin] = item;
      }
    }
  }

  void move_into(book& records) {
    for (std::size_t bin = 0; bin < records.bins(); ++bin) {
      if (!best_[bin].members.empty()) records[bin] = std::move(best_[bin]);
    }
  }

 private:
  /// Running sums of floating weights drift, and a false record would keep true ones out for good.
  [[nodiscard]] book recounted(const book& found) const {
    book exact(num_vertices(*graph_), total_volume(*graph_));
    marker inside;
    for (std::size_t bin = 0; bin < found.bins(); ++bin) {
      const auto& members = found[bin].members;
      if (members.empty()) continue;
      mark_members(*graph_, members, inside, "profile");
      exact.offer(members, measure_marked(*graph_, members, inside));
    }
    return exact;
  }

  const working_graph<Weight>* graph_;
  book best_;
  std::vector<std::size_t> finder_;
  std::mutex mutex_;
};

/// What a search is given for one round.
struct search_round {
  std::size_t index;     ///< From 0. What a round does never depends on how many will follow.
  random_stream random;  ///< Of this round alone. Fork it for each item.
  const executor* workers;
  progress_meter* meter;
  double share;  ///< This round's part of the meter's whole.

  /// Reports a part of this round as done, or none. Returns whether to go on: an item that can run
  /// for long asks now and then.
  // NOLINTNEXTLINE(modernize-use-nodiscard): short items need not ask.
  bool advance(double part = 0) const { return meter->advance(part * share); }

  /// Runs one batch, which is `part` of the round: task(item, worker, found) offers sets to
  /// `found`, and those that beat `records` enter it at the end.
  template <class Weight, class Task>
  void run_batch(const working_graph<Weight>& graph, record_book_for<Weight>& records,
                 std::size_t items, double part, Task&& task) const {
    batch_results<Weight> results(graph, records);
    workers->for_each(items, [&](std::size_t item, std::size_t worker) {
      if (meter->stopped()) return;
      auto found = records.scores_only();
      task(item, worker, found);
      results.add(item, std::move(found));
      advance(part / static_cast<double>(items));
    });
    results.move_into(records);
  }
};

}  // namespace cheeger::detail
