// What cheeger score is told.
#pragma once
#include <cheeger/scores/set_scores.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "commands.hpp"

namespace cli {

struct score_command {
  input_arguments input;
  group_arguments groups;
  std::optional<std::string> out;
  std::vector<cheeger::score_field> scores;  ///< None for the default.
  std::optional<cheeger::score_field> sort;
  std::size_t threads = 0;
  bool json = false;
};

void run(const score_command& command);

}  // namespace cli
