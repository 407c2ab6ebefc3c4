// The shape of a profile, in sentences. Each names the points that it rests on, and claims no more
// than they show. docs/report.md gives the rules.
#pragma once
#include <cheeger/report/detail/findings/phrases.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <span>
#include <string>

namespace cheeger::detail {

struct shape_point {
  std::size_t size = 0;
  double conductance = 0;
  bool is_split = false;  ///< The set is not connected.
};

[[nodiscard]] inline std::string describe_pieces(std::span<const shape_point> points,
                                                 std::size_t best_size) {
  const std::span larger(std::ranges::upper_bound(points, best_size, {}, &shape_point::size),
                         points.end());
  const auto split = std::ranges::count_if(larger, &shape_point::is_split);
  if (larger.size() < 2 || 2 * split <= std::ssize(larger)) return "";
  return concat(
      "From the best set's size up to half the graph, the sets are mostly unions of separate "
      "pieces: ",
      split, " of ", larger.size(), " are not connected.");
}

class shape_reader {
 public:
  /// The points are by rising size, and there is at least one.
  explicit shape_reader(std::span<const shape_point> points)
      : points_(points), best_(std::ranges::min_element(points, {}, &shape_point::conductance)) {}

  [[nodiscard]] std::string read() const {
    if (last().size < 4 * points_.front().size) return "";
    const auto last_low = std::find_if(points_.rbegin(), points_.rend(),
                                       [&](const shape_point& point) { return is_low(point); });
    if (!is_at_end(*last_low)) return dip_and_rise(*last_low) + earlier_dip();
    if (is_low(points_.front())) {
      return "The profile has no clear dip: its lowest value is over half of its first.";
    }
    const auto peak =
        std::ranges::max_element(best_, last_low.base(), {}, &shape_point::conductance);
    if (!is_low(*peak)) {
      return concat("The profile dips to ", spell(*best_), ", rises to ", spell(*peak),
                    ", and falls again to ", spell(*last_low), '.', earlier_dip());
    }
    const std::string earlier = earlier_dip();
    return (earlier.empty()
                ? fall(*last_low)
                : concat("The profile falls unevenly, to ", spell(*best_), '.', earlier)) +
           final_rise();
  }

 private:
  using place = std::span<const shape_point>::iterator;

  static constexpr double clear_change = 2;  ///< A smaller factor is no dip and no rise.
  /// Sizes within this factor of the last are the end, so that one poor set there is no rise.
  static constexpr double end_width = 1.25;
  /// A grid of three dimensions halves over a factor of 8 in size, and still counts as falling.
  static constexpr std::size_t level_width = 10;

  [[nodiscard]] static std::string spell(const shape_point& point) {
    return concat(significant(point.conductance), " at ", counted(point.size, "node"));
  }

  [[nodiscard]] const shape_point& last() const { return points_.back(); }

  [[nodiscard]] bool is_low(const shape_point& point) const {
    // With extreme weights, the least can be rounded to 0.
    return point.conductance <= 0 || point.conductance < clear_change * best_->conductance;
  }

  [[nodiscard]] bool is_at_end(const shape_point& point) const {
    return end_width * static_cast<double>(point.size) >= static_cast<double>(last().size);
  }

  [[nodiscard]] std::string last_against_best() const {
    return concat(counted(last().size, "node"), " it is ", significant(last().conductance),
                  ", which is ", times_as_high(last().conductance / best_->conductance), '.');
  }

  [[nodiscard]] std::string dip_and_rise(const shape_point& last_low) const {
    std::string text = concat(is_low(points_.front()) ? "The profile starts near its lowest value, "
                                                      : "The profile dips to ",
                              spell(*best_), ", and then rises. At ", last_against_best());
    if (last_low.size >= 2 * best_->size) {
      text += concat(" The last point within a factor of 2 of the lowest value is ",
                     spell(last_low), '.');
    }
    return text;
  }

  [[nodiscard]] std::string fall(const shape_point& last_low) const {
    const place level = std::find_if_not(std::reverse_iterator(best_), points_.rend(),
                                         [&](const shape_point& point) { return is_low(point); })
                            .base();
    if (2 * best_->size >= last().size && level_width * level->size > last().size) {
      return concat("The profile falls as sets grow, to ", spell(*best_), '.');
    }
    return concat("The profile falls to ", spell(*level), ", and is then nearly level: up to ",
                  counted(last_low.size, "node"),
                  " it stays within a factor of 2 of its lowest value.");
  }

  [[nodiscard]] std::string final_rise() const {
    return is_low(last()) ? "" : " It rises at the very end: at " + last_against_best();
  }

  /// The dip before the lowest point from which the profile climbs furthest, if that is clear.
  [[nodiscard]] std::string earlier_dip() const {
    place lowest = points_.begin();
    place dip = lowest;
    place peak = lowest;
    for (place point = lowest; point != best_; ++point) {
      if (point->conductance < lowest->conductance) lowest = point;
      if (point->conductance / lowest->conductance > peak->conductance / dip->conductance) {
        dip = lowest;
        peak = point;
      }
    }
    if (peak->conductance < clear_change * dip->conductance) return "";
    return concat(" Before its lowest point, it rises from ", spell(*dip), " to ", spell(*peak),
                  '.');
  }

  std::span<const shape_point> points_;
  place best_;
};

}  // namespace cheeger::detail
