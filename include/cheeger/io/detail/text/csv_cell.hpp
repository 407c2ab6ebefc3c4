// Users' text as a cell of CSV, which a spreadsheet shows and never runs, and the way back.
// The guard is an apostrophe. It goes before a formula, and before an apostrophe, so that it can
// always be taken off again.
#pragma once
#include <cheeger/io/detail/table/text_rows.hpp>

#include <algorithm>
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

[[nodiscard]] inline std::string_view without_guard(std::string_view cell) {
  return cell.substr(has_guard(cell) ? 1 : 0);
}

/// A table with such a cell was not written with guards, so its apostrophes belong to its names.
[[nodiscard]] inline bool lacks_guard(std::string_view cell) {
  return needs_guard(cell) && !has_guard(cell);
}

/// Appends the text between two quotes, and doubles each quote in it.
inline void append_quoted(std::string& text, std::string_view name, char quote) {
  text += quote;
  for (const char c : name) text.append(c == quote ? 2 : 1, c);
  text += quote;
}

/// Whether a row that starts with this field could be taken for a comment or the header.
[[nodiscard]] inline bool hides_row(std::string_view field) {
  return field.starts_with('#') || field.starts_with('%') || field == "source";
}

[[nodiscard]] inline std::string with_guard(std::string_view name) {
  return std::string(needs_guard(name) ? "'" : "").append(name);
}

/// Appends a cell of CSV, with a guard and in quotes if it needs them.
inline void spell_cell(std::string& text, std::string_view name) {
  if (name.find_first_of(",;\t\"\r\n") != std::string_view::npos || name.starts_with(' ') ||
      name.ends_with(' ') || hides_row(name)) {
    return append_quoted(text, with_guard(name), '"');
  }
  if (needs_guard(name)) text += '\'';
  text += name;
}

/// Appends a field that any separator may follow. It gets no guard.
inline void spell_field(std::string& text, std::string_view name) {
  const auto is_special = [](unsigned char c) { return c <= ' ' || c == '"' || c == ','; };
  if (std::ranges::any_of(name, is_special) || hides_row(name))
    return append_quoted(text, name, '"');
  text += name;
}

}  // namespace cheeger::detail
