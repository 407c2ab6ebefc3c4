// A lower bound under a profile: no set lies below it.
#pragma once
#include <cheeger/measures/conductance.hpp>
#include <cheeger/profile/size_bins.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

namespace cheeger {

/// The chance, over the seed, that any point of a bound is too high.
inline constexpr double bound_error_chance = 1e-6;

struct bound_point {
  std::size_t size = 0;    ///< The first of its bin.
  double conductance = 0;  ///< No set in the bin has less.
  /// The part of that which counting or enumeration proves, with no eigenvalue to trust.
  cut_ratio<double> counted{0, 1};
};

struct profile_bound {
  std::vector<bound_point> points{};  ///< By rising size.
  /// No more than the second eigenvalue of the normalised Laplacian. None if the passes did not
  /// suffice, or it was too low to add to what counting proves.
  std::optional<double> eigenvalue{};
  std::size_t vertices = 0;  ///< Of the part that was bounded.
  std::size_t edges = 0;

  /// The point in the bin of this size, or null.
  [[nodiscard]] const bound_point* find(std::size_t size) const {
    const auto found = std::ranges::find(points, bin_start(size_bin(size)), &bound_point::size);
    return found == points.end() ? nullptr : &*found;
  }

  /// Whether no set in the bin of this one can be better.
  template <class Vertex, class Volume>
  [[nodiscard]] bool proves_optimal(const community<Vertex, Volume>& set) const {
    const bound_point* point = find(set.size());
    const cut_ratio<double> found{static_cast<double>(set.cut), static_cast<double>(set.volume)};
    return point != nullptr && !(point->counted < found);
  }
};

}  // namespace cheeger
