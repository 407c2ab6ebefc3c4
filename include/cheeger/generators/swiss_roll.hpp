// Points on a rolled-up sheet, each joined to its nearest neighbours in space: a graph that lies on
// a manifold of dimension 2.
#pragma once
#include <cheeger/generators/detail/link_table.hpp>
#include <cheeger/generators/detail/point_tree.hpp>
#include <cheeger/generators/detail/space_point.hpp>
#include <cheeger/generators/edge_limit.hpp>
#include <cheeger/graph/builder.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/support/detail/portable_math.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <span>
#include <vector>

namespace cheeger {

struct swiss_roll_options {
  std::size_t vertices = 10'000;
  std::size_t neighbors = 10;  ///< The least degree. At least 1, and below `vertices`.
  std::uint64_t seed = 1;
  std::size_t max_edges = default_max_edges;  ///< The limit is on vertices times neighbors.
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

/// Joins each point to all that are no farther than its k-th nearest. A vertex is a place in the
/// tree, so that near points have near numbers.
class neighbor_search {
 public:
  neighbor_search(const point_tree& tree, std::size_t k)
      : tree_(tree), points_(tree.entries()), k_(k), builder_(points_.size()) {
    builder_.reserve(points_.size() * k);
    squared_ranges_.reserve(points_.size());
  }

  /// The points of a leaf share one list of candidates. `reach`, a positive guess at the distance
  /// of a k-th neighbour, affects only the time.
  [[nodiscard]] csr_graph<> join_all(double reach) && {
    for (std::size_t leaf = tree_.first_leaf(); leaf < tree_.end_of_cells(); ++leaf) {
      const point_tree::cell& box = tree_[leaf];
      space_point center{};
      for (std::size_t axis = 0; axis < center.size(); ++axis) {
        center[axis] = (box.low[axis] + box.high[axis]) / 2;
      }
      const double half_diagonal = std::sqrt(squared_distance(center, box.high));
      list_candidates(center, half_diagonal + reach, shared_);
      for (node u = box.begin; u < box.end; ++u) {
        bool joined = try_to_join(u, shared_, reach);
        double wider = reach;
        while (!joined) {
          wider *= 2;
          list_candidates(points_[u].point, wider, own_);
          joined = try_to_join(u, own_, wider);
        }
      }
    }
    return builder_.build();
  }

 private:
  struct candidate {
    space_point point;
    node vertex;
  };

  void list_candidates(const space_point& center, double radius, std::vector<candidate>& list) {
    constexpr double room_for_rounding = 1.000001;
    const double squared_radius = squared(radius) * room_for_rounding;
    list.clear();
    tree_.cover_ball(center, squared_radius, [&](const point_tree::cell& leaf) {
      std::size_t count = list.size();
      list.resize(count + leaf.end - leaf.begin);
      for (node v = leaf.begin; v < leaf.end; ++v) {
        list[count] = {points_[v].point, v};
        count +=
            static_cast<std::size_t>(squared_distance(center, points_[v].point) <= squared_radius);
      }
      list.resize(count);
    });
    near_.resize(std::max(near_.size(), list.size()));
    squares_.resize(near_.size());
  }

  /// False if fewer than k others are within reach.
  bool try_to_join(node u, std::span<const candidate> candidates, double reach) {
    const space_point from = points_[u].point;
    const double squared_reach = squared(reach);
    std::size_t count = 0;
    for (const candidate& other : candidates) {
      const double square = squared_distance(from, other.point);
      near_[count] = other.vertex;
      squares_[count] = square;
      count += static_cast<std::size_t>(square <= squared_reach);
    }
    if (count <= k_) return false;  // u itself is among them.
    const double range = kth_square(count);
    squared_ranges_.push_back(range);
    for (std::size_t i = 0; i < count; ++i) {
      const node v = near_[i];
      const bool joined_already = v <= u && squares_[i] <= squared_ranges_[v];
      if (squares_[i] <= range && !joined_already) builder_.add_edge(u, v);
    }
    return true;
  }

  [[nodiscard]] double kth_square(std::size_t count) {
    ranked_.assign(squares_.begin(), squares_.begin() + static_cast<std::ptrdiff_t>(count));
    std::ranges::nth_element(ranked_, ranked_.begin() + static_cast<std::ptrdiff_t>(k_));
    return ranked_[k_];
  }

  const point_tree& tree_;
  std::span<const point_tree::entry> points_;
  std::size_t k_;
  graph_builder<> builder_;
  std::vector<double> squared_ranges_;  ///< To the k-th neighbour of each vertex done.
  std::vector<candidate> shared_;
  std::vector<candidate> own_;
  std::vector<node> near_;       ///< The candidates within reach,
  std::vector<double> squares_;  ///< and their squared distances.
  std::vector<double> ranked_;
};

inline point_tree roll_tree(const swiss_roll_options& options) {
  constexpr std::size_t leaf_size = 16;
  return {roll_points(options.vertices, random_stream(options.seed)), leaf_size};
}

}  // namespace detail

/// Two points are joined if either is among the other's nearest, by straight-line distance.
/// Throws std::invalid_argument on a bad `neighbors`, and std::length_error past max_edges.
[[nodiscard]] inline csr_graph<> swiss_roll(const swiss_roll_options& options) {
  detail::check_links("swiss_roll", "neighbors", options.neighbors, options.vertices);
  detail::check_edge_limit(options.vertices * options.neighbors, options.max_edges,
                           "swiss_roll: ", options.vertices, " vertices of ", options.neighbors,
                           " neighbors");
  constexpr double sheet_area = 1877;
  const auto k = static_cast<double>(options.neighbors);
  const double expected_in_reach = k + 2 * std::sqrt(k) + 1;  // So that few points have too few.
  const double density = static_cast<double>(options.vertices) / sheet_area;
  const detail::point_tree tree = detail::roll_tree(options);
  return detail::neighbor_search(tree, options.neighbors)
      .join_all(std::sqrt(expected_in_reach / density / std::numbers::pi));
}

}  // namespace cheeger
