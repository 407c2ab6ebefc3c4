#include <doctest/doctest.h>

#include <string>

#include "cli/program.hpp"

TEST_CASE("cheeger convert writes by extension, and says what a format loses") {
  const test::program_folder program;
  program.write("g.graph", "4 1\n2\n1\n\n\n");
  CHECK(program.run("convert g.graph g.mtx.gz").err == "cheeger: read as METIS, unweighted\n");
  CHECK(program("convert g.mtx.gz - --to metis") == program.read("g.graph"));
  CHECK(program.json("info - --format metis <g.graph")["nodes"] == 4);
  CHECK_HOLDS(program.run("convert g.graph g.txt").err, "leaves out 2 isolated nodes");
  CHECK_HOLDS(program.run("convert b.txt b.mtx").err, "loses the names");
  program("convert b.txt b.graphml");
  CHECK(program("convert b.graphml -") == program("convert b.txt -"));
  program.write("w.txt", "1 2 0.5\n");
  program.check_refuses("convert w.txt - --to metis", "whole numbers");
  program.check_refuses("info g.mtx.gz --max-bytes 20", "--max-bytes raises");
  program.check_refuses("info g.graph --max-nodes 3", "past the limit of 3");
}

TEST_CASE("cheeger convert projects the formats that declare two kinds of node") {
  const test::program_folder program;
  program.write("out.k", "% bip unweighted\n1 1\n2 1\n");
  program.write("p.net", "*Vertices 3 2\n1 a\n2 b\n*Edges\n1 3\n2 3\n");
  program.write("q.net", "*Vertices 3\n*Edges\n1 3\n2 3\n");
  CHECK(program("convert out.k - --project left") == "source\ttarget\n1\t2\n");
  CHECK(program("convert p.net - --project left") == "source\ttarget\na\tb\n");
  program.check_refuses("convert q.net - --project left", "two kinds of node");
}

TEST_CASE("memberships go into GraphML, and come back as groups") {
  const test::program_folder program;
  program("tree b.txt --out t --graphml --no-report");
  CHECK_HOLDS(program.run("tree t/graph.graphml --out u --groups community").err,
              "2 known groups with 6 members, from the node attribute");
  program.check_refuses("tree t/graph.graphml --out u --groups club", "attribute 'club'");
  program("ncp b.txt --out n --graphml --no-report --effort fast");
  CHECK_HOLDS(program.run("tree n/graph.graphml --out u --groups best_3").err, "2 known groups");
}
