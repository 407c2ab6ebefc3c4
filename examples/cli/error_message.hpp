// The library's errors in the program's terms: the options that they mention become flags.
#pragma once
#include <cheeger/support/mentioned_options.hpp>

#include <algorithm>
#include <array>
#include <exception>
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
      {"::vertices", "", "--nodes"},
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
  return cheeger::message_with_options(error, flag_of);
}

}  // namespace cli
