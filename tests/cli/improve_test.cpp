#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <string>

#include "cli/program.hpp"

namespace {

/// The clique a, b, c, d hangs by d-s on the clique s, ..., z.
std::string two_cliques_text(const std::string& weight) {
  std::string text = "d s" + weight + '\n';
  for (const std::string clique : {"abcd", "stuvwxyz"}) {
    for (const char u : clique) {
      for (const char v : clique) {
        if (u < v) text += std::string{u, ' ', v} + weight + '\n';
      }
    }
  }
  return text;
}

}  // namespace

TEST_CASE("cheeger improve adds nodes by flow, and only drops them by MQI") {
  const test::program_folder program;
  for (const std::string weight : {"", " 0.25"}) {
    program.write("g.txt", two_cliques_text(weight));
    const std::string improve = "improve g.txt --set a,b,c,z ";
    const auto subset = program.json(improve);
    CHECK(subset["members"] == nlohmann::json::array({"a", "b", "c"}));
    CHECK(subset["added"] == 0);
    CHECK(subset["dropped"] == 1);
    CHECK(program.json(improve + "--method mqi") == subset);
    CHECK(program.json(improve + "--method local-flow --locality 100") == subset);

    const auto grown = program.json(improve + "--method flow");
    CHECK(grown["members"] == nlohmann::json::array({"d", "a", "b", "c"}));
    CHECK(grown["added"] == 1);
    CHECK(grown["dropped"] == 1);
    CHECK(grown["cut"] == (weight.empty() ? 1 : 0.25));
    CHECK(grown["volume"] == (weight.empty() ? 13 : 3.25));
    CHECK(grown["conductance"] == 1.0 / 13);
    CHECK(program.json(improve + "--method local-flow") == grown);
  }
}

TEST_CASE("cheeger improve says when it works on the rest of the graph") {
  const test::program_folder program;
  for (const std::string method : {"mqi", "flow", "local-flow"}) {
    CHECK_HOLDS(program.run("improve b.txt --set a,b,c,x --method " + method).err,
                "the rest of the graph was improved");
    CHECK(program.run("improve b.txt --set a,b --method " + method).err.find("over half") ==
          std::string::npos);
  }
}

TEST_CASE("cheeger improve keeps a set with exactly half of the volume, in any unit") {
  const test::program_folder program;
  for (const std::string weight : {"1", "0.1", "0.7e-9"}) {
    std::string path;
    for (const char* edge : {"a b ", "b c ", "c d ", "d e ", "e f "}) path += edge + weight + '\n';
    program.write("g.txt", path);
    for (const std::string method : {"mqi", "flow"}) {
      CHECK_HOLDS(program("improve g.txt --set a,b,c --method " + method), " a,b,c\n");
    }
  }
}

TEST_CASE("cheeger improve says when the result is the larger side") {
  const test::program_folder program;
  program.write("g.txt", two_cliques_text(""));
  const auto done = program.run("improve g.txt --set w,x,y,z --method flow");
  CHECK_HOLDS(done.err, "the result has over half of the volume");
  CHECK_HOLDS(done.out, "s,t,u,v,w,x,y,z\n");
}

TEST_CASE("cheeger improve refuses a wrong method or locality") {
  const test::program_folder program;
  program.check_refuses("improve b.txt --set a --method heat", "takes mqi, flow, local-flow");
  program.check_refuses("improve b.txt --set a --locality 1", "needs --method local-flow");
  program.check_refuses("improve b.txt --set a --method local-flow --locality -1",
                        "--locality must be a number from 0");
}
