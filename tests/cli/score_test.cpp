#include <doctest/doctest.h>

#include <string>

#include "cli/program.hpp"

TEST_CASE("score prints a table, and the scores of the grouping") {
  const test::program_folder program;
  program.write("g.csv", "node,group\na,left\nb,left\nc,left\nz,lone\n");
  CHECK(program("score b.txt --groups g.csv") ==
        "size  cut  conductance  internal_density  pieces  coherence  group\n"
        "   3    1       0.1429                 1       1          7  left\n"
        "   1    2            1                 -       1          -  lone\n"
        "\n"
        "groups             2\n"
        "nodes in groups    4\n"
        "nodes in no group  2\n"
        "groups overlap     no\n"
        "modularity         0.09184\n"
        "coverage           0.4286\n");
}

TEST_CASE("score leaves out of its JSON what is undefined") {
  const test::program_folder program;
  program.write("w.txt", "a b 3\na c 1\nb c 1\nc x 0.5\nx y 1\nx z 1\ny z 1\n");
  program.write("g.txt", "a b c\na b c x y z\n");
  const auto told = program.json("score w.txt --groups g.txt");
  CHECK(told.at("overlap") == true);
  CHECK(!told.contains("modularity"));
  const auto& groups = told.at("groups");
  CHECK(groups.at(0).at("group") == "1");
  CHECK(groups.at(0).at("conductance") == 1.0 / 13);
  CHECK(groups.at(0).at("edges_inside") == 5);
  CHECK(groups.at(1).at("cohesiveness") == 1.0 / 13);
  for (const char* key : {"conductance", "separability", "coherence"}) {
    CHECK(!groups.at(1).contains(key));
  }
}

TEST_CASE("score writes chosen scores as CSV, the best first, with labels that stay text") {
  const test::program_folder program;
  program.write("g.csv", "node,group\nz,=1+1\na,\"p, q\"\ny,\"p, q\"\nb,@near\nc,@near\n");
  const auto csv = [&](const std::string& sort) {
    return program("score b.txt --groups g.csv --scores size,Internal-Density -o - --sort " + sort);
  };
  CHECK(csv("cut") == "group,size,internal_density\n'=1+1,1,\n'@near,2,1\n\"p, q\",2,0\n");
  CHECK(csv("coherence") == "group,size,internal_density\n'@near,2,1\n\"p, q\",2,0\n'=1+1,1,\n");
  CHECK(program("score b.txt --groups g.csv --out s.csv").starts_with("groups  "));
  CHECK(program.read("s.csv") == program("score b.txt --groups g.csv --scores all --out -"));
}

TEST_CASE("score refuses what it cannot do, and keeps the files that were there") {
  const test::program_folder program;
  program.write("g.txt", "a b c\nx y w\n");
  program.write("s.csv", "earlier");
  program.check_refuses("score b.txt", "--groups is required");
  program.check_refuses("score b.txt --groups ''", "--groups needs a file");
  program.check_refuses("score b.txt --groups g.txt --out s.csv", "no node named 'w'");
  program.check_refuses("score b.txt --groups g.txt --out ./g.txt", "would replace");
  program.check_refuses("score b.txt --groups g.txt --sort best", "--sort takes size, ");
  program.check_refuses("score b.txt --groups g.txt --json --out -", "cannot both print");
  CHECK(program.read("s.csv") == "earlier");
}
