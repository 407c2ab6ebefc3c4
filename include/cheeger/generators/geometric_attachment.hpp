// Flaxman, Frieze and Vera, "A Geometric Preferential Attachment Model of Networks", 2006.
//
// The degree sum of a cap is costly, and is rarely needed. If even the cells that cover the cap
// hold less than the model's floor, a link draws from those cells, and is a loop if it misses the
// cap.
#pragma once
#include <cheeger/generators/detail/degree_map.hpp>
#include <cheeger/generators/detail/link_table.hpp>
#include <cheeger/generators/detail/space_point.hpp>
#include <cheeger/generators/detail/sphere_grid.hpp>
#include <cheeger/generators/edge_limit.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/support/detail/portable_math.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <optional>
#include <span>
#include <vector>

namespace cheeger {

struct geometric_attachment_options {
  std::size_t vertices = 10'000;
  /// Tried by each new vertex. At least 1, and below `vertices`. About 2 / alpha of them are made.
  std::size_t links = 20;
  /// Above 0, along a sphere of area 1, which a radius of 0.887 covers. By default ln n / sqrt n.
  std::optional<double> radius{};
  double alpha = 3;  ///< At least 0. Above 2, the degrees follow a power law of exponent alpha + 1.
  std::uint64_t seed = 1;
  std::size_t max_edges = default_max_edges;  ///< The limit is on vertices times links.
};

namespace detail {

/// Uniform on the sphere, since equal slices of its height have equal areas.
inline std::vector<sphere_spot> arrival_spots(const geometric_attachment_options& options) {
  random_stream random = random_stream(options.seed).fork(1);
  std::vector<sphere_spot> spots(options.vertices);
  for (sphere_spot& spot : spots) spot = {2 * random.uniform() - 1, random.uniform()};
  return spots;
}

/// The share of the sphere that lies within the radius of a point.
[[nodiscard]] inline double cap_area(const geometric_attachment_options& options) {
  const auto n = static_cast<double>(options.vertices);
  const double radius = options.radius.value_or(portable::log(n) / std::sqrt(n));
  const double half_angle = radius / std::numbers::inv_sqrtpi;
  return half_angle < std::numbers::pi / 2 ? squared(portable::sin(half_angle)) : 1;
}

inline link_table attach_nearby(const geometric_attachment_options& options) {
  const double area = cap_area(options);
  const double floor_per_vertex = options.alpha * static_cast<double>(options.links) * area;
  degree_map degrees(arrival_spots(options), area);
  link_table table(options.vertices, options.links);
  random_stream random(options.seed);
  std::vector<degree_map::pick> chosen;
  // How many links fall among these ends, if there are at least `floor` places to fall.
  const auto links_among = [&](double ends, double floor) {
    const double range = std::max(ends, floor);
    std::size_t count = 0;
    for (std::size_t i = 0; i < options.links; ++i) {
      count += static_cast<std::size_t>(random.uniform() * range < ends);
    }
    return count;
  };
  for (node v = 0; v < options.vertices; ++v) {
    const double floor = floor_per_vertex * v;
    const auto covered = static_cast<double>(degrees.gather(v));
    chosen.clear();
    if (covered <= floor) {
      degrees.draw(links_among(covered, floor), random, chosen);
    } else {
      const std::size_t made = links_among(static_cast<double>(degrees.ends_in_cap()), floor);
      while (chosen.size() < made) degrees.draw(made - chosen.size(), random, chosen);
    }
    const std::span<node> targets = table.row(v);
    std::ranges::fill(targets, v);
    for (std::size_t i = 0; i < chosen.size(); ++i) targets[i] = degrees.add_link(chosen[i]);
    degrees.arrive(v, 2 * options.links - chosen.size());
  }
  return table;
}

}  // namespace detail

/// Points arrive uniformly on a sphere of area 1. Let the cap of the radius around a new one have
/// area A, and hold a degree sum of D, with t points before it. Each of its links goes to v in the
/// cap with probability degree(v) / max(D, alpha links A t), and is otherwise a loop. Loops and
/// repeats count towards these degrees, and are dropped at the end, so the graph need not be
/// connected. Vertices are numbered in order of arrival.
/// Throws std::invalid_argument on a bad option, and std::length_error past max_edges.
[[nodiscard]] inline csr_graph<> geometric_attachment(const geometric_attachment_options& options) {
  detail::check_links("geometric_attachment", "links", options.links, options.vertices);
  const double radius = options.radius.value_or(1);
  detail::require(radius > 0, "geometric_attachment: radius must be above 0, got ", radius);
  detail::require(options.alpha >= 0 && std::isfinite(options.alpha),
                  "geometric_attachment: alpha must be finite and at least 0, got ", options.alpha);
  detail::check_edge_limit(options.vertices * options.links, options.max_edges,
                           "geometric_attachment: ", options.vertices, " vertices of ",
                           options.links, " links");
  return detail::attach_nearby(options).into_graph();
}

}  // namespace cheeger
