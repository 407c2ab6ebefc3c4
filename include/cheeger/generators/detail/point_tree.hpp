// A k-d tree of points in space, which finds the leaves that a ball meets.
#pragma once
#include <cheeger/generators/detail/space_point.hpp>
#include <cheeger/graph/detail/working_graph.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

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

  /// Calls visit(leaf) for each leaf whose box meets the ball, from left to right.
  void cover_ball(const space_point& center, double squared_radius, auto visit) const {
    descend([&](std::size_t c) {
      const cell& box = cells_[c];
      space_point nearest{};
      for (std::size_t axis = 0; axis < center.size(); ++axis) {
        nearest[axis] = std::clamp(center[axis], box.low[axis], box.high[axis]);
      }
      if (squared_distance(center, nearest) > squared_radius) return false;
      if (is_leaf(c)) visit(box);
      return !is_leaf(c);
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
