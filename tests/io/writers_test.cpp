#include <cheeger/io/detail/saved/fingerprint.hpp>
#include <cheeger/io/detail/saved/vertex_gaps.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/io/saved_profile.hpp>
#include <cheeger/io/write_graph.hpp>
#include <cheeger/support/random.hpp>

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <cstdint>
#include <limits>
#include <numeric>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "io/network_text.hpp"
#include "support/graphs.hpp"

namespace {

std::vector<std::string> awkward_names() {
  return {"source", "target", "a b",    " x",        "#tag",
          "%",      "\"",     "a,b",    "a;b",       "a|b",
          "a\tb",   "a\nb",   "\r",     "007",       "7",
          "Zoë",    "=1+1",   "a\\b",   "from",      "to",
          "1,5",    "[[x",    "weight", "*vertices", std::string(200'000, 'x')};
}

cheeger::node_names names_from(const std::vector<std::string>& list, std::size_t count) {
  cheeger::node_names names;
  for (std::size_t u = 0; u < count; ++u) names.push_back(list.at(u));
  return names;
}

std::string fingerprint_of(const std::string& text) {
  const auto network = test::read_string(text);
  return std::visit([&](const auto& g) { return cheeger::detail::fingerprint(g, network.names); },
                    network.graph);
}

}  // namespace

TEST_CASE("node_lookup finds every name and no other") {
  const auto names = cheeger::node_names::numbered(1000);
  const cheeger::node_lookup lookup(names);
  for (std::uint32_t u = 0; u < 1000; ++u) CHECK(lookup.at(std::to_string(u)) == u);
  CHECK_FALSE(lookup.find("007"));
  CHECK_THROWS_WITH_AS((void)lookup.at("1000"), "no node is named '1000'", std::out_of_range);
  CHECK(names.select(std::vector{7, 3})[1] == "3");
}

TEST_CASE_TEMPLATE("a written edge list reads back with any names", Model, CHEEGER_GRAPH_MODELS) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    auto list = awkward_names();
    list.back().resize(seed == 0 ? list.back().size() : 20);
    if (seed > 0) cheeger::random_stream(seed).shuffle(list);
    const auto edges =
        test::random_edges<typename Model::weight>({.min_vertices = seed == 0 ? list.size() : 2,
                                                    .max_vertices = list.size(),
                                                    .connected = true,
                                                    .seed = seed});
    const Model model(edges);
    cheeger::network written{test::make_csr(edges), names_from(list, edges.vertices), {}};
    if (cheeger::weighted_graph<decltype(model.graph)>) {
      written.graph = test::make_csr<std::uint32_t, double>(edges);
    }
    std::ostringstream out;
    CHECK(cheeger::write_edge_list(out, model.graph, written.names) == 0);
    CHECK(test::reading_of(out.str()) == test::network_text(written));
  }
}

TEST_CASE("numbered graphs are written without a header, unless they would be ambiguous") {
  std::ostringstream out;
  CHECK(cheeger::write_edge_list(out, test::make_csr({4, {{0, 1}, {1, 2}}})) == 1);
  CHECK(out.str() == "0\t1\n1\t2\n");
  for (const char* text :
       {"from to\n4 5\n6 7\n7 8\n8 9\n9 6\n6 8\n", "from to weight\n1 2 1e9\n2 3 2e9\n"}) {
    const auto network = test::read_string(text);
    std::ostringstream again;
    std::visit([&](const auto& g) { cheeger::write_edge_list(again, g, network.names); },
               network.graph);
    CHECK(test::reading_of(again.str()) == test::network_text(network));
  }
  CHECK_THROWS_AS(cheeger::write_edge_list(out, test::make_csr(test::barbell()), {}),
                  std::invalid_argument);
}

TEST_CASE("a fingerprint follows names, edges and weights, but not their order") {
  const std::string path = fingerprint_of("a b\nb c\nc d\n");
  CHECK(path.size() == 16);
  CHECK(fingerprint_of("d,c\nb,a\nc,b\n") == path);
  std::set<std::string> all{path};
  for (const char* other : {"a c\nc b\nb d\n", "a b\nb c\nc e\n", "a b\nb c\nc d\ne e\n",
                            "a b 2\nb c\nc d\n", "a b\nb c\nc d 2\n", "a b\nb c\nc d\nd a\n"}) {
    CHECK(all.insert(fingerprint_of(other)).second);
  }
}

TEST_CASE("a saved profile holds each point in the table and in the sets") {
  const auto list = awkward_names();
  cheeger::profile_result<std::uint32_t, double> result;
  result.curves = {{cheeger::curve::best, 0, {}}, {cheeger::curve::flow, 2, {}}};
  std::vector<std::uint32_t> all(list.size());
  std::iota(all.begin(), all.end(), 0U);
  result.curves[0].points.offer({{all, 0.1, 0.8, 0.125}, 3});
  result.curves[1].points.offer({{{2}, 4, 4, 1}, 1});

  std::ostringstream table;
  cheeger::write_profile_table(table, result);
  CHECK(table.str() ==
        "curve,size,cut,volume,conductance\nbest,25,0.1,0.8,0.125\nflow/null2,1,4,4,1\n");

  std::stringstream sets;
  cheeger::write_profile_sets(sets, result, names_from(list, list.size()));
  std::string line;
  std::getline(sets, line);
  CHECK(nlohmann::json::parse(line)["members"].get<std::vector<std::string>>() == list);
  CHECK(nlohmann::json::parse(line)["pieces"] == 3);
  CHECK_FALSE(std::getline(sets, line));
  CHECK_THROWS_AS(cheeger::write_profile_sets(sets, result, names_from(list, 3)),
                  std::out_of_range);

  std::ostringstream null_sets;
  cheeger::write_null_sets(null_sets, result);
  CHECK(null_sets.str() == R"({"curve":"flow/null2","size":1,"cut":4,"volume":4,"conductance":1,)"
                           R"("pieces":1,"gaps":"c"})"
                           "\n");
}

TEST_CASE("vertex numbers come back from their gaps, and damaged gaps are refused") {
  using cheeger::detail::parse_gaps;
  using cheeger::detail::spell_gaps;
  using numbers = std::vector<std::uint32_t>;
  CHECK(spell_gaps(numbers{0, 1, 4, 31}) == "aacBa");

  constexpr std::uint32_t vertices = std::numeric_limits<std::uint32_t>::max();
  cheeger::random_stream random(1);
  for (int trial = 0; trial < 100; ++trial) {
    numbers members;
    for (std::uint64_t u = random.below(3U); u < vertices - 1;
         u += 1 + random.below(std::uint64_t{1} << random.below(33))) {
      members.push_back(static_cast<std::uint32_t>(u));
    }
    members.push_back(vertices - 1);
    CHECK(parse_gaps(spell_gaps(members), vertices) == members);
    CHECK_FALSE(parse_gaps(spell_gaps(members), vertices - 1));
  }
  for (const char* damaged : {"aB", "a b", "a{", "a[a", "\xc3\xa9", "ZZZZZZZZZZZZZZZZZZZZz"}) {
    CHECK_FALSE(parse_gaps(damaged, vertices));
  }
}
