// Elementary functions that give the same bits on every platform, which those of <cmath> do not.
// They are Taylor series after a range reduction, in the operations that IEEE 754 rounds exactly.
// std::sqrt is one of those, and needs no counterpart here.
#pragma once
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numbers>

namespace cheeger::detail::portable {

/// a * b, rounded. Use it for every product that feeds a sum: where the processor can, compilers
/// otherwise fuse the two and round once.
[[nodiscard]] inline double times(double a, double b) {
  double product = a * b;
#ifdef __x86_64__
  __asm__("" : "+x"(product));
#elif defined(__aarch64__)
  __asm__("" : "+w"(product));
#else
  __asm__("" : "+m"(product));
#endif
  return product;
}

/// The sum of terms[i] x^i, by Estrin's scheme, whose products do not wait for each other.
template <std::size_t Size>
[[nodiscard, gnu::always_inline]] inline double polynomial(const std::array<double, Size>& terms,
                                                           double x) {
  if constexpr (Size == 1) {
    return terms[0];
  } else {
    std::array<double, (Size + 1) / 2> pairs{};
    pairs.back() = terms.back();
#pragma GCC unroll 8
    for (std::size_t i = 0; i < Size / 2; ++i) pairs[i] = terms[2 * i] + times(terms[2 * i + 1], x);
    return polynomial(pairs, x * x);
  }
}

/// sign^i / (first + i * step)!, for i from 0.
template <std::size_t Size>
consteval std::array<double, Size> inverse_factorials(int first, int step, double sign) {
  std::array<double, Size> terms{};
  double factorial = 1;
  int reached = 0;
  for (double& term : terms) {
    while (reached < first) factorial *= ++reached;
    term = 1 / factorial;
    factorial *= sign;
    first += step;
  }
  return terms;
}

/// Requires a finite x that is not negative. The relative error is below 1e-15.
[[nodiscard]] inline double log(double x) {
  constexpr std::array series{2.0,      2.0 / 3,  2.0 / 5,  2.0 / 7,  2.0 / 9,
                              2.0 / 11, 2.0 / 13, 2.0 / 15, 2.0 / 17, 2.0 / 19};
  constexpr auto root_half = std::bit_cast<std::int64_t>(std::numbers::sqrt2 / 2);
  std::int64_t scaled_by = 0;
  if (x < std::numeric_limits<double>::min()) [[unlikely]] {
    if (x == 0) return -std::numeric_limits<double>::infinity();
    x *= 0x1p54;
    scaled_by = 54;
  }
  // x = 2^twos * rest, with the rest within a factor of root 2 from 1.
  const auto bits = std::bit_cast<std::int64_t>(x);
  const std::int64_t twos = (bits - root_half) >> 52U;
  const auto rest = std::bit_cast<double>(bits - (twos << 52U));
  const double s = (rest - 1) / (rest + 1);
  return times(static_cast<double>(twos - scaled_by), std::numbers::ln2) +
         times(s, polynomial(series, s * s));
}

/// log(1 + x), right for tiny x too. Requires a finite x of at least -1.
[[nodiscard]] inline double log1p(double x) {
  const double sum = 1 + x;
  return sum == 1 ? x : times(log(sum), x / (sum - 1));
}

/// Requires a number. The relative error is below 1e-15.
[[nodiscard]] inline double exp(double x) {
  constexpr double beyond_range = 750;
  // NOLINTNEXTLINE(modernize-use-std-numbers): short, so that its multiples are exact.
  constexpr double ln2_high = 0x1.62e42feep-1;
  constexpr double ln2_low = 0x1.a39ef35793c76p-33;
  if (std::abs(x) > beyond_range) return x < 0 ? 0 : std::numeric_limits<double>::infinity();
  const auto twos = static_cast<int>(times(x, std::numbers::log2e) + std::copysign(0.5, x));
  const double rest = (x - times(twos, ln2_high)) - times(twos, ln2_low);
  return std::ldexp(polynomial(inverse_factorials<14>(0, 1, 1), rest), twos);
}

/// Requires finite arguments, and a base that is not negative. The relative error is below 1e-15
/// times 1 + |log of the result|.
[[nodiscard]] inline double pow(double base, double exponent) {
  return exponent == 0 ? 1 : exp(times(exponent, log(base)));
}

/// sin(x + quarter_turns * pi / 2).
[[nodiscard]] inline double turned_sine(double x, std::int64_t quarter_turns) {
  constexpr double half_pi_high = 0x1.921fb544p0;  // Short, so that its multiples are exact.
  constexpr double half_pi_low = 0x1.0b4611a626331p-34;
  const double turns = std::trunc(times(x, 2 * std::numbers::inv_pi) + std::copysign(0.5, x));
  const double rest = (x - times(turns, half_pi_high)) - times(turns, half_pi_low);
  const auto quadrant =
      static_cast<std::uint64_t>(static_cast<std::int64_t>(turns) + quarter_turns);
  const double value = quadrant % 2 == 0
                           ? times(rest, polynomial(inverse_factorials<8>(1, 2, -1), rest * rest))
                           : polynomial(inverse_factorials<9>(0, 2, -1), rest * rest);
  return quadrant % 4 < 2 ? value : -value;
}

/// Both require |x| below a million. The absolute error is below 1e-15.
[[nodiscard]] inline double sin(double x) { return turned_sine(x, 0); }
[[nodiscard]] inline double cos(double x) { return turned_sine(x, 1); }

}  // namespace cheeger::detail::portable
