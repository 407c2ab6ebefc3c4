#include <doctest/doctest.h>

#include <cstddef>
#include <sstream>
#include <string>
#include <vector>

#include "cli/program.hpp"

namespace {

std::vector<std::string> commands_listed_in(const std::string& help) {
  std::istringstream lines(help.substr(help.find("Subcommands:\n")));
  std::vector<std::string> names;
  for (std::string line; std::getline(lines, line) && !line.empty();) {
    if (line.starts_with("  ")) std::istringstream(line) >> names.emplace_back();
  }
  return names;
}

}  // namespace

TEST_CASE("the help of each command and model ends with an example that runs") {
  const test::program_folder program;
  program(
      "generate planted --groups 4 --group-size 12 --inside 0.7 --between 0.05 --out given.txt "
      "--groups-out given.csv");
  program("ncp given.txt --out run1 --rounds 1 --no-report");
  program("ncp given.txt --out run2 --rounds 1 --no-report --seed 2");
  std::vector<std::string> commands = commands_listed_in(program("--help"));
  for (const std::string& model : commands_listed_in(program("generate --help"))) {
    commands.push_back("generate " + model);
  }
  REQUIRE(commands.size() >= 26);
  for (const std::string& command : commands) {
    CAPTURE(command);
    const std::string help = program(command + " --help");
    const std::string label = "Example: cheeger ";
    const std::size_t start = help.find(label + command + ' ');
    REQUIRE(start != std::string::npos);
    CHECK(help.find(label) == help.rfind(label));
    program.write("graph.txt", program.read("given.txt"));
    program.write("groups.csv", program.read("given.csv"));
    const std::string example = help.substr(start + label.size());
    program(example.substr(0, example.find('\n')));
  }
}

TEST_CASE("the help says what a round is, and gives the library's defaults") {
  const test::program_folder program;
  CHECK_HOLDS(program("ncp --help"), "1, 6 or 64 rounds. A round is one pass");
  CHECK_HOLDS(program("ncp --help"), "never give a higher curve");
  CHECK_HOLDS(program("fiedler --help"), "of the eigenvalue (default 0.001)");
  CHECK_HOLDS(program("score --help"), "Scores: ");
}

TEST_CASE("a mistyped command, model or flag is answered with the right one") {
  const test::program_folder program;
  program.check_refuses("npc b.txt --out r", "there is no command 'npc'; did you mean ncp?");
  program.check_refuses("profile b.txt", "did you mean ncp?");
  program.check_refuses("Whisker b.txt", "did you mean whiskers?");
  program.check_refuses("frobnicate", "the commands are info, ncp, merge");
  program.check_refuses("generate forestfire --nodes 9",
                        "there is no model 'forestfire'; did you mean forest-fire?");
  program.check_refuses("generate preferential-attachment", "did you mean preferential?");
  program.check_refuses("ncp b.txt --output r",
                        "ncp has no option '--output'; did you mean --out?");
  program.check_refuses("info --thraeds=2 b.txt", "did you mean --threads?");
  program.check_refuses("generate gnp --node 9", "did you mean --nodes?");
  program.check_refuses("info b.txt --zzz", "no option '--zzz'; see --help");
}

TEST_CASE("the limits of an option are printed as whole numbers") {
  const test::program_folder program;
  program.check_refuses("ncp b.txt --out r --time 0", "from 0.001 to 1000000000, not '0'");
  program.check_refuses("improve b.txt --set a --locality -1", "from 0 to 1000000000000,");
  program.check_refuses("local b.txt --from a --tolerance 0", "a finite number of at least");
}

TEST_CASE("the program spells the options in the library's errors as its flags") {
  const test::program_folder program;
  const auto check = [&](const std::string& text, const std::string& flags, const char* message) {
    program.write("g.txt", text);
    program.check_refuses("info g.txt " + flags, message);
  };
  check("1 2 1000000000\n", "", "pass --unweighted to ignore it, or --weighted if");
  check("a,b\nfrom,to\nc,d\n", "", "pass --header to skip the lines above, or --no-header if");
  check("a;b;1,250\n", "", "pass --decimal-comma,");
  check("a;b;1.250\n", "", "pass --decimal-point,");
  check("a b\n#c d\n", "", "pass --no-comments if");
  check("a \xE9\n", "", "set --encoding to");
  check("digraph g {\n", "", "with --format\n");
  check("1 2\n2 3\n", "--max-file-edges 1", "; --max-file-edges sets it");
  check("graph [ node [ id 1 ] ]", "--max-depth 1", "; --max-depth raises");
  check("a b\n", "--weight read_options::weight", "--weight 'read_options::weight' names no");
  program.write("g.txt", "graph [ ]");
  program.check_refuses("convert g.txt - --mutual", "pass --format edgelist\n");
  program.write("groups.txt", "a b\nb c\n");
  program.check_refuses("score b.txt --groups groups.txt",
                        "--groups-as pairs or --groups-as lines");
}

TEST_CASE("a model's errors name its flags, and no C++ function") {
  const test::program_folder program;
  program.check_refuses("generate forest-fire --forward 2",
                        "cheeger: --forward must be at least 0 and below 1, got 2");
  program.check_refuses("generate swiss-roll --neighbors 0",
                        "cheeger: --neighbors must be at least 1");
  program.check_refuses("generate planted --inside 2", "cheeger: --inside must be from 0 to 1");
  program.check_refuses("generate chung-lu --max-degree 1", "cheeger: --max-degree must be");
  program.check_refuses("generate path --nodes 9 --max-edges 7",
                        "cheeger: 9 vertices would pass the limit of 7 edges; --max-edges sets it");
  program.check_refuses("generate grid --shape 100000x10000", "cheeger: 1000000000 vertices would");
  program.check_refuses("convert b.txt - --project left --max-edges 1",
                        "--max-edges sets the limit");
  program.check_refuses("info gnm", "cheeger: gnm: cannot open");
}
