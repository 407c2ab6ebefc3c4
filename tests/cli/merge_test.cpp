#include <cheeger/io/profile_folder.hpp>
#include <cheeger/io/read_graph.hpp>
#include <cheeger/support/detail/require.hpp>

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <variant>
#include <vector>

#include "cli/program.hpp"

namespace {

/// Two ranks on this machine, through shared memory. MPI keeps memory until the end on purpose.
constexpr const char* on_two_ranks =
    "ASAN_OPTIONS=detect_leaks=0 timeout 200 mpirun --quiet --allow-run-as-root --oversubscribe "
    "--bind-to none --host localhost:2 --mca pml ob1 --mca btl self,vader --mca oob_tcp_if_include "
    "lo ";

nlohmann::json saved_run_in(const test::program_folder& program, const std::string& folder) {
  return nlohmann::json::parse(program.read(folder + "/run.json"));
}

void check_same_data(const test::program_folder& program, const std::string& a,
                     const std::string& b) {
  for (const std::string file : {"/profile.csv", "/sets.jsonl", "/null_sets.jsonl"}) {
    CHECK((program.read(a + file) == program.read(b + file)));
  }
}

}  // namespace

TEST_CASE("two ranks write exactly the merge of two shards") {
  const test::program_folder program;
  // Its sets take more than one piece of a message.
  program("generate forest-fire --nodes 200 --out g.txt");
  const std::string search = "ncp g.txt --rounds 2 --no-report ";
  program(search + "--shard 1/2 --out s/1");
  program(search + "--shard 2/2 --out s/2");
  const test::outcome half = program.run("merge g.txt s/2 --out m");
  CHECK_HOLDS(half.err, "shard 1 of 2 is missing");
  CHECK_HOLDS(program.read("m/report.html"), "<dt>Caution</dt><dd>Shard 1 of 2 is missing");
  CHECK(saved_run_in(program, "m")["missing_shards"] == nlohmann::json::array({"1/2"}));
  CHECK(program.json("merge g.txt m s/1 s/1 --out m")["rounds"] == 2);
  CHECK(saved_run_in(program, "m")["missing_shards"].empty());
  CHECK(program.list("m").contains("report.html"));
  CHECK_HOLDS(program.read("m/profile.csv"), "\nbound,");

  const test::outcome ranks =
      program.shell(on_two_ranks + ("-n 2 \"$cheeger\" " + search) + "--out r --json");
  REQUIRE_MESSAGE(ranks.status == 0, ranks.err);
  CHECK(nlohmann::json::parse(ranks.out)["rounds"] == 2);
  check_same_data(program, "m", "r");
}

TEST_CASE("one failing rank ends all with one line, and ranks never overwrite one another") {
  const test::program_folder program;
  const std::string rank = " -n 1 \"$cheeger\" ncp --out r --time 100 ";
  program.write("tree.txt", "1 2\n2 3\n");
  const test::outcome failed =
      program.shell(on_two_ranks + rank + "b.txt --core :" + rank + "tree.txt --core");
  CHECK(failed.status == 1);
  CHECK_HOLDS(failed.err, "cheeger: rank 1: the graph has no cycle");
  CHECK(failed.err.find("no cycle") == failed.err.rfind("no cycle"));
  CHECK_FALSE(std::filesystem::exists(program / "r/run.json"));

  const std::string launched = "OMPI_COMM_WORLD_SIZE=2 OMPI_COMM_WORLD_RANK=";
  CHECK(program.shell(launched + "1 \"$cheeger\" info b.txt").out.empty());
  CHECK_HOLDS(program.shell(launched + "0 \"$cheeger\" info b.txt").err, "the first works alone");
  const test::outcome alone =
      program.shell("cp \"$cheeger\" plain && " + launched + "0 ./plain ncp b.txt --out r");
  CHECK(alone.status == 1);
  CHECK_HOLDS(alone.err, "built without MPI");
}

TEST_CASE("cheeger merge refuses what does not belong together, or is damaged") {
  const test::program_folder program;
  const std::string search = "ncp b.txt --no-report --effort fast --out ";
  program(search + "half --shard 1/2");
  program(search + "third --shard 1/3");
  program(search + "core --core");
  program.write("other.txt", program.read("b.txt") + "a z\n");
  program.check_refuses("merge other.txt half --out m", "half: it is of a different graph");
  program.check_refuses("merge b.txt half core --out m", "core is a profile of the core");
  program.check_refuses("merge b.txt half third --out m", "in 2 shards, and third from one in 3");
  program.check_refuses("merge b.txt half --out half/ --no-sets", "would remove the sets");
  program.check_refuses("merge b.txt . --out m", "holds no saved profile");
  program.check_refuses("ncp b.txt --out m --shard 0/2", "I from 1 to N");
  program.check_refuses("ncp b.txt --out m --resume half --shard 2/2", "half is shard 1/2");

  const std::string null_sets = program.read("half/null_sets.jsonl");
  program.write("half/null_sets.jsonl", null_sets.substr(0, null_sets.find('\n') + 1));
  program.check_refuses("merge b.txt half --out m", "null_sets.jsonl: it has 1 of the");
  program.write("half/null_sets.jsonl", R"({"curve":"best/null1","size":1,"gaps":"z"})");
  program.check_refuses("merge b.txt half --out m", "null_sets.jsonl, line 1: its gaps are not");
  program.write("half/null_sets.jsonl", null_sets);
  const std::string sets = program.read("half/sets.jsonl");
  program.write("half/sets.jsonl", sets.substr(0, sets.find('\n') + 1));
  program.check_refuses("merge b.txt half --out m", "it is cut short");
  std::filesystem::remove(program / "half/sets.jsonl");
  program.check_refuses("merge b.txt half --out m", "saved without its sets");
  program.write("half/run.json", R"({"format":"cheeger-profile","format_version":3})");
  program.check_refuses("merge b.txt half --out m", "its format is version 3");
  CHECK_FALSE(std::filesystem::exists(program / "m"));
}

TEST_CASE("without null_sets.jsonl a profile opens without its copies, and resuming makes them") {
  const test::program_folder program;
  program("ncp b.txt --out r --no-report --null 2");
  std::filesystem::copy(program / "r", program / "part");
  std::filesystem::remove(program / "part/null_sets.jsonl");
  CHECK_HOLDS(program.run("merge b.txt part part --out m").err, "rewired copies left out: 2");
  CHECK(program.read("m/sets.jsonl") == program.read("r/sets.jsonl"));
  CHECK_FALSE(program.list("m").contains("null_sets.jsonl"));
  CHECK(program.run("merge b.txt part r --out both").err.find("left out") == std::string::npos);
  check_same_data(program, "both", "r");
  program("ncp b.txt --resume part --out part --no-report");
  check_same_data(program, "part", "r");
}

TEST_CASE("a profile that was saved in version 1 still opens, with its nodes in any order") {
  const test::program_folder program;
  const std::string sample = "'" CHEEGER_SOURCE_DIR "/tests/cli/saved_version_1'";
  program.write("turned.txt", "z y\nz x\ny x\nx c\nc b\nc a\nb a\n");
  for (const std::string file : {"b.txt ", "turned.txt "}) {
    const auto finding =
        program.json(cheeger::detail::concat("merge ", file, sample, " --out m --overwrite"));
    CHECK(finding["curves"]["best"]["conductance"] == 1.0 / 7);
    CHECK(finding["rounds"] == 2);
    CHECK(finding["missing_shards"] == nlohmann::json::array({"1/2"}));
  }
  CHECK(saved_run_in(program, "m")["nulls"] == 0);  // The same seed rewires this file otherwise.
}

TEST_CASE("a weighted null of the first release is kept as saved, and a resumed run adds its own") {
  const test::program_folder program;
  std::filesystem::copy(CHEEGER_SOURCE_DIR "/tests/cli/saved_weighted", program / "old");
  const std::string saved = program.read("old/sets.jsonl");
  CHECK_HOLDS(program.run("merge old/graph.txt old --out m").err,
              "without keeping the nodes' strengths");
  CHECK(program.read("m/sets.jsonl") == saved.substr(0, saved.find(R"({"curve":"best/null1")")));
  const auto network = cheeger::read_graph(program / "old/graph.txt");
  const auto members_in = [&](const std::string& folder) {
    std::vector<std::vector<std::uint32_t>> members;
    const auto record =
        cheeger::load_profile(std::get<1>(network.graph), network.names, program / folder);
    for (const auto& set : record.result.at(cheeger::curve::best, 1))
      members.push_back(set.members);
    return members;
  };
  CHECK(members_in("m") == members_in("old"));
  const std::string saved_null = program.read("m/null_sets.jsonl");
  CHECK(program.read("m/profile.csv") == program.read("old/profile.csv"));
  CHECK_FALSE(program.json("merge old/graph.txt m old --out m")["curves"]["best"].contains(
      "null_conductance"));

  for (int again = 0; again < 2; ++again) {
    program("ncp old/graph.txt --resume old --out old");
    CHECK_HOLDS(program.read("old/null_sets.jsonl"),
                (saved_null + R"({"curve":"best/null2")").c_str());
    const auto run = saved_run_in(program, "old");
    CHECK(run["nulls"] == 2);
    CHECK(run["finished"] == true);
    CHECK(run["searched"][2]["rounds"] == run["searched"][0]["rounds"]);
  }
}

TEST_CASE("a killed search leaves the earlier result, and a checkpoint to resume") {
  const test::program_folder program;
  program("ncp b.txt --out r --no-report --seed 2 --rounds 1 --null 0");
  const std::string earlier = program.read("r/run.json");
  const test::outcome killed = program.shell(
      "\"$cheeger\" ncp b.txt --out r --rounds 1000000000 --null 0 --checkpoint 0.001 & "
      "while [ ! -e r/checkpoint.jsonl ] && kill -0 $!; do sleep 0.02; done; kill -9 $!; wait $!");
  CHECK(killed.status == 137);
  CHECK(program.read("r/run.json") == earlier);
  const std::string checkpoint = program.read("r/checkpoint.jsonl");
  const auto run = nlohmann::json::parse(checkpoint.substr(0, checkpoint.find('\n')));
  CHECK(run["finished"] == false);

  const test::outcome resumed = program.run("ncp b.txt --resume r --out r --time 0.05 --no-report");
  CHECK_HOLDS(resumed.err, "an unfinished search");
  CHECK_FALSE(program.list("r").contains("checkpoint.jsonl"));
  const std::size_t rounds = saved_run_in(program, "r")["rounds"];
  CHECK(rounds >= run["rounds"]);
  CHECK(program.json("ncp b.txt --resume r --out r --rounds 3 --no-report")["rounds"] ==
        rounds + 3);
}
