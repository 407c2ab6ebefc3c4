// Users' text as a cell of CSV, which a spreadsheet shows and never runs.
#pragma once
#include <cheeger/io/text_rows.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace cheeger::detail {

/// Whether a spreadsheet would run this text. It reads -5 and +1.5 as the numbers that they are.
[[nodiscard]] inline bool is_formula(std::string_view text) {
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  if (start == std::string_view::npos) return false;
  if (text[start] == '=' || text[start] == '@') return true;
  if (text[start] != '+' && text[start] != '-') return false;
  return text.find_first_not_of("0123456789.", start + 1) != std::string_view::npos ||
         !parse_number(text);
}

/// An apostrophe goes before a formula, and before an apostrophe, so that it can be taken off
/// again.
inline void spell_cell(std::string& text, std::string_view name) {
  const bool quoted = name.find_first_of(",;\t\"\r\n") != std::string_view::npos ||
                      name.starts_with(' ') || name.ends_with(' ') || name.starts_with('#') ||
                      name.starts_with('%');
  if (quoted) text += '"';
  if (is_formula(name) || name.starts_with('\'')) text += '\'';
  for (const char c : name) text.append(c == '"' ? 2 : 1, c);
  if (quoted) text += '"';
}

}  // namespace cheeger::detail
