// Finds room for labels in a drawing: never on each other, and off its lines where possible.
#pragma once
#include <cheeger/report/detail/drawing/plane.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <optional>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// For a few dozen labels: each is compared with all before it.
class label_placer {
 public:
  label_placer(const box& page, std::vector<segment> lines, double line_margin)
      : page_(page), lines_(std::move(lines)), margin_(line_margin), index_(bounds_of(lines_)) {}

  /// No label will cover it.
  void reserve(const box& area) { taken_.push_back(area); }

  /// The best box of that extent, at least `distance` from the anchor and best along `outwards`.
  [[nodiscard]] std::optional<box> place(plane_point anchor, plane_point outwards,
                                         plane_point extent, double distance) {
    constexpr int directions = 16;
    std::optional<box> best;
    double least_cost = box::far;
    for (const double farther : {0.0, 3.0, 9.0, 18.0}) {
      for (int i = 0; i < directions; ++i) {
        const double angle = 2 * std::numbers::pi * i / directions;
        const plane_point way{std::cos(angle), std::sin(angle)};
        const plane_point centre = anchor + way * (distance + farther) +
                                   plane_point{std::clamp(2 * way.x, -1.0, 1.0) * extent.x / 2,
                                               std::clamp(2 * way.y, -1.0, 1.0) * extent.y / 2};
        const box label{centre - extent * 0.5, centre + extent * 0.5};
        if (!is_free(label)) continue;
        const double cost = 2 * lines_under(label) + farther / 4 - dot(way, outwards) / 2;
        if (cost >= least_cost) continue;
        least_cost = cost;
        best = label;
      }
    }
    if (best) reserve(best->widened(1));
    return best;
  }

 private:
  static std::vector<box> bounds_of(const std::vector<segment>& lines) {
    std::vector<box> bounds;
    bounds.reserve(lines.size());
    for (const segment& line : lines) bounds.push_back(box{}.with(line.from).with(line.to));
    return bounds;
  }

  [[nodiscard]] bool is_free(const box& label) const {
    return page_.nearest(label.low) == label.low && page_.nearest(label.high) == label.high &&
           std::ranges::none_of(taken_, [&](const box& other) { return other.meets(label); });
  }

  [[nodiscard]] double lines_under(const box& label) const {
    const box area = label.widened(margin_);
    const segment falling{area.low, area.high};
    const segment rising{{area.low.x, area.high.y}, {area.high.x, area.low.y}};
    double count = 0;
    for_each_meeting(index_, area, [&](std::size_t i) {
      if (lines_[i].parts(falling) || lines_[i].parts(rising) || lines_[i].from == lines_[i].to) {
        ++count;
      }
    });
    return count;
  }

  box page_;
  std::vector<segment> lines_;
  double margin_;
  summary_tree<box> index_;
  std::vector<box> taken_;
};

}  // namespace cheeger::detail
