// The options of cheeger ncp.
#pragma once
#include <CLI/CLI.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>

#include "../arguments.hpp"
#include "../ncp.hpp"

namespace cli {

inline void add_options(CLI::App& app, ncp_command& command) {
  using cheeger::effort;
  cheeger::profile_options& options = command.options;
  add_folder_output(app, command.out);
  add_value(
      app, "--curves", "LIST",
      concat("Of ", CLI::detail::join(cheeger::curve_names, ", "), " (default best,connected)"),
      [&](const std::string& list) {
        options.curves.clear();
        for (const std::string& word : CLI::detail::split(list, ',')) {
          const auto kind = static_cast<cheeger::curve>(
              choose("--curves", CLI::detail::trim_copy(word),
                     {cheeger::curve_names.begin(), cheeger::curve_names.end()}));
          if (std::count(options.curves.begin(), options.curves.end(), kind) == 0) {
            options.curves.push_back(kind);
          }
        }
      });
  add_value(app, "--effort", "fast|default|deep", "How hard to search",
            [&](const std::string& word) {
              constexpr std::array rounds{effort::fast, effort::standard, effort::deep};
              options.rounds = rounds.at(choose("--effort", word, {"fast", "default", "deep"}));
            });
  add_count(app, "--rounds", options.rounds, 1, 1'000'000'000, "Search this many rounds")
      ->excludes("--effort");
  add_number(app, "--time", options.seconds, 0.001, 1e9, "Search for about this many seconds")
      ->excludes("--effort", "--rounds");
  add_nulls(app, options.nulls);
  app.add_flag("--core", options.core, "Profile the core, with the whiskers cut off");
  app.add_flag("--no-sets", command.no_sets, "Leave out sets.jsonl");
  app.add_flag("--no-report", command.no_report, "Leave out the plot");
  app.add_flag("--graphml", command.graphml,
               "Write graph.graphml, with the best set of each curve");
  add_seed(app, options.seed);
  add_threads(app, command.threads);
  add_json(app, command.json);
  add_input(app, command.input);
}

}  // namespace cli
