// Points on a rolled-up sheet, each joined to its nearest neighbours in space: a graph that lies on
// a manifold of dimension 2.
#pragma once
#include <cheeger/generators/detail/checks.hpp>
#include <cheeger/generators/detail/point_tree.hpp>
#include <cheeger/generators/detail/space_point.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/support/detail/portable_math.hpp>
#include <cheeger/support/random.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <vector>

namespace cheeger {

/// Options of swiss_roll().
struct swiss_roll_options {
  std::size_t vertices = 10'000;  ///< The number of vertices.
  /// The neighbours that each point picks: at least 1, and below `vertices`.
  std::size_t neighbors = 10;
  std::uint64_t seed = 1;                     ///< The same seed gives the same graph everywhere.
  std::size_t max_edges = default_max_edges;  ///< The limit on vertices times neighbors.
};

namespace detail {

/// (t cos t, h, t sin t) for t from 1.5 pi to 4.5 pi and h from 0 to 21, uniform by area.
inline std::vector<space_point> roll_points(std::size_t count, random_stream random) {
  constexpr double first_angle = 1.5 * std::numbers::pi;
  constexpr double last_angle = 4.5 * std::numbers::pi;
  constexpr double height = 21;
  std::vector<space_point> points;
  points.reserve(count);
  while (points.size() < count) {
    const double t = first_angle + portable::times(last_angle - first_angle, random.uniform());
    // The spiral's length grows as sqrt(1 + t^2).
    if (squared(random.uniform()) * (1 + squared(last_angle)) > 1 + squared(t)) continue;
    points.push_back({t * portable::cos(t), height * random.uniform(), t * portable::sin(t)});
  }
  return points;
}

}  // namespace detail

/// The graph of nearest neighbours among random points on a Swiss roll. Two points are joined if
/// either is among the other's nearest, by straight-line distance.
/// @throws std::invalid_argument if an option is out of its range.
/// @throws std::length_error if the graph would pass `max_edges`.
/// @cost About O(m log n) time, and O(n + m) memory.
[[nodiscard]] inline csr_graph<> swiss_roll(const swiss_roll_options& options) {
  detail::check_links("swiss_roll", "neighbors", options.neighbors,
                      options.vertices * options.neighbors, options);
  constexpr double sheet_area = 1877;
  const auto k = static_cast<double>(options.neighbors);
  const double expected_in_reach = k + 2 * std::sqrt(k) + 1;  // So that few points have too few.
  const double density = static_cast<double>(options.vertices) / sheet_area;
  const detail::point_tree tree(detail::roll_points(options.vertices, random_stream(options.seed)));
  return detail::neighbor_search(tree, options.neighbors)
      .join_all(std::sqrt(expected_in_reach / density / std::numbers::pi));
}

}  // namespace cheeger
