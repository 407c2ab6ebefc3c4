// The shape of a profile in a few numbers, so that "falls", "flat" and "dips" can be measured.
#pragma once
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/report/chart.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <vector>

namespace reproduce {

/// One curve of a profile. As in the paper it ends at half of the nodes: beyond that only the
/// lightest nodes fit in half of the volume, so every graph's curve would rise.
class shape {
 public:
  template <class Vertex, class Volume>
  shape(const cheeger::profile_result<Vertex, Volume>& result, cheeger::curve kind)
      : shape(result.at(kind), result.vertices) {}

  template <class Vertex, class Volume>
  shape(const cheeger::profile<Vertex, Volume>& sets, std::size_t nodes)
      : nodes_(static_cast<double>(nodes)) {
    for (const auto& set : sets) {
      if (2 * set.size() > nodes) break;
      points_.push_back({static_cast<double>(set.size()), set.conductance});
    }
  }

  /// Sizes, rising, with their conductances.
  [[nodiscard]] const std::vector<cheeger::plane_point>& points() const { return points_; }

  /// The lowest point among sets of at least this size. Its conductance is infinite if none.
  [[nodiscard]] cheeger::plane_point lowest(double from = 1) const {
    cheeger::plane_point low{0, std::numeric_limits<double>::infinity()};
    for (const auto& point : points_) {
      if (point.x >= from && point.y < low.y) low = point;
    }
    return low;
  }

  /// How many times higher the best set of over a tenth of the nodes is than the best of all.
  /// It is 1 for a curve that falls to the end.
  [[nodiscard]] double rise() const { return lowest(nodes_ / 10).y / lowest().y; }

  /// Of the least-squares line on logarithmic axes, from 10 nodes on. Each decade counts the same.
  [[nodiscard]] double slope() const {
    const auto sum = [&](auto term) {
      double total = 0;
      for (std::size_t i = 1; i < points_.size(); ++i) {
        const auto [size, conductance] = points_[i];
        const double width = std::log(size / points_[i - 1].x);
        if (size >= 10) total += width * term(std::log(size), std::log(conductance));
      }
      return total;
    };
    const double mean_x =
        sum([](double x, double) { return x; }) / sum([](double, double) { return 1.0; });
    return sum([&](double x, double y) { return (x - mean_x) * y; }) /
           sum([&](double x, double) { return (x - mean_x) * (x - mean_x); });
  }

 private:
  double nodes_;
  std::vector<cheeger::plane_point> points_;
};

}  // namespace reproduce
