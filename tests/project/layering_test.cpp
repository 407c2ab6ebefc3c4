// Holds the shape of include/cheeger: which folder may include which, what needs a library, and the
// boundary between the interface and its machinery.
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
#include <utility>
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

/// The lines of each C++ file below a folder of the project, by its path from there.
std::map<std::string, std::vector<std::string>> sources_below(std::string_view folder) {
  const auto root = std::filesystem::path(CHEEGER_SOURCE_DIR) / folder;
  std::map<std::string, std::vector<std::string>> sources;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
    if (!entry.path().extension().string().ends_with("pp")) continue;
    auto& lines = sources[entry.path().lexically_relative(root).generic_string()];
    std::ifstream file(entry.path());
    for (std::string line; std::getline(file, line);) lines.push_back(line);
  }
  return sources;
}

/// What each header of the library includes.
std::map<std::string, std::vector<std::string>> library_includes() {
  std::map<std::string, std::vector<std::string>> includes;
  for (const auto& source : sources_below("include")) {
    auto& names = includes[source.first];
    std::string_view above;
    for (const std::string& line : source.second) {
      // Part of the C library on Linux, and done without elsewhere, so nothing to install.
      const bool is_optional =
          std::exchange(above, line) == "#ifdef __linux__" && line == "#include <sys/mman.h>";
      if (!line.starts_with("#include") || is_optional) continue;
      REQUIRE_MESSAGE(line.starts_with("#include <"), source.first, " has ", line);
      const std::size_t start = line.find('<') + 1;
      names.push_back(line.substr(start, line.find('>') - start));
    }
  }
  return includes;
}

bool is_private_header(const std::string& header) {
  return header.find("/detail/") != std::string::npos;
}

/// A header's lines, but for empty ones, by whether they lie in the namespace `detail`.
struct split_header {
  std::vector<std::string> machinery;
  std::vector<std::string> rest;
};

split_header split_at_detail(const std::vector<std::string>& lines) {
  split_header split;
  bool inside = false;
  for (const std::string& line : lines) {
    const bool names_detail = line.find("detail") != std::string::npos;
    if (names_detail && line.starts_with("}  // namespace")) inside = false;
    if (!line.empty()) (inside ? split.machinery : split.rest).push_back(line);
    if (names_detail && line.starts_with("namespace")) inside = true;
  }
  return split;
}

/// A forward declaration gives no new name, and nor does a specialisation of graph_traits.
bool defines_a_name(const std::string& line) {
  if (line.starts_with("struct")) {
    return line.find('{') != std::string::npos && !line.starts_with("struct graph_traits<");
  }
  return line.find_first_of("}/# ") != 0 && !line.starts_with("namespace") &&
         !line.starts_with("template");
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

TEST_CASE("machinery is in the detail folders, and nothing else is") {
  constexpr std::size_t short_helper = 30;
  for (const auto& source : sources_below("include")) {
    CAPTURE(source.first);
    const split_header split = split_at_detail(source.second);
    if (is_private_header(source.first)) {
      CHECK(std::ranges::count_if(split.rest, defines_a_name) == 0);
    } else {
      CHECK(split.machinery.size() <= short_helper);
    }
  }
}

TEST_CASE("the umbrella headers list every public header but the opt-in ones, and no other") {
  const auto includes = library_includes();
  std::set<std::string> listed{"cheeger/all.hpp", "cheeger/extern_templates.hpp"};
  for (const char* umbrella : {"cheeger/cheeger.hpp", "cheeger/all.hpp"}) {
    listed.insert(includes.at(umbrella).begin(), includes.at(umbrella).end());
  }
  for (const auto& entry : includes) {
    CAPTURE(entry.first);
    const bool is_adaptor = entry.first.starts_with("cheeger/interop/");
    CHECK(listed.contains(entry.first) == !(is_private_header(entry.first) || is_adaptor));
  }
}

TEST_CASE("the program and the examples use only the public interface") {
  const auto sources = sources_below("examples");
  REQUIRE(sources.contains("cli/ncp.cpp"));
  for (const auto& source : sources) {
    CAPTURE(source.first);
    for (const std::string& line : source.second) {
      CAPTURE(line);
      CHECK(line.find("cheeger::detail") == std::string::npos);
      CHECK(!is_private_header(line));
      CHECK(line.find("namespace cheeger") == std::string::npos);  // It would hide the first.
    }
  }
}
