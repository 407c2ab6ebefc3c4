// Models that grow a graph whose degrees follow a power law:
// Barabasi and Albert, "Emergence of Scaling in Random Networks", 1999;
// Kumar and others, "Stochastic Models for the Web Graph", FOCS 2000;
// Flaxman, Frieze and Vera, "A Geometric Preferential Attachment Model of Networks", 2006;
// Ravasz and Barabasi, "Hierarchical Organization in Complex Networks", 2003.
#pragma once
#include <cheeger/generators/detail/checks.hpp>
#include <cheeger/generators/detail/degree_map.hpp>
#include <cheeger/generators/detail/fixed_shapes.hpp>
#include <cheeger/generators/detail/link_table.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>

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
  detail::check_probability("copying_model", "beta", options.beta);
  detail::check_growth_from_clique("copying_model", options);
  return detail::copy_links(options.vertices, options.links, options.beta, options.seed)
      .into_graph();
}

/// Options of geometric_attachment().
struct geometric_attachment_options {
  std::size_t vertices = 10'000;  ///< The number of vertices.
  /// The links that each new vertex tries: at least 1, and below `vertices`. About 2 / alpha of
  /// them are made.
  std::size_t links = 20;
  /// How far a link may reach, along a sphere of area 1. It must be above 0, and 0.887 covers the
  /// sphere. The default is ln n / sqrt n.
  std::optional<double> radius{};
  double alpha = 3;  ///< At least 0. Above 2, the degrees follow a power law of exponent alpha + 1.
  std::uint64_t seed = 1;                     ///< The same seed gives the same graph everywhere.
  std::size_t max_edges = default_max_edges;  ///< The limit on vertices times links.
};

/// Grows a graph by preferential attachment among nearby points on a sphere of area 1. Let the cap
/// of the radius around a new point have area A and hold a degree sum of D, with t points before
/// it. Each of its links goes to v in the cap with probability degree(v) / max(D, alpha links A t),
/// and is otherwise a loop. Loops and repeats count towards these degrees and are dropped at the
/// end, so the graph need not be connected. Vertices are numbered in order of arrival.
/// @throws std::invalid_argument if an option is out of its range.
/// @throws std::length_error if the graph would pass `max_edges`.
/// @cost O(n * links) memory. A vertex takes the time of its links and of the grid cells in its
/// cap.
[[nodiscard]] inline csr_graph<> geometric_attachment(const geometric_attachment_options& options) {
  const char* const model = "geometric_attachment";
  const double radius = options.radius.value_or(1);
  detail::check_option(radius > 0, model, "radius", radius, "above 0");
  detail::check_option(options.alpha >= 0 && std::isfinite(options.alpha), model, "alpha",
                       options.alpha, "finite and at least 0");
  detail::check_links(model, "links", options.links, options.vertices * options.links, options);
  return detail::attach_nearby(options).into_graph();
}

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
  detail::check_option(options.levels >= 1 && options.levels <= most_levels, "ravasz_barabasi",
                       "levels", options.levels, "from 1 to ", most_levels);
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
