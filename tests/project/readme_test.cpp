// Holds the README's code to a program that is compiled and run.
#include <doctest/doctest.h>

#include <cstddef>
#include <fstream>
#include <sstream>
#include <string>

namespace {

std::string text_of_project_file(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(CHEEGER_SOURCE_DIR "/" + name).rdbuf();
  return text.str();
}

}  // namespace

TEST_CASE("the only C++ in the README is examples/profile.cpp") {
  const std::string readme = text_of_project_file("README.md");
  const std::string fence = "```cpp\n";
  REQUIRE(readme.find(fence) != std::string::npos);
  CHECK(readme.find(fence) == readme.rfind(fence));
  const std::size_t start = readme.find(fence) + fence.size();
  CHECK(readme.substr(start, readme.find("```", start) - start) ==
        text_of_project_file("examples/profile.cpp"));
}
