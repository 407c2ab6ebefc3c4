// The files that a run reads, which none of its outputs may replace or remove.
#pragma once
#include <cheeger/io/network.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <filesystem>
#include <system_error>
#include <vector>

namespace cheeger {

/// Whether two paths lead to one regular file, by any links. A terminal or a pipe is none.
[[nodiscard]] inline bool is_same_file(const std::filesystem::path& a,
                                       const std::filesystem::path& b) {
  std::error_code absent;
  return std::filesystem::is_regular_file(a, absent) && std::filesystem::equivalent(a, b, absent);
}

class input_files {
 public:
  /// The path `-` is whatever standard input comes from. A path need not exist.
  void add(const std::filesystem::path& path) {
    paths_.push_back(path == "-" ? "/dev/stdin" : path);
  }

  [[nodiscard]] bool contains(const std::filesystem::path& path) const {
    return std::ranges::any_of(paths_, [&](const auto& read) { return is_same_file(path, read); });
  }

  /// Throws io_error if the output is one of them.
  void protect_from(const std::filesystem::path& output) const {
    detail::require<io_error>(!contains(output), output.string(),
                              ": the output would replace a file that is being read");
  }

 private:
  std::vector<std::filesystem::path> paths_;
};

}  // namespace cheeger
