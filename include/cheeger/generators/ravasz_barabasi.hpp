// The graph of Ravasz and Barabasi, "Hierarchical Organization in Complex Networks", 2003.
//
// Write a vertex in base 5. It is on the rim of a module of level k if its last k digits are all
// above 0, and that module's hub has zeros in their place. So each row can be written directly.
#pragma once
#include <cheeger/generators/edge_limit.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cstddef>
#include <utility>
#include <vector>

namespace cheeger {

struct ravasz_barabasi_options {
  std::size_t levels = 6;  ///< From 1 to 13. There are 5^levels vertices.
  std::size_t max_edges = default_max_edges;
};

namespace detail {

inline constexpr node module_size = 5;

/// The neighbours of vertex 0, in rising order: the rim of level 1, then that of level 2, and so
/// on. The list of any other hub begins in the same way, from its own number.
inline std::vector<node> rims_by_level(std::size_t levels) {
  std::vector<node> rims;
  std::vector<node> rim{0};
  for (node size = 1; levels-- > 0; size *= module_size) {
    const auto start = static_cast<std::ptrdiff_t>(rims.size());
    for (node copy = 1; copy < module_size; ++copy) {
      for (const node v : rim) rims.push_back(copy * size + v);
    }
    rim.assign(rims.begin() + start, rims.end());
  }
  return rims;
}

inline csr_graph<> write_hierarchy(std::size_t levels, node vertices, std::size_t edges) {
  const std::vector<node> rims = rims_by_level(levels);
  row_writer<node, unweighted> rows(vertices, 2 * edges);
  std::vector<node> hubs;  // Of the larger modules on whose rim this clique lies.
  for (node hub = 0; hub < vertices; hub += module_size) {
    node span = module_size;
    while (span < vertices && hub / span % module_size == 0) span *= module_size;
    for (auto v = rims.begin(); v != rims.end() && *v < span; ++v) rows.add(hub + *v, 1);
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

}  // namespace detail

/// Level 1 is a clique of a hub, vertex 0, and a rim of 4. Each further level adds 4 copies of the
/// whole graph, and joins their rims to vertex 0. Those alone are the new rim.
/// Throws std::invalid_argument on a bad `levels`, and std::length_error past max_edges.
[[nodiscard]] inline csr_graph<> ravasz_barabasi(const ravasz_barabasi_options& options) {
  constexpr std::size_t most_levels = 13;  // One more has over 2^32 vertices.
  detail::require(options.levels >= 1 && options.levels <= most_levels,
                  "ravasz_barabasi: levels must be from 1 to ", most_levels, ", got ",
                  options.levels);
  detail::node vertices = detail::module_size;
  std::size_t rim = detail::module_size - 1;
  std::size_t edges = rim * detail::module_size / 2;
  for (std::size_t level = 1; level < options.levels; ++level) {
    vertices *= detail::module_size;
    rim *= detail::module_size - 1;
    edges = edges * detail::module_size + rim;
  }
  detail::check_edge_limit(edges, options.max_edges, "ravasz_barabasi: ", options.levels,
                           " levels");
  return detail::write_hierarchy(options.levels, vertices, edges);
}

}  // namespace cheeger
