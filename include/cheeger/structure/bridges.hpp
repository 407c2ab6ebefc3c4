// Bridges, the edges on no cycle, and the 2-edge-connected components that they separate.
// Weights play no part.
#pragma once
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/structure/detail/depth_first_forest.hpp>

#include <algorithm>
#include <compare>
#include <vector>

namespace cheeger {

/// An edge that lies on no cycle.
template <class Vertex>
struct bridge {
  Vertex low;   ///< The lesser end.
  Vertex high;  ///< The greater end.

  /// Orders bridges by their ends.
  auto operator<=>(const bridge&) const = default;
};

/// Lists each bridge once, in no particular order.
/// @cost O(n + m) time and memory.
template <undirected_graph G>
[[nodiscard]] std::vector<bridge<vertex_t<G>>> bridges(const G& g) {
  const detail::depth_first_forest forest(g);
  std::vector<bridge<vertex_t<G>>> found;
  for (detail::node place = 0; place < forest.size(); ++place) {
    if (!forest.is_below_bridge(place)) continue;
    const auto u = static_cast<vertex_t<G>>(forest.vertex(place));
    const auto v = static_cast<vertex_t<G>>(forest.vertex_above(place));
    found.push_back({std::min(u, v), std::max(u, v)});
  }
  return found;
}

/// The components that remain without the bridges, single vertices included. Each is in rising
/// order, and they come in the order of their least vertices.
/// @cost O(n + m) time and memory.
template <undirected_graph G>
[[nodiscard]] vertex_groups<vertex_t<G>> two_edge_connected_components(const G& g) {
  const detail::depth_first_forest forest(g);
  return forest.group_by<vertex_t<G>>(forest.bridge_tops());
}

}  // namespace cheeger
