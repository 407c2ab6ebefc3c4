// Flaxman, Frieze and Vera, "A Geometric Preferential Attachment Model of Networks", 2006.
//
// All points are drawn first and put in a k-d tree whose cells keep the sum of their degrees. A
// point that has yet to arrive has degree 0. So only the points near the edge of a cap are visited.
#pragma once
#include <cheeger/generators/edge_limit.hpp>
#include <cheeger/generators/link_table.hpp>
#include <cheeger/generators/point_tree.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/working_graph.hpp>
#include <cheeger/support/error.hpp>
#include <cheeger/support/portable_math.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <optional>
#include <utility>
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

/// Uniform on the sphere of radius 1, by Marsaglia's method. Every platform rounds sqrt alike.
inline std::vector<space_point> sphere_points(std::size_t count, random_stream random) {
  std::vector<space_point> points;
  points.reserve(count);
  while (points.size() < count) {
    const double x = 2 * random.uniform() - 1;
    const double y = 2 * random.uniform() - 1;
    const double square = squared(x) + squared(y);
    if (square >= 1) continue;
    const double scale = 2 * std::sqrt(1 - square);
    points.push_back({x * scale, y * scale, 1 - 2 * square});
  }
  return points;
}

/// The share of the sphere that lies within the radius of a point.
[[nodiscard]] inline double cap_area(const geometric_attachment_options& options) {
  const auto n = static_cast<double>(options.vertices);
  const double radius = options.radius.value_or(portable::log(n) / std::sqrt(n));
  const double half_angle = radius / std::numbers::inv_sqrtpi;
  return half_angle < std::numbers::pi / 2 ? squared(portable::sin(half_angle)) : 1;
}

/// The degrees of points, from which to draw within a ball. A place is an index into the tree.
class degree_map {
 public:
  explicit degree_map(std::vector<space_point> points)
      : tree_(std::move(points), leaf_size),
        homes_(tree_.entries().size()),
        degrees_(homes_.size()),
        sums_(tree_.end_of_cells()) {
    for (std::size_t leaf = tree_.first_leaf(); leaf < tree_.end_of_cells(); ++leaf) {
      for (node place = tree_[leaf].begin; place < tree_[leaf].end; ++place) {
        homes_[tree_.entries()[place].number] = {place, static_cast<node>(leaf)};
      }
    }
  }

  /// Where a point is kept. A cell has no_node for its place.
  struct home {
    node place;
    node cell;
  };

  [[nodiscard]] home home_of(node v) const { return homes_[v]; }
  [[nodiscard]] node vertex_at(home point) const { return tree_.entries()[point.place].number; }

  /// Points must get their first degree in order of number.
  void add_degree(home point, std::uint64_t added) {
    degrees_[point.place] += added;
    for (std::size_t c = point.cell; c > 0; c /= 2) sums_[c] += added;
  }

  /// Lines up the ends of edges that lie within reach of a point, and returns their number.
  std::uint64_t gather(home center, double squared_reach) {
    const space_point from = tree_.entries()[center.place].point;
    std::uint64_t total = 0;
    std::size_t count = 0;
    tree_.cover_ball(from, squared_reach, [&](std::size_t c, bool whole) {
      if (starts_.size() < count + leaf_size) {
        starts_.resize(2 * (count + leaf_size));
        pieces_.resize(starts_.size());
      }
      const auto offer = [&](node place, std::uint64_t ends) {
        starts_[count] = total;
        pieces_[count] = {place, static_cast<node>(c)};
        count += static_cast<std::size_t>(ends > 0);
        total += ends;
      };
      if (whole) return offer(no_node, sums_[c]);
      for (node place = tree_[c].begin; place < tree_[c].end && degrees_[place] > 0; ++place) {
        const bool near = squared_distance(from, tree_.entries()[place].point) <= squared_reach;
        offer(place, degrees_[place] * static_cast<std::uint64_t>(near));
      }
    });
    gathered_ = count;
    return total;
  }

  /// The point that has this one of the ends gathered. No degree may have changed since.
  [[nodiscard]] home owner_of(std::uint64_t end) const {
    std::size_t piece = 0;
    for (std::size_t left = gathered_; left > 1; left -= left / 2) {
      piece += starts_[piece + left / 2] <= end ? left / 2 : 0;  // No branch, unlike upper_bound.
    }
    if (pieces_[piece].place != no_node) return pieces_[piece];
    end -= starts_[piece];
    std::size_t c = pieces_[piece].cell;
    while (!tree_.is_leaf(c)) {
      c *= 2;
      if (end >= sums_[c]) end -= sums_[c++];
    }
    node place = tree_[c].begin;
    while (end >= degrees_[place]) end -= degrees_[place++];
    return {place, static_cast<node>(c)};
  }

 private:
  static constexpr std::size_t leaf_size = 64;

  point_tree tree_;
  std::vector<home> homes_;             ///< By vertex.
  std::vector<std::uint64_t> degrees_;  ///< By place.
  std::vector<std::uint64_t> sums_;     ///< By cell.
  std::vector<home> pieces_;            ///< The points and whole cells gathered.
  std::vector<std::uint64_t> starts_;   ///< The ends before each piece.
  std::size_t gathered_ = 0;
};

inline link_table attach_nearby(const geometric_attachment_options& options) {
  random_stream random(options.seed);
  degree_map degrees(sphere_points(options.vertices, random.fork(1)));
  link_table table(options.vertices, options.links);
  const double area = cap_area(options);
  const double squared_chord = area < 1 ? 4 * area : 5;  // Rounding must not lose an antipode.
  const double floor_per_vertex = options.alpha * static_cast<double>(options.links) * area;
  std::vector<degree_map::home> chosen;
  for (node v = 0; v < options.vertices; ++v) {
    const degree_map::home newcomer = degrees.home_of(v);
    const auto ends = static_cast<double>(degrees.gather(newcomer, squared_chord));
    const double range = std::max(ends, floor_per_vertex * v);
    chosen.clear();
    for (node& target : table.row(v)) {
      const double end = random.uniform() * range;
      if (end < ends) chosen.push_back(degrees.owner_of(static_cast<std::uint64_t>(end)));
      target = end < ends ? degrees.vertex_at(chosen.back()) : v;
    }
    for (const degree_map::home target : chosen) degrees.add_degree(target, 1);
    degrees.add_degree(newcomer, 2 * options.links - chosen.size());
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
