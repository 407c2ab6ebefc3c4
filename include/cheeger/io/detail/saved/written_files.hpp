// Tells the files that a run wrote in a folder from a user's own of the same names. Needs zlib.
//
// A run lists its files with their checksums, so one that was edited since counts as the user's.
// A folder may lack the list: the first release wrote none, and `cp dir/*` leaves it behind. A file
// is then known by how it opens, if a result's own record lies beside it.
#pragma once
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/executor.hpp>

#include <zlib.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace cheeger::detail {

[[nodiscard]] inline std::string checkpoint_file(shard rank) {
  if (rank.is_whole()) return "checkpoint.jsonl";
  return concat("checkpoint-", rank.index + 1, "-of-", rank.count, ".jsonl");
}

/// The checkpoints in a folder, which need not exist.
[[nodiscard]] inline std::vector<std::filesystem::path> find_checkpoints(
    const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> found;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename().string();
    std::string numbers = entry.path().stem().string();
    numbers.erase(0, numbers.find('-') + 1);
    if (const std::size_t of = numbers.find("-of-"); of != std::string::npos)
      numbers.replace(of, 4, "/");
    if (name == checkpoint_file({}) || name == checkpoint_file(shard::named(numbers))) {
      found.push_back(entry.path());
    }
  }
  return found;
}

enum class result_kind : std::uint8_t { profile, tree, either };

struct result_file {
  std::string_view name;
  result_kind kind;
  std::string_view signature;  ///< Stands near its start.
};

inline constexpr std::string_view svg_signature =
    "<svg xmlns='http://www.w3.org/2000/svg' role='img'";

/// The first two are the records, which say what a result is of.
inline constexpr auto result_files = std::to_array<result_file>({
    {"run.json", result_kind::profile, R"("format": "cheeger-profile")"},
    {"summary.json", result_kind::tree, R"("format": "cheeger-tree")"},
    {"profile.csv", result_kind::profile, "curve,size,cut,volume,conductance\n"},
    {"sets.jsonl", result_kind::profile, R"({"curve":")"},
    {"null_sets.jsonl", result_kind::profile, R"({"curve":")"},
    {"ncp.svg", result_kind::profile, svg_signature},
    {"removals.csv", result_kind::tree, "source,target,betweenness"},
    {"communities.csv", result_kind::tree, "node,community,leader"},
    {"linkage.csv", result_kind::tree, "first,second,height,size"},
    {"tree.nwk", result_kind::tree, "("},
    {"tree.svg", result_kind::tree, svg_signature},
    {"sizes.svg", result_kind::tree, svg_signature},
    {"strahler.svg", result_kind::tree, svg_signature},
    {"report.html", result_kind::either, "content=\"default-src 'none'; base-uri 'none'; form-"},
    {"graph.graphml", result_kind::either, R"(<key id="a0" for="node" attr.name=")"},
});

inline constexpr std::string_view file_list_name = ".cheeger-files";
inline constexpr std::string_view file_list_format = "cheeger-files 1";

/// A line of the list: the name, the length and the CRC-32 of the bytes at this path.
[[nodiscard]] inline std::string list_entry(std::string_view name,
                                            const std::filesystem::path& path) {
  std::ifstream in(path, std::ios::binary);
  std::string block(std::size_t{1} << 16U, '\0');
  std::size_t length = 0;
  uLong checksum = 0;
  while (in.read(block.data(), std::ssize(block)).gcount() > 0) {
    const auto count = static_cast<std::size_t>(in.gcount());
    checksum = crc32_z(checksum, reinterpret_cast<const Bytef*>(block.data()), count);
    length += count;
  }
  return concat(name, ' ', length, ' ', checksum);
}

[[nodiscard]] inline bool opens_with(const std::filesystem::path& path,
                                     std::string_view signature) {
  constexpr std::size_t opening_bytes = 256;
  std::error_code absent;
  if (!std::filesystem::is_regular_file(path, absent)) return false;
  std::ifstream in(path, std::ios::binary);
  std::string opening(opening_bytes, '\0');
  opening.resize(static_cast<std::size_t>(in.read(opening.data(), opening_bytes).gcount()));
  // A profile of the bound alone has no sets.
  if (opening.empty()) return in.eof() && path.filename() == "sets.jsonl";
  return opening.find(signature) != std::string::npos;
}

/// The files that are as a run wrote them, by name, each with its line for the list. A checkpoint
/// is in no list, and has no line.
[[nodiscard]] inline std::map<std::string, std::string> find_written_files(
    const std::filesystem::path& folder) {
  std::set<std::string, std::less<>> lines;
  std::ifstream list(folder / file_list_name, std::ios::binary);
  for (std::string line; std::getline(list, line);) lines.insert(line);
  const auto has_signature = [&](const result_file& file) {
    return opens_with(folder / file.name, file.signature);
  };
  const bool has_list = lines.contains(file_list_format);
  const bool has_record = has_signature(result_files[0]) || has_signature(result_files[1]);

  std::map<std::string, std::string> written;
  for (const result_file& file : result_files) {
    std::error_code absent;
    if (!std::filesystem::is_regular_file(folder / file.name, absent)) continue;
    if (!has_list && !(has_record && has_signature(file))) continue;
    const std::string entry = list_entry(file.name, folder / file.name);
    if (!has_list || lines.contains(entry)) written.emplace(file.name, entry);
  }
  for (const std::filesystem::path& path : find_checkpoints(folder)) {
    if (opens_with(path, R"({"format":"cheeger-profile")")) written[path.filename().string()] = "";
  }
  return written;
}

}  // namespace cheeger::detail
