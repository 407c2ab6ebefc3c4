// Any bytes as the text of an XML element or attribute.
#pragma once
#include <cstddef>
#include <cwchar>
#include <limits>
#include <locale>
#include <string>
#include <string_view>

namespace cheeger::detail {

inline constexpr char32_t replacement_character = 0xFFFD;

/// Each byte that is not part of a UTF-8 character becomes U+FFFD.
[[nodiscard]] inline std::u32string decode_utf8(std::string_view text) {
  using decoder = std::codecvt<char32_t, char8_t, std::mbstate_t>;
  const std::u8string bytes(text.begin(), text.end());
  std::u32string characters(bytes.size(), replacement_character);
  const char8_t* from = bytes.data();
  const char8_t* const end = from + bytes.size();
  char32_t* to = characters.data();
  while (from != end) {
    std::mbstate_t state{};
    std::use_facet<decoder>(std::locale::classic())
        .in(state, from, end, from, to, characters.data() + characters.size(), to);
    if (from != end) {
      ++from;
      *to++ = replacement_character;
    }
  }
  characters.resize(static_cast<std::size_t>(to - characters.data()));
  return characters;
}

/// What XML allows, less the control characters.
[[nodiscard]] constexpr bool is_printable(char32_t c) {
  return (c >= 0x20 && c < 0x7F) || (c >= 0xA0 && c < 0xD800) || (c >= 0xE000 && c <= 0xFFFD) ||
         (c >= 0x10000 && c <= 0x10FFFF);
}

/// The result is ASCII and holds no markup. Tabs and line ends become spaces, and whatever cannot
/// be printed U+FFFD. Text of more than `limit` characters, at least 1, is cut with an ellipsis.
[[nodiscard]] inline std::string xml_text(
    std::string_view text, std::size_t limit = std::numeric_limits<std::size_t>::max()) {
  std::u32string characters = decode_utf8(text);
  if (characters.size() > limit) characters = characters.substr(0, limit - 1) + U'\u2026';
  std::string escaped;
  for (const char32_t c : characters) {
    if (c == '\t' || c == '\n' || c == '\r') {
      escaped += ' ';
    } else if (c == '&') {
      escaped += "&amp;";
    } else if (c == '<') {
      escaped += "&lt;";
    } else if (c == '>') {
      escaped += "&gt;";
    } else if (c == '"') {
      escaped += "&quot;";
    } else if (is_printable(c) && c < 0x80 && c != '\'') {
      escaped += static_cast<char>(c);
    } else {
      escaped += "&#" + std::to_string(is_printable(c) ? c : replacement_character) + ';';
    }
  }
  return escaped;
}

}  // namespace cheeger::detail
