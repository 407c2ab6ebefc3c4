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
            "Only drop nodes (default); also add any; or also add some nearby",
            [&](const std::string& word) {
              command.method = static_cast<improve_method>(
                  choose("--method", word, {"mqi", "flow", "local-flow"}));
            });
  add_number(app, "--locality", command.locality, 0.0, local_options::max_locality,
             concat("Of local-flow: a larger one adds fewer nodes (default ",
                    local_options{}.locality, ")"));
  add_json(app, command.json);
  add_input(app, command.input);
}

}  // namespace cli
