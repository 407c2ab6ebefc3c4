// An edge with its betweenness, as edge_betweenness and girvan_newman return it.
#pragma once

namespace cheeger {

/// An edge with its betweenness.
template <class Vertex>
struct scored_edge {
  Vertex source;       ///< The end with the lower number.
  Vertex target;       ///< The end with the higher number.
  double betweenness;  ///< The shortest paths that use it, over unordered pairs of vertices.
  bool operator==(const scored_edge&) const = default;  ///< Compares every field.
};

}  // namespace cheeger
