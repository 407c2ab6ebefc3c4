// One side of a bipartite graph, joined where two vertices share a neighbour: musicians who played
// in one band, or authors of one paper.
#pragma once
#include <cheeger/graph/builder.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/projector.hpp>
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>

#include <concepts>
#include <cstddef>

namespace cheeger {

/// Options of project().
struct projection_options {
  /// A result with more edges is refused. One vertex with 14,143 neighbours passes the default.
  std::size_t max_edges = default_max_edges;
};

/// Joins the vertices of `side` that share a neighbour. Vertex i of the result is side[i]. With a
/// `Weight`, an edge weighs the number of neighbours that its ends share. The weights of g play no
/// part.
/// @throws std::out_of_range if a member of the side is not a vertex.
/// @throws std::invalid_argument if one is listed twice, or an edge lies within the side.
/// @throws std::length_error if the result would pass `max_edges`, before any edge is stored.
/// @cost O(n + m) time, plus the number of pairs that share each neighbour.
template <class Weight = unweighted, undirected_graph G>
[[nodiscard]] csr_graph<vertex_t<G>, Weight> project(const G& g, const vertex_span<G>& side,
                                                     const projection_options& options = {}) {
  const detail::projector<G> projector(g, side);
  projector.check_size(options.max_edges);
  graph_builder<vertex_t<G>, Weight> builder(side.size());
  projector.for_each_row([&](std::size_t i, auto& later, [[maybe_unused]] const auto& shared) {
    detail::sort_distinct(later);  // The builder then has nothing to sort.
    for (const auto j : later) {
      if constexpr (std::same_as<Weight, unweighted>) {
        builder.add_edge(i, j);
      } else {
        builder.add_edge(i, j, static_cast<Weight>(shared[detail::at(j)]));
      }
    }
  });
  return builder.build();
}

}  // namespace cheeger
