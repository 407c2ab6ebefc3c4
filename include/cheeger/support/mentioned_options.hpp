// The options that an error's message mentions, as data. A program with its own names for them,
// such as flags or the fields of a form, can show the message with those names.
#pragma once
#include <concepts>
#include <cstddef>
#include <exception>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cheeger {

/// One place where a message names an option.
struct option_mention {
  std::string_view name;   ///< As in C++, such as `read_options::header` or `max_edges`.
  std::string_view value;  ///< The setting that is suggested, such as `true`, or else empty.
  std::size_t offset = 0;  ///< Where `name` or `name = value` starts in what().
  std::size_t length = 0;  ///< How many bytes of what() it takes.
};

namespace detail {

/// Copies share it, so that copying an exception cannot throw.
struct mention_list {
  std::shared_ptr<const std::vector<option_mention>> mentions;
};

}  // namespace detail

/// Lists the options that the error's message mentions, in their order there. The list is valid
/// while the error lives. A user's own text, such as the name of a node, is never among them.
[[nodiscard]] std::span<const option_mention> mentioned_options(
    const std::derived_from<std::exception> auto& error) {
  // As a template, it needs run-time type information only in a program that calls it.
  const auto* const list = dynamic_cast<const detail::mention_list*>(&error);
  return list == nullptr ? std::span<const option_mention>() : *list->mentions;
}

/// Gives the error's message with `spell(mention)` in the place of each option that it mentions.
[[nodiscard]] std::string message_with_options(const std::derived_from<std::exception> auto& error,
                                               const auto& spell) {
  std::string text = error.what();
  const auto mentions = mentioned_options(error);
  for (std::size_t i = mentions.size(); i-- > 0;) {
    const option_mention& mention = mentions[i];
    if (mention.offset < text.size()) text.replace(mention.offset, mention.length, spell(mention));
  }
  return text;
}

}  // namespace cheeger
