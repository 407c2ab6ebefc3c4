// The options of cheeger improve.
#pragma once
#include <cheeger/flow/flow_improve.hpp>

#include <CLI/CLI.hpp>

#include <string>

#include "../arguments.hpp"
#include "../improve.hpp"
#include "../text.hpp"

namespace cli {

inline void add_options(CLI::App& app, improve_command& command) {
  using local_options = cheeger::local_flow_improve_options;
  add_nodes(app, "--set", command.set);
  add_value(app, "--method", "mqi|flow|local-flow",
            "mqi only drops nodes (default), flow may also add any node, and local-flow may add "
            "nearby ones",
            [&](const std::string& word) {
              command.method = static_cast<improve_method>(
                  choose("--method", word, {"mqi", "flow", "local-flow"}));
            });
  add_number(
      app, "--locality", command.locality, 0.0, local_options::max_locality,
      concat("How close local-flow stays to the set: a larger value adds fewer nodes (default ",
             local_options{}.locality, ")"));
  add_json(app, command.json);
  add_input(app, command.input);
}

}  // namespace cli
