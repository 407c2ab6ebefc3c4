// The max-flow engine: first-in-first-out push-relabel with global relabelling.
// Goldberg and Tarjan, J. ACM 35(4), 1988.
//
// There is no source or sink node. Each node has a supply or a demand, and drain() moves as much
// supply to demand as the edges allow. The nodes that can then still reach unmet demand are the
// least sink side of a minimum cut; the others are removed from the network. If supply is added or
// demand withdrawn, the next sink side lies within this one, so the flow is kept and only the
// remaining nodes cost time (Gallo, Grigoriadis and Tarjan, SIAM J. Comput. 18(1), 1989).
//
// Floating capacities need no tolerance: a push subtracts an excess or a residual from itself, so
// one of the two becomes exactly 0.
#pragma once
#include <cheeger/flow/detail/residual_graph.hpp>
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <span>
#include <vector>

namespace cheeger::detail {

template <class Capacity, class Short = node>
class flow_network : public residual_graph<Capacity, Short> {
 public:
  /// The subgraph on distinct members, with capacities of `scale` times the weights; node i is
  /// members[i]. An edge that leaves the members becomes supply at its inner end.
  template <undirected_graph G>
  void assign(const G& g, span_of<G> members, Capacity scale) {
    this->lay_out(g, members, scale);
    restore_nodes();
  }

  void clear() {
    this->remove_nodes();
    restore_nodes();
  }

  /// With room for some edges, at least one. During a drain the supply must be negative.
  node add_node(Capacity supply, std::size_t edges) {
    const auto u = static_cast<node>(nodes_.size());
    this->append_node(supply, edges);
    labels_.push_back(0);
    remaining_.push_back(u);
    if (relabel_cost_ > 0) relabel_cost_ += edges + node_cost;
    return u;
  }

  /// Multiplies the capacities by more than 1. The flow is kept, and the removed nodes return.
  void raise_capacities(Capacity factor) {
    this->multiply_capacities(factor);
    restore_nodes();
  }

  void drain() {
    drain([](node /*u*/) {});
  }

  /// For a network whose nodes may lack edges while they have unmet demand, since until then they
  /// pass nothing on. complete(u) is called before u needs its edges, and may add nodes.
  template <class Complete>
  void drain(const Complete& complete) {
    // New supply leaves the labels valid, and mostly has not far to go.
    if (relabel_cost_ > 0) discharge_active(complete);
    while (true) {
      // NOLINTNEXTLINE(modernize-loop-convert): the list may grow.
      for (std::size_t i = 0; i < remaining_.size(); ++i) {
        if (nodes_[remaining_[i]].excess >= 0) complete(remaining_[i]);
      }
      if (!relabel_globally()) return;
      discharge_in_a_wave(complete);
      discharge_active(complete);
    }
  }

  /// The sink side, in rising order.
  [[nodiscard]] std::span<const node> remaining() const { return remaining_; }

  /// The other nodes, in the order in which they were removed.
  [[nodiscard]] std::span<const node> removed() const { return removed_; }

 private:
  using base = residual_graph<Capacity, Short>;
  using base::arcs_;
  using base::arcs_of;
  using base::nodes_;
  using base::reverse_of;
  using typename base::residual_arc;
  using typename base::state;

  static constexpr node out_of_reach = no_node - 1;

  void restore_nodes() {
    labels_.assign(nodes_.size(), 0);
    remaining_.resize(nodes_.size());
    std::iota(remaining_.begin(), remaining_.end(), node{0});
    removed_.clear();
    relabel_cost_ = 0;
  }

  /// Sets each label to the distance to unmet demand, drops the nodes that have none, and lists the
  /// others by label in queue_. Returns whether any has excess.
  bool relabel_globally() {
    queue_.resize(remaining_.size() + 1);
    std::size_t reached = 0;
    for (const node u : remaining_) {
      const bool has_demand = nodes_[u].excess < 0;
      labels_[u] = has_demand ? 0 : no_node;
      queue_[reached] = u;
      reached += has_demand ? 1 : 0;
    }
    for (std::size_t next = 0; next < reached && reached < remaining_.size(); ++next) {
      const node u = queue_[next];
      const node label = labels_[u] + 1;
      for (const residual_arc& a : arcs_of(u)) {
        if (labels_[a.head] == no_node && arcs_[reverse_of(a)].residual > 0) {
          labels_[a.head] = label;
          queue_[reached++] = a.head;
        }
      }
    }

    relabel_cost_ = 0;
    std::erase_if(remaining_, [&](node u) {
      state& here = nodes_[u];
      if (labels_[u] < out_of_reach) {
        here.current = 0;
        relabel_cost_ += here.arcs + node_cost;
        return false;
      }
      labels_[u] = out_of_reach;
      removed_.push_back(u);
      return true;
    });

    queue_.resize(reached);
    return std::any_of(queue_.begin(), queue_.end(), [&](node u) { return nodes_[u].excess > 0; });
  }

  /// Discharges the farthest nodes first, so that excesses merge. In a queue they could trail one
  /// another down a long path.
  void discharge_in_a_wave(const auto& complete) {
    for (std::size_t i = queue_.size(); i-- > 0;) {
      if (nodes_[queue_[i]].excess > 0) discharge(queue_[i], complete);
    }
  }

  /// Works until no node is active, or until a global relabel would have cost as much.
  void discharge_active(const auto& complete) {
    active_.clear();
    for (const node u : remaining_) {
      if (nodes_[u].excess > 0 && labels_[u] < out_of_reach) active_.push_back(u);
    }
    std::size_t work = 0;
    while (!active_.empty() && work < relabel_cost_) {
      active_.swap(queue_);
      active_.clear();
      for (const node u : queue_) work += discharge(u, complete);
    }
  }

  /// Pushes the excess of u downhill, relabelling it at most once. Returns the work done.
  std::size_t discharge(node u, const auto& complete) {
    complete(u);
    state& here = nodes_[u];
    const std::size_t start = here.current;
    if (labels_[u] > 0 && push_downhill(u)) return here.current - start + node_cost;
    node lowest = out_of_reach;
    const std::span<const residual_arc> row = arcs_of(u);
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (labels_[row[i].head] < lowest && row[i].residual > 0) {
        lowest = labels_[row[i].head];
        here.current = static_cast<Short>(i);
      }
    }
    if (lowest >= remaining_.size()) {
      labels_[u] = out_of_reach;
    } else {
      labels_[u] = lowest + 1;
      if (!push_downhill(u)) active_.push_back(u);
    }
    return here.arcs + node_cost;
  }

  /// Returns whether all the excess of u went.
  bool push_downhill(node u) {
    state& here = nodes_[u];
    const node below = labels_[u] - 1;
    const std::span<residual_arc> row = arcs_of(u);
    for (std::size_t i = here.current; i < row.size(); ++i) {
      residual_arc& a = row[i];
      if (labels_[a.head] != below || !(a.residual > 0)) continue;
      const Capacity amount = std::min(here.excess, a.residual);
      a.residual -= amount;
      arcs_[reverse_of(a)].residual += amount;
      Capacity& there = nodes_[a.head].excess;
      const bool was_active = there > 0;
      there += amount;
      if (!was_active && there > 0) active_.push_back(a.head);
      here.excess -= amount;
      if (!(here.excess > 0)) {
        here.current = static_cast<Short>(i);
        return true;
      }
    }
    here.current = here.arcs;
    return false;
  }

  static constexpr std::size_t node_cost = 4;  ///< Of visiting a node, in arcs scanned.

  std::vector<node> labels_;
  std::vector<node> remaining_;
  std::vector<node> removed_;
  std::vector<node> active_;
  std::vector<node> queue_;
  std::size_t relabel_cost_ = 0;  ///< Of a global relabel; 0 before the first.
};

}  // namespace cheeger::detail
