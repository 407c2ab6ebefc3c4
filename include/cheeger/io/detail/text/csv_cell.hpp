// Users' text as a cell of CSV, which a spreadsheet shows and never runs, and the way back.
// The guard is an apostrophe. It goes before a formula, and before an apostrophe, so that it can
// always be taken off again.
#pragma once
#include <cheeger/io/detail/table/text_rows.hpp>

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

[[nodiscard]] inline bool needs_guard(std::string_view name) {
  return name.starts_with('\'') || is_formula(name);
}

/// Whether the cell is a name behind a guard.
[[nodiscard]] inline bool has_guard(std::string_view cell) {
  return cell.starts_with('\'') && needs_guard(cell.substr(1));
}

/// A table with such a cell was not written with guards, so its apostrophes belong to its names.
[[nodiscard]] inline bool lacks_guard(std::string_view cell) {
  return needs_guard(cell) && !has_guard(cell);
}

/// In quotes if it could be taken for several fields, a comment or the header.
inline void spell_cell(std::string& text, std::string_view name) {
  const bool quoted = name.find_first_of(",;\t\"\r\n") != std::string_view::npos ||
                      name.starts_with(' ') || name.ends_with(' ') || name.starts_with('#') ||
                      name.starts_with('%') || name == "source";
  if (quoted) text += '"';
  if (needs_guard(name)) text += '\'';
  for (const char c : name) text.append(c == '"' ? 2 : 1, c);
  if (quoted) text += '"';
}

}  // namespace cheeger::detail
