#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <filesystem>
#include <string>

#include "cli/program.hpp"

TEST_CASE("cheeger local finds a triangle by each method, and shows the sweep") {
  const test::program_folder program;
  const auto found = program.json("local --from a b.txt");
  CHECK(found["members"] == nlohmann::json::array({"a", "b", "c"}));
  CHECK(found["cut"] == 1);
  CHECK(found["volume"] == 7);
  CHECK(found["conductance"] == 1.0 / 7);
  CHECK(found["coherence"] == 7);
  REQUIRE(found["profile"].size() == 3);
  CHECK(found["profile"][1] == nlohmann::json{{"size", 2}, {"conductance", 0.5}});
  CHECK(program.json("local b.txt --from a --method heat") == found);
  CHECK(program.json("local b.txt --from b,a,b --method pagerank")["members"] == found["members"]);
  CHECK_HOLDS(program("local b.txt --from a"),
              "size  conductance\n         1  1\n         3  0.1429\n");
}

TEST_CASE("cheeger local shows sizes beyond its set, and takes one as a target") {
  const test::program_folder program;
  program("generate grid --shape 40x40 --out g.txt");
  const auto found = program.json("local g.txt --from 820");
  CHECK(found["size"] < 30);
  CHECK(found["profile"].back()["size"] > 700);
  const auto larger = program.json("local g.txt --from 820 --size 200");
  CHECK(larger["size"] >= 180);
  CHECK(larger["size"] <= 220);
  CHECK_HOLDS(program.run("local b.txt --from a --size 50").err, "the sweep ended at 3 nodes");
}

TEST_CASE("cheeger local improves by a flow that adds nodes, or by one that only drops them") {
  const test::program_folder program;
  program.write("g.txt", program.read("b.txt") + "x p\ny p\nz p\np q\nq r\nr s\ns q\nr x\ns y\n");
  const std::string pair = "local g.txt --from a,b --tolerance 1";
  const auto grown = program.json(pair + " --improve");
  CHECK(grown["start_conductance"] == 0.5);
  CHECK(grown["members"] == nlohmann::json::array({"a", "b", "c"}));
  CHECK(program.json(pair + " --improve-by local-flow") == grown);
  CHECK(program.json(pair + " --improve-by mqi")["members"] == nlohmann::json::array({"a", "b"}));
  CHECK_HOLDS(program.run("local g.txt --from a,b,c,q --tolerance 1 --improve").err,
              "does not hold every node");
}

TEST_CASE("cheeger local does not improve a set away from all of its seeds") {
  const test::program_folder program;
  program.write(
      "g.txt", program("generate clique --nodes 9") + "h\t0\nh\t1\nh\t2\nh\tc\na\tb\na\tc\nb\tc\n");
  const std::string query = "local g.txt --from h --size 4 --improve";
  CHECK(program.json(query)["members"] == nlohmann::json::array({"h", "c", "a", "b"}));
  CHECK_HOLDS(program.run(query).err, "the set is left unimproved");
}

TEST_CASE("cheeger local names the known group that matches best") {
  const test::program_folder program;
  program.write("teams.csv", "node,team\na,red\nb,red\nc,blue\nx,blue\ny,blue\nz,blue\n");
  const auto found = program.json("local b.txt --from a --groups teams.csv");
  CHECK(found["group"] == "red");
  CHECK(found["group_size"] == 2);
  CHECK(found["precision"] == 2.0 / 3);
  CHECK(found["recall"] == 1);
  CHECK(found["f1"] == 0.8);
  CHECK_HOLDS(program("local b.txt --from a --groups teams.csv"), "group        red\n");
  program.write("far.txt", "x y z\n");
  CHECK(program.json("local b.txt --from a --groups far.txt").at("group").is_null());
}

TEST_CASE("cheeger local draws its profile, even of a whole component") {
  const test::program_folder program;
  program.write("g.txt", program.read("b.txt") + "p q\n");
  CHECK(program.json("local g.txt --from p --plot p.svg")["conductance"] == 0);
  CHECK_HOLDS(program.read("p.svg"), "Local sweep profile of g.txt");
  CHECK(program("local g.txt --from p --plot -") == program.read("p.svg"));
}

TEST_CASE("cheeger local answers bad input with one line, and writes nothing") {
  const test::program_folder program;
  program.check_refuses("local b.txt --from a,q --plot p.svg", "b.txt: no node is named 'q'");
  program.check_refuses("local b.txt", "--from or --from-file is required");
  program.check_refuses("local b.txt --from a --method flow", "--method takes pagerank, heat");
  program.check_refuses("local b.txt --from a,b --size 1", "--size must be at least the 2 nodes");
  program.check_refuses("local b.txt --from a --time 2", "--time needs --method heat");
  program.check_refuses("local b.txt --from a --method heat --teleport 0.1", "--teleport needs");
  program.check_refuses("local b.txt --from a --plot r/p.svg", "r/p.svg: cannot write");
  program.check_refuses("local b.txt --from a,b,c,x,y,z", "conductance is undefined");
  CHECK_FALSE(std::filesystem::exists(program / "p.svg"));
  CHECK_HOLDS(program("local --help"), "--from-file");
}
