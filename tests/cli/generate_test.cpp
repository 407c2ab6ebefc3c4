#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <initializer_list>
#include <string>
#include <utility>

#include "cli/program.hpp"

TEST_CASE("cheeger generate passes each model its parameters") {
  const test::program_folder program;
  for (const auto& [model, edges] : std::initializer_list<std::pair<std::string, std::ptrdiff_t>>{
           {"forest-fire --nodes 9 --forward 0 --backward 0", 8},
           {"preferential --nodes 10 --links 3", 24},
           {"copying --nodes 10 --links 3 --beta 0.5", 24},
           {"hierarchical --levels 2", 66},
           {"gnm --nodes 10 --edges 40", 40},
           {"gnp --nodes 10 --probability 1", 45},
           {"path --nodes 7", 6},
           {"cycle --nodes 7", 7},
           {"clique --nodes 7", 21},
           {"grid --shape 3x4x2", 46},
           {"grid --shape 3X4 --periodic", 24},
           {"swiss-roll --nodes 6 --neighbors 5", 15},
           {"planted --groups 3 --group-size 4 --inside 1 --between 0", 18}}) {
    const std::string text = program("generate " + model);
    INFO(text);
    CHECK(std::count(text.begin(), text.end(), '\n') == edges);
  }
  for (const std::string model :
       {"geometric --nodes 99 --links 5 --radius 0.3 --alpha 2.5",
        "chung-lu --nodes 99 --exponent 3 --mean-degree 3 --max-degree 9"}) {
    CHECK(program("generate " + model) == program("generate " + model + " --seed 1"));
    CHECK(program("generate " + model) != program("generate " + model + " --seed 2"));
  }
}

TEST_CASE("cheeger generate chung-lu keeps the names in its file") {
  const test::program_folder program;
  program.write("w.csv", "node,weight\nAnn,10\nBo,10\nCy,0\n");
  const auto drawn = program.run("generate chung-lu --weights w.csv");
  CHECK(drawn.out == "source\ttarget\nAnn\tBo\n");
  CHECK_HOLDS(drawn.err, "leaves out 1 isolated node");
  const std::string like = program("generate chung-lu --like b.txt");
  REQUIRE(like.starts_with("source\ttarget\n"));
  CHECK(like.find_first_not_of("abcxyz\t\n", like.find('\n')) == std::string::npos);
  CHECK(std::count(like.begin(), like.end(), '\n') > 1);
}

TEST_CASE("cheeger generate planted writes groups that go with its edge list") {
  const test::program_folder program;
  program("generate planted --groups 2 --group-size 2 --inside 1 --groups-out groups.csv");
  CHECK(program.read("groups.csv") == "node,group\n0,1\n1,1\n2,2\n3,2\n");
  const auto sparse =
      program.run("generate planted --inside 0.03 --between 0 --out g.txt --groups-out groups.csv");
  CHECK_HOLDS(sparse.err, "isolated nodes");
  program("tree g.txt --groups groups.csv --out tree");
}

TEST_CASE("cheeger generate refuses bad parameters, and writes nothing") {
  const test::program_folder program;
  program.check_refuses("generate clique --nodes 1000000 --out g.txt", "100000000");
  program.check_refuses("generate path --nodes 9 --max-edges 7 --out g.txt", "limit of 7 edges");
  program.check_refuses("generate preferential --links 0 --out g.txt", "links");
  program.check_refuses("generate gnp --probability 2 --out g.txt", "probability");
  program.check_refuses("generate grid --shape 10x --out g.txt", "as in 100x100");
  program.check_refuses("generate chung-lu --like b.txt --nodes 5 --out g.txt", "excludes");
  program.check_refuses("generate planted --out g.txt --groups-out ./g.txt", "a file of its own");
  program.check_refuses("generate planted --out g.txt --groups-out no/g.txt", "cannot write");
  program.check_refuses("generate", "swiss-roll");
  CHECK_FALSE(std::filesystem::exists(program / "g.txt"));
  CHECK_HOLDS(program("generate grid --help"), "(default 100x100)");
}
