// A k-d tree of points in space, which finds the parts of itself that a ball holds or cuts.
#pragma once
#include <cheeger/graph/working_graph.hpp>
#include <cheeger/support/portable_math.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

using space_point = std::array<double, 3>;

[[nodiscard]] inline double squared(double x) { return portable::times(x, x); }

[[nodiscard]] inline double squared_distance(const space_point& a, const space_point& b) {
  return squared(a[0] - b[0]) + squared(a[1] - b[1]) + squared(a[2] - b[2]);
}

/// Cells are numbered as in a heap: the root is 1, the halves of c are 2c and 2c + 1, and all
/// leaves are at one depth. A cell's points are consecutive, and a leaf's are in order of number.
/// So the order is the same with every standard library.
class point_tree {
 public:
  struct entry {
    space_point point;
    node number;  ///< Its place in the input.
  };

  struct cell {
    space_point low{};
    space_point high{};
    node begin = 0;
    node end = 0;
  };

  /// Requires a point, and a leaf_size of at least 2.
  point_tree(std::vector<space_point> points, std::size_t leaf_size) {
    entries_.reserve(points.size());
    for (node i = 0; i < points.size(); ++i) entries_.push_back({points[i], i});
    points = std::vector<space_point>();
    while (first_leaf_ * leaf_size < entries_.size()) first_leaf_ *= 2;
    cells_.resize(2 * first_leaf_);
    cells_[1].end = static_cast<node>(entries_.size());
    descend([&](std::size_t c) {
      fit_box(cells_[c]);
      if (is_leaf(c)) {
        std::ranges::sort(entries_in(cells_[c]), {}, &entry::number);
      } else {
        split(c);
      }
      return !is_leaf(c);
    });
  }

  [[nodiscard]] std::span<const entry> entries() const { return entries_; }
  [[nodiscard]] const cell& operator[](std::size_t c) const { return cells_[c]; }
  [[nodiscard]] std::size_t first_leaf() const { return first_leaf_; }
  [[nodiscard]] std::size_t end_of_cells() const { return 2 * first_leaf_; }
  [[nodiscard]] bool is_leaf(std::size_t c) const { return c >= first_leaf_; }

  /// Calls visit(c, whole) for disjoint cells that cover the ball, from left to right. A cell is
  /// either wholly in the ball, or a leaf whose points must be tested.
  void cover_ball(const space_point& center, double squared_radius, auto visit) const {
    descend([&](std::size_t c) {
      double nearest = 0;
      double farthest = 0;
      for (std::size_t axis = 0; axis < center.size(); ++axis) {
        const double below = cells_[c].low[axis] - center[axis];
        const double above = center[axis] - cells_[c].high[axis];
        const double outside = std::max(below, above);
        nearest +=
            squared((outside + std::abs(outside)) / 2);  // Its positive part, with no branch.
        farthest += squared(std::min(below, above));
      }
      if (nearest > squared_radius) return false;
      const bool whole = farthest <= squared_radius;
      if (!whole && !is_leaf(c)) return true;
      visit(c, whole);
      return false;
    });
  }

 private:
  /// Depth first, into the halves of each cell for which enter(c) is true.
  static void descend(auto enter) {
    for (std::size_t c = 1;;) {
      if (enter(c)) {
        c *= 2;
        continue;
      }
      c >>= std::countr_one(c);
      if (c == 0) return;
      ++c;
    }
  }

  [[nodiscard]] std::span<entry> entries_in(const cell& part) {
    return std::span(entries_).subspan(part.begin, part.end - part.begin);
  }

  void fit_box(cell& part) {
    space_point low = entries_[part.begin].point;
    space_point high = low;
    for (const entry& e : entries_in(part)) {
      for (std::size_t axis = 0; axis < low.size(); ++axis) {
        low[axis] = std::min(low[axis], e.point[axis]);
        high[axis] = std::max(high[axis], e.point[axis]);
      }
    }
    part.low = low;
    part.high = high;
  }

  /// At the median of the longest side.
  void split(std::size_t c) {
    const cell& part = cells_[c];
    const auto side = [&](std::size_t axis) { return part.high[axis] - part.low[axis]; };
    const std::size_t axis =
        std::ranges::max({std::size_t{0}, std::size_t{1}, std::size_t{2}}, {}, side);
    const node middle = part.begin + (part.end - part.begin) / 2;
    std::ranges::nth_element(entries_in(part), entries_in(part).begin() + (middle - part.begin), {},
                             [axis](const entry& e) { return std::pair(e.point[axis], e.number); });
    cells_[2 * c] = {.begin = part.begin, .end = middle};
    cells_[2 * c + 1] = {.begin = middle, .end = part.end};
  }

  std::vector<entry> entries_;
  std::vector<cell> cells_;
  std::size_t first_leaf_ = 1;
};

}  // namespace cheeger::detail
