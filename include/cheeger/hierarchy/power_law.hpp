// A cumulative distribution of sizes, and the power laws that distribution_of fits to it.
#pragma once
#include <cmath>
#include <cstddef>

namespace cheeger {

/// One step of a cumulative distribution.
struct size_point {
  std::size_t size = 0;   ///< A size that occurs.
  std::size_t count = 0;  ///< How many have exactly this size.
  double share = 0;       ///< The share that have this size or more, P(S >= size).
  bool operator==(const size_point&) const = default;  ///< Compares every field.
};

/// A range of sizes, with both ends included.
struct size_range {
  std::size_t min = 0;                                 ///< The least size.
  std::size_t max = 0;                                 ///< The greatest size.
  bool operator==(const size_range&) const = default;  ///< Compares both ends.
};

/// The law P(S >= s) = scale * s^-exponent, which is a straight line on logarithmic axes.
struct power_law {
  size_range range;     ///< The sizes that it was fitted to.
  double exponent = 0;  ///< Positive for a falling curve: 0.48 where the paper has -0.48.
  double scale = 0;     ///< The law's value at size 1.
  double error = 0;     ///< The root mean square distance of the data from the line, in decades.

  /// Gives the law's value at this size.
  [[nodiscard]] double operator()(double size) const { return scale * std::pow(size, -exponent); }
  bool operator==(const power_law&) const = default;  ///< Compares every field.
};

/// Two power laws that meet at one size.
struct two_power_laws {
  power_law below;            ///< The law up to the crossover.
  power_law above;            ///< The law from the crossover on.
  std::size_t crossover = 0;  ///< The size at which they meet.
  double error = 0;           ///< The error over both ranges, to compare with that of a single law.
  bool operator==(const two_power_laws&) const = default;  ///< Compares every field.
};

}  // namespace cheeger
