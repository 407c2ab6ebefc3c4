// Preferential attachment: Barabasi and Albert, "Emergence of Scaling in Random Networks", 1999.
#pragma once
#include <cheeger/generators/detail/clique_growth.hpp>
#include <cheeger/generators/edge_limit.hpp>
#include <cheeger/graph/csr_graph.hpp>

#include <cstddef>
#include <cstdint>

namespace cheeger {

/// Options of preferential_attachment().
struct preferential_attachment_options {
  std::size_t vertices = 10'000;  ///< The number of vertices.
  std::size_t links = 2;   ///< The links of each new vertex: at least 1, and below `vertices`.
  std::uint64_t seed = 1;  ///< The same seed gives the same graph everywhere.
  std::size_t max_edges = default_max_edges;  ///< A graph with more edges is refused.
};

/// Grows a graph whose degrees follow a power law of exponent 3. It starts from a clique of links +
/// 1 vertices. Each new vertex draws older ones in proportion to their degree until it has `links`
/// different ones. Vertices are numbered in order of arrival.
/// @throws std::invalid_argument if an option is out of its range.
/// @throws std::length_error if the graph would pass `max_edges`.
/// @cost O(n + m) time and memory.
[[nodiscard]] inline csr_graph<> preferential_attachment(
    const preferential_attachment_options& options) {
  detail::check_growth_from_clique("preferential_attachment", options);
  return detail::attach_by_degree(options.vertices, options.links, options.seed).into_graph();
}

}  // namespace cheeger
