// The range and the ticks of a chart's axis, chosen from the values that it must show.
#pragma once
#include <cheeger/report/chart.hpp>
#include <cheeger/report/finding.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

namespace cheeger::detail {

struct tick {
  double position = 0;  ///< From 0 at the low end of the axis to 1 at the high end.
  std::string label;    ///< Empty for a minor tick.
  std::string power{};  ///< A superscript that follows the label.
};

/// Where a value lies on a scale: the value, or its logarithm. Not finite if it has no place.
[[nodiscard]] inline double coordinate(axis_scale scale, double value) {
  return scale == axis_scale::logarithmic ? std::log10(value) : value;
}

/// Covers the coordinates from low to high, and ends at round values.
class axis {
 public:
  axis(axis_scale scale, double low, double high) {
    if (scale == axis_scale::logarithmic) {
      fit_logarithmic(low, high);
    } else {
      fit_linear(low, high, scale == axis_scale::counting);
    }
  }

  [[nodiscard]] double position(double coordinate) const {
    return (coordinate - low_) / (high_ - low_);
  }

  std::vector<tick> ticks;

 private:
  static constexpr double slack = 1e-9;  // A value this close to a tick is on it.
  static constexpr int most_decades = 9;
  static constexpr int digits = 12;  // Hides the rounding error of a product such as 3 * 0.1.

  /// The logarithm of the step-th of ..., 1, 2, 5, 10, 20, ..., where step 0 is 1.
  static double round_step(int step) {
    const double decade = std::floor(step / 3.0);
    const double place = step - 3 * decade;
    return decade + std::log10(place * place + 1);
  }

  void fit_logarithmic(double low, double high) {
    int first = 3 * static_cast<int>(std::floor(low + slack));
    while (round_step(first + 1) <= low + slack) ++first;
    int last = first + 2;
    while (round_step(last) < high - slack) ++last;
    low_ = round_step(first);
    high_ = round_step(last);

    const bool narrow = last - first < 8;
    const bool plain = low_ >= -4 && high_ < 5 && (narrow || high_ - low_ <= 3);
    const int stride = 1 + static_cast<int>(high_ - low_) / most_decades;
    for (int decade = static_cast<int>(std::floor(low_)); decade <= high_; ++decade) {
      if (decade % stride != 0) continue;
      for (int digit = 1; digit <= (stride == 1 ? 9 : 1); ++digit) {
        add_logarithmic(digit, decade, digit == 1 || (narrow && 10 % digit == 0), plain);
      }
    }
  }

  void add_logarithmic(int digit, int decade, bool labelled, bool plain) {
    const double place = position(decade + std::log10(digit));
    if (place < -slack || place > 1 + slack) return;
    if (!labelled) {
      ticks.push_back({place, ""});
    } else if (plain) {
      ticks.push_back({place, to_digits(digit * std::pow(10.0, decade), digits)});
    } else {
      ticks.push_back({place, digit == 1 ? "10" : concat(digit, "\u00D710"), concat(decade)});
    }
  }

  void fit_linear(double low, double high, bool whole) {
    if (high - low <= slack * std::abs(high)) {
      const double margin = std::max(1.0, std::abs(high) / 10);
      low -= margin;
      high += margin;
    }
    const double least_step = whole ? std::max(1.0, (high - low) / 12) : (high - low) / 7;
    double step = std::pow(10.0, std::floor(std::log10(least_step)));
    for (const double factor : {2.0, 2.5, 2.0}) {
      if (step < least_step) step *= factor;
    }
    const auto first = std::llround(std::floor(low / step + slack));
    const auto last = std::llround(std::ceil(high / step - slack));
    low_ = static_cast<double>(first) * step;
    high_ = static_cast<double>(last) * step;
    for (auto i = first; i <= last; ++i) {
      const double value = static_cast<double>(i) * step;
      ticks.push_back({position(value), to_digits(value, digits)});
    }
  }

  double low_ = 0;
  double high_ = 1;
};

}  // namespace cheeger::detail
