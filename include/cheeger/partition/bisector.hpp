// The hook through which another partitioner splits graphs for the flow curve.
#pragma once
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace cheeger {

/// A graph of two vertices or more, laid out as for csr_view. It need not be connected.
struct bisection_task {
  std::span<const std::size_t> offsets;  ///< Where each vertex's neighbours start, then their end.
  std::span<const std::uint32_t> heads;  ///< The neighbours of one vertex after another.
  std::span<const double> weights;       ///< One for each head, or none if every edge counts 1.
  std::span<const double> volumes;       ///< What each vertex counts for in the balance.
  double share = 0.5;                    ///< Side 1's part of the total volume. Between 0 and 1.
  double tolerance = 0.03;  ///< How far the lesser side's volume may stray, relatively.
  std::uint64_t seed = 1;   ///< For any random choices that the bisector makes.
};

/// Returns the side of each vertex, 0 or 1. Several threads may call it at once. A profile repeats
/// if the answer depends on the task alone.
using bisector = std::function<std::vector<std::uint8_t>(const bisection_task&)>;

}  // namespace cheeger
