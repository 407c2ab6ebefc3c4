// Paths, cycles, cliques and grids, written straight into their rows, which are sorted. Each throws
// std::invalid_argument on a bad size, and std::length_error if max_edges will not do.
#pragma once
#include <cheeger/generators/edge_limit.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/support/detail/huge_pages.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cstddef>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace cheeger {

struct grid_options {
  std::vector<std::size_t> shape{100, 100};  ///< The vertices along each axis, at least 1.
  bool periodic = false;  ///< Joins the two ends of each axis of 3 or more, to make a torus.
  std::size_t max_edges = default_max_edges;
};

namespace detail {

/// Calls write(u, out) for each vertex, which writes its neighbours and returns where they end.
[[nodiscard]] csr_graph<> write_rows(std::size_t vertices, std::size_t edges, auto write) {
  auto offsets = vector_in_huge_pages<std::size_t>(vertices + 1);
  auto heads = vector_in_huge_pages<node>(2 * edges);
  node* out = heads.data();
  for (node u = 0; u < vertices; ++u) {
    out = write(u, out);
    offsets[u + 1] = at(out - heads.data());
  }
  return {std::move(offsets), std::move(heads)};
}

/// An axis of a grid, and the place along it of the vertex being written.
struct grid_axis {
  node stride;
  node last;
  bool wraps;
  node place = 0;
};

/// Requires the axes in order of rising stride. Moves their places on to the next vertex.
inline node* write_grid_row(std::span<grid_axis> axes, node u, node* out) {
  for (std::size_t i = axes.size(); i-- > 0;) {
    const grid_axis axis = axes[i];
    if (axis.wraps && axis.place == axis.last) *out++ = u - axis.last * axis.stride;
    if (axis.place > 0) *out++ = u - axis.stride;
  }
  for (const grid_axis axis : axes) {
    if (axis.place < axis.last) *out++ = u + axis.stride;
    if (axis.wraps && axis.place == 0) *out++ = u + axis.last * axis.stride;
  }
  for (grid_axis& axis : axes) {
    if (axis.place++ < axis.last) break;
    axis.place = 0;
  }
  return out;
}

[[nodiscard]] inline csr_graph<> make_grid(const grid_options& options, const char* model) {
  double product = 1;
  for (const std::size_t side : options.shape) product *= static_cast<double>(side);
  check_vertex_limit(product, options.max_edges, model);
  const auto vertices = static_cast<std::size_t>(product);
  if (vertices == 0) return {};

  std::vector<grid_axis> axes;
  std::size_t edges = 0;
  node stride = 1;
  for (std::size_t i = options.shape.size(); i-- > 0;) {
    const auto side = static_cast<node>(options.shape[i]);
    if (side == 1) continue;
    axes.push_back({.stride = stride, .last = side - 1, .wraps = options.periodic && side > 2});
    edges += axes.back().wraps ? vertices : vertices - vertices / side;
    stride *= side;
  }
  check_edge_limit(edges, options.max_edges, model, ": ", vertices, " vertices");
  return write_rows(vertices, edges,
                    [&](node u, node* out) { return write_grid_row(axes, u, out); });
}

}  // namespace detail

/// Vertices are numbered with the last axis running fastest.
[[nodiscard]] inline csr_graph<> grid_graph(const grid_options& options) {
  detail::require(!options.shape.empty(), "grid_graph: the shape needs at least one side");
  for (const std::size_t side : options.shape) {
    detail::require(side >= 1, "grid_graph: each side must be at least 1, got ", side);
  }
  return detail::make_grid(options, "grid_graph");
}

[[nodiscard]] inline csr_graph<> path_graph(std::size_t vertices,
                                            std::size_t max_edges = default_max_edges) {
  return detail::make_grid({.shape = {vertices}, .max_edges = max_edges}, "path_graph");
}

[[nodiscard]] inline csr_graph<> cycle_graph(std::size_t vertices,
                                             std::size_t max_edges = default_max_edges) {
  detail::require(vertices >= 3, "cycle_graph: a cycle has at least 3 vertices, got ", vertices);
  return detail::make_grid({.shape = {vertices}, .periodic = true, .max_edges = max_edges},
                           "cycle_graph");
}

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
