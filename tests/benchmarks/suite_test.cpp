// The benchmark suite's verifier, ranking and files.
#include <doctest/doctest.h>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "../../benchmarks/suite/ranking.hpp"
#include "../../benchmarks/suite/results.hpp"
#include "../../benchmarks/suite/sets_file.hpp"
#include "../../benchmarks/suite/verifier.hpp"

namespace {

/// The path 0-1-2-3, with these weights.
suite::any_graph suite_path(double a, double b, double c) {
  return cheeger::csr_graph<std::uint32_t, double>({0, 1, 3, 5, 6}, {1, 0, 2, 1, 3, 2},
                                                   {a, a, b, b, c, c});
}

suite::standing suite_row(const std::string& name, const std::vector<suite::counted_set>& sets) {
  return {.entrant = name, .seconds = 1, .best = suite::best_in_bins(sets)};
}

/// Of a graph on a, b and 7, with the node far outside it.
std::vector<suite::claim> suite_sets(const std::string& text) {
  cheeger::node_names names;
  for (const char* name : {"a", "b", "7", "far"}) names.push_back(name);
  return suite::read_sets({"sets", text}, names, 3);
}

}  // namespace

TEST_CASE("the suite recounts a set, and sizes it by its lesser side") {
  const auto counted =
      suite::verify(suite_path(1, 2, 8), {{{1, 0}}, {{3}}, {{0, 2, 3}}, {{0, 1, 2}}});
  const std::vector<suite::counted_set> expected{{2, 0.5}, {1, 1}, {1, 1}, {1, 1}};
  REQUIRE(counted.size() == expected.size());
  for (std::size_t i = 0; i < counted.size(); ++i) {
    CHECK(counted[i].size == expected[i].size);
    CHECK(counted[i].conductance == expected[i].conductance);
  }
  // The rest's volume is far below the rounding error of the whole.
  CHECK(suite::verify(suite_path(1e-15, 1e-15, 1e15), {{{2, 3}}})[0].conductance ==
        doctest::Approx(1.0 / 3));
}

TEST_CASE("the suite refuses a false claim") {
  const auto check = [](const suite::claim& set) {
    return suite::verify(suite_path(1, 2, 8), {set}).size();
  };
  CHECK(check({{0, 1}, 0.5, 2, 4}) == 1);
  CHECK_THROWS_WITH(check({{0, 1}, 0.4999}), "a set of 2 nodes has conductance 0.5, not 0.4999");
  const std::vector<suite::claim> wrong{
      {{0, 1}, 0.6}, {{0, 1}, NAN}, {{0, 1}, {}, 1}, {{0, 1}, {}, {}, 5}, {{0, 0}},
      {{4}},         {{}},          {{0, 1, 2, 3}}};
  for (const suite::claim& set : wrong) CHECK_THROWS_AS(check(set), suite::false_claim);
}

TEST_CASE("depth counts whole bins up to half of the graph, and a missed bin as conductance 1") {
  CHECK(suite::scored_bins(30) == std::vector{10, 11});
  CHECK(suite::scored_bins(29) == std::vector{10});
  CHECK(suite::scored_bins(6) == std::vector{0, 3, 4});
  std::vector table{suite_row("one bin", {{10, 0.1}}),
                    suite_row("both", {{11, 0.9}, {12, 0.4}, {13, 0.25}, {16, 0.001}}),
                    suite_row("poor second bin", {{10, 0.1}, {15, 0.64}}),
                    suite_row("false", {{10, 0.001}, {13, 0.001}})};
  table[3].fault = "lied";
  suite::rank_on_graph(table, 30);
  CHECK(table[0].depth == doctest::Approx(2));
  CHECK(table[1].depth == doctest::Approx(2));
  CHECK(table[2].depth == doctest::Approx(1.6));
  CHECK(table[0].missed == 1);
  CHECK(std::vector{table[0].rank, table[1].rank, table[2].rank, table[3].rank} ==
        std::vector<std::size_t>{2, 2, 1, 0});
  CHECK(suite::ranked_order(table) == std::vector<std::size_t>{2, 0, 1, 3});
}

TEST_CASE("a fault on one graph leaves an entrant unranked, and names stay text") {
  const std::vector<suite::heat> heats{
      {"=g", {{.entrant = "@a,<b>", .seconds = 1, .depth = 1}, {.entrant = "c"}}},
      {"h", {{.entrant = "@a,<b>", .seconds = 2, .depth = 4}, {.entrant = "c", .fault = "lied"}}}};
  const auto overall = suite::rank_overall(heats);
  const std::string csv = suite::ranking_csv(overall, heats, 9);
  CHECK(csv.find("\n,\"'@a,<b>\",1,2,0,3,,9,1\n,c,,,,,\"on h, lied\",9,1\n'=g,") !=
        std::string::npos);
  CHECK(cheeger::chart_svg(suite::depth_chart(overall)).find("@a,&lt;b&gt;") != std::string::npos);
}

TEST_CASE("a file of sets has names on lines, or JSON with claims") {
  const auto lines = suite_sets("7 far a\r\nfar\r\na b 7\r\n");
  REQUIRE(lines.size() == 1);
  CHECK(lines[0].members == std::vector<suite::vertex>{0, 2});
  const auto json = suite_sets(R"({"curve":"best/null1","members":["a"]})"
                               "\n\n"
                               R"({"cut":3,"members":["b",7]})");
  REQUIRE(json.size() == 1);
  CHECK(json[0].members == std::vector<suite::vertex>{1, 2});
  CHECK(json[0].cut == 3);
  for (const char* bad : {"a b x\n", "far\n", R"({"members":["x"]})", R"({"members":"a"})",
                          R"({"members":["a"]} b)", R"({"members":["a"],"cut":"1"})"}) {
    CHECK_THROWS_AS(suite_sets(bad), cheeger::io_error);
  }
}
