#include <cheeger/io/detail/formats/edge_list.hpp>
#include <cheeger/structure/bridges.hpp>
#include <cheeger/support/random.hpp>

#include <doctest/doctest.h>

#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "io/network_text.hpp"

using test::read_string;
using test::reading_of;

TEST_CASE("an edge list reads the same however it was saved") {
  for (const char* text : {
           "1 2\n2 3\n3 1\n",
           "\xEF\xBB\xBF\x31 2\r\n2\t3\r\n3 1",
           "\xEF\xBB\xBF# note\r\n1 2\r\n2\t3\r\n3 1",
           "1\t2\r2\t3\r3 1\r",
           "  1   2  \n\n \n2\t\t3\n% note\n3 1 # why\n",
           "1\t\t2\n2\t\t3\n3\t\t1\n",
           "1, 2\n2 ,3\n,\n3,1,\n",
           "1|2\n2|3\n3|1\n",
           "\"1\";\"2\"\n\"2\";\"3\"\n\"3\";\"1\"\n",
           "sep=;\n1;2\n2;3\n3;1\n",
           "SOURCE,Target\n1,2\n2,3\nSOURCE,Target\n3,1\n",
           "FromNodeId\tToNodeId\n1\t2\n2\t3\n3\t1\n",
           "Node 1;Node 2;;\n1;2;;\n;;;\n2;3;;\n3;1;;\n",
           "My friends,\nSaved on Monday,\n\nfrom,to\n1,2\n2,3\n3,1\n",
           "A list of friends\n1 2\n2 3\n3 1\n",
           "person friend\n1 2\n2 3\n3 1\n",
           "id,target,source\n7,1,2\n8,2,3\n9,3,1\n",
           ",a,b\n0,1,2\n1,2,3\n2,3,1\n",
       }) {
    CAPTURE(text);
    CHECK(reading_of(text) == "1-2 1-3 2-3");
  }
}

TEST_CASE("weights read the same however they were saved") {
  for (const char* text : {
           "a b 0.5\nb c\nc a 2\n",
           "a b 0,5\nb c 1,0\nc a 2,0\n",
           "a;b;0,5\nb;c;\nc;a;2\n",
           "a,b,\"0,5\"\nb,c,+1\nc,a,2e0\n",
           "a\tb\t.25\nb\ta\t.25\nb\tc\t1\nc\ta\t2.\n",
           "Source,Target,Type,WEIGHT\na,b,x,0.5\nb,c,y,\nc,a,,2\n",
           "weight (km);to;from\n0,500;a;b\n1,000;b;c\n2,000;c;a\n",
       }) {
    CAPTURE(text);
    CHECK(reading_of(text) == "a-b:0.5 a-c:2 b-c:1");
  }
  CHECK(reading_of("1 2\t0.5\n2 3\t2\n") == "1-2:0.5 2-3:2");
}

TEST_CASE("names come back unchanged") {
  CHECK(reading_of("007 7\n7 +7\n7.0 7\n") == "+7-7 007-7 7-7.0");
  CHECK(reading_of("9007199254740993001 9007199254740993002") ==
        "9007199254740993001-9007199254740993002");
  CHECK(reading_of("# note\na#1 b\na#2 b\n") == "a#1-b a#2-b");
  CHECK(reading_of("Ann ann\nZoë NaN\n") == "Ann-ann NaN-Zoë");
  CHECK(reading_of("New York,Los Angeles\nLos Angeles,Rome\n") ==
        "Los Angeles-New York Los Angeles-Rome");
  CHECK(reading_of("Doe, J.;Roe, R.\n") == "Doe, J.-Roe, R.");
  CHECK(reading_of("\"a, \"\"b\"\"\",\"c\nd\"\n") == "a, \"b\"-c\nd");
}

TEST_CASE("whole numbers are numbered in rising order, and other names as they come") {
  const auto order = [](const std::string& text) {
    const cheeger::network network = read_string(text);
    std::string names;
    for (std::size_t u = 0; u < network.names.size(); ++u) (names += network.names[u]) += ' ';
    return names;
  };
  CHECK(order("30 2\n2 100\n") == "2 30 100 ");
  CHECK(order("900000000 2\n2 100\n") == "2 100 900000000 ");
  CHECK(order("30 2\n12345678901234567890123 100\n") == "2 30 100 12345678901234567890123 ");
  CHECK(order("30 2\n2 x\n") == "30 2 x ");
}

TEST_CASE("repeated pairs merge, or sum, and are still bridges") {
  const auto plain = read_string("0 1\n1 0\n0 1\n1 2\n");
  CHECK(test::network_text(plain) == "0-1 1-2");
  CHECK(plain.summary.merged_pairs == 2);
  CHECK(cheeger::bridges(std::get<0>(plain.graph)).size() == 2);
  const auto weighted = read_string("0 1 1\n1 0 1\n0 1 1\n1 2 1\n");
  CHECK(test::network_text(weighted) == "0-1:3 1-2:1");
  CHECK(cheeger::bridges(std::get<1>(weighted.graph)).size() == 2);
}

TEST_CASE("loops and zero weights are counted, and their nodes stay") {
  const auto network = read_string("a b 2\nc c 1\nb d 0\n");
  CHECK(test::network_text(network) == "a-b:2 c d");
  CHECK(network.summary.self_loops == 1);
  CHECK(network.summary.zero_weights == 1);
}

TEST_CASE("what a spreadsheet may have spoilt is reported") {
  using pair = std::pair<std::string, std::string>;
  CHECK(read_string("1,2.0\n2,3.0\n").summary.lookalikes == pair{"2.0", "2"});
  CHECK(read_string("a b,c\nc,a\u00A0b\n").summary.lookalikes == pair{"a\u00A0b", "a b"});
  CHECK_FALSE(read_string("007 7\n7 7.5\n").summary.lookalikes);
  CHECK(read_string("#from to\n#N/A 2\n1 2\n#2 3\n# 3 4\n").summary.commented_edges == 2);
}

TEST_CASE("a header decides which columns count") {
  const std::string text = "Friends\nperson,friend,calls\na,b,3\nb,c,4\n";
  const std::string table = text.substr(text.find('\n') + 1);
  const auto network = read_string(table);
  CHECK(test::network_text(network) == "a-b b-c");
  CHECK(network.summary.header_is_a_guess);
  CHECK(network.summary.ignored_columns == std::vector<std::string>{"calls"});
  CHECK(reading_of(table, {.weighted = true}) == "a-b:3 b-c:4");
  CHECK(reading_of(table, {.weight = "Calls"}) == "a-b:3 b-c:4");
  CHECK(reading_of(text) == "a-b b-c");
  CHECK(read_string(text).summary.title_lines == 1);
  CHECK(reading_of("x y\na b\n") == "a-b x-y");
  CHECK(reading_of("x y\na b\n", {.header = true}) == "a-b");
  CHECK(reading_of("from to\na b\n", {.header = false}) == "a-b from-to");
  CHECK(reading_of("a b\nc d\n1 2\n") == "1-2 a-b c-d");
}

TEST_CASE("node1 and node2 are an edge among nodes that are named so") {
  CHECK(reading_of("node1 node2\nnode2 node3\n") == "node1-node2 node2-node3");
  CHECK(reading_of("id0,id1\nid1,id2\n") == "id0-id1 id1-id2");
  CHECK(reading_of("node1 node2\na b\n") == "a-b");
  CHECK(reading_of("node1 node2\nnode3 node4\n", {.header = true}) == "node3-node4");
}

TEST_CASE("what could be read in two ways names the flag that settles it") {
  const std::string times = "1 2 1700000000\n2 3 1700000001\n";
  CHECK_REFUSED("line 1: the third column looks like times; pass read_options::weighted = false",
                times);
  CHECK(reading_of(times, {.weighted = false}) == "1-2 2-3");
  CHECK(reading_of(times, {.weighted = true}) == "1-2:1.7e+09 2-3:1700000001");

  CHECK_REFUSED("line 2: there are 4 columns and no header; pass read_options::weighted = false",
                "1 2\n2 3 4 5\n");
  CHECK(reading_of("1 2 3 4\n", {.weight = "4"}) == "1-2:4");

  CHECK_REFUSED("line 1: these numbers equal the counts", "3 3\n0 1\n1 2\n2 0\n");
  CHECK_REFUSED("line 1: these numbers equal the counts", "3 3 2\n1 2\n2 3\n");
  CHECK(reading_of("3 2\n5 6\n6 7\n", {.header = true}) == "5-6 6-7");
  CHECK(reading_of("3 2\n5 6\n6 7\n", {.header = false}) == "2-3 5-6 6-7");
  CHECK(reading_of("3 2\n1 2\n2 3\n") == "1-2 2-3");

  CHECK_REFUSED("read_options::decimal_comma = true", "a;b;1,250\n");
  CHECK(reading_of("a;b;1,250\n", {.decimal_comma = true}) == "a-b:1.25");
  CHECK_REFUSED("read_options::decimal_comma = false", "1;2;3\n2;3;1.250\n3;4;5\n4;5;6\n5;6;7\n");
  CHECK(reading_of("a;b;1.250\n", {.decimal_comma = false}) == "a-b:1.25");
  CHECK(reading_of("a;b;1.250\nb;c;1.5\n") == "a-b:1.25 b-c:1.5");
  CHECK(reading_of("a,b,1.250\n") == "a-b:1.25");
  CHECK_REFUSED("line 2: the weight '0,5' has ',' where the decimal mark is '.'",
                "a;b;1.250\nb;c;0,5\n");

  CHECK_REFUSED("line 2: this looks like a header", "go away\nfrom to\nto be\n");
  CHECK_REFUSED("line 2: '#a' could be a node", "source,target\n#a,#b\n");
  CHECK(reading_of("source,target\n#a,#b\n", {.comments = false}) == "#a-#b");
}

TEST_CASE("a broken file is refused with the line and the cause") {
  CHECK_REFUSED("input: the file is empty", "");
  CHECK_REFUSED("there are no edges", "# nothing\nsource,target\n");
  CHECK_REFUSED("line 2: an edge needs two nodes, but the line is '3'", "1 2\n3\n");
  CHECK_REFUSED("line 3: an edge needs two nodes", "a,b\r\nb,c\r\n,d\r\n");
  CHECK_REFUSED("line 2: the weight '-1' is negative; pass read_options::weighted = false",
                "1 2 1\r2 3 -1\r");
  CHECK_REFUSED("line 1: the weight 'nan' is not finite", "1 2 nan\n");
  CHECK_REFUSED("line 1: the weight '1e999' is not finite", "1 2 1e999\n");
  CHECK_REFUSED("line 2: the weight '2kg' is not a plain number", "1 2 1\n2 3 2kg\n");
  CHECK_REFUSED("the weights sum to more", "1 2 1e308\n2 3 1e308\n");
  CHECK_REFUSED("line 2: a quote is not closed", "a,b\n\"b,c\nc,d\n");
  CHECK_REFUSED("line 2: there are 4 fields under a header of 3", "from,to,weight\na,b,0,5\n");
  CHECK_REFUSED("column 3 has none", "1 2\n", {.weighted = true});
  CHECK_REFUSED("read_options::weight 'cost'", "from,to\na,b\n", {.weight = "cost"});
}

TEST_CASE("other formats are refused by name") {
  CHECK_REFUSED("Matrix Market", "%%MatrixMarket matrix coordinate pattern general\n2 2 1\n1 2\n");
  CHECK_REFUSED("KONECT", "% bip unweighted\n1 1\n");
  CHECK_REFUSED("Pajek", "% made by hand\r\n*Vertices 2\r\n*Edges\r\n1 2\r\n");
  CHECK_REFUSED("GML", "graph\n[\n node [ id 1 ]\n]\n");
  CHECK_REFUSED("GraphML", "<?xml version=\"1.0\"?>\n<graphml/>\n");
  CHECK_REFUSED("DOT", "digraph g {\na -> b\n}\n");
  CHECK_REFUSED("JSON", "{\n  \"nodes\": []\n}\n");
  const cheeger::input_text metis{"ring.GRAPH.gz", "3 3\n2 3\n1 3\n1 2\n"};
  CHECK_THROWS_WITH((void)cheeger::detail::read_edge_list(metis), doctest::Contains("METIS"));
  CHECK(cheeger::detail::read_edge_list(metis, {.format = cheeger::file_format::edge_list})
            .names.size() == 3);
}

namespace {

/// Now and then with a leading zero.
std::string random_numeral(cheeger::random_stream& random, std::uint64_t most_digits) {
  std::uint64_t bound = 10;
  for (auto digits = random.below(most_digits); digits > 0; --digits) bound *= 10;
  const std::string start = random.chance(0.004) ? "0" : "";
  return start + std::to_string(random.below(bound));
}

}  // namespace

TEST_CASE("random numeric files read as a plain map of their rows says") {
  using cheeger::detail::concat;
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    CAPTURE(seed);
    cheeger::random_stream random(seed);
    const bool weighted = seed % 2 == 0;
    const std::string separator = std::array{" ", "\t", ",", ";", ", "}[seed % 5];
    const std::string line_end = std::array{"\n", "\r\n", "\r"}[seed % 3];
    std::string text;
    std::map<std::string, double> sums;
    for (int row = 0; row < 100; ++row) {
      const std::string u = random_numeral(random, 1 + seed % 11);
      const std::string v = random_numeral(random, 1 + seed % 11);
      if (u == v) continue;
      const bool stated = weighted && random.chance(0.9);
      const double weight = stated ? (1 + random.below(40)) / 4.0 : 1;
      text += concat(u, separator, v, stated ? concat(separator, weight) : "", line_end);
      sums[concat(std::min(u, v), '-', std::max(u, v))] += weight;
    }
    std::set<std::string> edges;
    for (const auto& [ends, sum] : sums) edges.insert(weighted ? concat(ends, ':', sum) : ends);
    std::string expected;
    for (const std::string& edge : edges) expected += (expected.empty() ? "" : " ") + edge;
    CHECK(reading_of(text) == expected);
  }
}

TEST_CASE("any bytes either read or are refused in one line") {
  constexpr std::string_view alphabet = "0112 \t,;\"#\n\n\r.-ae";
  std::size_t read = 0;
  for (std::uint64_t seed = 0; seed < 1500; ++seed) {
    cheeger::random_stream random(seed);
    std::string text = seed % 2 == 0 ? "1 2\n2 3\n" : "";
    for (auto i = random.below(30); i > 0; --i) text += alphabet[random.below(alphabet.size())];
    CAPTURE(text);
    try {
      read += read_string(text).names.size() > 0 ? 1U : 0U;
    } catch (const cheeger::io_error& error) {
      CHECK(std::string(error.what()).find_first_of("\r\n") == std::string::npos);
    }
  }
  CHECK(read > 100);
}
