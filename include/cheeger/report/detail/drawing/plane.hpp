// Points, boxes and segments in the plane, and an index of boxes.
#pragma once
#include <cheeger/report/chart.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <limits>
#include <vector>

namespace cheeger::detail {

[[nodiscard]] inline double dot(plane_point a, plane_point b) { return a.x * b.x + a.y * b.y; }
[[nodiscard]] inline double cross(plane_point a, plane_point b) { return a.x * b.y - a.y * b.x; }
[[nodiscard]] inline double length(plane_point p) { return std::sqrt(dot(p, p)); }
[[nodiscard]] inline plane_point direction(plane_point p) {
  return dot(p, p) > 0 ? p * (1 / length(p)) : plane_point{1, 0};
}
/// By the angle of `turn`, which has length 1.
[[nodiscard]] inline plane_point rotated(plane_point p, plane_point turn) {
  return {p.x * turn.x - p.y * turn.y, p.x * turn.y + p.y * turn.x};
}

struct segment {
  plane_point from;
  plane_point to;

  /// Whether the ends of the other lie on opposite sides of our line.
  [[nodiscard]] bool parts(const segment& other) const {
    return cross(to - from, other.from - from) * cross(to - from, other.to - from) < 0;
  }
  [[nodiscard]] double squared_distance(plane_point p) const {
    const plane_point along = to - from;
    const double span = dot(along, along);
    const double share = span > 0 ? std::clamp(dot(p - from, along) / span, 0.0, 1.0) : 0;
    const plane_point gap = p - from - along * share;
    return dot(gap, gap);
  }
  [[nodiscard]] double squared_distance(const segment& other) const {
    if (parts(other) && other.parts(*this)) return 0;
    return std::min({squared_distance(other.from), squared_distance(other.to),
                     other.squared_distance(from), other.squared_distance(to)});
  }
};

/// Empty at first.
struct box {
  static constexpr double far = std::numeric_limits<double>::infinity();
  plane_point low{far, far};
  plane_point high{-far, -far};

  [[nodiscard]] box with(const box& other) const {
    return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
            {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
  }
  [[nodiscard]] box with(plane_point p) const { return with(box{p, p}); }
  [[nodiscard]] box widened(double margin) const {
    return {low - plane_point{margin, margin}, high + plane_point{margin, margin}};
  }
  [[nodiscard]] bool meets(const box& other) const {
    // Without branches, which a search cannot predict.
    return std::max({low.x - other.high.x, other.low.x - high.x, low.y - other.high.y,
                     other.low.y - high.y}) <= 0;
  }
  [[nodiscard]] plane_point nearest(plane_point p) const {
    return {std::clamp(p.x, low.x, high.x), std::clamp(p.y, low.y, high.y)};
  }
  [[nodiscard]] plane_point extent() const { return high - low; }
};

[[nodiscard]] inline box box_around(const std::vector<plane_point>& points) {
  box bounds;
  for (const plane_point p : points) bounds = bounds.with(p);
  return bounds;
}

/// A complete binary tree over items in the order given, which is quick to build, and quick to
/// search when items that are close in the order are close in the plane. A Summary has `with`.
template <class Summary>
class summary_tree {
 public:
  explicit summary_tree(const std::vector<Summary>& items)
      : first_item_(std::bit_ceil(items.size())), summaries_(2 * first_item_) {
    std::copy(items.begin(), items.end(), &summaries_[first_item_]);
    for (std::size_t i = first_item_ - 1; i > 0; --i) {
      summaries_[i] = summaries_[2 * i].with(summaries_[2 * i + 1]);
    }
  }

  /// Goes below each summary that `opens`, and calls `visit` with the index of each such item.
  void search(auto opens, auto visit) const {
    std::size_t i = 1;
    do {
      if (opens(summaries_[i])) {
        if (i < first_item_) {
          i *= 2;
          continue;
        }
        visit(i - first_item_);
      }
      ++i;
      i >>= std::countr_zero(i);
    } while (i > 1);
  }

 private:
  std::size_t first_item_;
  std::vector<Summary> summaries_;
};

void for_each_meeting(const summary_tree<box>& boxes, const box& query, auto visit) {
  boxes.search([&](const box& other) { return other.meets(query); }, visit);
}

}  // namespace cheeger::detail
