// Numbers as the findings write them, for sentences of your own.
#pragma once
#include <cheeger/support/detail/require.hpp>

#include <array>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <string>
#include <string_view>

namespace cheeger {

/// Writes a count with commas between its thousands, as in "4,158".
[[nodiscard]] inline std::string with_commas(std::size_t count) {
  std::string text = detail::concat(count);
  for (std::size_t end = text.size(); end > 3;) text.insert(end -= 3, 1, ',');
  return text;
}

/// Writes a count with its noun, as in "1 node" and "4,158 nodes".
[[nodiscard]] inline std::string counted(std::size_t count, std::string_view noun) {
  return detail::concat(with_commas(count), ' ', noun, count == 1 ? "" : "s");
}

/// Writes a number to this many significant digits, and whole numbers in full.
[[nodiscard]] inline std::string significant(double value, int digits = 3) {
  if (std::abs(value) < 1e15 && (value >= std::pow(10, digits - 1) || value == std::floor(value))) {
    return detail::concat(std::llround(value));
  }
  std::array<char, 32> text{};
  char* const first = text.data();
  return {first,
          std::to_chars(first, first + text.size(), value, std::chars_format::general, digits).ptr};
}

}  // namespace cheeger
