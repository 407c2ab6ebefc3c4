// The graph of Ravasz and Barabasi, "Hierarchical Organization in Complex Networks", 2003.
#pragma once
#include <cheeger/generators/detail/fixed_shapes.hpp>
#include <cheeger/generators/edge_limit.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cstddef>

namespace cheeger {

/// Options of ravasz_barabasi().
struct ravasz_barabasi_options {
  std::size_t levels = 6;                     ///< From 1 to 13. There are 5^levels vertices.
  std::size_t max_edges = default_max_edges;  ///< A graph with more edges is refused.
};

/// The hierarchical graph of nested modules of five. Level 1 is a clique of a hub, vertex 0, and 4
/// peripheral vertices. Each further level adds 4 copies of the whole graph, and joins their
/// peripheral vertices to vertex 0. Those alone are the new periphery.
/// @throws std::invalid_argument if an option is out of its range.
/// @throws std::length_error if the graph would pass `max_edges`.
/// @cost O(n + m) time and memory.
[[nodiscard]] inline csr_graph<> ravasz_barabasi(const ravasz_barabasi_options& options) {
  constexpr std::size_t most_levels = 13;  // One more has over 2^32 vertices.
  detail::require(options.levels >= 1 && options.levels <= most_levels,
                  "ravasz_barabasi: ", detail::option_name{"levels"}, " must be from 1 to ",
                  most_levels, ", got ", options.levels);
  detail::node vertices = detail::module_size;
  std::size_t periphery = detail::module_size - 1;
  std::size_t edges = periphery * detail::module_size / 2;
  for (std::size_t level = 1; level < options.levels; ++level) {
    vertices *= detail::module_size;
    periphery *= detail::module_size - 1;
    edges = edges * detail::module_size + periphery;
  }
  detail::check_edge_limit(edges, options.max_edges, "ravasz_barabasi: ", options.levels,
                           " levels");
  return detail::write_hierarchy(options.levels, vertices, edges);
}

}  // namespace cheeger
