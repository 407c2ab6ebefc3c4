// No command may lose a file: an input, a user's own, or a result that took more work.
#include <cheeger/support/detail/require.hpp>

#include <doctest/doctest.h>

#include <filesystem>
#include <map>
#include <set>
#include <string>

#include "cli/program.hpp"

namespace {

/// Every file below the folder, but for those that catch the program's words.
std::map<std::string, std::string> all_files(const test::program_folder& program) {
  std::map<std::string, std::string> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(program / "")) {
    const std::string name = entry.path().lexically_relative(program / "").string();
    if (name == "stdout" || name == "stderr") continue;
    files[name] = entry.is_regular_file() ? program.read(name) : "";
  }
  return files;
}

void check_changes_nothing(const test::program_folder& program, const std::string& arguments,
                           const char* message) {
  const auto before = all_files(program);
  program.check_refuses(arguments, message);
  CHECK_MESSAGE((all_files(program) == before), arguments);
}

/// Starts a search without end in r, and waits for its first checkpoint. $! is its process.
constexpr const char* endless_search =
    "\"$cheeger\" ncp b.txt --out r --rounds 1000000000 --checkpoint 0.001 2>/dev/null & "
    "while [ ! -e r/checkpoint.jsonl ] && kill -0 $!; do sleep 0.02; done; ";

}  // namespace

TEST_CASE("no output replaces a file that is being read, by any path, link or redirection") {
  const test::program_folder program;
  program.write("g.txt", "a b c\nx y z\n");
  program.write("seeds.txt", "a\n");
  program.write("degrees.txt", "1\n2\n2\n1\n");
  std::filesystem::create_symlink("b.txt", program / "soft");
  std::filesystem::create_hard_link(program / "b.txt", program / "hard");
  program("tree b.txt --out e --no-report");
  for (const char* arguments : {
           "fiedler b.txt --out b.txt",
           "fiedler b.txt --out e/../b.txt",
           "fiedler soft --out hard",
           "local b.txt --from a --plot soft",
           "local b.txt --from-file seeds.txt --plot seeds.txt",
           "local b.txt --from a --groups g.txt --plot g.txt",
           "whiskers b.txt --core-out b.txt",
           "rewire b.txt --out b.txt",
           "rewire /dev/stdin --out b.txt <b.txt",
           "rewire b.txt >>b.txt",
           "convert b.txt - >>b.txt",
           "generate chung-lu --like b.txt --out b.txt",
           "generate chung-lu --weights degrees.txt --out degrees.txt",
           "tree b.txt --groups e/communities.csv --out e --overwrite",
           "tree e/removals.csv --out e --overwrite",
           "score - --groups g.txt --out b.txt <b.txt",
           "score b.txt --groups - --out g.txt <g.txt",
       }) {
    check_changes_nothing(program, arguments, "is being read");
  }
}

TEST_CASE("output that is sent to the file of standard output is added to it") {
  const test::program_folder program;
  program.write("log.txt", "earlier\n");
  program("generate path --nodes 3 --out /dev/stdout >>log.txt");
  CHECK(program.read("log.txt") == "earlier\n0\t1\n1\t2\n");
  program.check_refuses("generate planted --groups-out both.txt >both.txt", "a file of its own");
  program.check_refuses("generate planted --groups-out two.txt --out ./two.txt",
                        "a file of its own");
}

TEST_CASE("a graph that has the name of an output stays in the folder") {
  for (const std::string command : {"ncp", "tree"}) {
    const test::program_folder program;
    program("convert b.txt graph.graphml");
    program(command + " b.txt --out r --graphml");
    for (const std::string folder : {".", "r"}) {
      const std::string graph = folder + "/graph.graphml";
      const std::string text = program.read(graph);
      const std::string arguments = cheeger::detail::concat(command, ' ', graph, " --out ", folder);
      check_changes_nothing(program, arguments + " --graphml --overwrite", "is being read");
      program(arguments);
      program(cheeger::detail::concat(command, " b.txt --out ", folder));
      CHECK(program.read(graph) == text);
    }
  }
}

TEST_CASE("a user's own files in the folder are neither replaced nor removed") {
  const test::program_folder program;
  std::filesystem::create_directory(program / "f");
  for (const char* name : {"f/report.html", "f/summary.json", "f/checkpoint-1-of-2.jsonl"}) {
    program.write(name, "mine");
  }
  check_changes_nothing(program, "ncp b.txt --out f --overwrite", "f/report.html: cheeger did not");
  check_changes_nothing(program, "tree b.txt --out f --no-report",
                        "f/summary.json: cheeger did not");
  for (int run = 0; run < 2; ++run) program("ncp b.txt --out f --no-report");
  for (const char* name : {"f/report.html", "f/summary.json", "f/checkpoint-1-of-2.jsonl"}) {
    CHECK(program.read(name) == "mine");
  }

  program("ncp b.txt --out r");
  const std::string edited = program.read("r/ncp.svg") + "<!-- for the paper -->";
  program.write("r/ncp.svg", edited);
  check_changes_nothing(program, "ncp b.txt --out r", "changed since");
  program("ncp b.txt --out r --no-report");
  CHECK(program.read("r/ncp.svg") == edited);
  CHECK_FALSE(program.list("r").contains("report.html"));
}

TEST_CASE("a result without its list of files is known by how they open") {
  for (const std::string command : {"ncp", "tree"}) {
    const test::program_folder program;
    const std::string run = command + " b.txt --out r ";
    program(run + "--graphml");
    std::filesystem::remove(program / "r/.cheeger-files");
    program(run + "--graphml");
    std::filesystem::remove(program / "r/.cheeger-files");
    program.write("r/report.html", "mine");
    program("convert b.txt r/graph.graphml");
    program(run + "--no-report");
    CHECK(program.read("r/report.html") == "mine");
    CHECK(program.list("r").contains("graph.graphml"));
  }
}

TEST_CASE("a result is replaced only by as much work on the same graph, or under --overwrite") {
  const test::program_folder program;
  program.write("other.txt", program.read("b.txt") + "a z\n");
  program("ncp b.txt --out r --rounds 3 --no-report");
  program("ncp b.txt --out small --rounds 2 --no-report");
  for (const auto& [arguments, message] : std::map<std::string, const char*>{
           {"ncp b.txt --effort fast", "r holds a profile of 3 rounds"},
           {"ncp b.txt --time 100", "pass --overwrite to replace it"},
           {"ncp b.txt --curves bound", "--resume r"},
           {"ncp b.txt --curves best", "the curve connected"},
           {"ncp b.txt --null 0", "more rewired copies"},
           {"ncp b.txt --core", "more than the core"},
           {"ncp b.txt --shard 1/2 --effort deep", "a shard cannot replace"},
           {"ncp other.txt", "another graph"},
           {"merge b.txt small", "of 3 rounds"},
           {"tree b.txt", "r holds a profile;"}}) {
    check_changes_nothing(program, arguments + " --out r", message);
  }
  program("ncp b.txt --out r --rounds 3 --seed 2 --no-report");
  program("ncp b.txt --out r --resume small --rounds 1 --no-report");

  program("tree b.txt --out r --null 2 --no-report --overwrite");
  CHECK_FALSE(program.list("r").contains("sets.jsonl"));
  check_changes_nothing(program, "ncp b.txt --out r", "r holds a tree;");
  check_changes_nothing(program, "tree other.txt --out r --null 2", "a tree of another graph");
  check_changes_nothing(program, "tree b.txt --out r", "more rewired copies");
  check_changes_nothing(program, "tree b.txt --out r --null 2 --sample 2", "a more exact tree");

  program("ncp b.txt --out s --shard 1/2 --no-report");
  check_changes_nothing(program, "ncp b.txt --out s --shard 2/2", "s holds shard 1/2");
}

TEST_CASE("a run in progress keeps others out, and a killed one leaves only its checkpoint") {
  const test::program_folder program;
  const test::outcome second = program.shell(
      std::string(endless_search) +
      "\"$cheeger\" ncp b.txt --out r --shard 2/2 --overwrite; echo $?; kill -9 $!; wait $!");
  CHECK(second.out == "1\n");
  CHECK_HOLDS(second.err, "r holds a run that is in progress");

  program.write("r/.cheeger-draft-7", "half of a file");
  const std::string checkpoint = program.read("r/checkpoint.jsonl");
  program.check_refuses("ncp b.txt --out r --effort deep", "holds the checkpoint");
  program.check_refuses("tree b.txt --out r", "--resume r");
  CHECK(program.read("r/checkpoint.jsonl") == checkpoint);
  CHECK(program.list("r") == std::set<std::string>{"checkpoint.jsonl"});
  program("ncp b.txt --out r --overwrite --no-report");
  CHECK_FALSE(program.list("r").contains("checkpoint.jsonl"));
}

TEST_CASE("an interrupted rerun leaves the fuller result, and a checkpoint") {
  const test::program_folder program;
  program("ncp b.txt --out r --no-report");
  const std::string earlier = program.read("r/sets.jsonl");
  const test::outcome stopped =
      program.shell(std::string(endless_search) + "kill -TERM $!; wait $!");
  CHECK(stopped.status == 130);
  CHECK(program.read("r/sets.jsonl") == earlier);
  CHECK(program.list("r").contains("checkpoint.jsonl"));
}
