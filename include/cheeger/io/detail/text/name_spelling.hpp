// How users' names are spelt in tables, and the way back. A spreadsheet must show a cell of CSV and
// never run it. The guard against that is an apostrophe. It goes before a formula, and before an
// apostrophe, so that it can always be taken off again.
#pragma once
#include <cheeger/io/detail/table/text_rows.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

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

inline void check_names(const node_names& names, std::size_t vertices) {
  require(names.size() == vertices, "there are ", names.size(), " names for ", vertices,
          " vertices");
}

/// Writes millions of node names: each is spelt once, and after that only copied.
class name_writer {
 public:
  /// spell(text, name) appends a name as the format wants it.
  name_writer(std::ostream& out, const node_names& names, auto spell)
      : out_(&out), starts_(names.size() + 1), buffer_(buffer_size + block, '\0') {
    for (std::size_t u = 0; u < names.size(); ++u) {
      spell(spelt_, names[u]);
      starts_[u + 1] = spelt_.size();
    }
    spelt_.append(block, '\0');
  }

  /// The name of vertex u, and one character after it.
  void name(std::size_t u, char after) {
    const char* const start = spelt_.data() + starts_[u];
    const std::size_t length = starts_[u + 1] - starts_[u];
    if (length >= block) {
      text({start, length});
      return text({&after, 1});
    }
    if (filled_ >= buffer_size) flush();
    char* const to = buffer_.data() + filled_;
    filled_ += length + 1;
    std::memcpy(to, start, block);  // A fixed length is one instruction.
    to[length] = after;
  }

  void text(std::string_view part) {
    if (filled_ + part.size() > buffer_size) flush();
    if (part.size() > buffer_size) {
      *out_ << part;
    } else {
      filled_ += part.copy(buffer_.data() + filled_, part.size());
    }
  }

  /// Call it after the last name.
  void flush() {
    *out_ << std::string_view(buffer_.data(), filled_);
    filled_ = 0;
  }

 private:
  static constexpr std::size_t block = 16;
  static constexpr std::size_t buffer_size = std::size_t{1} << 17U;

  std::ostream* out_;
  std::string spelt_;
  std::vector<std::size_t> starts_;
  std::string buffer_;
  std::size_t filled_ = 0;
};

}  // namespace cheeger::detail
