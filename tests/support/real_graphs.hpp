// Real graphs for tests: the connected edge lists NAME.txt.gz in the folder CHEEGER_DATA_DIR.
#pragma once
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/io/read_graph.hpp>

#include <doctest/doctest.h>

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <set>
#include <variant>

#include "support/skip.hpp"

namespace test {

/// The files of up to that size. Without the folder there are none, and CTest reports the calling
/// test as skipped.
inline std::set<std::filesystem::path> real_graph_files(std::uintmax_t max_bytes) {
  std::set<std::filesystem::path> files;
  const char* const folder = std::getenv("CHEEGER_DATA_DIR");
  if (folder == nullptr || *folder == '\0') {
    skip("CHEEGER_DATA_DIR is not set");
    return files;
  }
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().string().ends_with(".txt.gz") && entry.file_size() <= max_bytes) {
      files.insert(entry.path());
    }
  }
  REQUIRE_MESSAGE(!files.empty(), "CHEEGER_DATA_DIR holds no NAME.txt.gz that is small enough");
  return files;
}

/// Calls check(graph) for each of those files.
void for_each_real_graph(std::uintmax_t max_bytes, const auto& check) {
  for (const std::filesystem::path& file : real_graph_files(max_bytes)) {
    CAPTURE(file);
    check(std::get<cheeger::csr_graph<>>(cheeger::read_graph(file, {.weighted = false}).graph));
  }
}

}  // namespace test
