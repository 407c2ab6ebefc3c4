// A set of nodes that a move is building, and the objective that all moves share.
//
// A set beats the ratio lambda if and only if cut - lambda * volume is negative. So the moves fix
// lambda near the ratio to beat, and lower that sum, which unlike the ratio adds up over pieces.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/measures/detail/cut_sums.hpp>
#include <cheeger/support/detail/marker.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace cheeger::detail {

/// What some nodes add to cut - lambda * volume, for each of them. Below 0 they beat that ratio.
template <class Volume>
[[nodiscard]] double cost_per_node(cut_ratio<Volume> change, std::size_t size, double lambda) {
  return (static_cast<double>(change.cut) - lambda * static_cast<double>(change.volume)) /
         static_cast<double>(size);
}

/// A set of nodes that only grows, in the order in which they came.
template <class Weight>
class node_list {
 public:
  explicit node_list(const working_graph<Weight>& graph) : graph_(&graph) {}

  void assign(std::span<const node> members) {
    listed_.reset(num_vertices(*graph_));
    nodes_.clear();
    volume_ = 0;
    add(members);
  }

  /// Returns whether the node is new.
  bool add(node u) {
    if (!listed_.insert(u)) return false;
    nodes_.push_back(u);
    volume_ += degree(*graph_, u);
    return true;
  }

  void add(std::span<const node> members) {
    for (const node u : members) add(u);
  }

  [[nodiscard]] bool contains(node u) const { return listed_.contains(u); }
  [[nodiscard]] std::span<const node> nodes() const { return nodes_; }
  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  [[nodiscard]] double volume() const { return static_cast<double>(volume_); }
  /// Its part of the graph's volume.
  [[nodiscard]] double share() const {
    return volume() / static_cast<double>(total_volume(*graph_));
  }
  [[nodiscard]] auto measure() const { return measure_marked(*graph_, nodes_, listed_); }

 private:
  const working_graph<Weight>* graph_;
  marker listed_;
  std::vector<node> nodes_;
  weight_sum_t<Weight> volume_ = 0;
};

}  // namespace cheeger::detail
