// What a flow leaves of a graph: the excess of each node, and the room on each end of each edge.
// It can be laid out at once, or grow edge by edge while it holds a flow.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/graph/working_graph.hpp>
#include <cheeger/support/error.hpp>
#include <cheeger/support/scratch_array.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

namespace cheeger::detail {

template <class Capacity>
class residual_graph {
 public:
  [[nodiscard]] std::size_t size() const { return nodes_.size(); }

  /// A negative amount is demand, and may be added only before the first drain.
  void add_supply(node u, Capacity amount) { nodes_[u].excess += amount; }

  /// Supply that is stuck at u if positive, and demand that is unmet if negative.
  [[nodiscard]] Capacity excess(node u) const { return nodes_[u].excess; }

  /// The node of a vertex that was assigned, or no_node.
  [[nodiscard]] node node_of(std::integral auto vertex) const { return position_[vertex]; }

  /// Makes room for this many edges at u in all.
  void reserve(node u, std::size_t edges) {
    state& here = nodes_[u];
    if (edges <= here.limit - here.first) return;
    const arc_index first = allocate(edges);
    arc_index end = first;
    for (const residual_arc& a : arcs_of(u)) {
      arcs_[a.reverse].reverse = end;
      arcs_[end++] = a;
    }
    here = {here.excess, first, end, first, used_};
  }

  /// Requires room at u. A full row at v moves to one four times as long.
  void connect(node u, node v, Capacity capacity) {
    const state& there = nodes_[v];
    if (there.end == there.limit) reserve(v, std::size_t{4} * (there.end - there.first));
    link(u, v, capacity);
  }

 protected:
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
    arc_index limit;    ///< Where the room for its arcs ends.
  };

  template <undirected_graph G>
  void lay_out(const G& g, vertex_span<G> members, Capacity scale) {
    check_working_size(members.size());
    position_.assign(cheeger::num_vertices(g), members);
    nodes_.resize(members.size());
    std::size_t arcs = 0;
    for (std::size_t u = 0; u < members.size(); ++u) {
      const auto first = static_cast<arc_index>(arcs);
      arcs += cheeger::num_neighbors(g, members[u]);
      nodes_[u] = {0, first, first, first, static_cast<arc_index>(arcs)};
    }
    used_ = 0;
    allocate(arcs);
    for (node u = 0; u < members.size(); ++u) {
      state& here = nodes_[u];
      for_each_neighbor(g, members[u], [&](auto neighbor, auto weight) {
        const node v = position_[neighbor];
        if (v < u) return;
        const Capacity capacity = scale * static_cast<Capacity>(weight);
        if (v == no_node) {
          here.excess += capacity;
        } else {
          link(u, v, capacity);
        }
      });
    }
  }

  void remove_nodes() {
    nodes_.clear();
    used_ = 0;
  }

  void append_node(Capacity supply, std::size_t edges) {
    check_working_size(size() + 1);
    const arc_index first = allocate(edges);
    nodes_.push_back({supply, first, first, first, used_});
  }

  /// The two residuals of an edge add up to twice its capacity, whatever the flow.
  void multiply_capacities(Capacity factor) {
    const Capacity share = (factor - 1) / 2;
    for (const state& here : nodes_) {
      for (arc_index i = here.first; i < here.end; ++i) {
        residual_arc& a = arcs_[i];
        if (a.reverse < i) continue;
        const Capacity extra = share * (a.residual + arcs_[a.reverse].residual);
        a.residual += extra;
        arcs_[a.reverse].residual += extra;
      }
    }
  }

  [[nodiscard]] std::span<const residual_arc> arcs_of(node u) const {
    return {arcs_.data() + nodes_[u].first, arcs_.data() + nodes_[u].end};
  }

  scratch_array<residual_arc> arcs_;
  std::vector<state> nodes_;

 private:
  void link(node u, node v, Capacity capacity) {
    const arc_index forth = nodes_[u].end++;
    const arc_index back = nodes_[v].end++;
    arcs_[back] = {u, forth, capacity};
    arcs_[forth] = {v, back, capacity};
  }

  /// Returns the first of that many new arcs.
  arc_index allocate(std::size_t arcs) {
    const std::size_t needed = used_ + arcs;
    if (needed > room_) grow(needed);
    return std::exchange(used_, static_cast<arc_index>(needed));
  }

  [[gnu::noinline]] void grow(std::size_t needed) {
    constexpr std::size_t limit = std::numeric_limits<arc_index>::max();
    require<std::length_error>(needed <= limit, "the flow spans ", needed,
                               " ends of edges, and the limit is ", limit);
    const std::size_t room = std::clamp(std::size_t{2} * used_, needed, limit);
    scratch_array<residual_arc> larger;
    larger.make_room(room);
    std::copy_n(arcs_.data(), used_, larger.data());
    arcs_ = std::move(larger);
    room_ = room;
  }

  renumbering<node> position_;
  arc_index used_ = 0;
  std::size_t room_ = 0;
};

}  // namespace cheeger::detail
