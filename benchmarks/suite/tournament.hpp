// Runs every entrant on every graph, verifies its sets, and reports the ranking.
#pragma once
#include <cheeger/io/network.hpp>
#include <cheeger/io/read_table.hpp>

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace suite {

/// An entrant whose sets are in files.
struct handed_in {
  std::string pattern;  ///< A path, in which {} stands for a graph's name.
  std::string name;
  std::vector<double> seconds{};  ///< For each graph, or none.
};

struct options {
  std::vector<std::string> files;
  std::vector<std::string> generated;
  std::vector<std::string> entrants;  ///< Names or families. Empty for all.
  std::vector<handed_in> sets;
  std::uint64_t seed = 1;
  std::filesystem::path out = "build/suite";
  cheeger::read_options reading;
  cheeger::read_groups_options reading_sets;
};

/// Returns whether every entrant was ranked. Bad input throws before any entrant runs.
[[nodiscard]] bool hold_tournament(const options& asked);

}  // namespace suite
