#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <filesystem>
#include <string>

#include "cli/program.hpp"

TEST_CASE("cheeger info describes the whole graph, from a file or a pipe") {
  const test::program_folder program;
  const auto info = program.json("info b.txt");
  CHECK(info["nodes"] == 6);
  CHECK(info["edges"] == 7);
  CHECK(info["total_weight"] == 7);
  CHECK(info["triangles"] == 2);
  CHECK(info["mean_distance"] == 1.8);
  CHECK(info["bridges"] == 1);
  CHECK(info["core_nodes"] == 3);
  CHECK(program.json("info - <b.txt") == info);
  CHECK_HOLDS(program("info b.txt"), "mean distance            1.8\n");

  program.write("w.csv", "From,To,Weight\n1,2,0.5\n2,1,2\n3,3,1\n");
  CHECK(program.json("info w.csv")["total_weight"] == 2.5);
  CHECK(program.json("info w.csv --unweighted")["total_weight"] == 1);
  CHECK(program.run("info w.csv").err ==
        "cheeger: read as edge list, weighted by column 'Weight'; dropped 1 self-loop; summed 1 "
        "repeated pair\n");
}

TEST_CASE("cheeger improve finds a triangle") {
  const test::program_folder program;
  const auto triangle = nlohmann::json::array({"a", "b", "c"});
  program.write("tail.txt", program.read("b.txt") + "x p\np q\nq x\nq y\nq z\n");
  const auto improved = program.json("improve tail.txt --set a,b,c,p");
  CHECK(improved["members"] == triangle);
  CHECK(improved["start_conductance"] == 1.0 / 3);
}

TEST_CASE("cheeger takes names that hold commas, in quotes or from a file") {
  const test::program_folder program;
  program.write("g.txt", "Doe, J.;007\n007;7\n7;Roe\n");
  program.write("set.txt", "\xEF\xBB\xBF\x44oe, J.\r\n\r\n007\r\n");
  const auto members = nlohmann::json::array({"Doe, J.", "007"});
  CHECK(program.json("improve g.txt --set '\"Doe, J.\", 007'")["members"] == members);
  CHECK(program.json("improve g.txt --set-file set.txt")["members"] == members);
  CHECK_HOLDS(program("improve g.txt --set-file set.txt"), "\"Doe, J.\",007\n");
}

TEST_CASE("cheeger whiskers lists the whiskers and writes the core") {
  const test::program_folder program;
  program.write("g.txt", "0 1\n0 2\n1 2\n2 3\n2 4\n3 4\n4 5\n5 6\n5 7\n");
  const auto found = program.json("whiskers g.txt --core-out core.txt --null 3");
  CHECK(found["bridges"] == 3);
  REQUIRE(found["whiskers"].size() == 1);
  CHECK(found["whiskers"][0]["members"] == nlohmann::json::array({"5", "6", "7"}));
  CHECK(found["whiskers"][0]["conductance"] == 0.2);
  CHECK(found["sizes"][0].contains("null_count"));
  CHECK(program.read("core.txt") == "0\t1\n0\t2\n1\t2\n2\t3\n2\t4\n3\t4\n");
  CHECK_HOLDS(program("whiskers g.txt --null 0"), "size  whiskers\n         3         1\n");
}

TEST_CASE("cheeger generate and rewire follow the seed, and keep the degrees") {
  const test::program_folder program;
  const std::string model = "generate forest-fire --nodes 200 --forward 0.3 --backward 0.2";
  CHECK(program(model + " --seed 0") == program(model + " --seed 0"));
  CHECK(program(model + " --seed 0") != program(model));
  program(model + " --out g.txt.gz");
  program("rewire g.txt.gz --out r.txt");
  CHECK(program("rewire g.txt.gz") == program.read("r.txt"));
  CHECK(program(model) != program.read("r.txt"));
  const auto before = program.json("info g.txt.gz");
  const auto after = program.json("info r.txt");
  CHECK(before["nodes"] == 200);
  for (const char* key : {"nodes", "edges", "median_degree", "greatest_degree"}) {
    CHECK(before[key] == after[key]);
  }
  program.write("star.txt", "0 1\n0 2\n0 3\n");
  CHECK_HOLDS(program.run("rewire star.txt").err, "rewiring moved no edge");
}

TEST_CASE("cheeger answers bad input with one line, and writes nothing") {
  const test::program_folder program;
  program.write("empty.txt", "");
  program.write("broken.txt", "1 2\n3\n");
  program.write("signed.txt", "1 2 1\n2 3 -1\n");
  program("rewire b.txt --out whole.gz");
  program.write("cut.gz", program.read("whole.gz").substr(0, 20));
  program.check_refuses("ncp gone.txt --out r", "gone.txt: cannot open: No such file");
  program.check_refuses("ncp empty.txt --out r", "empty.txt: the file is empty");
  program.check_refuses("ncp broken.txt --out r", "broken.txt, line 2: an edge needs two nodes");
  program.check_refuses("ncp signed.txt --out r",
                        "signed.txt, line 2: the weight '-1' is negative");
  program.check_refuses("ncp cut.gz --out r", "cut.gz: the gzip data is truncated");
  program.check_refuses("ncp gone.txt --out b.txt/r", "b.txt/r: cannot make this folder");
  program.check_refuses("ncp gone.txt --out b.txt", "b.txt: cannot make this folder");
  program.check_refuses("rewire gone.txt --out r/g.txt", "r/g.txt: cannot write");
  program.check_refuses("improve b.txt --set a,b,c,x,y,z", "conductance is undefined");
  program.check_refuses("ncp b.txt --out r --curves worst", "--curves takes best, connected");
  program.check_refuses("ncp b.txt --out r --null -1", "--null must be a whole number");
  program.check_refuses("ncp b.txt --out r --time nan", "--time must be a number");
  program.check_refuses("ncp b.txt --out r --time 1 --rounds 2", "excludes");
  program.check_refuses("ncp b.txt", "--out is required");
  program.check_refuses("generate forest-fire --forward 1", "forward");
  program.check_refuses("generate", "generate needs a model");
  program.check_refuses("profile", "profile");
  CHECK_FALSE(std::filesystem::exists(program / "r"));
}
