// The options of cheeger improve.
#pragma once
#include <CLI/CLI.hpp>

#include "../arguments.hpp"
#include "../improve.hpp"

namespace cli {

inline void add_options(CLI::App& app, improve_command& command) {
  add_nodes(app, "--set", command.set);
  add_method(app, "mqi");
  add_json(app, command.json);
  add_input(app, command.input);
}

}  // namespace cli
