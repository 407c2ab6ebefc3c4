// Lines of words with blanks between, for the formats that number their nodes from 1.
#pragma once
#include <cheeger/io/detail/table/text_rows.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>

namespace cheeger::detail {

/// Always stands at a word or at the end of a line. It leans on the NUL that ends a std::string.
class line_scanner {
 public:
  explicit line_scanner(const input_text& input)
      : input_(&input), p_(input.text.c_str()), end_(p_ + input.text.size()) {
    if (p_ == end_) input.fail("the file is empty");
    skip_blanks();
  }

  [[nodiscard]] std::size_t offset() const {
    return static_cast<std::size_t>(p_ - input_->text.data());
  }
  [[nodiscard]] std::size_t bytes_left() const { return static_cast<std::size_t>(end_ - p_); }
  [[nodiscard]] char peek() const { return *p_; }
  [[nodiscard]] bool at_end() const { return p_ == end_; }
  [[nodiscard]] bool at_comment() const { return *p_ == '%' || *p_ == '#'; }
  /// Whether a word follows on this line, before any comment.
  [[nodiscard]] bool has_word() const { return !ends_line(*p_) && !at_comment(); }

  /// Whatever is left of this line is skipped.
  void next_line() {
    while (!ends_line(*p_)) ++p_;
    if (p_[0] == '\r' && p_[1] == '\n') ++p_;
    if (p_ != end_) ++p_;
    skip_blanks();
  }

  /// Passes empty lines and comments. False at the end of the text.
  bool find_word() {
    while (!has_word() && !at_end()) next_line();
    return !at_end();
  }

  /// Empty at the end of the line.
  std::string_view word() {
    const char* const start = p_;
    while (!ends_word(*p_)) ++p_;
    const std::string_view taken(start, p_);
    skip_blanks();
    return taken;
  }

  /// A word, or the text between double quotes. A quote inside a word does not close it.
  std::string_view label() {
    if (*p_ != '"') return word();
    const char* const start = ++p_;
    for (; *p_ != '"' || !ends_word(p_[1]); ++p_) {
      if (ends_line(*p_)) fail("a quote is not closed");
    }
    const std::string_view taken(start, p_++);
    skip_blanks();
    return taken;
  }

  /// `what` is like "the number of nodes".
  std::uint64_t number(std::string_view what) {
    constexpr std::ptrdiff_t lookahead = 8;
    const char* after = p_;
    if (std::uint32_t value = 0;
        end_ - p_ >= lookahead && take_numeral(after, value) && ends_word(*after)) {
      p_ = after;
      skip_blanks();
      return value;
    }
    return unusual_number(what);
  }

  /// A node's number from 1 to `count`, less 1.
  std::uint32_t vertex(std::uint64_t count) {
    const std::uint64_t id = number("a node's number");
    if (id - 1 >= count) fail("there is no node ", id, ": they are numbered from 1 to ", count);
    return static_cast<std::uint32_t>(id - 1);
  }

  [[noreturn]] void fail(const auto&... cause) const {
    input_->fail_at(at_end() ? offset() - 1 : offset(), cause...);
  }

 private:
  static bool ends_word(char c) { return c == ' ' || c == '\t' || ends_line(c); }

  void skip_blanks() {
    while (*p_ == ' ' || *p_ == '\t') ++p_;
  }

  std::uint64_t unusual_number(std::string_view what) {
    const std::string_view text = word();
    if (text.empty()) fail(what, " is missing");
    std::uint64_t value = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc::result_out_of_range) fail(cite(text), " is too large for ", what);
    if (stop != text.data() + text.size()) fail(cite(text), " stands where ", what, " should be");
    return value;
  }

  const input_text* input_;
  const char* p_;
  const char* end_;
};

/// Two kinds of node that each count from 1 need a letter to tell them apart.
[[nodiscard]] inline node_names two_sided_names(const node_names& left, const node_names& right) {
  node_names names;
  for (std::size_t u = 0; u < left.size(); ++u) names.push_back(std::string("L").append(left[u]));
  for (std::size_t u = 0; u < right.size(); ++u) names.push_back(std::string("R").append(right[u]));
  return names;
}

}  // namespace cheeger::detail
