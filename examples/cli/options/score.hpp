// The options of cheeger score.
#pragma once
#include <cheeger/scores/set_scores.hpp>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "../arguments.hpp"
#include "../score.hpp"

namespace cli {

inline std::vector<std::string_view> score_names() {
  std::vector<std::string_view> names(cheeger::score_fields.size());
  std::ranges::transform(cheeger::score_fields, names.begin(), &cheeger::score_field::name);
  return names;
}

inline cheeger::score_field choose_score(std::string_view flag, std::string word) {
  std::ranges::replace(word, '-', '_');
  return cheeger::score_fields.at(choose(flag, CLI::detail::trim_copy(word), score_names()));
}

inline void add_options(CLI::App& app, score_command& command) {
  add_groups(app, command.groups, "to score")->required();
  add_value(app, "--scores", "LIST|all",
            "The scores to give, from the list below, with commas between (default: a few in the "
            "table, and all in CSV or JSON)",
            [&](const std::string& list) {
              if (CLI::detail::to_lower(list) == "all") {
                command.scores.assign(cheeger::score_fields.begin(), cheeger::score_fields.end());
                return;
              }
              for (const std::string& word : CLI::detail::split(list, ',')) {
                command.scores.push_back(choose_score("--scores", word));
              }
            });
  add_value(app, "--sort", "SCORE", "Sort the groups by this score, with the best first",
            [&](const std::string& word) { command.sort = choose_score("--sort", word); });
  add_value(app, "-o,--out", "FILE", "Write the scores to this file as CSV; - prints them",
            [&](const std::string& path) { command.out = path; });
  add_threads(app, command.threads);
  add_json(app, command.json);
  add_input(app, command.input);
  app.footer("Scores: " + CLI::detail::join(score_names(), ", "));
}

}  // namespace cli
