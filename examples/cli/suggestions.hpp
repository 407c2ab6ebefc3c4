// What to say about a mistyped command, model or flag. Only command_line.cpp includes this, since
// CLI11 is slow to compile.
#pragma once
#include <CLI/CLI.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "text.hpp"

namespace cli {

/// The fewest letters to add, drop, change, or swap with a neighbour, that turn a into b.
inline std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector table(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      std::size_t& edits = table[i][j] = i + j;
      if (i == 0 || j == 0) continue;
      edits = std::min({table[i - 1][j] + 1, table[i][j - 1] + 1,
                        table[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        edits = std::min(edits, table[i - 2][j - 2] + 1);
      }
    }
  }
  return table.back().back();
}

/// The nearest of the names that are a few edits from the word, or that start it or start with it.
/// Empty if there is none.
inline std::string similar_name(const std::string& word, const std::vector<std::string>& names) {
  std::string nearest;
  std::size_t least = std::string::npos;
  for (const std::string& name : names) {
    const std::size_t edits = edit_distance(word, name);
    const bool is_close = edits <= std::max<std::size_t>(1, word.size() / 4) ||
                          word.starts_with(name) || (word.size() > 2 && name.starts_with(word));
    if (is_close && edits < least) {
      nearest = name;
      least = edits;
    }
  }
  return nearest;
}

inline std::vector<std::string> subcommand_names(const CLI::App& app) {
  std::vector<std::string> names;
  for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
  return names;
}

/// A word that is like no name may be in a summary, as "profile" is in that of ncp.
[[noreturn]] inline void refuse_command(const CLI::App& app, const std::string& typed) {
  const std::string word = CLI::detail::to_lower(typed);
  const char* const kind = app.get_parent() == nullptr ? "command" : "model";
  std::string meant = similar_name(word, subcommand_names(app));
  for (const CLI::App* command : app.get_subcommands({})) {
    const std::string summary = CLI::detail::to_lower(command->get_description());
    if (meant.empty() && word.size() > 3 && summary.find(word) != std::string::npos) {
      meant = command->get_name();
    }
  }
  fail("there is no ", kind, ' ', cite(typed), "; ",
       meant.empty()
           ? concat("the ", kind, "s are ", CLI::detail::join(subcommand_names(app), ", "))
           : concat("did you mean ", meant, '?'));
}

[[noreturn]] inline void refuse_flag(const CLI::App& app, const std::string& typed) {
  const std::string flag = typed.substr(0, typed.find('='));
  std::vector<std::string> names;
  for (const CLI::Option* option : app.get_options()) {
    names.insert(names.end(), option->get_lnames().begin(), option->get_lnames().end());
  }
  const std::string meant = similar_name(CLI::detail::to_lower(flag.substr(2)), names);
  fail(app.get_name(), " has no option ", cite(flag), "; ",
       meant.empty() ? "see --help" : concat("did you mean --", meant, '?'));
}

/// After a failed parse, throws if a word was left over that should have been a command or a flag.
/// That comes before other complaints, such as a missing option, which it may have caused.
inline void refuse_unknown_word(const CLI::App& program) {
  for (const CLI::App* app = &program;;) {
    const std::vector<CLI::App*> chosen = app->get_subcommands();
    for (const std::string& word : app->remaining()) {
      if (word.starts_with("--") && word != "--") refuse_flag(*app, word);
      if (!word.starts_with('-') && chosen.empty() && !subcommand_names(*app).empty()) {
        refuse_command(*app, word);
      }
    }
    if (chosen.empty()) return;
    app = chosen.front();
  }
}

}  // namespace cli
