// What cheeger tree is told.
#pragma once
#include <cheeger/hierarchy/analyze_tree.hpp>

#include <cstddef>
#include <string>

#include "commands.hpp"

namespace cli {

struct tree_command {
  input_arguments input;
  std::string out;
  bool overwrite = false;
  cheeger::tree_options options;
  group_arguments groups;
  std::size_t threads = 0;
  bool no_report = false;
  bool graphml = false;
  bool json = false;
};

void run(const tree_command& command);

}  // namespace cli
