#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <string>

#include "cli/program.hpp"

TEST_CASE("cheeger ncp draws a bound, alone too, and marks what it proves") {
  const test::program_folder program;
  CHECK_HOLDS(program("ncp b.txt --out r"),
              "bound: no set has a conductance below 0.142. At 3 sizes, the set that was found is "
              "proven optimal.");
  CHECK_HOLDS(program.read("r/profile.csv"), "\nbound,2,,,0.5\n");
  CHECK_HOLDS(program.read("r/sets.jsonl"), R"("optimal":true)");
  CHECK_HOLDS(program.read("r/ncp.svg"), "class='band'");

  program("generate grid --shape 6x6 --out g.txt");
  const auto finding = program.json("ncp g.txt --out r --curves bound --overwrite");
  CHECK(finding["curves"].empty());
  CHECK(finding["nodes"] == 36);
  CHECK(finding["bound"]["conductance"] > 0.03);
  CHECK(finding["bound"]["conductance"] < 0.1);
  CHECK(program.read("r/sets.jsonl").empty());
  CHECK_HOLDS(program("ncp g.txt --out r --curves bound"),
              "Profiled 36 nodes and 60 edges.\nbound");
  CHECK_FALSE(program.json("ncp g.txt --out r --curves best --effort fast").contains("bound"));
}

TEST_CASE("cheeger ncp plots known groups beside the profile") {
  const test::program_folder program;
  program.write("groups.txt", "a b\nx y z\n");
  const auto finding = program.json("ncp b.txt --out r --groups groups.txt --groups-as lines");
  CHECK(finding["curves"]["groups"]["size"] == 3);
  CHECK_HOLDS(program.read("r/profile.csv"), "\ngroups,2,2,4,0.5\ngroups,3,1,7,");
  program.check_refuses("ncp b.txt --out r --curves groups", "--curves");
}

TEST_CASE("a known group with over half of the volume is told apart from the rest") {
  const test::program_folder program;
  program.write("groups.txt", "a b c x\n");
  CHECK_HOLDS(program("ncp b.txt --out r --groups groups.txt"),
              "at 2 nodes. These are the nodes outside a known group of 4 nodes");
  program("merge b.txt r --out m");
  for (const std::string folder : {"r", "m"}) {
    CHECK_HOLDS(program.read(folder + "/sets.jsonl"),
                R"("complement":true,"optimal":true,"members":["y","z"])");
    CHECK_HOLDS(program.read(folder + "/report.html"), "The best known group has 4 of the 6 nodes");
  }
}

TEST_CASE("cheeger fiedler prints the cut and writes the vector") {
  const test::program_folder program;
  const auto found = program.json("fiedler b.txt --out v.csv");
  CHECK(found["converged"] == true);
  CHECK(found["eigenvalue"].get<double>() == doctest::Approx(0.2046663546));
  CHECK(found["cut"] == 1);
  CHECK(found["size"] == 3);
  CHECK(program.read("v.csv").starts_with("node,value,in_cut\n"));
  CHECK(program("fiedler b.txt --out -") == program.read("v.csv"));
  program.check_refuses("fiedler b.txt --tolerance 1", "--tolerance");
}
