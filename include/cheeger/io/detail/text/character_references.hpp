// References such as &#233; and &eacute;, by which GML and XML spell characters.
#pragma once
#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <cwchar>
#include <locale>
#include <string>
#include <string_view>

namespace cheeger::detail {

/// What stands between the & that starts the text and its semicolon. Empty if there is none near.
[[nodiscard]] inline std::string_view reference_at(std::string_view text) {
  constexpr std::size_t longest = 32;
  const std::size_t end = text.substr(0, longest).find(';');
  return end == std::string_view::npos ? "" : text.substr(1, end - 1);
}

/// The character of a reference like `#233` or `#xE9`, or 0 if it has none.
[[nodiscard]] inline char32_t numbered_character(std::string_view reference) {
  const bool hexadecimal = reference.starts_with("#x");
  reference.remove_prefix(hexadecimal ? 2 : 1);
  const char* const end = reference.data() + reference.size();
  std::uint32_t code = 0;
  if (std::from_chars(end - reference.size(), end, code, hexadecimal ? 16 : 10).ptr != end)
    return 0;
  return code < 0xD800 || (code >= 0xE000 && code <= 0x10FFFF) ? code : 0;
}

/// The character of one of XML's names, or of HTML's for Latin-1, which GML uses. Otherwise 0.
[[nodiscard]] inline char32_t named_character(std::string_view reference) {
  static constexpr auto names = std::to_array<std::string_view>(
      {"amp",    "lt",     "gt",     "quot",   "apos",   "nbsp",   "iexcl",  "cent",   "pound",
       "curren", "yen",    "brvbar", "sect",   "uml",    "copy",   "ordf",   "laquo",  "not",
       "shy",    "reg",    "macr",   "deg",    "plusmn", "sup2",   "sup3",   "acute",  "micro",
       "para",   "middot", "cedil",  "sup1",   "ordm",   "raquo",  "frac14", "frac12", "frac34",
       "iquest", "Agrave", "Aacute", "Acirc",  "Atilde", "Auml",   "Aring",  "AElig",  "Ccedil",
       "Egrave", "Eacute", "Ecirc",  "Euml",   "Igrave", "Iacute", "Icirc",  "Iuml",   "ETH",
       "Ntilde", "Ograve", "Oacute", "Ocirc",  "Otilde", "Ouml",   "times",  "Oslash", "Ugrave",
       "Uacute", "Ucirc",  "Uuml",   "Yacute", "THORN",  "szlig",  "agrave", "aacute", "acirc",
       "atilde", "auml",   "aring",  "aelig",  "ccedil", "egrave", "eacute", "ecirc",  "euml",
       "igrave", "iacute", "icirc",  "iuml",   "eth",    "ntilde", "ograve", "oacute", "ocirc",
       "otilde", "ouml",   "divide", "oslash", "ugrave", "uacute", "ucirc",  "uuml",   "yacute",
       "thorn",  "yuml"});
  constexpr std::u32string_view markup = U"&<>\"'";
  constexpr std::size_t no_break_space = 0xA0;
  const auto i = static_cast<std::size_t>(std::ranges::find(names, reference) - names.begin());
  if (i == names.size()) return 0;
  return i < markup.size() ? markup[i] : static_cast<char32_t>(no_break_space + i - markup.size());
}

inline void append_utf8(std::string& text, char32_t character) {
  using encoder = std::codecvt<char32_t, char8_t, std::mbstate_t>;
  std::array<char8_t, 4> bytes{};
  std::mbstate_t state{};
  const char32_t* read = nullptr;
  char8_t* end = nullptr;
  std::use_facet<encoder>(std::locale::classic())
      .out(state, &character, &character + 1, read, bytes.data(), bytes.data() + bytes.size(), end);
  text.append(bytes.data(), end);
}

/// An & that starts no known reference stays as it is.
[[nodiscard]] inline std::string expand_references(std::string_view text) {
  std::string expanded;
  while (!text.empty()) {
    const std::string_view reference = text.front() == '&' ? reference_at(text) : "";
    char32_t character = 0;
    if (!reference.empty()) {
      character = reference[0] == '#' ? numbered_character(reference) : named_character(reference);
    }
    if (character == 0) {
      expanded += text.front();
    } else {
      append_utf8(expanded, character);
    }
    text.remove_prefix(character == 0 ? 1 : reference.size() + 2);
  }
  return expanded;
}

}  // namespace cheeger::detail
