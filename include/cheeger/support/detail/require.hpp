// Exceptions whose message names the offending value, and any option that would help.
#pragma once
#include <cheeger/support/mentioned_options.hpp>

#include <array>
#include <charconv>
#include <cstddef>
#include <initializer_list>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace cheeger::detail {

/// Appends text as it is, and a number in the shortest form that reads back exactly.
template <class Part>
void append(std::string& text, const Part& part) {
  if constexpr (std::is_arithmetic_v<Part> && !std::is_same_v<Part, char>) {
    std::array<char, 48> digits{};
    text.append(digits.data(),
                std::to_chars(digits.data(), digits.data() + digits.size(), part).ptr);
  } else {
    text += part;
  }
}

/// A part of a message that stands for an option. mentioned_options() lists these.
struct option_name {
  std::string_view name;
  std::string_view value{};
};

inline void append(std::string& text, const option_name& option) {
  text += option.name;
  if (!option.value.empty()) (text += " = ") += option.value;
}

/// A part of a message, with its type erased. Each of the hundreds of messages then costs the
/// compiler a list of these, and not an inlined copy of the code that builds a string.
class text_part {
 public:
  template <class Part>
  explicit text_part(const Part& part) : value_(&part), append_(append_as<Part>) {}
  explicit text_part(const option_name& option)
      : value_(&option), append_(append_as<option_name>), option_(&option) {}
  explicit text_part(const char* text) : value_(text), append_(append_as_literal) {}

  void append_to(std::string& text) const { append_(text, value_); }

  /// Null for any other part.
  [[nodiscard]] const option_name* option() const { return option_; }

 private:
  template <class Part>
  static void append_as(std::string& text, const void* part) {
    append(text, *static_cast<const Part*>(part));
  }
  static void append_as_literal(std::string& text, const void* part) {
    text += static_cast<const char*>(part);
  }

  const void* value_;
  void (*append_)(std::string&, const void*);
  const option_name* option_ = nullptr;
};

[[nodiscard, gnu::noinline]] inline std::string join(std::initializer_list<text_part> parts) {
  std::string text;
  for (const text_part& part : parts) part.append_to(text);
  return text;
}

template <class... Parts>
[[nodiscard]] std::string concat(const Parts&... parts) {
  return join({text_part(parts)...});
}

template <class Error>
// NOLINTNEXTLINE(misc-multiple-inheritance): it must be caught as Error, and found as a list.
struct error_with_options : Error, mention_list {
  error_with_options(const std::string& text, const std::vector<option_mention>& found)
      : Error(text), mention_list{std::make_shared<const std::vector<option_mention>>(found)} {}
};

template <class Error>
[[noreturn, gnu::cold, gnu::noinline]] void throw_with(std::initializer_list<text_part> parts) {
  std::string text;
  std::vector<option_mention> mentions;
  for (const text_part& part : parts) {
    const std::size_t offset = text.size();
    part.append_to(text);
    if (const option_name* option = part.option()) {
      mentions.push_back({option->name, option->value, offset, text.size() - offset});
    }
  }
  if (mentions.empty()) throw Error(text);
  throw error_with_options<Error>(text, mentions);
}

template <class Error = std::invalid_argument, class... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void fail(const Parts&... parts) {
  throw_with<Error>({text_part(parts)...});
}

/// Throws unless the condition holds. State it positively, so that a NaN fails it.
template <class Error = std::invalid_argument, class... Parts>
void require(bool condition, const Parts&... parts) {
  if (!condition) fail<Error>(parts...);
}

}  // namespace cheeger::detail
