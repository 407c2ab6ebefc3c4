// What the readers' error messages share: the options that they suggest, and the system's causes.
#pragma once
#include <cheeger/io/network.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

namespace cheeger::detail {

namespace option {
inline constexpr option_name format{"read_options::format"};
inline constexpr option_name edge_list_format{"read_options::format", "file_format::edge_list"};
inline constexpr option_name weighted{"read_options::weighted", "true"};
inline constexpr option_name unweighted{"read_options::weighted", "false"};
inline constexpr option_name weight{"read_options::weight"};
inline constexpr option_name header{"read_options::header", "true"};
inline constexpr option_name no_header{"read_options::header", "false"};
inline constexpr option_name separator{"read_options::separator"};
inline constexpr option_name decimal_comma{"read_options::decimal_comma", "true"};
inline constexpr option_name decimal_point{"read_options::decimal_comma", "false"};
inline constexpr option_name no_comments{"read_options::comments", "false"};
inline constexpr option_name encoding{"read_options::encoding"};
inline constexpr option_name max_nodes{"read_limits::nodes"};
inline constexpr option_name max_edges{"read_limits::edges"};
inline constexpr option_name max_bytes{"read_limits::bytes"};
inline constexpr option_name max_depth{"read_limits::depth"};
inline constexpr option_name group_pairs{"read_groups_options::layout", "groups_layout::pairs"};
inline constexpr option_name group_lines{"read_groups_options::layout", "groups_layout::lines"};
inline constexpr option_name message_column{"message_log_options::message_column"};
inline constexpr option_name row_per_message{"message_log_options::row_per_message", "true"};
}  // namespace option

[[nodiscard]] inline std::error_code last_error() { return {errno, std::generic_category()}; }

[[nodiscard]] inline std::ifstream open_file(const std::filesystem::path& path) {
  std::ifstream in(path, std::ios::binary);
  if (!in) fail<io_error>(path.string(), ": cannot open: ", last_error().message());
  return in;
}

}  // namespace cheeger::detail
