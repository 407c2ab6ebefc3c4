// The graph on some of the vertices.
#pragma once
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/support/detail/marker.hpp>

namespace cheeger {

/// Copies the members and the edges among them. Vertex i of the result is members[i].
/// @throws std::out_of_range if a member is not a vertex.
/// @throws std::invalid_argument if a member is listed twice.
/// @cost O(n + vol(members)) time and memory.
template <undirected_graph G>
[[nodiscard]] csr_graph_for<G> induced_subgraph(const G& g, const vertex_span<G>& members) {
  detail::marker inside;
  detail::mark_members(g, members, inside, "induced_subgraph");
  detail::renumbering<vertex_t<G>> position;
  return detail::induce<vertex_t<G>, weight_t<G>>(g, members, position);
}

}  // namespace cheeger
