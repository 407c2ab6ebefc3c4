// The sphere of radius 1, cut into bands of latitude, and each band into nearly square cells.
#pragma once
#include <cheeger/generators/detail/space_point.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/support/detail/portable_math.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <vector>

namespace cheeger::detail {

/// The last index below count that passes, if 0 does and those that do come first. Unlike
/// std::partition_point it has no branch to mispredict.
[[nodiscard]] std::size_t last_where(std::size_t count, auto passes) {
  std::size_t last = 0;
  for (; count > 1; count -= count / 2) last += passes(last + count / 2) ? count / 2 : 0;
  return last;
}

struct sphere_position {
  double height = 0;  ///< From -1 to 1.
  double turn = 0;    ///< The longitude, from 0 to below 1.

  [[nodiscard]] double distance_to_axis() const { return std::sqrt(1 - squared(height)); }

  [[nodiscard]] space_point point() const {
    const double angle = portable::times(2 * std::numbers::pi, turn);
    const double radius = distance_to_axis();
    return {radius * portable::cos(angle), radius * portable::sin(angle), height};
  }
};

/// Areas are shares of the sphere. A cap of angle a has area hav a = (1 - cos a) / 2.
class sphere_grid {
 public:
  sphere_grid(double cell_area, double cap_area) : cap_area_(cap_area) {
    const double count = std::ceil(std::sqrt(std::numbers::pi / 4 / cell_area));
    const double step = std::numbers::pi / count;
    for (node b = 0; b <= count; ++b) {
      const double angle = portable::times(step, b);
      latitudes_.push_back({-portable::cos(angle), std::abs(portable::sin(angle)), cells_});
      const double circumference = 2 * count * portable::sin(portable::times(step, b + 0.5));
      if (b < count) cells_ += static_cast<node>(std::ceil(circumference));
      if ((1 + latitudes_.back().height) / 2 <= cap_area + rounding) ++bands_in_radius_;
    }
  }

  [[nodiscard]] node cells() const { return cells_; }

  [[nodiscard]] node cell_of(const sphere_position& position) const {
    const std::size_t b = band_of(position);
    return latitudes_[b].first_cell + static_cast<node>(position.turn * cells_in(b));
  }

  /// Calls visit(begin, end) for disjoint runs of cells that cover the cap around a position.
  void cover_cap(const sphere_position& center, auto visit) const {
    const std::size_t own_band = band_of(center);
    const double radius = center.distance_to_axis();
    const std::size_t last = std::min(own_band + bands_in_radius_, latitudes_.size() - 2);
    for (std::size_t b = own_band - std::min(own_band, bands_in_radius_); b <= last; ++b) {
      // hav(distance) = hav(change of latitude) + both radii times hav(change of longitude).
      const latitude& nearer = latitudes_[b < own_band ? b + 1 : b];
      const double cosine =
          portable::times(center.height, nearer.height) + portable::times(radius, nearer.radius);
      const double area_left = cap_area_ + rounding - (b == own_band ? 0 : (1 - cosine) / 2);
      if (area_left < 0) continue;
      const double radii =
          portable::times(radius, std::min(latitudes_[b].radius, latitudes_[b + 1].radius));
      // A tangent bounds its angle, so no arcsine is needed.
      const double turns =
          radii > area_left ? std::sqrt(area_left / (radii - area_left)) / std::numbers::pi : 1;
      cover_arc(b, center.turn, std::min(turns, 1.0), visit);
    }
  }

 private:
  static constexpr double rounding = 1e-12;

  /// The circle below a band.
  struct latitude {
    double height;
    double radius;
    node first_cell;
  };

  [[nodiscard]] node cells_in(std::size_t b) const {
    return latitudes_[b + 1].first_cell - latitudes_[b].first_cell;
  }

  [[nodiscard]] std::size_t band_of(const sphere_position& position) const {
    return last_where(latitudes_.size() - 1,
                      [&](std::size_t b) { return latitudes_[b].height <= position.height; });
  }

  void cover_arc(std::size_t b, double middle, double turns, auto& visit) const {
    const node first = latitudes_[b].first_cell;
    const std::size_t count = cells_in(b);
    // A whole turn is added, so that a cast rounds down.
    const auto step_at = [&](double turn) {
      return static_cast<std::size_t>((turn + 1) * cells_in(b));
    };
    std::size_t begin = step_at(middle - turns);
    const std::size_t length = std::min(count, step_at(middle + turns) + 1 - begin);
    while (begin >= count) begin -= count;
    visit(first + begin, first + std::min(begin + length, count));
    if (begin + length > count) visit(first, first + begin + length - count);
  }

  double cap_area_;
  std::vector<latitude> latitudes_;
  node cells_ = 0;
  std::size_t bands_in_radius_ = 0;
};

}  // namespace cheeger::detail
