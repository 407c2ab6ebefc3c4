// What cheeger ncp is told.
#pragma once
#include <cheeger/profile/profile_options.hpp>

#include <cstddef>
#include <string>

#include "commands.hpp"

namespace cli {

struct ncp_command {
  input_arguments input;
  std::string out;
  cheeger::profile_options options{.nulls = 1};
  bool bound = true;
  group_arguments groups;
  std::size_t threads = 0;
  bool no_sets = false;
  bool no_report = false;
  bool graphml = false;
  bool json = false;
};

void run(const ncp_command& command);

}  // namespace cli
