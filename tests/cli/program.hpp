// Runs the cheeger program as a user does: from a shell, in a folder of files.
#pragma once
#include <doctest/doctest.h>
#include <nlohmann/json.hpp>
#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>
#include <string>
#include <string_view>

#include "io/scratch_folder.hpp"

/// Checks that a text holds a part, and shows the text if it does not.
#define CHECK_HOLDS(text, part) \
  CHECK(doctest::String(std::string(text).c_str()) == doctest::Contains(part))

namespace test {

struct outcome {
  int status = 0;
  std::string out;
  std::string err;
};

/// The folder starts with b.txt: the triangles a, b, c and x, y, z, and the bridge c-x.
class program_folder : public scratch_folder {
 public:
  program_folder() { write("b.txt", "a b\na c\nb c\nc x\nx y\nx z\ny z\n"); }

  /// In the script, "$cheeger" is the program.
  [[nodiscard]] outcome shell(const std::string& script) const {
    const std::string command = "cd '" + (*this / ".").string() +
                                "' && cheeger='" CHEEGER_PROGRAM "' && (" + script +
                                ") >stdout 2>stderr";
    // NOLINTNEXTLINE(cert-env33-c, bugprone-command-processor): pipes and signals are under test.
    const int status = std::system(command.c_str());
    return {WEXITSTATUS(status), read("stdout"), read("stderr")};
  }

  [[nodiscard]] outcome run(const std::string& arguments) const {
    return shell("\"$cheeger\" " + arguments);
  }

  /// Standard output of a run that must succeed.
  std::string operator()(const std::string& arguments) const {
    const outcome done = run(arguments);
    REQUIRE_MESSAGE(done.status == 0, arguments, ": ", done.err);
    return done.out;
  }

  [[nodiscard]] nlohmann::json json(const std::string& arguments) const {
    return nlohmann::json::parse((*this)(arguments + " --json"));
  }

  void check_refuses(const std::string& arguments, const char* message) const {
    CAPTURE(arguments);
    const outcome done = run(arguments);
    CHECK(done.status == 1);
    CHECK(done.out.empty());
    CHECK_HOLDS(done.err, message);
    const int notes = done.err.starts_with("cheeger: read as ") ? 1 : 0;
    CHECK(std::count(done.err.begin(), done.err.end(), '\n') == notes + 1);
  }
};

}  // namespace test
