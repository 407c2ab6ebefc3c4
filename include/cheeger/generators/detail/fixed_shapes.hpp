// Graphs without randomness, written straight into their rows.
#pragma once
#include <cheeger/generators/detail/checks.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/detail/large_arrays.hpp>

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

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

/// Takes grid_options.
[[nodiscard]] csr_graph<> make_grid(const auto& options, const char* model) {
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

inline constexpr node module_size = 5;

/// The neighbours of vertex 0, in rising order: the periphery of level 1, then that of level 2, and
/// so on. The list of any other hub begins in the same way, from its own number.
inline std::vector<node> peripheries_by_level(std::size_t levels) {
  std::vector<node> peripheries;
  std::vector<node> periphery{0};
  for (node size = 1; levels-- > 0; size *= module_size) {
    const auto start = static_cast<std::ptrdiff_t>(peripheries.size());
    for (node copy = 1; copy < module_size; ++copy) {
      for (const node v : periphery) peripheries.push_back(copy * size + v);
    }
    periphery.assign(peripheries.begin() + start, peripheries.end());
  }
  return peripheries;
}

/// Write a vertex in base 5. It is peripheral in a module of level k if its last k digits are all
/// above 0, and that module's hub has zeros in their place. So each row can be written directly.
inline csr_graph<> write_hierarchy(std::size_t levels, node vertices, std::size_t edges) {
  const std::vector<node> peripheries = peripheries_by_level(levels);
  row_writer<node, unweighted> rows(vertices, 2 * edges);
  std::vector<node> hubs;  // Of the larger modules in which this clique is peripheral.
  for (node hub = 0; hub < vertices; hub += module_size) {
    node span = module_size;
    while (span < vertices && hub / span % module_size == 0) span *= module_size;
    for (auto v = peripheries.begin(); v != peripheries.end() && *v < span; ++v)
      rows.add(hub + *v, 1);
    rows.end_row();

    hubs.clear();
    for (node size = module_size; hub / size % module_size != 0; size *= module_size) {
      hubs.insert(hubs.begin(), hub - hub % (size * module_size));
    }
    for (node u = hub + 1; u < hub + module_size; ++u) {
      for (const node v : hubs) rows.add(v, 1);
      for (node v = hub; v < hub + module_size; ++v) {
        if (v != u) rows.add(v, 1);
      }
      rows.end_row();
    }
  }
  return std::move(rows).finish();
}

}  // namespace cheeger::detail
