// What cheeger local is told.
#pragma once
#include <cheeger/local/local_community.hpp>

#include <cstdint>
#include <optional>
#include <string>

#include "commands.hpp"

namespace cli {

enum class local_improver : std::uint8_t { local_flow, mqi };

struct local_command {
  input_arguments input;
  node_arguments from;
  group_arguments groups;
  cheeger::local_options options;
  bool improve = false;
  std::optional<local_improver> improver;  ///< To name one is to ask for it.
  std::optional<std::string> plot;
  bool json = false;
};

void run(const local_command& command);

}  // namespace cli
