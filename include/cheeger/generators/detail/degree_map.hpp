// Geometric preferential attachment: points on a sphere and their degrees, from which to draw the
// ends of edges that lie in a cap.
#pragma once
#include <cheeger/generators/detail/link_table.hpp>
#include <cheeger/generators/detail/space_point.hpp>
#include <cheeger/generators/detail/sphere_grid.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/support/detail/counting_sort.hpp>
#include <cheeger/support/detail/portable_math.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// All points are known from the start, and one that has yet to arrive has degree 0. They are kept
/// cell by cell, in order of arrival, and a place is an index into that order.
class degree_map {
 public:
  struct pick {
    node cell;
    node place;
    std::uint64_t end;  ///< Which of the cell's ends was drawn.
  };

  /// The area of a cap is a share of the sphere.
  degree_map(std::vector<sphere_position> positions, double cap_area)
      : positions_(std::move(positions)),
        grid_(best_cell_area(static_cast<double>(positions_.size()), cap_area), cap_area),
        squared_chord_(cap_area < 1 ? 4 * cap_area : 5),  // Rounding must not lose an antipode.
        locations_(positions_.size()),
        points_(positions_.size() + block_size),
        sums_(grid_.cells()),
        balls_(grid_.cells()),
        cover_(grid_.cells()),
        ends_before_(grid_.cells()) {
    counting_sort<node> by_cell(grid_.cells());
    for (node v = 0; v < positions_.size(); ++v) {
      locations_[v].cell = grid_.cell_of(positions_[v]);
      by_cell.count(locations_[v].cell);
    }
    by_cell.prefix_sum();
    for (auto v = static_cast<node>(positions_.size()); v-- > 0;) {
      locations_[v].place = by_cell.place(locations_[v].cell);
      const auto [x, y, z] = positions_[v].point();
      points_[locations_[v].place] = {
          {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)}, v};
    }
    first_places_ = std::move(by_cell).offsets();
    for (node c = 0; c < grid_.cells(); ++c) fit_ball(c);
    look_ahead(0);
  }

  /// Vertices arrive in order, each with a positive degree.
  void arrive(node v, std::uint64_t degree) {
    points_[locations_[v].place].degree = degree;
    sums_[locations_[v].cell] += degree;
  }

  /// Adds 1 to the degree of a vertex drawn, and returns that vertex.
  node add_link(const pick& target) {
    ++points_[target.place].degree;
    ++sums_[target.cell];
    return points_[target.place].vertex;
  }

  /// Lists cells that cover the cap around v, and returns the sum of their degrees. Call it for
  /// each vertex in turn. The two calls below work on that list, until a degree changes.
  std::uint64_t gather(node v) {
    center_ = points_[locations_[v].place].point();
    std::swap(runs_, next_runs_);
    if (v + 1 < locations_.size()) look_ahead(v + 1);
    std::uint64_t total = 0;
    std::size_t count = 0;
    for (const auto& [begin, end] : runs_) {
      for (std::size_t c = begin; c < end; ++c, ++count) {
        cover_[count] = static_cast<node>(c);
        ends_before_[count] = total;
        total += sums_[c];
      }
    }
    cover_size_ = count;
    return ends_covered_ = total;
  }

  /// The sum of the degrees in the cap itself.
  [[nodiscard]] std::uint64_t ends_in_cap() const {
    const double chord = std::sqrt(squared_chord_);
    std::uint64_t total = 0;
    for (const node c : std::span(cover_).first(cover_size_)) {
      if (sums_[c] == 0) continue;
      if (std::sqrt(squared_distance(center_, balls_[c].center)) + balls_[c].radius < chord) {
        total += sums_[c];
        continue;
      }
      for (node p = first_places_[c]; p < first_places_[c + 1] && points_[p].degree > 0; ++p) {
        total += points_[p].degree * static_cast<std::uint64_t>(in_cap(p));
      }
    }
    return total;
  }

  /// Draws ends uniformly from the cover, and appends those that are in the cap. Each step is taken
  /// for all the draws, so that they wait for memory together.
  void draw(std::size_t count, random_stream& random, std::vector<pick>& chosen) const {
    std::size_t kept = chosen.size();
    chosen.resize(kept + count);
    const std::span<pick> drawn = std::span(chosen).subspan(kept);
    for (pick& p : drawn) {
      const std::uint64_t end = random.below(ends_covered_);
      const std::size_t i =
          last_where(cover_size_, [&](std::size_t j) { return ends_before_[j] <= end; });
      p = {cover_[i], first_places_[cover_[i]], end - ends_before_[i]};
      for (const node line : {0U, 2U, 5U, 7U}) __builtin_prefetch(&points_[p.place + line]);
    }
    for (pick p : drawn) {
      p.place = owner_of(p.end, p.place);
      chosen[kept] = p;
      kept += static_cast<std::size_t>(in_cap(p.place));
    }
    chosen.resize(kept);
  }

 private:
  static constexpr node block_size = 8;  ///< Degrees summed at once, with no branch.

  struct location {
    node cell = 0;
    node place = 0;
  };

  /// It is kept small, since a draw's time goes in fetching it.
  struct weighted_point {
    std::array<float, 3> at{};
    node vertex = 0;
    std::uint64_t degree = 0;

    [[nodiscard]] space_point point() const { return {at[0], at[1], at[2]}; }
  };

  struct ball {
    space_point center{};
    double radius = 0;
  };

  /// For a cap of k points, cells of k^(1/3) balance the cells listed against the points tested.
  [[nodiscard]] static double best_cell_area(double points, double cap_area) {
    constexpr double fewest_in_cell = 4;
    return std::max(fewest_in_cell, 0.8 * portable::pow(points * cap_area, 1.0 / 3)) / points;
  }

  /// Finds a cover one vertex early, so that its cells are in the cache when their turn comes.
  void look_ahead(node v) {
    constexpr std::size_t sums_in_cache_line = 8;
    __builtin_prefetch(&points_[locations_[v].place]);
    next_runs_.clear();
    grid_.cover_cap(positions_[v], [&](std::size_t begin, std::size_t end) {
      next_runs_.emplace_back(begin, end);
      for (const std::size_t c : {begin, std::min(begin + sums_in_cache_line, end - 1), end - 1}) {
        __builtin_prefetch(&sums_[c]);
      }
      __builtin_prefetch(&first_places_[begin]);
      __builtin_prefetch(&first_places_[end - 1]);
    });
  }

  [[nodiscard]] bool in_cap(node place) const {
    return squared_distance(center_, points_[place].point()) <= squared_chord_;
  }

  /// The place that has this end, counting ends from the given place on.
  [[nodiscard]] node owner_of(std::uint64_t end, node place) const {
    for (std::uint64_t sum = 0; sum <= end;) {
      for (const weighted_point& next : std::span(points_).subspan(place).first<block_size>()) {
        sum += next.degree;
        place += static_cast<node>(sum <= end);
      }
    }
    return place;
  }

  void fit_ball(node c) {
    const auto members =
        std::span(points_).subspan(first_places_[c], first_places_[c + 1] - first_places_[c]);
    ball& fitted = balls_[c];
    for (const weighted_point& member : members) {
      for (std::size_t axis = 0; axis < fitted.center.size(); ++axis) {
        fitted.center[axis] += member.point()[axis] / static_cast<double>(members.size());
      }
    }
    double widest = 0;
    for (const weighted_point& member : members) {
      widest = std::max(widest, squared_distance(fitted.center, member.point()));
    }
    fitted.radius = std::sqrt(widest);
  }

  std::vector<sphere_position> positions_;
  sphere_grid grid_;
  double squared_chord_;
  std::vector<location> locations_;     ///< By vertex.
  std::vector<weighted_point> points_;  ///< By place.
  std::vector<node> first_places_;      ///< By cell, as are the next two.
  std::vector<std::uint64_t> sums_;
  std::vector<ball> balls_;

  space_point center_{};
  std::vector<std::pair<std::size_t, std::size_t>> runs_;  ///< Of the cells of the cover.
  std::vector<std::pair<std::size_t, std::size_t>> next_runs_;
  std::vector<node> cover_;
  std::vector<std::uint64_t> ends_before_;  ///< For each cell of the cover.
  std::size_t cover_size_ = 0;
  std::uint64_t ends_covered_ = 0;
};

/// Uniform on the sphere, since equal slices of its height have equal areas.
inline std::vector<sphere_position> arrival_positions(std::size_t vertices, std::uint64_t seed) {
  random_stream random = random_stream(seed).fork(1);
  std::vector<sphere_position> positions(vertices);
  for (sphere_position& position : positions)
    position = {2 * random.uniform() - 1, random.uniform()};
  return positions;
}

/// The share of the sphere that lies within the radius of a point.
[[nodiscard]] inline double cap_area(double radius) {
  const double half_angle = radius / std::numbers::inv_sqrtpi;
  return half_angle < std::numbers::pi / 2 ? squared(portable::sin(half_angle)) : 1;
}

/// Takes geometric_attachment_options. The degree sum of a cap is costly, and is rarely needed: if
/// even the cells that cover the cap hold less than the least denominator, alpha links A t, a link
/// draws from those cells, and is a loop if it misses the cap.
link_table attach_nearby(const auto& options) {
  const auto n = static_cast<double>(options.vertices);
  const double area = cap_area(options.radius.value_or(portable::log(n) / std::sqrt(n)));
  const double least_ends_per_vertex = options.alpha * static_cast<double>(options.links) * area;
  degree_map degrees(arrival_positions(options.vertices, options.seed), area);
  link_table table(options.vertices, options.links);
  random_stream random(options.seed);
  std::vector<degree_map::pick> chosen;
  // Counts the links that are made, each with probability ends / max(ends, least_ends).
  const auto links_among = [&](double ends, double least_ends) {
    const double range = std::max(ends, least_ends);
    std::size_t count = 0;
    for (std::size_t i = 0; i < options.links; ++i) {
      count += static_cast<std::size_t>(random.uniform() * range < ends);
    }
    return count;
  };
  for (node v = 0; v < options.vertices; ++v) {
    const double least_ends = least_ends_per_vertex * v;
    const auto covered = static_cast<double>(degrees.gather(v));
    chosen.clear();
    if (covered <= least_ends) {
      degrees.draw(links_among(covered, least_ends), random, chosen);
    } else {
      const std::size_t made = links_among(static_cast<double>(degrees.ends_in_cap()), least_ends);
      while (chosen.size() < made) degrees.draw(made - chosen.size(), random, chosen);
    }
    const std::span<node> targets = table.row(v);
    std::ranges::fill(targets, v);
    for (std::size_t i = 0; i < chosen.size(); ++i) targets[i] = degrees.add_link(chosen[i]);
    degrees.arrive(v, 2 * options.links - chosen.size());
  }
  return table;
}

}  // namespace cheeger::detail
