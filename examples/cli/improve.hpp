// What cheeger improve is told.
#pragma once

#include <cstdint>
#include <optional>

#include "commands.hpp"

namespace cli {

enum class improve_method : std::uint8_t { mqi, flow, local_flow };

struct improve_command {
  input_arguments input;
  node_arguments set;
  improve_method method = improve_method::mqi;
  std::optional<double> locality;
  bool json = false;
};

void run(const improve_command& command);

}  // namespace cli
