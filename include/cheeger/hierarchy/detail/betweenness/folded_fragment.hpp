// A fragment with its hanging trees folded into the nodes that they hang on. An edge of a tree lies
// on every path between its two sides and needs no search; only the core that is left does.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/hierarchy/detail/betweenness/fragment.hpp>
#include <cheeger/hierarchy/detail/betweenness/lane_search.hpp>
#include <cheeger/hierarchy/detail/betweenness/shrinking_graph.hpp>
#include <cheeger/support/detail/marker.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// The nodes with mass, which must be connected, so ordered that each short run is a tight group.
/// The lanes of a search from such a run move nearly in step. Time O(n + m) on most graphs.
[[nodiscard]] inline std::vector<node> order_in_balls(const shrinking_graph& graph,
                                                      std::size_t run) {
  marker seen;
  std::vector<node> queue;
  // Calls meet(u) by rising distance from a node, until that returns false.
  const auto spread = [&](node from, auto&& meet) {
    seen.reset(graph.size());
    seen.insert(from);
    queue.assign(1, from);
    if (!meet(from)) return;
    for (std::size_t next = 0; next < queue.size();) {
      for (const node v : graph.neighbors(queue[next++])) {
        if (seen.insert(v) && !meet(queue.emplace_back(v))) return;
      }
    }
  };
  spread(static_cast<node>(std::ranges::max_element(graph.masses) - graph.masses.begin()),
         [](node /*u*/) { return true; });
  const std::vector<node> inward(queue.rbegin(), queue.rend());

  // From the rim inwards, so that few nodes are left stranded.
  std::vector<node> order;
  std::vector<std::uint8_t> placed(graph.size());
  for (const node centre : inward) {
    if (placed[centre] != 0) continue;
    spread(centre, [&](node u) {
      if (placed[u] != 0) return queue.size() < 64 * run;
      placed[u] = 1;
      order.push_back(u);
      return order.size() % run != 0;
    });
  }
  return order;
}

class folded_fragment {
 public:
  /// An edge of a hanging tree; `u` is the end away from the core.
  struct pendant_edge {
    fragment_edge edge;
    double below;              ///< The nodes on u's side.
    node next_leaf = no_node;  ///< The leaf that waits to take its place, if any.
  };

  folded_fragment(const fragment& part, bool lengths) : nodes_(part.nodes), mass_(part.nodes) {
    std::vector<node> all(part.nodes);
    std::iota(all.begin(), all.end(), node{0});
    build_core(all, std::vector<double>(part.nodes, 1), part.edges, /*lengths=*/false);
    for (node u = 0; u < part.nodes; ++u) fold_from(u);
    // The searches run on arrays that hold the core alone.
    const std::vector<node> order = order_in_balls(core_, lane_search::lanes);
    std::vector<double> masses(order.size());
    std::ranges::transform(order, masses.begin(), [&](node u) { return core_.masses[u]; });
    build_core(order, std::move(masses), core_edges_left(), lengths);
  }

  [[nodiscard]] shrinking_graph& core() { return core_; }
  /// In the order of core().edges(), with the ends as the fragment numbers them.
  [[nodiscard]] std::span<const fragment_edge> core_edges() const { return core_edges_; }
  [[nodiscard]] bool is_left(node core_edge) const {
    return core_.edges()[core_edge].u != core_.edges()[core_edge].v;
  }
  /// The edges of the hanging trees. Each comes before the one that it hangs on.
  [[nodiscard]] std::span<const pendant_edge> pendant_edges() const { return pendant_edges_; }
  [[nodiscard]] double betweenness(const pendant_edge& t) const {
    return t.below * (mass_ - t.below);
  }
  /// The number of nodes left.
  [[nodiscard]] double mass() const { return mass_; }

  /// Of the leaves on one node, the weakest goes first, and then the one with the least id. So the
  /// others leave pendant_edges() and wait their turn, and a hub's leaves cost no more than one.
  void queue_leaves(bool lengths) {
    const auto inner = std::stable_partition(pendant_edges_.begin(), pendant_edges_.end(),
                                             [](const pendant_edge& t) { return t.below == 1; });
    leaves_.assign(pendant_edges_.begin(), inner);
    const auto strength = [&](const pendant_edge& t) { return lengths ? 1 : t.edge.weight; };
    std::ranges::sort(leaves_, {}, [&](const pendant_edge& t) {
      return std::tuple(t.edge.v, strength(t), t.edge.id);
    });
    // Strengths that nearly tie are left to the rule on ties.
    const auto waits_for = [&](const pendant_edge& t, const pendant_edge& first) {
      return t.edge.v == first.edge.v &&
             (strength(t) == strength(first) || strength(t) > strength(first) * (1 + 1e-9));
    };
    auto kept = inner;
    for (auto i = static_cast<node>(leaves_.size()); i-- > 0;) {
      if (i > 0 && waits_for(leaves_[i], leaves_[i - 1])) {
        leaves_[i - 1].next_leaf = i;
      } else {
        *--kept = leaves_[i];
      }
    }
    pendant_edges_.erase(pendant_edges_.begin(), kept);
  }

  /// Folds a core node that has one edge left, and any that this leaves so. No score changes.
  void fold_from(node u) {
    while (core_.neighbors(u).size() == 1) {
      const node parent = core_.neighbors(u)[0];
      const node e = core_.edges_at(u)[0];
      pendant_edges_.push_back(
          {{node_of_[u], node_of_[parent], core_edges_[e].id, core_edges_[e].weight},
           core_.masses[u]});
      core_.masses[parent] += std::exchange(core_.masses[u], 0);
      core_.remove(e);
      u = parent;
    }
  }

  /// The edges that a cut takes away, and their mass with the core node that it hung on.
  struct detached_part {
    std::vector<fragment_edge> edges;
    path_source hung;
  };

  detached_part cut_pendant_edge(std::size_t index) {
    const pendant_edge cut = pendant_edges_[index];
    if (cut.next_leaf != no_node) {
      pendant_edges_[index] = leaves_[cut.next_leaf];
    } else {
      pendant_edges_.erase(pendant_edges_.begin() + static_cast<std::ptrdiff_t>(index));
    }
    node above = cut.edge.v;
    for (pendant_edge& t : std::span(pendant_edges_).subspan(index)) {
      if (t.edge.u != above) continue;
      t.below -= cut.below;
      above = t.edge.v;
    }
    gone_[cut.edge.u] = 1;
    core_.masses[core_node_[above]] -= cut.below;
    return finish_cut({{}, {core_node_[above], cut.below}});
  }

  /// Cuts a bridge of the core. `side` is the core nodes on one side of it, which go.
  detached_part cut_bridge(node bridge, std::span<const node> side) {
    const auto [u, v] = core_.edges()[bridge];
    core_.remove(bridge);
    detached_part taken{{}, {side.front() == u ? v : u, 0}};
    for (const node x : side) {
      gone_[node_of_[x]] = 1;
      taken.hung.factor += std::exchange(core_.masses[x], 0);
      while (!core_.edges_at(x).empty()) {
        taken.edges.push_back(core_edges_[core_.edges_at(x).back()]);
        core_.remove(core_.edges_at(x).back());
      }
    }
    return finish_cut(std::move(taken));
  }

  [[nodiscard]] std::vector<fragment_edge> edges_left() const {
    std::vector<fragment_edge> edges = core_edges_left();
    for (const pendant_edge& t : pendant_edges_) list_edges(t, edges);
    return edges;
  }

 private:
  /// Appends a pendant edge, and the leaves that wait behind it.
  void list_edges(const pendant_edge& t, std::vector<fragment_edge>& edges) const {
    edges.push_back(t.edge);
    for (node i = t.next_leaf; i != no_node; i = leaves_[i].next_leaf)
      edges.push_back(leaves_[i].edge);
  }

  [[nodiscard]] std::vector<fragment_edge> core_edges_left() const {
    std::vector<fragment_edge> edges;
    for (node e = 0; e < core_edges_.size(); ++e) {
      if (is_left(e)) edges.push_back(core_edges_[e]);
    }
    return edges;
  }

  void build_core(std::vector<node> order, std::vector<double> masses,
                  std::vector<fragment_edge> edges, bool lengths) {
    node_of_ = std::move(order);
    core_edges_ = std::move(edges);
    for (node x = 0; x < node_of_.size(); ++x) core_node_[node_of_[x]] = x;
    std::vector<node_pair> pairs;
    std::vector<double> edge_lengths;
    pairs.reserve(core_edges_.size());
    for (const fragment_edge& e : core_edges_) {
      pairs.push_back({core_node_[e.u], core_node_[e.v]});
      if (lengths) edge_lengths.push_back(e.weight);
    }
    core_ = {std::move(masses), std::move(pairs), std::move(edge_lengths)};
  }

  /// Takes along the pendant edges that hang on nodes which have gone.
  detached_part finish_cut(detached_part taken) {
    mass_ -= taken.hung.factor;
    for (std::size_t i = pendant_edges_.size(); i-- > 0;) {
      const fragment_edge& e = pendant_edges_[i].edge;
      gone_[e.u] = gone_[e.v];
      if (gone_[e.u] != 0) list_edges(pendant_edges_[i], taken.edges);
    }
    std::erase_if(pendant_edges_, [&](const pendant_edge& t) { return gone_[t.edge.u] != 0; });
    return taken;
  }

  node nodes_;
  double mass_;
  shrinking_graph core_;
  std::vector<fragment_edge> core_edges_;
  std::vector<pendant_edge> pendant_edges_;
  std::vector<pendant_edge> leaves_;
  std::vector<node> node_of_;  ///< Of each core node, in the fragment.
  std::vector<node> core_node_ = std::vector<node>(nodes_);  ///< The other way.
  std::vector<std::uint8_t> gone_ = std::vector<std::uint8_t>(nodes_);
};

}  // namespace cheeger::detail
