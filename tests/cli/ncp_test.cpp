#include <cheeger/io/profile_folder.hpp>
#include <cheeger/io/read_graph.hpp>
#include <cheeger/measures/conductance.hpp>

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <cstdint>
#include <filesystem>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <variant>
#include <vector>

#include "cli/program.hpp"

TEST_CASE("cheeger ncp prints the finding and saves sets that recount") {
  const test::program_folder program;
  program("generate forest-fire --nodes 150 --out g.txt");
  CHECK_HOLDS(program("ncp g.txt --out deep/r --effort fast"),
              "After rewiring, the least at that size is 0.");
  CHECK(program.list("deep/r") == std::set<std::string>{".cheeger-files", "ncp.svg",
                                                        "null_sets.jsonl", "profile.csv",
                                                        "report.html", "run.json", "sets.jsonl"});
  CHECK_HOLDS(program.read("deep/r/ncp.svg"), "g.txt");

  const auto network = cheeger::read_graph(program / "g.txt");
  const cheeger::node_lookup lookup(network.names);
  std::set<std::string> curves;
  std::istringstream lines(program.read("deep/r/sets.jsonl"));
  for (std::string line; std::getline(lines, line);) {
    const auto point = nlohmann::json::parse(line);
    const std::string curve = point["curve"];
    curves.insert(curve);
    std::vector<std::uint32_t> members;
    for (const auto& name : point["members"]) members.push_back(lookup.at(name.get<std::string>()));
    const auto set = cheeger::measure(std::get<0>(network.graph), members);
    CHECK(point["cut"] == set.cut);
    CHECK(point["conductance"] == set.conductance);
    const std::string row =
        cheeger::detail::concat('\n', curve, ',', set.size(), ',', set.cut, ',', set.volume, ',');
    CHECK(program.read("deep/r/profile.csv").find(row) != std::string::npos);
  }
  CHECK(curves == std::set<std::string>{"best", "connected"});

  program("ncp g.txt --out one --effort fast --threads 1");
  program("ncp g.txt --out seven --effort fast --threads 7");
  for (const std::string file : {"/profile.csv", "/sets.jsonl", "/null_sets.jsonl", "/run.json"}) {
    CHECK(program.read("one" + file) == program.read("seven" + file));
  }
}

TEST_CASE("cheeger ncp records the run, and leaves no file of an earlier one") {
  const test::program_folder program;
  program.write("g.txt", program.read("b.txt") + "p q\n");
  const test::outcome first = program.run("ncp g.txt --out r");
  CHECK_HOLDS(first.out, "best: the least conductance is 0.143, at 3 nodes");
  CHECK_HOLDS(first.err, "largest component, which leaves out 2 nodes");

  const auto finding = program.json(
      "ncp g.txt --out r --curves flow --rounds 2 --seed 5 --null 0 --no-sets --no-report "
      "--overwrite");
  CHECK(finding["curves"]["flow"]["conductance"] == 1.0 / 7);
  CHECK(program.list("r") == std::set<std::string>{".cheeger-files", "profile.csv", "run.json"});
  const auto run = nlohmann::json::parse(program.read("r/run.json"));
  CHECK(run["format_version"] == 2);
  CHECK(run["graph"]["nodes"] == 8);
  CHECK(run["profiled"]["nodes"] == 6);
  CHECK(run["options"]["curves"] == nlohmann::json::array({"flow"}));
  CHECK(run["seed"] == 5);
  CHECK(run["rounds"] == 2);
}

TEST_CASE("cheeger ncp leaves earlier results whole when it fails") {
  const test::program_folder program;
  program("ncp b.txt --out r");
  const std::string table = program.read("r/profile.csv");
  program.write("tree.txt", "1 2\n2 3\n");
  program.check_refuses("ncp tree.txt --out r --core --overwrite", "core");

  // The table fits under this limit on a file's size, and the sets do not.
  program("generate forest-fire --nodes 300 --out g.txt");
  const test::outcome full = program.shell(
      "trap '' XFSZ; ulimit -f 16; \"$cheeger\" ncp g.txt --out r --null 0 --curves best --effort "
      "fast --overwrite");
  CHECK(full.status == 1);
  CHECK_HOLDS(full.err, "r/sets.jsonl: cannot write");
  CHECK(program.read("r/profile.csv") == table);
  CHECK(program.list("r").size() == 7);
}

TEST_CASE("Ctrl-C makes cheeger ncp write the rounds that it finished") {
  const test::program_folder program;
  const std::string search = "ncp b.txt --null 0 --threads 1";
  // A busy machine may not have finished a round when the signal comes.
  test::outcome stopped;
  for (int seconds = 1; seconds < 30 && !std::filesystem::exists(program / "r/run.json");
       seconds *= 3) {
    stopped = program.shell(cheeger::detail::concat("\"$cheeger\" ", search,
                                                    " --out r --time 200 & sleep ", seconds,
                                                    "; kill -INT $!; wait $!"));
  }
  CHECK(stopped.status == 130);
  CHECK_HOLDS(stopped.err, "writing the profile found so far");
  const auto run = nlohmann::json::parse(program.read("r/run.json"));
  CHECK(run["stopped"] == true);
  program(search + " --out again --rounds " + run["rounds"].dump());
  CHECK(program.read("r/sets.jsonl") == program.read("again/sets.jsonl"));
}

TEST_CASE("a weighted profile says so, and its null keeps the strengths") {
  const test::program_folder program;
  std::string text;
  std::map<std::string, double> strengths;
  for (int u = 0; u < 40; ++u) {
    for (const int step : {1, 3, 7, 5, 10, 15}) {
      const int v = (u + step) % 40;
      const int weight = 1 << (u * step % 9);
      text += cheeger::detail::concat(u, ' ', v, ' ', weight, '\n');
      for (const int end : {u, v}) strengths[std::to_string(end)] += weight;
    }
  }
  program.write("w.txt", text);
  CHECK_HOLDS(program("ncp w.txt --out r --effort fast"),
              "240 weighted edges in 1 round. Cuts and");
  CHECK_HOLDS(program.read("r/report.html"), "cuts and volumes are sums of weights");
  // No two weights are in one class unless they are equal, so the strengths stay exactly.
  const auto network = cheeger::read_graph(program / "w.txt");
  const auto saved =
      cheeger::load_profile(std::get<1>(network.graph), network.names, program / "r");
  CHECK(saved.corrected_sets == 0);
  REQUIRE(saved.result.nulls == 1);
  for (const auto& found : saved.result.curves) {
    for (const auto& set : found.points) {
      double volume = 0;
      for (const auto u : set.members) volume += strengths.at(std::string(network.names[u]));
      CHECK(set.volume == volume);
    }
  }
}

TEST_CASE("--time ends the bound too") {
  const test::program_folder program;
  program("generate forest-fire --nodes 300 --out g.txt");
  CHECK(program.json(
            "ncp g.txt --out r --curves bound --no-report")["bound"]["eigenvalue_at_least"] > 0);
  // The time is over once the graph has come.
  const test::outcome late = program.shell(
      "(cat g.txt; yes '# more than a pipe holds' | head -n 20000; sleep 0.1) | \"$cheeger\" ncp - "
      "--out r --curves bound --no-report --time 0.05 --json");
  CHECK(nlohmann::json::parse(late.out)["bound"]["eigenvalue_at_least"].is_null());
}
