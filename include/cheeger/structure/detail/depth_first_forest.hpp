// A depth-first forest with low points, from which bridges, blocks and the core are read.
// Hopcroft and Tarjan, CACM 16(6), 1973. Time O(n + m).
//
// When the search reaches a vertex, the neighbours that it has seen are all ancestors: the latest
// is the parent and the earliest is the low point. So each list is read once, without a branch.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/support/detail/counting_sort.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// A place is a position in the order of visits. Each tree is a run of places, and its root is its
/// least vertex.
class depth_first_forest {
 public:
  template <undirected_graph G>
  explicit depth_first_forest(const G& g) {
    const std::size_t n = cheeger::num_vertices(g);
    check_working_size(n);
    place_of_.assign(n, no_node);
    visits_.reserve(n);
    std::vector<node> stack(1);
    for (node root = 0; visits_.size() < n; ++root) {
      stack[0] = root;
      for (std::size_t height = 1; height > 0 && visits_.size() < n;) {
        const node u = stack[--height];
        if (place_of_[u] == no_node) height = visit(g, u, stack, height);
      }
    }
    for (node place = size(); place-- > 0;) {
      if (is_root(place)) continue;
      node& low = visits_[parent(place)].low;
      low = std::min(low, visits_[place].low);
    }
  }

  [[nodiscard]] node size() const { return static_cast<node>(visits_.size()); }
  [[nodiscard]] node place_of(node u) const { return place_of_[u]; }
  [[nodiscard]] node vertex(node place) const { return visits_[place].vertex; }
  [[nodiscard]] node parent(node place) const { return visits_[place].parent; }
  [[nodiscard]] node vertex_above(node place) const { return vertex(parent(place)); }
  [[nodiscard]] bool is_root(node place) const { return parent(place) == no_node; }

  /// Whether the edge to the parent is the only way out of the subtree.
  [[nodiscard]] bool is_below_bridge(node place) const {
    return !is_root(place) && visits_[place].low == place;
  }

  /// For each place its top: the nearest ancestor, itself included, for which is_top holds. It is
  /// no_node if there is none.
  [[nodiscard]] std::vector<node> tops(auto is_top) const {
    std::vector<node> top(size(), no_node);
    for (node place = 0; place < size(); ++place) {
      if (is_top(place)) {
        top[place] = place;
      } else if (!is_root(place)) {
        top[place] = top[parent(place)];
      }
    }
    return top;
  }

  /// The tops that split the forest at its bridges.
  [[nodiscard]] std::vector<node> bridge_tops() const {
    return tops([&](node place) { return is_root(place) || is_below_bridge(place); });
  }

  /// The tops whose parent is the only way out of their subtree. The places that share one are a
  /// block but for that parent, its entrance.
  [[nodiscard]] std::vector<node> block_tops() const {
    return tops([&](node place) { return visits_[place].low >= parent(place); });
  }

  /// The vertices that share a top, in rising order, with the groups in the order of their least
  /// vertices. A place without a top is left out.
  template <class Vertex>
  [[nodiscard]] vertex_groups<Vertex> group_by(std::span<const node> top) const {
    counting_sort groups(0);
    std::vector<node> group_of_top(size(), no_node);
    for (node u = 0; u < size(); ++u) {
      const node shared = top[place_of(u)];
      if (shared == no_node) continue;
      if (group_of_top[shared] == no_node)
        group_of_top[shared] = static_cast<node>(groups.add_key());
      groups.count(group_of_top[shared]);
    }
    std::vector<Vertex> vertices(groups.prefix_sum());
    for (node u = size(); u-- > 0;) {
      const node shared = top[place_of(u)];
      if (shared != no_node) vertices[groups.place(group_of_top[shared])] = static_cast<Vertex>(u);
    }
    return {std::move(vertices), std::move(groups).offsets()};
  }

  /// The largest of group_by(top), without making the others: by vertices, then by volume, then the
  /// first. extra(t) adds to the volume of the group whose top is t. Empty if there is none.
  template <undirected_graph G>
  [[nodiscard]] std::vector<vertex_t<G>> largest_by(const G& g, std::span<const node> top,
                                                    const auto& extra) const {
    std::vector<node> sizes(size());
    node most = 0;
    for (const node shared : top) {
      if (shared != no_node) most = std::max(most, ++sizes[shared]);
    }
    const auto for_each_candidate = [&](const auto& take) {
      for (node u = 0; u < size(); ++u) {
        const node shared = top[place_of(u)];
        if (shared != no_node && sizes[shared] == most) take(u, shared);
      }
    };
    node best = no_node;
    std::vector<volume_t<G>> volumes(size());
    for_each_candidate([&](node u, node shared) { volumes[shared] += cheeger::degree(g, u); });
    for_each_candidate([&](node /*u*/, node shared) {
      if (shared == best) return;
      if (best == no_node || volumes[shared] + extra(shared) > volumes[best] + extra(best)) {
        best = shared;
      }
    });
    std::vector<vertex_t<G>> members;
    members.reserve(at(most) + 1);  // A block has one more.
    for_each_candidate([&](node u, node shared) {
      if (shared == best) members.push_back(static_cast<vertex_t<G>>(u));
    });
    return members;
  }

 private:
  struct visited {
    node vertex;
    node parent;  ///< A place.
    node low;     ///< The least place that the subtree reaches, but for the edge to the parent.
  };

  /// Gives u the next place and stacks its unseen neighbours. Returns the new height of the stack.
  template <undirected_graph G>
  std::size_t visit(const G& g, node u, std::vector<node>& stack, std::size_t height) {
    const std::size_t room = height + cheeger::num_neighbors(g, u);
    if (stack.size() < room) stack.resize(2 * room);
    const node place = place_of_[u] = size();
    node earliest = no_node;
    node after_latest = 0;  // One more than a place, so that no_node wraps round to the least.
    for_each_neighbor(g, u, [&](auto v, auto /*weight*/) {
      const node seen = place_of_[at(v)];
      earliest = std::min(earliest, seen);
      after_latest = std::max(after_latest, seen + 1);
      prefetch_neighbors(g, v);
      stack[height] = static_cast<node>(v);
      height += seen == no_node ? 1 : 0;
    });
    const node latest = after_latest - 1;
    visits_.push_back({u, latest, earliest == latest ? place : earliest});
    return height;
  }

  std::vector<node> place_of_;
  std::vector<visited> visits_;
};

}  // namespace cheeger::detail
