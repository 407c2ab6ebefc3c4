// Comparing cuts and volumes: exactly for integers, and allowing for rounding otherwise.
#pragma once

#include <cheeger/support/detail/wide_integer.hpp>

#include <concepts>

namespace cheeger {

/// The cut and the volume of a set, kept apart so that their ratio compares exactly.
template <class Volume>
struct cut_ratio {
  Volume cut = 0;     ///< The weight of the edges with one end in the set.
  Volume volume = 0;  ///< The sum of the members' degrees.

  /// The conductance, if the set has at most half of the graph's volume.
  [[nodiscard]] constexpr double value() const {
    return static_cast<double>(cut) / static_cast<double>(volume);
  }

  /// Compares cut / volume, exactly for integers. {1, 0} is above every ratio with a volume.
  [[nodiscard]] constexpr bool operator<(const cut_ratio& other) const {
    if constexpr (std::integral<Volume>) {
      return detail::int128{cut} * other.volume < detail::int128{other.cut} * volume;
    } else {
      return volume > 0 && (other.volume <= 0 || value() < other.value());
    }
  }
};

namespace detail {

/// How far two sums of the same weights may differ by rounding alone. A million additions of 0.1
/// are off by a relative 1e-11.
template <class Volume>
[[nodiscard]] constexpr Volume rounding_margin(Volume sum) {
  if constexpr (std::floating_point<Volume>) {
    return sum * static_cast<Volume>(1e-10);
  } else {
    return 0;
  }
}

}  // namespace detail

/// Whether a set has more volume than the rest of a graph of volume `total`. Floating volumes that
/// differ only by rounding tie, so the scale of the weights never picks the side.
template <class Volume>
[[nodiscard]] constexpr bool is_over_half(Volume volume, Volume total) {
  return volume > total - volume + detail::rounding_margin(total);
}

}  // namespace cheeger
