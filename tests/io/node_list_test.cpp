#include <cheeger/io/node_list.hpp>
#include <cheeger/io/write_graph.hpp>

#include <doctest/doctest.h>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

TEST_CASE("a list of names reads back as it was joined") {
  const std::vector<std::string> names{"Doe, J.", "007", "say \"hi\"", " padded ", "#tag"};
  CHECK(cheeger::split_names(cheeger::join_names(names)) == names);
  CHECK(cheeger::split_names(" a ,,b\r\nc") == std::vector<std::string>{"a", "b", "c"});
  CHECK(cheeger::split_names("a, b\n\nc\n", '\n') == std::vector<std::string>{"a, b", "c"});
}

TEST_CASE("find_nodes takes a name as it stands, or else without its guard") {
  cheeger::node_names names;
  for (const char* name : {"@ann", "'@bo", "@bo", "cy"}) names.push_back(name);
  const auto find = [&](const std::string& list) {
    return cheeger::find_nodes(names, cheeger::split_names(list));
  };
  CHECK(find("cy,'@ann,'@bo,cy") == std::vector<std::uint32_t>{0, 1, 3});
  CHECK_THROWS_WITH_AS(find("cy,'cy"), "no node is named ''cy'", std::out_of_range);
}

TEST_CASE("a file's name gives the format to write") {
  CHECK(cheeger::output_format("g.MTX.gz") == cheeger::file_format::matrix_market);
  CHECK(cheeger::output_format("g.csv") == cheeger::file_format::edge_list);
  CHECK_THROWS_AS((void)cheeger::output_format("g.gml"), cheeger::io_error);
  CHECK(cheeger::edge_list_options::for_file("g.csv.gz").csv);
  CHECK_FALSE(cheeger::edge_list_options::for_file("g.txt").csv);
}
