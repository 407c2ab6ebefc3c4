// The tables behind size_bin and bin_start.
#pragma once
#include <array>
#include <cstddef>
#include <cstdint>

namespace cheeger::detail {

inline constexpr std::size_t exact_sizes = 100;
inline constexpr std::size_t bins_per_decade = 20;
/// Enough for sets of fewer than 10^12 vertices.
inline constexpr std::size_t bin_limit = exact_sizes + 1 + 10 * bins_per_decade;

/// The least size in each bin. Built without log or pow, whose last digit varies by platform.
inline constexpr auto bin_starts = [] {
  constexpr double twentieth_root_of_ten = 1.1220184543019634;
  std::array<std::uint64_t, bin_limit + 1> starts{};
  for (std::size_t size = 0; size <= exact_sizes + 1; ++size) starts[size] = size;
  std::uint64_t decade = exact_sizes;
  double edge = exact_sizes;
  for (std::size_t step = 1; exact_sizes + 1 + step <= bin_limit; ++step) {
    edge *= twentieth_root_of_ten;
    const bool whole_decade = step % bins_per_decade == 0;
    if (whole_decade) edge = static_cast<double>(decade *= 10);
    starts[exact_sizes + 1 + step] = static_cast<std::uint64_t>(edge) + (whole_decade ? 0 : 1);
  }
  return starts;
}();

/// The bin at the start of each sixteenth of an octave, which is narrower than a bin.
inline constexpr auto bin_guesses = [] {
  std::array<std::uint16_t, std::size_t{36} * 16> guesses{};
  std::uint16_t bin = 0;
  for (std::size_t i = 0; i < guesses.size(); ++i) {
    const std::uint64_t size = (std::uint64_t{16} + i % 16) << (i / 16);
    while (bin + 1U < bin_limit && bin_starts[bin + 1U] <= size) ++bin;
    guesses[i] = bin;
  }
  return guesses;
}();

}  // namespace cheeger::detail
