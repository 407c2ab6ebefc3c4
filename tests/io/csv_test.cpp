// Names go through our CSV tables and come back whole, and a spreadsheet would run none of them.
#include <cheeger/io/detail/text/name_spelling.hpp>
#include <cheeger/io/read_table.hpp>
#include <cheeger/io/write_graph.hpp>
#include <cheeger/support/random.hpp>

#include <doctest/doctest.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <set>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "io/network_text.hpp"
#include "support/graphs.hpp"

namespace {

/// Distinct names that are made of what tables trip over.
cheeger::node_names awkward_names(std::size_t count, std::uint64_t seed) {
  constexpr auto parts = std::to_array<std::string_view>(
      {"'", "'",  "@", "=", "+", "-",  "1",    "a",         ";",      ",",     "\t",
       "|", "\"", " ", "#", "%", "\n", "node", "community", "source", "target"});
  cheeger::random_stream random(seed);
  std::set<std::string> distinct;
  while (distinct.size() < count) {
    std::string name;
    for (std::size_t left = 1 + random.below(3U); left > 0; --left)
      name += parts[random.below(parts.size())];
    distinct.insert(name);
  }
  cheeger::node_names names;
  for (const std::string& name : distinct) names.push_back(name);
  return names;
}

}  // namespace

TEST_CASE("an edge list with commas or tabs reads back with any names") {
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    const std::size_t n = 2 + seed % 5;
    const cheeger::network written{test::make_csr(test::path(n)), awkward_names(n, seed), {}};
    std::ostringstream out;
    cheeger::write_edge_list(out, std::get<0>(written.graph), written.names,
                             {.csv = seed % 2 == 0});
    CAPTURE(out.str());
    CHECK(test::reading_of(out.str()) == test::network_text(written));
  }
}

TEST_CASE("a table of communities reads back with any names") {
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    const cheeger::node_names names = awkward_names(1 + seed % 6, seed);
    std::string text = "node,community,leader\n";
    std::vector<std::uint32_t> order;
    for (auto u = static_cast<std::uint32_t>(names.size()); u-- > 0;) {
      cheeger::detail::spell_cell(text, names[u]);
      text += cheeger::detail::concat(',', u + 1, ",0\n");
      order.push_back(u);
    }
    CAPTURE(text);
    CHECK(cheeger::read_groups(cheeger::input_text{"table", text}, names).members.vertices ==
          order);
  }
}

TEST_CASE("apostrophes that cannot all be guards belong to the names") {
  CHECK(test::reading_of("'@a,''b\n") == "'b-@a");
  CHECK(test::reading_of("'@a,@a\n") == "'@a-@a");
  CHECK(test::reading_of("'@a,'t Hooft\n") == "'@a-'t Hooft");
  CHECK(test::reading_of("'@a\tb\n") == "@a-b");
  CHECK(test::reading_of("'@a,b\n", {.keep_apostrophes = true}) == "'@a-b");
}
