// Lists of nodes by name, as a user types them or keeps them in a file.
#pragma once
#include <cheeger/io/detail/table/text_rows.hpp>
#include <cheeger/io/detail/text/name_spelling.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace cheeger {

/// Splits a text into names at the separator and at line ends. Blanks round a name and empty names
/// are dropped. A name that holds the separator stands in double quotes, as in CSV.
[[nodiscard]] inline std::vector<std::string> split_names(const std::string& text,
                                                          char separator = ',') {
  std::vector<std::string> names;
  detail::row_splitter splitter(text, separator, /*comments=*/false);
  for (std::size_t offset = 0; text[offset] != '\0';) {
    for (const std::string_view name : splitter.split(offset).fields) {
      if (!name.empty()) names.emplace_back(name);
    }
  }
  return names;
}

/// Joins names with commas, and puts those in quotes that split_names would not read back.
[[nodiscard]] inline std::string join_names(std::span<const std::string> names) {
  std::string list;
  for (const std::string& name : names) {
    if (!list.empty()) list += ',';
    detail::spell_field(list, name);
  }
  return list;
}

/// Gives the vertices of the wanted names, sorted and without repeats. A name that was copied from
/// a CSV file of ours may keep the apostrophe that guards it from being run as a formula.
/// @throws std::out_of_range if a wanted name is not among `names`.
/// @cost One pass over `names`, and memory only for the wanted ones.
[[nodiscard]] inline std::vector<std::uint32_t> find_nodes(const node_names& names,
                                                           std::span<const std::string> wanted) {
  detail::name_table spellings;
  for (const std::string& name : wanted) {
    spellings.number_of(name);
    spellings.number_of(detail::without_guard(name));
  }
  std::vector<std::optional<std::uint32_t>> vertex_of(spellings.size());
  std::size_t missing = spellings.size();
  for (std::uint32_t u = 0; u < names.size() && missing > 0; ++u) {
    if (const auto spelling = spellings.find(names[u])) {
      vertex_of[*spelling] = u;
      --missing;
    }
  }
  std::vector<std::uint32_t> vertices;
  for (const std::string& name : wanted) {
    auto vertex = vertex_of[spellings.number_of(name)];
    if (!vertex) vertex = vertex_of[spellings.number_of(detail::without_guard(name))];
    if (!vertex) detail::fail<std::out_of_range>("no node is named ", cite(name));
    vertices.push_back(*vertex);
  }
  std::ranges::sort(vertices);
  vertices.erase(std::unique(vertices.begin(), vertices.end()), vertices.end());
  return vertices;
}

}  // namespace cheeger
