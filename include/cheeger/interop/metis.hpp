// METIS as the flow curve's bisector, which makes it the METIS and MQI method of Leskovec, Lang,
// Dasgupta and Mahoney. Link cheeger::metis. Needs POSIX.
#pragma once
#include <cheeger/interop/detail/metis_calls.hpp>
#include <cheeger/partition/bisector.hpp>
#include <cheeger/support/detail/require.hpp>

#include <metis.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <vector>

namespace cheeger {

/// Splits a graph in two with METIS, and returns the side of each vertex. Pass it as a profile's
/// `bisector`. Calls take turns, since METIS is not thread-safe, and they leave rand() and the
/// signal handlers as they were.
/// @throws std::invalid_argument if the task is inconsistent, or a weight is not an integer.
/// @throws std::overflow_error if the weights sum past the integers of METIS.
/// @throws std::runtime_error if METIS fails.
/// @cost About O(n + m) time and memory.
[[nodiscard]] inline std::vector<std::uint8_t> metis_bisector(const bisection_task& task) {
  const std::size_t n = task.volumes.size();
  detail::require(n >= 2, "metis_bisector: two sides need two vertices, got ", n);
  detail::require(task.offsets.size() == n + 1 && task.offsets.back() == task.heads.size() &&
                      (task.weights.empty() || task.weights.size() == task.heads.size()),
                  "metis_bisector: the arrays' sizes do not fit a graph of ", n, " vertices");
  detail::require(task.share > 0 && task.share < 1,
                  "metis_bisector: share must be between 0 and 1, got ", task.share);
  detail::require(task.tolerance >= 0 && task.tolerance < 1,
                  "metis_bisector: tolerance must be at least 0 and below 1, got ", task.tolerance);
  detail::check_metis_range(static_cast<double>(task.heads.size()), "ends of edges");
  std::vector<idx_t> weights = detail::metis_weights(task.weights, "edge weights");
  std::vector<idx_t> volumes = detail::metis_weights(task.volumes, "volumes");
  std::vector<idx_t> offsets(task.offsets.begin(), task.offsets.end());
  std::vector<idx_t> heads(task.heads.begin(), task.heads.end());

  auto options = detail::metis_default_options();
  options[METIS_OPTION_SEED] = static_cast<idx_t>(task.seed % (1U << 31U));
  auto vertices = static_cast<idx_t>(n);
  idx_t constraints = 1;
  idx_t parts = 2;  // Never 1, on which METIS dies.
  std::array shares{static_cast<real_t>(1 - task.share), static_cast<real_t>(task.share)};
  // METIS bounds each side from above, so the greater side's bound limits the lesser from below.
  const double lesser = std::min(task.share, 1 - task.share);
  auto imbalance = static_cast<real_t>(1 + std::max(task.tolerance * lesser / (1 - lesser), 1e-3));
  idx_t cut = 0;
  std::vector<idx_t> sides(n);

  const detail::metis_guard guard;
  const int status = METIS_PartGraphRecursive(
      &vertices, &constraints, offsets.data(), heads.data(), volumes.data(), nullptr,
      weights.empty() ? nullptr : weights.data(), &parts, shares.data(), &imbalance, options.data(),
      &cut, sides.data());
  detail::require<std::runtime_error>(status == METIS_OK,
                                      "metis_bisector: METIS failed with status ", status);
  return {sides.begin(), sides.end()};
}

}  // namespace cheeger
