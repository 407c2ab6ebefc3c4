// The options of cheeger local.
#pragma once
#include <CLI/CLI.hpp>

#include <cstdint>
#include <limits>
#include <string>

#include "../arguments.hpp"
#include "../local.hpp"

namespace cli {

inline void add_options(CLI::App& app, local_command& command) {
  cheeger::local_options& options = command.options;
  add_nodes(app, "--from", command.from);
  add_value(
      app, "--method", "pagerank|heat",
      "The diffusion that ranks the nodes: personalised PageRank (default) or the heat kernel",
      [&](const std::string& word) {
        options.method =
            static_cast<cheeger::local_method>(choose("--method", word, {"pagerank", "heat"}));
      });
  add_count(app, "--size", options.size, 1, std::numeric_limits<std::uint32_t>::max(),
            "Look for a set of about this many nodes: from half to twice as many");
  app.add_flag("--improve", command.improve, "Then lower the set's conductance by maximum flows");
  add_value(app, "--improve-by", "local-flow|mqi",
            "As --improve, by this method: local-flow adds and drops nodes (default), and mqi only "
            "drops them",
            [&](const std::string& word) {
              command.improver =
                  static_cast<local_improver>(choose("--improve-by", word, {"local-flow", "mqi"}));
            });
  add_groups(app, command.groups, "to compare the set with");
  app.add_option("--plot", command.plot, "Plot conductance against size along the ranking, as SVG")
      ->type_name("FILE");
  add_number(app, "--tolerance", options.tolerance, 1e-300, 1e300,
             "Run one diffusion, to this error for each unit of degree, and take the set of least "
             "conductance; a smaller value reaches further");
  add_number(app, "--teleport", options.teleport, 1e-6, 1.0,
             "The probability that PageRank's lazy walk returns to the start at each step (default "
             "0.05, or 0.01 with --size or --tolerance)");
  add_number(app, "--time", options.time, 0.001, 500.0,
             "How long the heat kernel spreads, in steps of a random walk (default 3, or 10 with "
             "--size or --tolerance)");
  add_json(app, command.json);
  add_input(app, command.input);
}

}  // namespace cli
