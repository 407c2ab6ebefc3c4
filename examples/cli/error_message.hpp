// The library's errors in the program's terms: the options that they mention become flags.
#pragma once
#include <cheeger/support/mentioned_options.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <exception>
#include <stdexcept>
#include <string>
#include <string_view>

namespace cli {

/// A flag is named after its option, as --message-column is after message_column, unless it is
/// listed here.
[[nodiscard]] inline std::string flag_of(const cheeger::option_mention& option) {
  struct irregular_flag {
    std::string_view option;  ///< The end of its name.
    std::string_view value;
    std::string_view flag;
  };
  constexpr auto irregular = std::to_array<irregular_flag>({
      {"::format", "file_format::edge_list", "--format edgelist"},
      {"::weighted", "false", "--unweighted"},
      {"::decimal_comma", "false", "--decimal-point"},
      {"::layout", "groups_layout::pairs", "--groups-as pairs"},
      {"::layout", "groups_layout::lines", "--groups-as lines"},

      {"read_limits::nodes", "", "--max-nodes"},
      {"read_limits::edges", "", "--max-file-edges"},
      {"read_limits::bytes", "", "--max-bytes"},
      {"read_limits::depth", "", "--max-depth"},
  });
  for (const auto& [name, value, flag] : irregular) {
    if (option.name.ends_with(name) && option.value == value) return std::string(flag);
  }
  std::string flag = option.value == "false" ? "--no-" : "--";
  flag += option.name.substr(option.name.rfind(':') + 1);
  std::ranges::replace(flag, '_', '-');
  return flag;
}

[[nodiscard]] inline std::string message_of(const std::exception& error) {
  const std::string text = cheeger::message_with_options(error, flag_of);
  // The library's complaint about an argument starts with the name of the C++ function.
  const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_");
  const bool names_function = dynamic_cast<const std::logic_error*>(&error) != nullptr &&
                              end != std::string::npos && text.compare(end, 2, ": ") == 0;
  return names_function ? text.substr(end + 2) : text;
}

}  // namespace cli
