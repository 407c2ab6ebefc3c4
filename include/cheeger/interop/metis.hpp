// METIS as the flow curve's bisector, which makes it the METIS and MQI method of Leskovec, Lang,
// Dasgupta and Mahoney. Link cheeger::metis. Needs POSIX.
//
// METIS 5.1 draws from rand(), which it reseeds, and sets handlers for SIGABRT and SIGTERM while it
// runs. So calls take turns, and each puts back what it found.
#pragma once
#include <cheeger/partition/bisector.hpp>
#include <cheeger/support/detail/require.hpp>

#include <metis.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <csignal>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <mutex>
#include <numeric>
#include <span>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace cheeger {

namespace detail {

/// While one lives, METIS has the process's shared state to itself.
class metis_turn {
 public:
  // In glibc, rand() draws from random()'s state, so lending it another leaves the caller's intact.
  metis_turn() : lock_(mutex()), callers_state_(initstate(1, state_.data(), state_.size())) {
    // METIS restores handlers through signal(), which loses their flags and masks.
    sigaction(SIGABRT, nullptr, &on_abort_);
    sigaction(SIGTERM, nullptr, &on_terminate_);
  }
  metis_turn(const metis_turn&) = delete;
  metis_turn& operator=(const metis_turn&) = delete;
  ~metis_turn() {
    sigaction(SIGABRT, &on_abort_, nullptr);
    sigaction(SIGTERM, &on_terminate_, nullptr);
    setstate(callers_state_);
  }

 private:
  static std::mutex& mutex() {
    static std::mutex one_for_the_process;
    return one_for_the_process;
  }

  std::scoped_lock<std::mutex> lock_;
  alignas(std::int32_t) std::array<char, 128> state_{};
  char* callers_state_;
  struct sigaction on_abort_ {};
  struct sigaction on_terminate_ {};
};

/// Half the range of METIS's integers, since it doubles sums of them.
inline constexpr idx_t metis_limit = std::numeric_limits<idx_t>::max() / 2;

inline void check_metis_range(double total, std::string_view what) {
  require<std::overflow_error>(total <= static_cast<double>(metis_limit), "metis_bisector: the ",
                               what, " come to ", total, ", and the limit of this ", IDXTYPEWIDTH,
                               "-bit METIS is ", metis_limit);
}

[[nodiscard]] inline std::vector<idx_t> metis_weights(std::span<const double> weights,
                                                      std::string_view what) {
  for (const double weight : weights) {
    require(weight >= 1 && weight == std::floor(weight), "metis_bisector: ", what,
            " must be positive integers, got ", weight, "; scale and round the weights");
  }
  check_metis_range(std::accumulate(weights.begin(), weights.end(), 0.0), what);
  return {weights.begin(), weights.end()};
}

/// A library with other integers than its header's would misread every array. It shows in how much
/// of this array it fills, which has room for the wider case.
[[nodiscard]] inline auto metis_default_options() {
  std::array<idx_t, std::size_t{2} * METIS_NOPTIONS> options{};
  METIS_SetDefaultOptions(options.data());
  require<std::runtime_error>(std::ranges::count(options, -1) == METIS_NOPTIONS,
                              "metis_bisector: metis.h has ", IDXTYPEWIDTH,
                              "-bit integers, but the METIS library does not");
  return options;
}

}  // namespace detail

/// For profile_options::bisector. Throws std::invalid_argument on a bad task or a weight that is
/// not an integer, std::overflow_error past METIS's integers, and std::runtime_error if it fails.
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

  const detail::metis_turn turn;
  const int status = METIS_PartGraphRecursive(
      &vertices, &constraints, offsets.data(), heads.data(), volumes.data(), nullptr,
      weights.empty() ? nullptr : weights.data(), &parts, shares.data(), &imbalance, options.data(),
      &cut, sides.data());
  detail::require<std::runtime_error>(status == METIS_OK,
                                      "metis_bisector: METIS failed with status ", status);
  return {sides.begin(), sides.end()};
}

}  // namespace cheeger
