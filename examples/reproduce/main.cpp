// Redraws the figures of Leskovec, Lang, Dasgupta and Mahoney (2008) and of Arenas, Danon,
// Diaz-Guilera, Gleiser and Guimera (2004). docs/reproduction.md discusses the results.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "sections.hpp"
#include "study.hpp"

namespace reproduce {
namespace {

struct section {
  std::string_view name;
  void (*run)(study&);
};

constexpr std::array<section, 14> sections{{
    {"geometry", geometry},
    {"expanders", expanders},
    {"small", small_social},
    {"large", large_social},
    {"whiskers", whiskers},
    {"cores", cores},
    {"theorem", theorem},
    {"models", models},
    {"forest-fire", forest_fires},
    {"seeds", seeds},
    {"groups", known_groups},
    {"coherence", coherence},
    {"email", email_tree},
    {"coauthors", coauthor_trees},
}};

std::string section_names() {
  std::string names;
  for (const section& part : sections) names += concat(names.empty() ? "" : ", ", part.name);
  return names;
}

/// No names stand for all.
std::vector<section> chosen_sections(std::span<char*> names) {
  if (names.empty()) return {sections.begin(), sections.end()};
  std::vector<section> chosen;
  for (const std::string_view name : names) {
    const auto* const found = std::ranges::find(sections, name, &section::name);
    if (found == sections.end()) {
      throw std::invalid_argument(
          concat("there is no section ", name, "; choose from ", section_names()));
    }
    chosen.push_back(*found);
  }
  return chosen;
}

void run_sections(std::span<char*> arguments) {
  if (arguments.size() < 2 || *arguments[1] == '-') {
    throw std::invalid_argument("give a folder for the figures, then any of " + section_names());
  }
  const auto chosen = chosen_sections(arguments.subspan(2));
  const char* const data = std::getenv("CHEEGER_DATA_DIR");
  study work(arguments[1], data == nullptr ? "" : data);
  for (const section& part : chosen) {
    std::cout << "## " << part.name << '\n';
    part.run(work);
    work.report_skipped();
    std::cout << '\n';
  }
  std::cout << "The figures are in " << arguments[1] << '\n';
}

}  // namespace
}  // namespace reproduce

int main(int argc, char** argv) {
  try {
    reproduce::run_sections({argv, argv + argc});
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "reproduce: " << error.what() << '\n';
    return 1;
  }
}
