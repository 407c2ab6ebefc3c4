// Keeps the search's scratch space on a large graph near the size of the graph itself.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>

#include <algorithm>
#include <condition_variable>
#include <cstddef>
#include <mutex>

namespace cheeger::detail {

/// About what a minimum cut, and the sweeps along its result, take.
[[nodiscard]] constexpr std::size_t bytes_to_cut(std::size_t nodes, std::size_t arcs) {
  return 200 * nodes + 16 * arcs;
}

template <class Weight>
[[nodiscard]] bool is_large(const working_graph<Weight>& graph) {
  return bytes_to_cut(num_vertices(graph), graph.heads().size()) > 192'000'000;
}

/// Whether a region is small enough for minimum cuts. Walks take their place in larger ones.
template <class Weight>
[[nodiscard]] bool may_cut(const working_graph<Weight>& graph, std::size_t nodes,
                           std::size_t arcs) {
  const std::size_t allowed = std::max(6 * graph.heads().size(), 110 * num_vertices(graph));
  return !is_large(graph) || bytes_to_cut(nodes, arcs) <= allowed;
}

/// Makes moves wait, so that those that run at once span only so much of the graph. It changes when
/// a move runs, and never what it finds.
class scratch_gate {
 public:
  /// Lasts as long as a move.
  class pass {
   public:
    /// The reach is a share of the graph, at most 1.
    pass(scratch_gate& gate, double reach)
        : gate_(&gate), units_(static_cast<std::size_t>(reach * whole)) {
      std::unique_lock lock(gate.mutex_);
      gate.freed_.wait(lock, [&] { return gate.free_ >= units_; });
      gate.free_ -= units_;
    }
    pass(const pass&) = delete;
    pass& operator=(const pass&) = delete;
    pass(pass&&) = delete;
    pass& operator=(pass&&) = delete;
    ~pass() {
      const std::scoped_lock lock(gate_->mutex_);
      gate_->free_ += units_;
      gate_->freed_.notify_all();
    }

   private:
    scratch_gate* gate_;
    std::size_t units_;
  };

  /// Two workers share room for one move over the whole graph.
  explicit scratch_gate(std::size_t workers)
      : free_(whole * std::max<std::size_t>(workers, 2) / 2) {}

 private:
  static constexpr std::size_t whole = 1000;

  std::size_t free_;
  std::mutex mutex_;
  std::condition_variable freed_;
};

}  // namespace cheeger::detail
