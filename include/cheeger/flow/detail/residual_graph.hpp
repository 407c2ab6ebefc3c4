// What a flow leaves of a graph: the excess of each node, and the room on each end of each edge.
// It can be laid out at once, or grow edge by edge while it holds a flow.
//
// Arcs are numbered in 64 bits. To stay small, an arc keeps only the low bits of its reverse's
// number, in a Short. Once there are more arcs than that tells apart, the head's row gives the
// rest.
#pragma once
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/detail/large_arrays.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// Requires that a Short holds each node's number of edges.
template <class Capacity, std::unsigned_integral Short = node>
class residual_graph {
 public:
  /// A negative amount is demand, and may be added only before the first drain.
  void add_supply(node u, Capacity amount) { nodes_[u].excess += amount; }

  /// Supply that is stuck at u if positive, and demand that is unmet if negative.
  [[nodiscard]] Capacity excess(node u) const { return nodes_[u].excess; }

  /// The node of a vertex that was assigned, or no_node.
  [[nodiscard]] node node_of(std::integral auto vertex) const { return position_[vertex]; }

  /// Makes room for this many edges at u in all.
  void reserve(node u, std::size_t edges) {
    if (edges <= rooms_[u]) return;
    const std::size_t first = allocate(edges);
    std::size_t end = first;
    for (const residual_arc& a : arcs_of(u)) {
      arcs_[reverse_of(a)].reverse = static_cast<Short>(end);
      arcs_[end++] = a;
    }
    nodes_[u].first = first;
    nodes_[u].current = 0;
    rooms_[u] = static_cast<Short>(edges);
  }

  /// Requires room at u. A full row at v moves to one four times as long.
  void connect(node u, node v, Capacity capacity) {
    if (nodes_[v].arcs == rooms_[v]) reserve(v, std::min(4 * at(rooms_[v]), longest_row));
    link(u, v, capacity);
  }

 protected:
  struct residual_arc {
    node head;
    Short reverse;
    Capacity residual;
  };

  struct state {
    Capacity excess;
    std::size_t first;
    Short arcs = 0;
    Short current = 0;  ///< That many of its arcs cannot take a push until the next relabel.
  };

  template <undirected_graph G>
  void lay_out(const G& g, span_of<G> members, Capacity scale) {
    check_working_size(members.size());
    position_.assign(cheeger::num_vertices(g), members);
    nodes_.resize(members.size());
    rooms_.resize(members.size());
    std::size_t arcs = 0;
    for (std::size_t u = 0; u < members.size(); ++u) {
      nodes_[u] = {0, arcs};
      rooms_[u] = static_cast<Short>(cheeger::num_neighbors(g, members[u]));
      arcs += rooms_[u];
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
    rooms_.clear();
    used_ = 0;
  }

  void append_node(Capacity supply, std::size_t edges) {
    check_working_size(nodes_.size() + 1);
    nodes_.push_back({supply, allocate(edges)});
    rooms_.push_back(static_cast<Short>(edges));
  }

  /// The two residuals of an edge add up to twice its capacity, whatever the flow.
  void multiply_capacities(Capacity factor) {
    const Capacity share = (factor - 1) / 2;
    for (const state& here : nodes_) {
      for (std::size_t i = here.first; i < here.first + here.arcs; ++i) {
        const std::size_t back = reverse_of(arcs_[i]);
        if (back < i) continue;
        const Capacity extra = share * (arcs_[i].residual + arcs_[back].residual);
        arcs_[i].residual += extra;
        arcs_[back].residual += extra;
      }
    }
  }

  [[nodiscard]] std::span<residual_arc> arcs_of(node u) const {
    return {arcs_.data() + nodes_[u].first, nodes_[u].arcs};
  }

  [[nodiscard]] std::size_t reverse_of(const residual_arc& a) const {
    if (used_ <= longest_row) [[likely]] {
      return a.reverse;
    }
    const std::size_t first = nodes_[a.head].first;
    return first + static_cast<Short>(a.reverse - first);
  }

  scratch_array<residual_arc> arcs_;
  std::vector<state> nodes_;

 private:
  static constexpr std::size_t longest_row = std::numeric_limits<Short>::max();

  void link(node u, node v, Capacity capacity) {
    const std::size_t forth = nodes_[u].first + nodes_[u].arcs++;
    const std::size_t back = nodes_[v].first + nodes_[v].arcs++;
    arcs_[back] = {u, static_cast<Short>(forth), capacity};
    arcs_[forth] = {v, static_cast<Short>(back), capacity};
  }

  /// Returns the first of that many new arcs.
  std::size_t allocate(std::size_t arcs) {
    const std::size_t needed = used_ + arcs;
    if (needed > room_) grow(needed);
    return std::exchange(used_, needed);
  }

  [[gnu::noinline]] void grow(std::size_t needed) {
    const std::size_t room = std::max(2 * used_, needed);
    scratch_array<residual_arc> larger;
    larger.make_room(room);
    std::copy_n(arcs_.data(), used_, larger.data());
    arcs_ = std::move(larger);
    room_ = room;
  }

  renumbering<node> position_;
  std::vector<Short> rooms_;  ///< How many arcs each node has room for.
  std::size_t used_ = 0;
  std::size_t room_ = 0;
};

}  // namespace cheeger::detail
