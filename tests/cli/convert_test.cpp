#include <doctest/doctest.h>

#include <filesystem>
#include <string>

#include "cli/program.hpp"

TEST_CASE("cheeger convert keeps names and weights, in the whole graph or its largest component") {
  const test::program_folder program;
  program.write("g.csv", "x,y,1\n\"Doe, J.\",007,0.5\n007,7,2\n");
  const std::string header = "source\ttarget\tweight\n";
  const std::string largest = "\"Doe, J.\"\t007\t0.5\n007\t7\t2\n";
  program("convert g.csv g.txt.gz");
  CHECK(program("convert g.txt.gz -") == header + "x\ty\t1\n" + largest);
  CHECK_HOLDS(program.run("convert g.csv g.csv --largest-component").err, "leaves out 2 nodes");
  CHECK(program.read("g.csv") == "source,target,weight\n\"Doe, J.\",007,0.5\n007,7,2\n");
}

TEST_CASE("cheeger convert projects onto either column") {
  const test::program_folder program;
  program.write("bands.txt", "1 1\n2 1\n1 2\n2 2\n3 2\n4 9\n");
  const auto left = program.run("convert bands.txt - --project left --counts");
  CHECK(left.out == "1\t2\t2\n1\t3\t1\n2\t3\t1\n");
  CHECK_HOLDS(left.err, "leaves out 1 isolated node");
  CHECK(program("convert bands.txt - --project right") == "source\ttarget\n1\t2\n");
  program.check_refuses("convert bands.txt - --project left --max-edges 2", "limit of 2 edges");
}

TEST_CASE("cheeger convert finds mutual contacts, without messages to over 50") {
  const test::program_folder program;
  std::string log = "from,to,time\nb,a,1\nc,a,2\na,b,3\na,c,4\n";
  for (int i = 0; i < 49; ++i) log += "a,p" + std::to_string(i) + ",4\n";
  program.write("fifty.csv", log);
  program.write("more.csv", log + "a,q,4\n");
  const std::string both = "source\ttarget\nb\ta\na\tc\n";
  CHECK(program("convert fifty.csv - --mutual") == both);
  const auto fewer = program.run("convert more.csv - --mutual");
  CHECK(fewer.out == "source\ttarget\nb\ta\n");
  CHECK_HOLDS(fewer.err, "left out 1 message to more than 50 recipients");
  CHECK_HOLDS(fewer.err, "the same 'time' for one message");
  CHECK(program("convert more.csv - --mutual --max-recipients 51") == both);
  CHECK(program("convert more.csv - --mutual --row-per-message") == both);
}

TEST_CASE("cheeger convert leaves the output as it was on any error") {
  const test::program_folder program;
  program.write("out.txt", "earlier");
  program.write("timed.txt", "1 2 7\n2 1 8\n");
  program.check_refuses("convert b.txt out.txt --mutual", "no two people wrote to each other");
  program.check_refuses("convert timed.txt out.txt --mutual", "--message-column");
  program.check_refuses("convert timed.txt out.txt --project left", "the result has no edge");
  program.check_refuses("convert b.txt out.txt --project up", "--project takes left, right");
  program.check_refuses("convert b.txt out.txt --counts", "requires --project");
  program.check_refuses("convert b.txt out.txt --mutual --project left", "excludes");
  program.check_refuses("convert b.txt out.gml", "promises GML");
  CHECK(program.read("out.txt") == "earlier");
  CHECK_FALSE(std::filesystem::exists(program / "out.gml"));
}
