// Compares profile algorithms by the sets that they find. docs/benchmarks.md is the manual.
#include <cheeger/support/detail/require.hpp>

#include <CLI/CLI.hpp>

#include <cstdlib>
#include <exception>
#include <filesystem>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "entrant.hpp"
#include "graphs.hpp"
#include "results.hpp"
#include "tournament.hpp"

namespace {

std::vector<std::string> with_none(std::vector<std::string> names) {
  names.emplace_back("none");
  return names;
}

std::vector<std::string> entrant_choices() {
  std::set<std::string> names;
  for (const suite::algorithm& entered : suite::entrant::all()) {
    names.insert({entered.name, suite::family_of(entered.name)});
  }
  return with_none({names.begin(), names.end()});
}

/// --name and --seconds belong to the --sets before them.
void add_sets_options(CLI::App& app, suite::options& asked) {
  const auto latest = [&asked]() -> suite::handed_in& {
    cheeger::detail::require(!asked.sets.empty(), "--name and --seconds must follow their --sets");
    return asked.sets.back();
  };
  const auto add = [&](const char* flag, const char* type, const char* help, const auto& take) {
    return app.add_option_function<std::string>(flag, take, help)
        ->type_name(type)
        ->trigger_on_parse();
  };
  add("--sets", "FILE", "Rank a file of sets too; {} stands for each graph's name",
      [&asked](const std::string& path) {
        asked.sets.push_back({path, std::filesystem::path(path).filename().string()});
      });
  add("--name", "TEXT", "What to call those sets",
      [latest](const std::string& name) { latest().name = name; });
  app.add_option_function<std::vector<double>>(
         "--seconds", [latest](const auto& seconds) { latest().seconds = seconds; },
         "The CPU time that they took, on each graph")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->trigger_on_parse();
  const std::map<std::string, cheeger::groups_layout> layouts{
      {"lines", cheeger::groups_layout::lines}, {"pairs", cheeger::groups_layout::pairs}};
  add("--groups-as", "lines|pairs", "A set on each line, or a node and its label",
      [&asked, layouts](const std::string& name) {
        cheeger::detail::require(layouts.contains(name), "--groups-as takes lines or pairs");
        asked.reading_sets.layout = layouts.at(name);
      });
}

void add_options(CLI::App& app, suite::options& asked) {
  const auto add_list = [&](const char* flag, auto& names, const char* help, const auto& choices) {
    app.add_option(flag, names, help)
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember(choices));
  };
  app.add_option("FILE", asked.files, "Graphs, in any format that cheeger reads");
  add_list("--generated", asked.generated, "Generated graphs; all, unless FILE comes with --sets",
           with_none(suite::generated_names()));
  add_list("--entrants", asked.entrants, "Algorithms, by name or family; all by default",
           entrant_choices());
  app.add_option("--seed", asked.seed, "Of the generated graphs and the algorithms")
      ->check([](const std::string& text) {
        return text.starts_with('-') ? "must not be negative" : "";
      })
      ->capture_default_str();
  app.add_option("--out", asked.out, "The folder for the table and the plots")
      ->capture_default_str()
      ->take_last();
  add_sets_options(app, asked);
  app.add_flag_callback(
      "--unweighted", [&asked] { asked.reading.weighted = false; }, "Ignore the files' weights");
  app.add_option_function<std::string>(
      "--encoding",
      [&asked](const auto& name) { asked.reading.encoding = asked.reading_sets.encoding = name; },
      "Of the files, if not UTF-8");
}

}  // namespace

int main(int argc, char** argv) try {
  CLI::App app("Ranks profile algorithms by the depth of their sets, which it recounts.",
               "./dev bench");
  app.footer("./dev bench kernels, or NAME, times the kernels instead. See docs/benchmarks.md.");
  suite::options asked;
  add_options(app, asked);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& help) {
    return app.exit(help);
  }
  if (asked.generated.empty() && (asked.files.empty() || asked.sets.empty())) {
    asked.generated = suite::generated_names();
  }
  std::erase(asked.generated, "none");
  return suite::hold_tournament(asked) ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception& error) {
  std::cerr << "bench: " << error.what() << '\n';
  return 2;
}
