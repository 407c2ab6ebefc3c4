#include <cheeger/io/network.hpp>
#include <cheeger/support/mentioned_options.hpp>

#include <doctest/doctest.h>

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>

#include "io/network_text.hpp"

TEST_CASE("an io_error lists the options that it mentions, and never a user's text") {
  const auto spell = [](const cheeger::option_mention& option) {
    return '<' + std::string(option.value) + '>';
  };
  try {
    test::read_string("a b read_options::header\n", {.header = false});
    FAIL("the file was read");
  } catch (const cheeger::io_error& error) {
    const std::string cause =
        "input, line 1: the weight 'read_options::header' is not a plain number";
    CHECK(error.what() == cause + "; pass read_options::weighted = false to ignore weights");
    const auto mentions = cheeger::mentioned_options(error);
    REQUIRE(mentions.size() == 1);
    CHECK(mentions[0].name == "read_options::weighted");
    CHECK(mentions[0].value == "false");
    CHECK(cheeger::message_with_options(error, spell) ==
          cause + "; pass <false> to ignore weights");
  }
  const std::runtime_error other("read_options::header = true");
  CHECK(cheeger::mentioned_options(other).empty());
  CHECK(cheeger::message_with_options(other, spell) == other.what());
}

TEST_CASE("no string in the library names a flag of the program") {
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(CHEEGER_SOURCE_DIR "/include")) {
    if (!entry.is_regular_file()) continue;
    std::ifstream file(entry.path());
    for (std::string line; std::getline(file, line);) {
      // Inside a string, two dashes that start a word. CSS has var(--name) and --name: value.
      bool in_string = false;
      for (std::size_t i = 0; i + 3 < line.size(); ++i) {
        if (line[i] == '"' && (i == 0 || (line[i - 1] != '\\' && line[i - 1] != '\'')))
          in_string = !in_string;
        if (!in_string || line.compare(i + 1, 2, "--") != 0 || line[i + 3] < 'a' ||
            line[i + 3] > 'z')
          continue;
        const auto end = line.find_first_not_of("abcdefghijklmnopqrstuvwxyz-", i + 1);
        const bool is_css =
            line.substr(0, i + 1).ends_with("var(") || (end < line.size() && line[end] == ':');
        CHECK_MESSAGE(is_css, entry.path(), " has ", line);
      }
    }
  }
}
