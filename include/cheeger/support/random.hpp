// Random numbers that are the same on every platform, which the standard distributions are not.
// The generator is SplitMix64: Steele, Lea and Flood, OOPSLA 2014.
#pragma once
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace cheeger {

namespace detail {

__extension__ using uint128 = unsigned __int128;

/// A bijection under which every input bit affects every output bit.
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t x) {
  x = (x ^ (x >> 30U)) * 0xbf58476d1ce4e5b9U;
  x = (x ^ (x >> 27U)) * 0x94d049bb133111ebU;
  return x ^ (x >> 31U);
}

}  // namespace detail

/// A small, fast generator with the few distributions that the library needs.
class random_stream {
 public:
  /// Any seed will do, and consecutive seeds give unrelated streams.
  explicit constexpr random_stream(std::uint64_t seed) : state_(detail::scramble(seed + step)) {}

  /// An independent stream for one work item, so that no result depends on which thread ran it.
  [[nodiscard]] constexpr random_stream fork(std::uint64_t key) const {
    return random_stream(state_ ^ detail::scramble(key + step));
  }

  /// The next 64 random bits.
  constexpr std::uint64_t bits() { return detail::scramble(state_ += step); }

  /// Uniform on 0, ..., bound - 1, to within bound / 2^64. Requires a positive bound.
  template <std::integral Integer>
  constexpr Integer below(Integer bound) {
    const auto range = static_cast<std::uint64_t>(bound);
    return static_cast<Integer>((detail::uint128{bits()} * range) >> 64U);
  }

  /// Uniform on [0, 1).
  constexpr double uniform() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }

  /// Returns true with this probability.
  constexpr bool chance(double probability) { return uniform() < probability; }

  /// Puts a random-access range into a uniformly random order.
  template <class Range>
  constexpr void shuffle(Range&& items) {
    for (std::size_t left = std::size(items); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  static constexpr std::uint64_t step = 0x9e3779b97f4a7c15U;
  std::uint64_t state_;
};

}  // namespace cheeger
