// A point in the plane, in which a tree is laid out.
#pragma once

namespace cheeger {

/// A point or a vector in the plane.
struct plane_point {
  double x = 0;  ///< The distance to the right.
  double y = 0;  ///< The distance downwards, as in SVG.

  bool operator==(const plane_point&) const = default;  ///< Compares both coordinates.
  plane_point operator+(plane_point p) const { return {x + p.x, y + p.y}; }  ///< Gives the sum.
  plane_point operator-(plane_point p) const { return {x - p.x, y - p.y}; }  ///< Subtracts p.
  plane_point operator*(double by) const { return {x * by, y * by}; }        ///< Gives a multiple.
  plane_point& operator+=(plane_point p) { return *this = *this + p; }  ///< Moves this point by p.
};

}  // namespace cheeger
