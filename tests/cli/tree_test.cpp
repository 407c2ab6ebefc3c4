#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <filesystem>
#include <set>
#include <string>

#include "cli/program.hpp"

TEST_CASE("cheeger tree prints the finding and saves the tree") {
  const test::program_folder program;
  const std::string finding = program("tree b.txt --out deep/r --null 2");
  CHECK_HOLDS(finding,
              "Built the exact tree of 6 nodes and 7 edges.\nThe mean distance is 1.8. The mean "
              "clustering coefficient is 0.778, and ");
  CHECK_HOLDS(finding, "The best cut of the tree has 2 communities, and modularity 0.3571.");
  CHECK_HOLDS(finding, "too few sizes of community to fit");
  CHECK_HOLDS(finding, "On average, 2 rewired copies");
  std::set<std::string> files{".cheeger-files", "communities.csv", "linkage.csv", "removals.csv",
                              "summary.json",   "tree.nwk",        "sizes.svg",   "strahler.svg",
                              "tree.svg",       "report.html"};
  CHECK(program.list("deep/r") == files);
  const std::string removals = program.read("deep/r/removals.csv");
  CHECK(removals.starts_with("source,target,betweenness\nc,x,9\n"));
  CHECK(std::ranges::count(removals, '\n') == 8);
  const auto summary = nlohmann::json::parse(program.read("deep/r/summary.json"));
  CHECK(summary["format_version"] == 1);
  CHECK(summary["strahler_branches"] == nlohmann::json{6, 2, 1});
  CHECK(summary["community_sizes"]["fit"].is_null());
  CHECK(summary["nulls"].size() == 2);
  CHECK(summary.at("agreement").is_null());

  CHECK(program.json("tree b.txt --out deep/r --null 2 --no-report --threads 3") == summary);
  std::erase_if(files, [](const std::string& name) {
    return name.ends_with(".svg") || name == "report.html";
  });
  CHECK(program.list("deep/r") == files);
}

TEST_CASE("cheeger tree reads weights as strengths or as lengths") {
  const test::program_folder program;
  program.write("w.txt", "0 1 5\n1 2 1\n2 3 2\n0 3 3\n");
  program("tree w.txt --out r --no-report --cut 2");
  CHECK(program.read("r/communities.csv") == "node,community,leader\n0,1,1\n1,1,1\n2,2,1\n3,1,0\n");
  const auto summary = program.json("tree w.txt --out r --no-report --cut 2 --lengths");
  CHECK(program.read("r/removals.csv").starts_with("source,target,betweenness\n2,3,3\n0,1,4\n"));
  CHECK(summary["communities"][0]["size"] == 2);
}

TEST_CASE("of repeated lengths the least counts") {
  const test::program_folder program;
  const std::string rest = "b c 1\nc d 1\na d 1.5\nd e 1\n";
  program.write("once.txt", "a b 1\n" + rest);
  program.write("thrice.txt", "a b 4\nb a 1\na b 1\n" + rest);
  CHECK_HOLDS(program("tree once.txt --out once --lengths"), "Weights are lengths");
  CHECK_HOLDS(program.run("tree thrice.txt --out thrice --lengths").err,
              "kept the least length of 2");
  CHECK(program.read("once/summary.json") == program.read("thrice/summary.json"));
  CHECK(program("convert thrice.txt - --lengths") == program("convert once.txt -"));
  program.write("m.mtx",
                "%%MatrixMarket matrix coordinate real general\n2 2 3\n1 2 1\n1 2 3\n2 1 4\n");
  CHECK_HOLDS(program("convert m.mtx - --lengths"), "1\t2\t1\n");
}

TEST_CASE("the tables of a tree read back, with names that a spreadsheet would run") {
  const test::program_folder program;
  program.write("h.csv", "source,target\n@ann,@bob\n@bob,@cy\n@cy,@ann\n@cy,=1+1\n=1+1,node\n");
  program("tree h.csv --out r --no-report");
  CHECK_HOLDS(program.read("r/communities.csv"), "\n'@ann,");
  CHECK(program.json("score h.csv --groups r/communities.csv")["nodes_in_groups"] == 5);
  CHECK(program.json("improve r/removals.csv --set @ann")["members"][0] == "@ann");
  CHECK(program.json("improve h.csv --set \"'@ann\"")["members"][0] == "@ann");
  program("convert h.csv again.CSV");
  CHECK(program.read("again.CSV").starts_with("source,target\n'@ann,'@bob\n"));
  CHECK(program("convert again.CSV -") == program("convert h.csv -"));
}

TEST_CASE("cheeger tree --sample is marked as approximate in every output") {
  const test::program_folder program;
  program("generate forest-fire --nodes 400 --out g.txt");
  CHECK_HOLDS(program("tree g.txt --out r --sample 8 --fit-range 2-40"), "an approximate tree");
  for (const std::string& name : program.list("r")) {
    if (name == ".cheeger-files") continue;
    CAPTURE(name);
    CHECK(program.read("r/" + name).find("pproximate") != std::string::npos);
  }
  const auto summary = nlohmann::json::parse(program.read("r/summary.json"));
  CHECK(summary["approximate"] == true);
  CHECK(summary["community_sizes"]["fit"]["range"] == nlohmann::json{2, 40});
  CHECK(summary["drainage_areas"]["fit"]["range"] == nlohmann::json{3, 79});
}

TEST_CASE("cheeger tree colours the tree by known groups") {
  const test::program_folder program;
  program.write("sides.csv", "name,side\na,Left & co\nb,Left & co\ny,Right\nz,right\n");
  CHECK_HOLDS(program.run("tree b.txt --out r --groups sides.csv").err, "'Right' and 'right' are");
  CHECK_HOLDS(program.read("r/tree.svg"), "Left &amp; co");
}

TEST_CASE("cheeger tree measures how its cut agrees with known groups") {
  const test::program_folder program;
  program.write("groups.txt", "a b c\nx y z\n");
  const std::string told = "F1 1 and normalised mutual information 1,";
  CHECK_HOLDS(program("tree b.txt --out r --groups groups.txt"), told.c_str());
  CHECK_HOLDS(program.read("r/report.html"), told.c_str());
  const auto summary = program.json("tree b.txt --out r --groups groups.txt --cut 1");
  CHECK(summary["agreement"]["f1"] == doctest::Approx(2.0 / 3));
  CHECK(summary["agreement"]["nmi"] == doctest::Approx(0));
  CHECK(nlohmann::json::parse(program.read("r/summary.json")) == summary);
}

TEST_CASE("cheeger tree refuses bad requests before it writes") {
  const test::program_folder program;
  program.write("three.txt", "0 1\n2 3\n4 5\n");
  program.write("groups.txt", "a b c\nx y q\n");
  program.check_refuses("tree three.txt --out r --cut 2", "the graph has 3 components");
  program.check_refuses("tree b.txt --out r --cut 7", "the graph has 6 nodes");
  program.check_refuses("tree b.txt --out r --cut 0", "--cut takes a number of groups or best");
  program.check_refuses("tree b.txt --out r --fit-range 9", "as in 2-200");
  program.check_refuses("tree b.txt --out r --lengths", "--lengths needs weights");
  program.check_refuses("tree b.txt --out r --groups groups.txt",
                        "line 2: the graph has no node named 'q'");
  program.check_refuses("tree - --out r --groups - <b.txt", "cannot both come");
  program.check_refuses("tree missing.txt --out b.txt/r", "cannot make this folder");
  CHECK_FALSE(std::filesystem::exists(program / "r"));
}

TEST_CASE("cheeger tree warns of hours of work, and Ctrl-C leaves earlier files alone") {
  const test::program_folder program;
  program("tree b.txt --out r --no-report");
  const auto files = program.list("r");
  const std::string removals = program.read("r/removals.csv");
  program("generate forest-fire --nodes 3000 --out g.txt");
  const auto stopped = program.shell(
      "\"$cheeger\" tree g.txt --out r --null 10000 --overwrite --threads 1 2>notes & "
      "for i in $(seq 200); do sleep 0.1; grep -q hours notes && break; done; kill -INT $!; wait "
      "$!");
  CHECK(stopped.status == 130);
  CHECK_HOLDS(program.read("notes"), "hours; --sample");
  CHECK_HOLDS(program.read("notes"), "nothing was written");
  CHECK(program.list("r") == files);
  CHECK(program.read("r/removals.csv") == removals);
}
