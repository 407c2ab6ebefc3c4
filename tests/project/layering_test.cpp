// Holds the shape of include/cheeger: which folder may include which, and what needs a library.
#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace {

/// A folder includes only itself and those before it.
constexpr std::array<std::string_view, 15> layers{
    "support",  "graph",  "generators", "measures",  "structure", "flow",   "local",  "partition",
    "spectral", "scores", "profile",    "hierarchy", "io",        "report", "interop"};

/// For a name such as "cheeger/flow/mqi.hpp". Past the last layer if it is in none.
std::size_t layer_of(const std::string& header) {
  const auto holds = [&](std::string_view folder) {
    return header.starts_with("cheeger/" + std::string(folder) + '/');
  };
  return static_cast<std::size_t>(std::ranges::find_if(layers, holds) - layers.begin());
}

/// What each header of the library includes.
std::map<std::string, std::vector<std::string>> library_includes() {
  const auto root = std::filesystem::path(CHEEGER_SOURCE_DIR) / "include";
  std::map<std::string, std::vector<std::string>> includes;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
    if (!entry.is_regular_file()) continue;
    auto& names = includes[entry.path().lexically_relative(root).generic_string()];
    std::ifstream file(entry.path());
    for (std::string line, above; std::getline(file, line); above = line) {
      if (!line.starts_with("#include")) continue;
      // Part of the C library on Linux, and done without elsewhere, so nothing to install.
      if (line == "#include <sys/mman.h>" && above == "#ifdef __linux__") continue;
      REQUIRE_MESSAGE(line.starts_with("#include <"), entry.path(), " has ", line);
      const std::size_t start = line.find('<') + 1;
      names.push_back(line.substr(start, line.find('>') - start));
    }
  }
  return includes;
}

}  // namespace

TEST_CASE("a folder of the library includes only the folders before it") {
  const auto includes = library_includes();
  REQUIRE(!includes.at("cheeger/graph/builder.hpp").empty());
  for (const auto& entry : includes) {
    const std::string& header = entry.first;
    if (std::ranges::count(header, '/') == 1) continue;  // Such as cheeger/all.hpp.
    CAPTURE(header);
    CHECK(layer_of(header) < layers.size());
    for (const std::string& included : entry.second) {
      CAPTURE(included);
      if (included.starts_with("cheeger/")) CHECK(layer_of(included) <= layer_of(header));
    }
  }
}

TEST_CASE("cheeger.hpp needs only the standard library and the compiler") {
  const auto includes = library_includes();
  std::vector<std::string> pending{"cheeger/cheeger.hpp"};
  std::set<std::string> seen;
  while (!pending.empty()) {
    const std::string header = pending.back();
    pending.pop_back();
    CAPTURE(header);
    for (const std::string& included : includes.at(header)) {
      CAPTURE(included);
      if (!included.starts_with("cheeger/")) {
        const bool standard = included.find_first_of("./") == std::string::npos;
        CHECK((standard || included.ends_with("intrin.h")));
      } else if (seen.insert(included).second) {
        pending.push_back(included);
      }
    }
  }
  CHECK(seen.contains("cheeger/graph/graph_traits.hpp"));
}
