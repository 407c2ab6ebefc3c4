#include <cheeger/io/newick.hpp>
#include <cheeger/io/saved_tree.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>

#include "support/tree_oracle.hpp"

namespace {

std::string newick_of(const test::edge_list& list, const cheeger::node_names& names) {
  std::ostringstream out;
  cheeger::write_newick(out, test::tree_in_order(list), names);
  return out.str();
}

}  // namespace

TEST_CASE("any name stays text in Newick") {
  cheeger::node_names names;
  for (const char* name : {"a", "O'Neil", "x_1", "(b):2,[c];"}) names.push_back(name);
  CHECK(newick_of({4, {{0, 1}, {1, 2}}}, names) ==
        "((('O''Neil':1,'x_1':1):1,a:2):1,'(b):2,[c];':3);\n");
  CHECK(newick_of({1, {}}, cheeger::node_names::numbered(1)) == "0;\n");
  CHECK_THROWS_AS(newick_of(test::path(2), names), std::invalid_argument);
}

TEST_CASE("Newick is written for a tree as deep as it is large") {
  constexpr std::size_t n = 100'000;
  const std::string text = newick_of(test::path(n), cheeger::node_names::numbered(n));
  CHECK(text.find_first_not_of('(') == n - 1);
  CHECK(std::ranges::count(text, ')') == n - 1);
  CHECK(text.ends_with(",0:99999);\n"));
}

TEST_CASE("no name is a formula in a table, and numbers stay as they are") {
  for (const auto& [name, cell] : {std::pair{"=1+1", "'=1+1"},
                                   {"@SUM(A1)", "'@SUM(A1)"},
                                   {"-1+2", "'-1+2"},
                                   {"+x", "'+x"},
                                   {"-inf", "'-inf"},
                                   {"\t=A1", "\"'\t=A1\""},
                                   {"'a", "''a"},
                                   {"=\"a\",b", R"("'=""a"",b")"},
                                   {"-5", "-5"},
                                   {"+1.5", "+1.5"},
                                   {"a-b", "a-b"}}) {
    cheeger::node_names names;
    names.push_back(name);
    cheeger::tree_analysis found;
    found.tree = test::tree_in_order({1, {}});
    found.cut = cheeger::cut_tree(found.tree, 1);
    std::ostringstream out;
    cheeger::write_communities(out, found, names);
    CHECK(out.str() == cheeger::detail::concat("node,community,leader\n", cell, ",1,1\n"));
  }
}
