// How every curve shares out its work, so that the result is the same on any number of threads.
//
// A curve's search runs in rounds, a round in batches, and a batch is many independent items. An
// item sees only the records from before its batch; afterwards ties go to the lowest item. On a
// large graph, the items' scratch space is kept near the size of the graph itself.
#pragma once
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/measures/detail/cut_sums.hpp>
#include <cheeger/profile/detail/best_per_bin.hpp>
#include <cheeger/support/detail/marker.hpp>
#include <cheeger/support/detail/progress_meter.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <concepts>
#include <condition_variable>
#include <cstddef>
#include <deque>
#include <mutex>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// About how much memory a minimum cut takes, with the sweeps along its result.
[[nodiscard]] constexpr std::size_t bytes_to_cut(std::size_t nodes, std::size_t arcs) {
  return 200 * nodes + 16 * arcs;
}

template <class Weight>
[[nodiscard]] bool is_large(const working_graph<Weight>& graph) {
  return bytes_to_cut(num_vertices(graph), graph.heads().size()) > 192'000'000;
}

/// Makes moves wait, so that those that run at once span only so much of the graph. It changes when
/// a move runs, and never what it finds.
class scratch_budget {
 public:
  /// Lasts as long as a move.
  class reservation {
   public:
    /// Waits until there is room for scratch space over this share of the graph, at most 1.
    reservation(scratch_budget& budget, double extent)
        : budget_(&budget), units_(static_cast<std::size_t>(extent * whole)) {
      std::unique_lock lock(budget.mutex_);
      budget.freed_.wait(lock, [&] { return budget.free_ >= units_; });
      budget.free_ -= units_;
    }
    reservation(const reservation&) = delete;
    reservation& operator=(const reservation&) = delete;
    ~reservation() {
      const std::scoped_lock lock(budget_->mutex_);
      budget_->free_ += units_;
      budget_->freed_.notify_all();
    }

   private:
    scratch_budget* budget_;
    std::size_t units_;
  };

  /// Two workers share room for one move over the whole graph.
  explicit scratch_budget(std::size_t workers)
      : free_(whole * std::max<std::size_t>(workers, 2) / 2) {}

 private:
  static constexpr std::size_t whole = 1000;

  std::size_t free_;
  std::mutex mutex_;
  std::condition_variable freed_;
};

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

  [[nodiscard]] const best_sets& best() const { return best_; }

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
  /// `found`, and those that beat `records` enter it at the end. Both are a best_per_bin or a
  /// best_and_connected.
  template <class Weight, class Records, class Task>
  void run_batch(const working_graph<Weight>& graph, Records& records, std::size_t items,
                 double portion, Task&& task) const {
    const auto curves = records.curves();
    std::deque<batch_results<Weight>> results;
    for (const auto* before : curves) results.emplace_back(graph, *before);
    workers->for_each(items, [&](std::size_t item, std::size_t worker) {
      if (meter->stopped()) return;
      Records found = records.scores_only(is_large(graph));
      task(item, worker, found);
      for (std::size_t i = 0; i < curves.size(); ++i) {
        results[i].add(item, std::move(*found.curves()[i]));
      }
      advance(portion / static_cast<double>(items));
    });
    for (std::size_t i = 0; i < curves.size(); ++i) curves[i]->update_from(results[i].best());
  }
};

}  // namespace cheeger::detail
