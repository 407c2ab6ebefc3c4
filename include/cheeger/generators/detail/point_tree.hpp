// A k-d tree of points in space, and the graph of nearest neighbours that it finds.
#pragma once
#include <cheeger/generators/detail/space_point.hpp>
#include <cheeger/graph/builder.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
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

  /// Requires a point.
  explicit point_tree(std::vector<space_point> points) {
    constexpr std::size_t leaf_size = 16;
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
  [[nodiscard]] std::span<const cell> leaves() const { return std::span(cells_).last(first_leaf_); }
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
    for (const point_tree::cell& box : tree_.leaves()) {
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
  using candidate = point_tree::entry;  ///< Its number is its vertex.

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
      near_[count] = other.number;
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

}  // namespace cheeger::detail
