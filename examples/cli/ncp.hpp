// What cheeger ncp and cheeger merge are told.
#pragma once
#include <cheeger/profile/profile_options.hpp>

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "commands.hpp"

namespace cli {

struct profile_output {
  input_arguments input;
  std::string out;
  bool overwrite = false;
  std::size_t threads = 0;
  bool no_sets = false;
  bool no_report = false;
  bool graphml = false;
  bool json = false;
};

struct ncp_command : profile_output {
  cheeger::profile_options options{.nulls = 1};
  bool bound = true;
  group_arguments groups;
  std::string resume;
  double checkpoint_seconds = 10;
  std::set<std::string> given;  ///< The flags that were typed. --resume takes the rest as saved.
};

struct merge_command : profile_output {
  std::vector<std::string> folders;
};

void run(const ncp_command& typed);
void run(const merge_command& command);

}  // namespace cli
