// Text as rows of fields, with the quoting of RFC 4180 under any separator.
#pragma once
#include <algorithm>
#include <bit>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <forward_list>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace cheeger::detail {

/// As a separator, any run of spaces and tabs.
inline constexpr char blanks = ' ';

[[nodiscard]] constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
[[nodiscard]] constexpr bool ends_line(char c) { return c == '\n' || c == '\r' || c == '\0'; }

/// Whether the name is a whole number as we would print it: 7, but not 007 or +7.
[[nodiscard]] inline bool is_numeral(std::string_view name) {
  return !name.empty() && (name.front() != '0' || name.size() == 1) &&
         std::all_of(name.begin(), name.end(), is_digit);
}

[[nodiscard]] inline std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

/// The whole field as a number, with a decimal point or a decimal comma. NaN if a double cannot
/// hold it.
[[nodiscard]] inline std::optional<double> parse_number(std::string_view field) {
  std::string with_point;
  if (const std::size_t comma = field.find(','); comma != std::string_view::npos) {
    if (!is_digit(field.back())) return std::nullopt;
    with_point = field;
    with_point[comma] = '.';
    field = with_point;
  }
  if (field.starts_with('+')) field.remove_prefix(1);
  double value = std::numeric_limits<double>::quiet_NaN();
  const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), value);
  if (error == std::errc::invalid_argument || end != field.data() + field.size()) return {};
  return value;
}

/// Reads a numeral of up to eight digits with no branch on its length, and moves past it. Fails on
/// a leading zero. Requires eight readable bytes.
[[nodiscard]] inline bool take_numeral(const char*& p, std::uint32_t& value) {
  constexpr std::uint64_t each_byte = 0x0101010101010101;
  std::uint64_t word = 0;
  std::memcpy(&word, p, sizeof word);
  if constexpr (std::endian::native == std::endian::big) word = __builtin_bswap64(word);
  word ^= '0' * each_byte;
  // Adding 0x76 carries into a byte's top bit from 10 up.
  const std::uint64_t others = ((word + 0x76 * each_byte) | word) & (0x80 * each_byte);
  const auto digits = static_cast<unsigned>(std::countr_zero(others)) / 8;
  if (digits == 0 || (*p == '0' && digits > 1)) return false;
  p += digits;
  // Neighbouring digits join into pairs, fours and eights.
  word <<= 64 - 8 * digits;
  word = (word * 10 + (word >> 8U)) & 0x00FF00FF00FF00FF;
  word = (word * 100 + (word >> 16U)) & 0x0000FFFF0000FFFF;
  value = static_cast<std::uint32_t>(word * 10000 + (word >> 32U));
  return true;
}

struct text_row {
  std::size_t offset = 0;
  std::string_view text;                 ///< As it stands in the file, without the line end.
  std::vector<std::string_view> fields;  ///< Trimmed and unquoted; none that is empty at the end.
  bool bad_quote = false;                ///< One is not closed, or text follows it.

  /// Empty past the last field.
  [[nodiscard]] std::string_view operator[](std::size_t i) const {
    return i < fields.size() ? fields[i] : std::string_view{};
  }
  [[nodiscard]] bool is_comment() const { return text.starts_with('#') || text.starts_with('%'); }
};

/// Splits one row at a time. It leans on the NUL that ends a std::string, and on there being no
/// other.
class row_splitter {
 public:
  row_splitter(const std::string& text, char separator, bool comments)
      : text_(text.c_str()), separator_(separator), comments_(comments) {}

  /// Splits the row at `offset`, and moves that to the next row. The fields last until the next
  /// call. Quotes mean nothing in a comment.
  const text_row& split(std::size_t& offset) {
    row_.offset = offset;
    const char* const start = skip_blanks(text_ + offset, blanks);
    const bool quoting = !comments_ || (*start != '#' && *start != '%');
    const char* end = split_at(text_ + offset, separator_, quoting);
    // Files that are typed by hand mix tabs and spaces.
    if (separator_ == '\t' && std::find(text_ + offset, end, '\t') == end) {
      end = split_at(start, blanks, quoting);
    }
    row_.text = {start, end};
    if (end[0] == '\r' && end[1] == '\n') ++end;
    offset = static_cast<std::size_t>(end - text_) + (*end == '\0' ? 0 : 1);
    return row_;
  }

 private:
  static bool is_padding(char c, char separator) {
    return c == ' ' || (c == '\t' && separator != '\t');
  }
  static bool ends_field(char c, char separator) {
    return c == separator || ends_line(c) || (separator == blanks && c == '\t');
  }
  static const char* skip_blanks(const char* p, char separator) {
    while (is_padding(*p, separator)) ++p;
    return p;
  }

  const char* split_at(const char* p, char separator, bool quoting) {
    auto& fields = row_.fields;
    fields.clear();
    unescaped_.clear();
    row_.bad_quote = false;
    for (;; ++p) {
      p = skip_blanks(p, separator);
      if (separator == blanks && comments_ && *p == '#' && fields.size() >= 2) {
        while (!ends_line(*p)) ++p;
        break;
      }
      p = quoting && *p == '"' ? take_quoted(p + 1, separator) : take_bare(p, separator);
      if (ends_line(*p)) break;
    }
    while (!fields.empty() && fields.back().empty()) fields.pop_back();
    return p;
  }

  const char* take_bare(const char* start, char separator) {
    const char* end = start;
    while (!ends_field(*end, separator)) ++end;
    const char* last = end;
    while (last != start && is_padding(last[-1], separator)) --last;
    row_.fields.emplace_back(start, last);
    return end;
  }

  const char* take_quoted(const char* start, char separator) {
    const char* p = start;
    bool escaped = false;
    for (; *p != '\0' && (*p != '"' || p[1] == '"'); ++p) {
      if (*p == '"') {
        escaped = true;
        ++p;
      }
    }
    const bool closed = *p == '"';
    const char* end = closed ? p + 1 : p;
    if (separator != blanks) end = skip_blanks(end, separator);
    if (!closed || !ends_field(*end, separator)) {
      row_.bad_quote = true;
      return take_bare(start - 1, separator);
    }
    row_.fields.emplace_back(start, p);
    if (escaped) undouble_quotes(row_.fields.back());
    return end;
  }

  void undouble_quotes(std::string_view& field) {
    std::string& plain = unescaped_.emplace_front();
    for (std::size_t i = 0; i < field.size(); i += field[i] == '"' ? 2U : 1U) plain += field[i];
    field = plain;
  }

  const char* text_;
  char separator_;
  bool comments_;
  text_row row_;
  std::forward_list<std::string> unescaped_;  ///< The fields that held a doubled quote.
};

}  // namespace cheeger::detail
