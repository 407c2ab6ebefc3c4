// Flaxman, Frieze and Vera, "A Geometric Preferential Attachment Model of Networks", 2006.
#pragma once
#include <cheeger/generators/detail/degree_map.hpp>
#include <cheeger/generators/detail/link_table.hpp>
#include <cheeger/generators/edge_limit.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace cheeger {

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
  detail::check_links("geometric_attachment", "links", options.links, options.vertices);
  const double radius = options.radius.value_or(1);
  detail::require(radius > 0, "geometric_attachment: ", detail::option_name{"radius"},
                  " must be above 0, got ", radius);
  detail::require(options.alpha >= 0 && std::isfinite(options.alpha),
                  "geometric_attachment: ", detail::option_name{"alpha"},
                  " must be finite and at least 0, got ", options.alpha);
  detail::check_edge_limit(options.vertices * options.links, options.max_edges,
                           "geometric_attachment: ", options.vertices, " vertices of ",
                           options.links, " links");
  return detail::attach_nearby(options).into_graph();
}

}  // namespace cheeger
