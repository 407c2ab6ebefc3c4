// The options of cheeger local.
#pragma once
#include <CLI/CLI.hpp>

#include "../arguments.hpp"
#include "../local.hpp"

namespace cli {

inline void add_options(CLI::App& app, local_command& command) {
  add_nodes(app, "--from", command.from);
  add_method(app, "pagerank");
  app.add_flag("--improve", command.improve, "Then take the best subset, by MQI");
  add_number(app, "--teleport", command.options.teleport, 1e-6, 1.0,
             "Of the lazy walk; a smaller one looks further afield (default 0.01)");
  add_number(app, "--tolerance", command.options.tolerance, 1e-300, 1e300,
             "Residual allowed for each unit of degree (default: the best of a series)");
  add_json(app, command.json);
  add_input(app, command.input);
}

}  // namespace cli
