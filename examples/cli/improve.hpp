// What cheeger improve is told.
#pragma once

#include "commands.hpp"

namespace cli {

struct improve_command {
  input_arguments input;
  node_arguments set;
  bool json = false;
};

void run(const improve_command& command);

}  // namespace cli
