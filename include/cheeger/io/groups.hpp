// Reads known groups of a graph's nodes: a group on each line, or a node and its label on each
// line. The rules are in docs/formats.md.
#pragma once
#include <cheeger/graph/components.hpp>
#include <cheeger/io/detail/table/groups_reader.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/io/read_text.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace cheeger {

/// What a line of a file of groups holds.
enum class groups_layout : std::uint8_t {
  detect,  ///< Tell it from the file, which is refused if it could be either.
  lines,   ///< The members of one group, as SNAP has them.
  pairs,   ///< A node and the label of its group.
};

/// How to read a file of groups.
struct read_groups_options {
  groups_layout layout = groups_layout::detect;  ///< What a line holds.
  bool comments = true;  ///< Skip the lines that start with `#` or `%`, unless that is a node.
  std::string encoding = "UTF-8";  ///< The text's encoding, by any name that iconv knows.
  read_limits limits{};            ///< Only the limit on unzipped bytes applies.
};

/// Labelled groups of vertices. They may overlap, and need not cover the graph.
struct known_groups {
  vertex_groups<std::uint32_t> members;  ///< In the order of first mention, and each sorted.
  std::vector<std::string> labels;  ///< One for each group. Groups on lines are called 1, 2, ...
  groups_layout layout = groups_layout::lines;  ///< How the file was read.
  /// Two labels that differ only in letter case, and may have been meant as one.
  std::optional<std::pair<std::string, std::string>> lookalikes;
};

/// Reads groups of the nodes that have these names.
/// @throws io_error, with the line and the cause, if a name is not among `names`, there is no
/// group, or the text is broken or ambiguous.
/// @cost Memory is linear in the text and the names, and so is time, but for sorting.
[[nodiscard]] inline known_groups read_groups(const input_text& input, const node_names& names,
                                              const read_groups_options& options = {}) {
  detail::groups_reader reader(input, names, options.comments);
  const bool pairs =
      options.layout != groups_layout::lines &&
      (reader.take_header() || options.layout == groups_layout::pairs || reader.looks_like_pairs());
  detail::group_collector groups;
  pairs ? reader.read_pairs(groups) : reader.read_lines(groups);
  if (groups.size() == 0) input.fail("there are no groups");
  return std::move(groups).finish<known_groups>(pairs ? groups_layout::pairs
                                                      : groups_layout::lines);
}

/// The same for a file, which may be gzipped. The path `-` is standard input.
[[nodiscard]] inline known_groups read_groups(const std::filesystem::path& path,
                                              const node_names& names,
                                              const read_groups_options& options = {}) {
  return read_groups(read_text(path, options.encoding, options.limits), names, options);
}

/// Gives the groups of a network that was read with `read_options::group_attribute`.
/// @cost O(n log n) time.
[[nodiscard]] inline known_groups attribute_groups(const network& read) {
  detail::group_collector groups;
  for (std::uint32_t u = 0; u < read.group_labels.size(); ++u) groups.add(u, read.group_labels[u]);
  return std::move(groups).finish<known_groups>(groups_layout::pairs);
}

}  // namespace cheeger
