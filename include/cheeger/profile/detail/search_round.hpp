// How every curve shares out its work, so that the result is the same on any number of threads.
//
// A curve's search runs in rounds, a round in batches, and a batch is many independent items. An
// item sees only the records from before its batch; afterwards ties go to the lowest item.
#pragma once
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/measures/detail/cut_sums.hpp>
#include <cheeger/profile/detail/best_per_bin.hpp>
#include <cheeger/profile/detail/scratch_budget.hpp>
#include <cheeger/support/detail/marker.hpp>
#include <cheeger/support/detail/progress_meter.hpp>
#include <cheeger/support/executor.hpp>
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
  using best_sets = best_per_bin_for<Weight>;

  batch_results(const working_graph<Weight>& graph, const best_sets& before)
      : graph_(&graph), best_(before.scores_only(is_large(graph))), finder_(before.bins()) {}

  void add(std::size_t item, best_sets found) {
    if constexpr (std::floating_point<Weight>) recount(found);
    const std::scoped_lock lock(mutex_);
    for (std::size_t bin = 0; bin < found.bins(); ++bin) {
      if (!found.has_set(bin)) continue;
      const bool tied = best_.has_set(bin) && !(best_[bin].score < found[bin].score);
      if (found[bin].score < best_[bin].score || (tied && item < finder_[bin])) {
        best_.take(bin, found);
        finder_[bin] = item;
      }
    }
  }

  void move_into(best_sets& records) {
    for (std::size_t bin = 0; bin < records.bins(); ++bin) {
      if (best_.has_set(bin)) records[bin] = best_.unpack(bin);
    }
  }

 private:
  /// Running sums of floating weights drift, and a false record would keep true ones out for good.
  void recount(best_sets& found) const {
    marker inside;
    for (std::size_t bin = 0; bin < found.bins(); ++bin) {
      if (!found.has_set(bin)) continue;
      const std::vector<node> members = found.unpack(bin).members;
      mark_members(*graph_, members, inside, "profile");
      found[bin].score = measure_marked(*graph_, members, inside);
    }
  }

  const working_graph<Weight>* graph_;
  best_sets best_;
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
  bool advance(double portion = 0) const { return meter->advance(portion * share); }

  /// This round, for a search that makes up only a part of it.
  [[nodiscard]] search_round part(double of_round) const {
    return {index, random, workers, meter, share * of_round};
  }

  /// Runs one batch, which is `portion` of the round: task(item, worker, found) offers sets to
  /// `found`, and those that beat `records` enter it at the end.
  template <class Weight, class Task>
  void run_batch(const working_graph<Weight>& graph, best_per_bin_for<Weight>& records,
                 std::size_t items, double portion, Task&& task) const {
    batch_results<Weight> results(graph, records);
    for_each(items, portion, [&](std::size_t item, std::size_t worker) {
      auto found = records.scores_only(is_large(graph));
      task(item, worker, found);
      results.add(item, std::move(found));
    });
    results.move_into(records);
  }

  /// The same for a search that keeps the best sets and the best connected sets.
  template <class Weight, class Task>
  void run_batch(const working_graph<Weight>& graph, best_and_connected<Weight>& records,
                 std::size_t items, double portion, Task&& task) const {
    batch_results<Weight> best(graph, records.best);
    batch_results<Weight> connected(graph, records.connected);
    for_each(items, portion, [&](std::size_t item, std::size_t worker) {
      best_and_connected<Weight> found{records.best.scores_only(is_large(graph)),
                                       records.connected.scores_only(is_large(graph))};
      task(item, worker, found);
      best.add(item, std::move(found.best));
      connected.add(item, std::move(found.connected));
    });
    best.move_into(records.best);
    connected.move_into(records.connected);
    for (std::size_t bin = 0; bin < records.best.bins(); ++bin) {
      if (records.connected[bin].score < records.best[bin].score) {
        records.best[bin] = records.connected[bin];
      }
    }
  }

  template <class Task>
  void for_each(std::size_t items, double portion, Task&& task) const {
    workers->for_each(items, [&](std::size_t item, std::size_t worker) {
      if (meter->stopped()) return;
      task(item, worker);
      advance(portion / static_cast<double>(items));
    });
  }
};

}  // namespace cheeger::detail
