// A set of vertex numbers as text, in about one letter for each member. Each member is given by the
// number of vertices that lie between it and the one before, in base 26. The last digit of a number
// is one of a to z, and its earlier digits are of A to Z.
#pragma once
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cheeger::detail {

inline constexpr std::uint64_t gap_base = 26;

inline void append_gap(std::string& text, std::uint64_t gap) {
  const std::size_t start = text.size();
  text += static_cast<char>('a' + gap % gap_base);
  while ((gap /= gap_base) > 0) text.insert(start, 1, static_cast<char>('A' + gap % gap_base));
}

/// Requires distinct members in rising order.
template <class Vertex>
[[nodiscard]] std::string spell_gaps(const std::vector<Vertex>& members) {
  std::string text;
  text.reserve(members.size());
  std::uint64_t next = 0;
  for (const Vertex u : members) {
    append_gap(text, static_cast<std::uint64_t>(u) - next);
    next = static_cast<std::uint64_t>(u) + 1;
  }
  return text;
}

/// None if the text is not of this form, or if a member is not below `vertices`.
[[nodiscard]] inline std::optional<std::vector<std::uint32_t>> parse_gaps(std::string_view text,
                                                                          std::uint32_t vertices) {
  std::vector<std::uint32_t> members;
  members.reserve(text.size());
  std::uint64_t next = 0;
  std::uint64_t gap = 0;
  bool is_last_digit = true;
  for (const char letter : text) {
    is_last_digit = letter >= 'a';
    const auto digit = static_cast<std::uint64_t>(letter - (is_last_digit ? 'a' : 'A'));
    if (digit >= gap_base) return std::nullopt;
    gap = gap * gap_base + digit;
    if (next + gap >= vertices) return std::nullopt;
    if (!is_last_digit) continue;
    members.push_back(static_cast<std::uint32_t>(next + gap));
    next += gap + 1;
    gap = 0;
  }
  if (!is_last_digit) return std::nullopt;
  return members;
}

}  // namespace cheeger::detail
