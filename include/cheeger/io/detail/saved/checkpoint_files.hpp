// The names of the checkpoints in a folder.
#pragma once
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/executor.hpp>

#include <cstddef>
#include <filesystem>
#include <string>
#include <system_error>
#include <vector>

namespace cheeger::detail {

/// Each rank has a file of its own.
[[nodiscard]] inline std::string checkpoint_file(shard rank) {
  if (rank.is_whole()) return "checkpoint.jsonl";
  return concat("checkpoint-", rank.index + 1, "-of-", rank.count, ".jsonl");
}

/// Those in a folder, which need not exist.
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

}  // namespace cheeger::detail
