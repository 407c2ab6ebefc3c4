#include <doctest/doctest.h>

#include <string>

#include "cli/program.hpp"

namespace {

/// The run fails with one line beside the notes of what it read, and changes no file.
void check_runs_out(const test::program_folder& program, const std::string& limit,
                    const std::string& arguments, const char* message) {
  CAPTURE(arguments);
  const auto before = program.list(".");
  const test::outcome done = program.shell(limit + "; \"$cheeger\" " + arguments);
  CHECK(done.status == 1);
  CHECK_HOLDS(done.err.substr(done.err.rfind('\n', done.err.size() - 2) + 1), message);
  CHECK(program.read("kept.txt") == "earlier");
  CHECK(program.list(".") == before);
}

}  // namespace

TEST_CASE("a full disk is one line, and leaves earlier output as it was") {
  const test::program_folder program;
  program("generate cycle --nodes 1000 -o g.txt");
  program.write("kept.txt", "earlier");
  for (const char* command : {"generate path --nodes 1000 -o", "rewire g.txt -o", "convert g.txt",
                              "whiskers g.txt --core-out", "local g.txt --from 1 --plot"}) {
    check_runs_out(program, "ulimit -f 2", std::string(command) + " kept.txt",
                   "kept.txt: cannot write: File too large");
  }
#ifdef __linux__
  for (const char* command : {"info g.txt", "rewire g.txt", "whiskers g.txt --json"}) {
    check_runs_out(program, "exec >/dev/full", command, "standard output: cannot write");
  }
#endif
}
