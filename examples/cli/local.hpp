// What cheeger local is told.
#pragma once
#include <cheeger/local/local_community.hpp>

#include "commands.hpp"

namespace cli {

struct local_command {
  input_arguments input;
  node_arguments from;
  cheeger::local_options options;
  bool improve = false;
  bool json = false;
};

void run(const local_command& command);

}  // namespace cli
