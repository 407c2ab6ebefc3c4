#include <cheeger/io/read_table.hpp>

#include <doctest/doctest.h>

#include <cstddef>
#include <string>

namespace {

/// The groups of a file, as "label:names" one after another.
std::string groups_in(const std::string& text,
                      cheeger::groups_layout layout = cheeger::groups_layout::detect) {
  auto names = cheeger::node_names::numbered(6);
  names.push_back("Doe, J.");
  names.push_back("Ann Lee");
  names.push_back("#tag");
  const auto groups =
      cheeger::read_groups(cheeger::input_text{"g", text}, names, {.layout = layout});
  std::string shown;
  for (std::size_t i = 0; i < groups.labels.size(); ++i) {
    shown += groups.labels[i] + ':';
    for (const auto u : groups.members[i]) shown += std::to_string(u);
    shown += ' ';
  }
  return shown;
}

}  // namespace

TEST_CASE("groups are read one from each line") {
  for (const char* text : {"0\t1\t2\n2\t3\n", "# known\r\n2 1 0 0\r\n\r\n3 2", "0,1,2\n2,3,\n",
                           "sep=;\n0; 1; 2\n\"2\";3\n"}) {
    CHECK(groups_in(text) == "1:012 2:23 ");
  }
  CHECK(groups_in("0 1\n2 3\n4\n") == "1:01 2:23 3:4 ");
  CHECK(groups_in("Doe, J.\t0\t1\nAnn Lee\n2\t3\n") == "1:016 2:7 3:23 ");
}

TEST_CASE("groups are read from nodes and labels") {
  for (const char* text :
       {"0 a\n1 b\n2 a\n", "node,group\n0,a\n1,b\n2,a\n3,\n", "Club\n\nName;Side\n0;a\n1;b\n2;a\n",
        "Community,Node\na,0\nb,1\nCommunity,Node\na,2\n",
        "Id,Label,modularity_class\n0,x,a\n1,y,b\n2,z,a\n"}) {
    CHECK(groups_in(text) == "a:02 b:1 ");
  }
  CHECK(groups_in("# tags\n#tag a\n1 a\n") == "a:18 ");
  CHECK(groups_in("0 1\n1 1\n2 0\n") == "1:01 0:2 ");
  CHECK(groups_in("\"Doe, J.\",New York\nAnn Lee,New York\nAnn Lee,Oslo\n") ==
        "New York:67 Oslo:7 ");
}

TEST_CASE("groups are read as a spreadsheet saves them") {
  CHECK(groups_in("node,group\n0.0,a\n1.0,b\n2.0,a\n") == "a:02 b:1 ");
  CHECK(groups_in("node,group\n0,\n1,\n2,a\n3,\n4,\n") == "a:2 ");
  CHECK_THROWS_WITH(groups_in("node,group\n0,\n1,\n"), "g: there are no groups");
  CHECK_THROWS_WITH(groups_in("0,a\n#N/A,a\n"), "g, line 2: the graph has no node named '#N/A'");
  CHECK_THROWS_WITH(groups_in("0,a\n1E+00,a\n"), doctest::Contains("save the column as text"));
  CHECK_THROWS_WITH(groups_in("0;a\n1.000;a\n"), doctest::Contains("save the column as text"));
}

TEST_CASE("a file of groups that reads two ways needs to be told which") {
  CHECK_THROWS_WITH(groups_in("0 1\n1 2\n"), doctest::Contains("read_groups_options::layout"));
  CHECK_THROWS_WITH(groups_in("0 1\n2 typo\n"), doctest::Contains("read_groups_options::layout"));
  CHECK(groups_in("0 1\n1 2\n", cheeger::groups_layout::lines) == "1:01 2:12 ");
  CHECK(groups_in("0 1\n1 2\n", cheeger::groups_layout::pairs) == "1:0 2:1 ");
}

TEST_CASE("a bad file of groups is refused with its line") {
  CHECK_THROWS_WITH_AS(groups_in("0 1 2\n3 9\n"), "g, line 2: the graph has no node named '9'",
                       cheeger::io_error);
  CHECK_THROWS_WITH(groups_in("0,a\nBob,a\n"), "g, line 2: the graph has no node named 'Bob'");
  CHECK_THROWS_WITH(groups_in("who,side\n0,a\n1,a\n"), doctest::Contains("like node,group"));
  CHECK_THROWS_WITH(groups_in("node,group\n0,a\n1,b,c\n"),
                    doctest::Contains("line 3: there are 3"));
  CHECK_THROWS_WITH(groups_in("0,a\n1,\"b\n"), doctest::Contains("line 2: a quote"));
  CHECK_THROWS_WITH(groups_in("# none\n"), "g: there are no groups");
}
