// The max-flow engine: first-in-first-out push-relabel with global relabelling.
// Goldberg and Tarjan, J. ACM 35(4), 1988.
//
// There is no source or sink node. Each node has a supply or a demand, and drain() moves as much
// supply to demand as the edges allow. The nodes that can then still reach unmet demand are the
// least sink side of a minimum cut; the others fall out of the network. If supply is added or
// demand withdrawn, the next sink side lies within this one, so the flow is kept and only the
// remaining nodes cost time (Gallo, Grigoriadis and Tarjan, SIAM J. Comput. 18(1), 1989).
//
// Floating capacities need no tolerance: a push subtracts an excess or a residual from itself, so
// one of the two becomes exactly 0.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/graph/working_graph.hpp>
#include <cheeger/support/error.hpp>
#include <cheeger/support/scratch_array.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numeric>
#include <span>
#include <stdexcept>
#include <vector>

namespace cheeger::detail {

template <class Capacity>
class flow_network {
 public:
  /// The subgraph on distinct members, with capacities of `scale` times the weights; node i is
  /// members[i]. An edge that leaves the members becomes supply at its inner end.
  template <undirected_graph G>
  void assign(const G& g, vertex_span<G> members, Capacity scale) {
    check_working_size(members.size());
    position_.assign(cheeger::num_vertices(g), members);
    lay_out(g, members);
    for (node u = 0; u < members.size(); ++u) {
      state& here = nodes_[u];
      for_each_neighbor(g, members[u], [&](auto neighbor, auto weight) {
        const node v = position_[neighbor];
        if (v < u) return;
        const Capacity capacity = scale * static_cast<Capacity>(weight);
        if (v == no_node) {
          here.excess += capacity;
        } else {
          const arc_index back = nodes_[v].end++;
          arcs_[back] = {u, here.end, capacity};
          arcs_[here.end++] = {v, back, capacity};
        }
      });
    }
    labels_.assign(members.size(), 0);
    remaining_.resize(members.size());
    std::iota(remaining_.begin(), remaining_.end(), node{0});
    fallen_.clear();
    budget_ = 0;
  }

  /// A negative amount is demand, and may be added only before the first drain.
  void add_supply(node u, Capacity amount) { nodes_[u].excess += amount; }

  /// Supply that is stuck at u if positive, and demand that is unmet if negative.
  [[nodiscard]] Capacity excess(node u) const { return nodes_[u].excess; }

  void drain() {
    // New supply leaves the labels valid, and mostly has not far to go.
    if (budget_ > 0) discharge_active();
    while (relabel_globally()) {
      discharge_in_a_wave();
      discharge_active();
    }
  }

  /// The sink side, in rising order.
  [[nodiscard]] std::span<const node> remaining() const { return remaining_; }

  /// The other nodes, in the order in which they fell.
  [[nodiscard]] std::span<const node> fallen() const { return fallen_; }

  /// The node of a vertex, or no_node.
  [[nodiscard]] node node_of(std::integral auto vertex) const { return position_[vertex]; }

 private:
  using arc_index = std::uint32_t;

  struct residual_arc {
    node head;
    arc_index reverse;
    Capacity residual;
  };

  struct state {
    Capacity excess;
    arc_index first;
    arc_index end;
    arc_index current;  ///< Arcs before it cannot take a push until the next relabel.
  };

  static constexpr node out_of_reach = no_node - 1;

  template <undirected_graph G>
  void lay_out(const G& g, vertex_span<G> members) {
    nodes_.resize(members.size());
    std::size_t arcs = 0;
    for (std::size_t u = 0; u < members.size(); ++u) {
      const auto first = static_cast<arc_index>(arcs);
      nodes_[u] = {0, first, first, first};
      arcs += cheeger::num_neighbors(g, members[u]);
    }
    constexpr auto limit = std::numeric_limits<arc_index>::max();
    require<std::length_error>(arcs <= limit, "the flow spans ", arcs,
                               " ends of edges, and the limit is ", limit);
    arcs_.make_room(arcs);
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
        if (labels_[a.head] == no_node && arcs_[a.reverse].residual > 0) {
          labels_[a.head] = label;
          queue_[reached++] = a.head;
        }
      }
    }

    budget_ = 0;
    std::erase_if(remaining_, [&](node u) {
      state& here = nodes_[u];
      if (labels_[u] < out_of_reach) {
        here.current = here.first;
        budget_ += here.end - here.first + node_cost;
        return false;
      }
      labels_[u] = out_of_reach;
      fallen_.push_back(u);
      return true;
    });

    queue_.resize(reached);
    return std::any_of(queue_.begin(), queue_.end(), [&](node u) { return nodes_[u].excess > 0; });
  }

  /// From the farthest node in, so that excesses merge. In a queue they could trail one another
  /// down a long path.
  void discharge_in_a_wave() {
    for (std::size_t i = queue_.size(); i-- > 0;) {
      if (nodes_[queue_[i]].excess > 0) discharge(queue_[i]);
    }
  }

  /// Works until no node is active, or until a global relabel would have cost as much.
  void discharge_active() {
    active_.clear();
    for (const node u : remaining_) {
      if (nodes_[u].excess > 0 && labels_[u] < out_of_reach) active_.push_back(u);
    }
    std::size_t work = 0;
    while (!active_.empty() && work < budget_) {
      active_.swap(queue_);
      active_.clear();
      for (const node u : queue_) work += discharge(u);
    }
  }

  /// Pushes the excess of u downhill, relabelling it at most once. Returns the work done.
  std::size_t discharge(node u) {
    state& here = nodes_[u];
    const arc_index start = here.current;
    if (labels_[u] > 0 && push_downhill(u)) return here.current - start + node_cost;
    node lowest = out_of_reach;
    for (arc_index a = here.first; a < here.end; ++a) {
      if (labels_[arcs_[a].head] < lowest && arcs_[a].residual > 0) {
        lowest = labels_[arcs_[a].head];
        here.current = a;
      }
    }
    if (lowest >= remaining_.size()) {
      labels_[u] = out_of_reach;
    } else {
      labels_[u] = lowest + 1;
      if (!push_downhill(u)) active_.push_back(u);
    }
    return here.end - here.first + node_cost;
  }

  /// Returns whether all the excess of u went.
  bool push_downhill(node u) {
    state& here = nodes_[u];
    const node below = labels_[u] - 1;
    for (arc_index i = here.current; i < here.end; ++i) {
      residual_arc& a = arcs_[i];
      if (labels_[a.head] != below || !(a.residual > 0)) continue;
      const Capacity amount = std::min(here.excess, a.residual);
      a.residual -= amount;
      arcs_[a.reverse].residual += amount;
      Capacity& there = nodes_[a.head].excess;
      const bool was_active = there > 0;
      there += amount;
      if (!was_active && there > 0) active_.push_back(a.head);
      here.excess -= amount;
      if (!(here.excess > 0)) {
        here.current = i;
        return true;
      }
    }
    here.current = here.end;
    return false;
  }

  [[nodiscard]] std::span<const residual_arc> arcs_of(node u) const {
    return {arcs_.data() + nodes_[u].first, arcs_.data() + nodes_[u].end};
  }

  static constexpr std::size_t node_cost = 4;  ///< Of visiting a node, in arcs scanned.

  renumbering<node> position_;
  scratch_array<residual_arc> arcs_;
  std::vector<state> nodes_;
  std::vector<node> labels_;
  std::vector<node> remaining_;
  std::vector<node> fallen_;
  std::vector<node> active_;
  std::vector<node> queue_;
  std::size_t budget_ = 0;  ///< The cost of a global relabel; 0 before the first.
};

}  // namespace cheeger::detail
