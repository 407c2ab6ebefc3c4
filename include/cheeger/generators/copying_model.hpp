// The copying model: Kumar and others, "Stochastic Models for the Web Graph", FOCS 2000.
#pragma once
#include <cheeger/generators/detail/clique_growth.hpp>
#include <cheeger/generators/edge_limit.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cstddef>
#include <cstdint>

namespace cheeger {

/// Options of copying_model().
struct copying_model_options {
  std::size_t vertices = 50'000;  ///< The number of vertices.
  std::size_t links = 2;   ///< The links of each new vertex: at least 1, and below `vertices`.
  double beta = 0.05;      ///< The probability, from 0 to 1, that a link is random and not copied.
  std::uint64_t seed = 1;  ///< The same seed gives the same graph everywhere.
  std::size_t max_edges = default_max_edges;  ///< A graph with more edges is refused.
};

/// Grows a graph in which each new vertex copies the links of an older one. It starts from a clique
/// of links + 1 vertices. A new vertex picks a uniformly random prototype, and copies each of its
/// links with probability 1 - beta. Its other links go to uniformly random older vertices that it
/// has not yet linked to. Vertices are numbered in order of arrival.
/// @throws std::invalid_argument if an option is out of its range.
/// @throws std::length_error if the graph would pass `max_edges`.
/// @cost O(n + m) time and memory.
[[nodiscard]] inline csr_graph<> copying_model(const copying_model_options& options) {
  detail::require(options.beta >= 0 && options.beta <= 1,
                  "copying_model: ", detail::option_name{"beta"}, " must be from 0 to 1, got ",
                  options.beta);
  detail::check_growth_from_clique("copying_model", options);
  return detail::copy_links(options.vertices, options.links, options.beta, options.seed)
      .into_graph();
}

}  // namespace cheeger
