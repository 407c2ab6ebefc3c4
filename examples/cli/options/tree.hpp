// The options of cheeger tree.
#pragma once
#include <CLI/CLI.hpp>

#include <algorithm>
#include <cstddef>
#include <string>

#include "../arguments.hpp"
#include "../text.hpp"
#include "../tree.hpp"

namespace cli {

inline void add_options(CLI::App& app, tree_command& command) {
  cheeger::tree_options& options = command.options;
  add_folder_output(app, command.out, command.overwrite);
  add_value(app, "--cut", "K|best",
            "Cut the tree into K communities (default: where modularity is highest)",
            [&](const std::string& word) {
              options.groups = number_in<std::size_t>(word);
              require(options.groups > 0U || CLI::detail::to_lower(word) == "best",
                      "--cut takes a number of groups or best, not '", word, "'");
            });
  add_nulls(app, options.nulls);
  app.add_flag_callback(
      "--lengths", [&] { options.lengths = command.input.reading.lengths = true; },
      "Take the weights for the lengths of edges, and not their strengths");
  add_count(app, "--sample", options.sample, 1, 4'000'000'000,
            "Estimate betweenness from this many source nodes, which is quicker and approximate");
  add_value(
      app, "--fit-range", "MIN-MAX",
      "The range of community sizes to fit a power law to (default: 2 to a fifth of the largest)",
      [&](const std::string& text) {
        const std::size_t dash = std::min(text.find('-'), text.size());
        const auto min = number_in<std::size_t>(text.substr(0, dash)).value_or(0);
        const auto max =
            number_in<std::size_t>(text.substr(std::min(dash + 1, text.size()))).value_or(0);
        require(0 < min && min < max, "--fit-range takes two rising sizes, as in 2-200, not '",
                text, "'");
        options.fit_range = {min, max};
      });
  add_groups(app, command.groups, "to colour the tree by, and compare its cut with");
  app.add_flag("--no-report", command.no_report, "Do not write the pictures and report.html");
  app.add_flag("--graphml", command.graphml, "Write graph.graphml, with each node's community");
  add_seed(app, options.seed);
  add_threads(app, command.threads);
  add_json(app, command.json);
  add_input(app, command.input);
}

}  // namespace cli
