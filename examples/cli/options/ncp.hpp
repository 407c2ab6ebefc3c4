// The options of cheeger ncp and cheeger merge.
#pragma once
#include <CLI/CLI.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>

#include "../arguments.hpp"
#include "../ncp.hpp"
#include "../text.hpp"

namespace cli {

inline void choose_curves(const std::string& list, ncp_command& command) {
  // The program's curves are the library's, but the bound stands in the place of the groups.
  auto names = cheeger::curve_names;
  names[static_cast<std::size_t>(cheeger::curve::groups)] = "bound";
  auto& curves = command.options.curves;
  curves.clear();
  for (const std::string& word : CLI::detail::split(list, ',')) {
    const auto kind = static_cast<cheeger::curve>(
        choose("--curves", CLI::detail::trim_copy(word), {names.begin(), names.end()}));
    if (std::count(curves.begin(), curves.end(), kind) == 0) curves.push_back(kind);
  }
  command.bound = std::erase(curves, cheeger::curve::groups) > 0;
}

inline void add_profile_output(CLI::App& app, profile_output& command) {
  app.add_flag("--no-sets", command.no_sets,
               "Do not write sets.jsonl and null_sets.jsonl, which hold each set's nodes and are "
               "needed to merge or resume");
  app.add_flag("--no-report", command.no_report, "Do not write report.html and the plot");
  app.add_flag("--graphml", command.graphml,
               "Write graph.graphml, with the best set of each curve");
  add_threads(app, command.threads);
  add_json(app, command.json);
  add_input(app, command.input);
}

inline void add_long_runs(CLI::App& app, ncp_command& command) {
  add_value(app, "--shard", "I/N",
            "Do only part I of N of the search, counting from 1; cheeger merge joins the parts",
            [&](const std::string& text) {
              command.options.shard = cheeger::shard::named(text);
              require(command.options.shard.is_valid(),
                      "--shard takes I/N, such as 2/8, with I from 1 to N and N at most ",
                      cheeger::shard::most, ", not '", text, "'");
            });
  add_value(app, "--resume", "DIR",
            "Finish the profile that is saved in this folder or, if it is finished, add more "
            "rounds to it",
            [&](const std::string& folder) {
              require(!folder.empty(), "--resume needs the name of a folder");
              command.resume = folder;
            });
  add_number(
      app, "--checkpoint", command.checkpoint_seconds, 0.0, 1e9,
      concat("Save the search so far at most once in this many seconds; 0 never does (default ",
             command.checkpoint_seconds, ")"));
  app.parse_complete_callback([&] {
    for (const CLI::Option* option : app.parse_order()) command.given.insert(option->get_name());
  });
}

inline void add_options(CLI::App& app, ncp_command& command) {
  using cheeger::effort;
  cheeger::profile_options& options = command.options;
  add_folder_output(app, command.out, command.overwrite);
  add_value(app, "--curves", "LIST",
            "The curves to compute, with commas between: best, connected, spectral, flow, whiskers "
            "or bound (default best,connected,bound)",
            [&](const std::string& list) { choose_curves(list, command); });
  add_value(
      app, "--effort", "fast|default|deep",
      concat("How hard to search: ", effort::fast, ", ", effort::standard, " or ", effort::deep,
             " rounds. A round is one pass of the randomised search over all sizes"),
      [&](const std::string& word) {
        constexpr std::array rounds{effort::fast, effort::standard, effort::deep};
        options.rounds = rounds.at(choose("--effort", word, {"fast", "default", "deep"}));
      });
  add_count(app, "--rounds", options.rounds, 1, 1'000'000'000,
            "Make this many passes of the randomised search over all sizes; more take longer, and "
            "never give a higher curve")
      ->excludes("--effort");
  add_number(app, "--time", options.seconds, 0.001, 1e9,
             "Search for as many rounds as let the whole command end in about this many seconds")
      ->excludes("--effort", "--rounds");
  add_nulls(app, options.nulls);
  app.add_flag(
      "--core", options.core,
      "Profile only the core: what is left when the pieces that hang on one edge are cut off");
  add_groups(app, command.groups, "to plot beside the profile");
  add_seed(app, options.seed);
  add_long_runs(app, command);
  add_profile_output(app, command);
}

inline void add_options(CLI::App& app, merge_command& command) {
  add_folder_output(app, command.out, command.overwrite);
  add_profile_output(app, command);
  app.add_option("DIR", command.folders,
                 "The folders of the runs or shards to merge, all on that graph")
      ->required();
}

}  // namespace cli
