// What it takes to call METIS 5.1 safely.
//
// It draws from rand(), which it reseeds, and sets handlers for SIGABRT and SIGTERM while it runs.
// So calls take turns, and each puts back what it found.
#pragma once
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

namespace cheeger::detail {

/// While one lives, METIS has the process's shared state to itself.
class metis_guard {
 public:
  // In glibc, rand() draws from random()'s state, so lending it another leaves the caller's intact.
  metis_guard()
      : lock_(one_for_the_process), callers_state_(initstate(1, state_.data(), state_.size())) {
    // METIS restores handlers through signal(), which loses their flags and masks.
    sigaction(SIGABRT, nullptr, &on_abort_);
    sigaction(SIGTERM, nullptr, &on_terminate_);
  }
  metis_guard(const metis_guard&) = delete;
  metis_guard& operator=(const metis_guard&) = delete;
  ~metis_guard() {
    sigaction(SIGABRT, &on_abort_, nullptr);
    sigaction(SIGTERM, &on_terminate_, nullptr);
    setstate(callers_state_);
  }

 private:
  static inline std::mutex one_for_the_process;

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

}  // namespace cheeger::detail
