// Points in space, whose distances come out the same on every platform.
#pragma once
#include <cheeger/support/detail/portable_math.hpp>

#include <array>

namespace cheeger::detail {

using space_point = std::array<double, 3>;

[[nodiscard]] inline double squared(double x) { return portable::times(x, x); }

[[nodiscard]] inline double squared_distance(const space_point& a, const space_point& b) {
  return squared(a[0] - b[0]) + squared(a[1] - b[1]) + squared(a[2] - b[2]);
}

}  // namespace cheeger::detail
