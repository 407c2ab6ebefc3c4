// Keeps the search's scratch space on a large graph near the size of the graph itself.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>

#include <algorithm>
#include <condition_variable>
#include <cstddef>
#include <mutex>

namespace cheeger::detail {

/// About how much memory a minimum cut takes, with the sweeps along its result.
[[nodiscard]] constexpr std::size_t bytes_to_cut(std::size_t nodes, std::size_t arcs) {
  return 200 * nodes + 16 * arcs;
}

template <class Weight>
[[nodiscard]] bool is_large(const working_graph<Weight>& graph) {
  return bytes_to_cut(num_vertices(graph), graph.heads().size()) > 192'000'000;
}

/// Whether a region is small enough for minimum cuts. Larger ones get greedy moves instead.
template <class Weight>
[[nodiscard]] bool may_cut(const working_graph<Weight>& graph, std::size_t nodes,
                           std::size_t arcs) {
  const std::size_t allowed = std::max(6 * graph.heads().size(), 110 * num_vertices(graph));
  return !is_large(graph) || bytes_to_cut(nodes, arcs) <= allowed;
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
    reservation(reservation&&) = delete;
    reservation& operator=(reservation&&) = delete;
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

}  // namespace cheeger::detail
