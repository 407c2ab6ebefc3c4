// The library, at its defaults, gives and saves what the program does.
#include <cheeger/extern_templates.hpp>
#include <cheeger/io/profile_folder.hpp>
#include <cheeger/io/read_graph.hpp>
#include <cheeger/profile/analyze_profile.hpp>

#include <doctest/doctest.h>

#include <string>
#include <variant>

#include "cli/program.hpp"

TEST_CASE("one call gives what cheeger ncp gives, and save_profile loses nothing") {
  const test::program_folder program;
  program("generate forest-fire --nodes 60 --out g.txt");
  program("ncp g.txt --out program --no-report");
  const auto network = cheeger::read_graph(program / "g.txt");
  const auto& g = std::get<0>(network.graph);
  const auto& names = network.names;
  cheeger::save_profile(g, names, {{.nulls = 1}, cheeger::analyze_profile(g)}, program / "library");
  for (const std::string file : {"/profile.csv", "/sets.jsonl", "/null_sets.jsonl", "/run.json"}) {
    CHECK((program.read("library" + file) == program.read("program" + file)));
  }

  auto next =
      cheeger::plan_resume(cheeger::load_profile(g, names, program / "library"), {.rounds = 1});
  const auto earlier = next;
  next.result = cheeger::analyze_profile(g, next.options, {.saved = next.result});
  cheeger::save_profile(g, names, next, program / "library");
  CHECK_THROWS_AS(cheeger::save_profile(g, names, earlier, program / "library"), cheeger::io_error);
  CHECK(cheeger::load_profile(g, names, program / "library").result.rounds == 7);
}
