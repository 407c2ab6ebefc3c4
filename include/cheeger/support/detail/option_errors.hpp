// Exceptions whose message mentions options, which mentioned_options() can then list.
#pragma once
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/mentioned_options.hpp>

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace cheeger::detail {

/// A part of a message that stands for an option.
struct option_name {
  std::string_view name;
  std::string_view value{};
};

template <class Error>
// NOLINTNEXTLINE(misc-multiple-inheritance): it must be caught as Error, and found as a list.
struct error_with_options : Error, mention_list {
  error_with_options(const std::string& text, const std::vector<option_mention>& found)
      : Error(text), mention_list{std::make_shared<const std::vector<option_mention>>(found)} {}
};

/// As text_part, but it may also be an option.
class message_part {
 public:
  explicit message_part(const auto& part) : text_(part) {}
  explicit message_part(const option_name& option) : text_(option.name), option_(&option) {}

  void append_to(std::string& text, std::vector<option_mention>& mentions) const {
    const std::size_t offset = text.size();
    text_.append_to(text);
    if (option_ == nullptr) return;
    if (!option_->value.empty()) (text += " = ") += option_->value;
    mentions.push_back({option_->name, option_->value, offset, text.size() - offset});
  }

 private:
  text_part text_;
  const option_name* option_ = nullptr;
};

template <class Error>
[[noreturn, gnu::cold, gnu::noinline]] void throw_with_options(
    std::initializer_list<message_part> parts) {
  std::string text;
  std::vector<option_mention> mentions;
  for (const message_part& part : parts) part.append_to(text, mentions);
  throw error_with_options<Error>(text, mentions);
}

/// As fail, but any part may be an option_name.
template <class Error = std::invalid_argument, class... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void fail_with_options(const Parts&... parts) {
  throw_with_options<Error>({message_part(parts)...});
}

/// As require, but any part may be an option_name.
template <class Error = std::invalid_argument, class... Parts>
void require_with_options(bool condition, const Parts&... parts) {
  if (!condition) fail_with_options<Error>(parts...);
}

}  // namespace cheeger::detail
