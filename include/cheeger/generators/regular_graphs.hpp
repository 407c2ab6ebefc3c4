// Paths, cycles, cliques and grids. Their neighbour lists are sorted.
#pragma once
#include <cheeger/generators/detail/checks.hpp>
#include <cheeger/generators/detail/fixed_shapes.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cstddef>
#include <numeric>
#include <vector>

namespace cheeger {

/// Options of grid_graph().
struct grid_options {
  std::vector<std::size_t> shape{100, 100};  ///< The vertices along each axis, at least 1.
  bool periodic = false;  ///< Joins the two ends of each axis of 3 or more, to make a torus.
  std::size_t max_edges = default_max_edges;  ///< A graph with more edges is refused.
};

/// A grid of any dimension. Vertices are numbered with the last axis running fastest.
/// @throws std::invalid_argument if the shape is empty or has a side of 0.
/// @throws std::length_error if the graph would pass `max_edges`.
/// @cost O(n + m) time and memory.
[[nodiscard]] inline csr_graph<> grid_graph(const grid_options& options) {
  detail::require(!options.shape.empty(), "grid_graph: the shape needs at least one side");
  for (const std::size_t side : options.shape) {
    detail::require(side >= 1, "grid_graph: each side must be at least 1, got ", side);
  }
  return detail::make_grid(options, "grid_graph");
}

/// A path through the vertices in their order.
/// @throws std::length_error if the graph would pass `max_edges`.
/// @cost O(n + m) time and memory.
[[nodiscard]] inline csr_graph<> path_graph(std::size_t vertices,
                                            std::size_t max_edges = default_max_edges) {
  return detail::make_grid(grid_options{.shape = {vertices}, .max_edges = max_edges}, "path_graph");
}

/// A cycle through the vertices in their order.
/// @throws std::invalid_argument if there are fewer than 3.
/// @throws std::length_error if the graph would pass `max_edges`.
/// @cost O(n + m) time and memory.
[[nodiscard]] inline csr_graph<> cycle_graph(std::size_t vertices,
                                             std::size_t max_edges = default_max_edges) {
  detail::require(vertices >= 3, "cycle_graph: a cycle has at least 3 vertices, got ", vertices);
  const grid_options ring{.shape = {vertices}, .periodic = true, .max_edges = max_edges};
  return detail::make_grid(ring, "cycle_graph");
}

/// The complete graph.
/// @throws std::length_error if the graph would pass `max_edges`.
/// @cost O(n + m) time and memory.
[[nodiscard]] inline csr_graph<> clique_graph(std::size_t vertices,
                                              std::size_t max_edges = default_max_edges) {
  using detail::node;
  detail::check_vertex_limit(vertices, max_edges, "clique_graph");
  const std::size_t edges = detail::pairs_among(vertices);
  detail::check_edge_limit(edges, max_edges, "clique_graph: ", vertices, " vertices");
  return detail::write_rows(vertices, edges, [&](node u, node* out) {
    node* const end = out + (vertices - 1);
    std::iota(out, out + u, node{0});
    std::iota(out + u, end, u + 1);
    return end;
  });
}

}  // namespace cheeger
