#include <cheeger/io/read_graph.hpp>
#include <cheeger/io/read_table.hpp>
#include <cheeger/io/write_graph.hpp>
#include <cheeger/support/random.hpp>

#include <doctest/doctest.h>

#include <array>
#include <cstdint>
#include <sstream>
#include <string>
#include <variant>

#include "io/network_text.hpp"

namespace {

cheeger::network file_named(const std::string& name, const std::string& text,
                            const cheeger::read_options& options = {}) {
  std::istringstream in(text);
  return cheeger::read_graph(cheeger::read_text(in, name), options);
}

/// The network as text, or else the error.
doctest::String outcome_of(const std::string& name, const std::string& text,
                           const cheeger::read_options& options = {}) {
  try {
    return test::network_text(file_named(name, text, options)).c_str();
  } catch (const cheeger::io_error& error) {
    return error.what();
  }
}

doctest::String matrix_outcome(const std::string& text, const cheeger::read_options& options = {}) {
  return outcome_of("m", "%%MatrixMarket matrix " + text, options);
}

using doctest::Contains;

}  // namespace

TEST_CASE("each format is known by its content or name, however it was saved") {
  const auto files = std::to_array<std::array<std::string, 2>>({
      {"g", "1 2\n2 3\n3 1"},
      {"g.net", "% sym unweighted\n% 3 3 3\n1 2 \n2\t3\n3 1"},
      {"g", "%MatrixMarket MATRIX coordinate pattern symmetric \n% note\n\n3 3 3\n2 1\n3 2\n3 1"},
      {"G.MTX.gz", "3 3 3\n2 1\n3 2\n3 1"},
      {"g.graph", "% note\n 3 3\n2 3\n% note\n1\t3 \n1 2"},
      {"g",
       "% note\n\n*Network a\n*vertices 3\n*Arcs\n*EDGES :1 \"a\"\n1 2 c Blue\n*Edgeslist\n3 1 2"},
  });
  for (const auto& [name, text] : files) {
    for (const std::string line_end : {"\n", "\r\n", "\r"}) {
      std::string saved = "\xEF\xBB\xBF";
      for (const char c : text) saved += c == '\n' ? line_end : std::string(1, c);
      CHECK(outcome_of(name, saved) == "1-2 1-3 2-3");
    }
  }
  CHECK(outcome_of("g", "digraph g {\n}\n") == Contains("DOT format, which cannot be read"));
  CHECK(outcome_of("g.net", "1 2\n") == Contains("pass read_options::format"));
  CHECK(outcome_of("g.net", "1 2\n", {.format = cheeger::file_format::edge_list}) == "1-2");
}

TEST_CASE("formats that count from 1 have no node 0") {
  CHECK(outcome_of("g", "% sym unweighted\n1 2\n0 1\n") == Contains("line 3: there is no node 0"));
  CHECK(outcome_of("g.mtx", "2 2 1\n0 1\n") == Contains("line 2: there is no node 0"));
  CHECK(outcome_of("g.graph", "2 1\n2\n0\n") == Contains("line 3: there is no node 0"));
  CHECK(outcome_of("g", "*Vertices 2\n*Edges\n1 0") == Contains("line 3: there is no node 0"));
}

TEST_CASE("KONECT's header settles the sides and the weights") {
  CHECK(outcome_of("g", "% bip unweighted\n% 2 3 1\n1 1\n2 1\n") == "L1-R1 L2-R1 L3");
  CHECK(outcome_of("g", "% asym positive\n7 90 1 1e9\n90 7 1 2e9\n") == "7-90");
  CHECK(outcome_of("g", "% asym posweighted\n1 2 .5 9\n2 1 2 9\n") == "1-2:2.5");
  CHECK(outcome_of("g", "% sym posweighted\n1 2 .5 9\n", {.weight = "4"}) == "1-2:9");
  CHECK(outcome_of("g", "% sym signed\n1 2 -1\n") == Contains("line 2: the weight '-1' is neg"));
  CHECK(outcome_of("g", "% sym signed\n1 2 -1\n", {.weighted = false}) == "1-2");
  CHECK(file_named("g", "% sym unweighted\n% 5 2 2\n1 2\n").summary.remarks.size() == 1);
  const auto sides = cheeger::split_sides(file_named("g", "% bip unweighted\n4 1\n9 1\n"));
  CHECK(sides.left[1] == "9");
  CHECK(cheeger::num_edges(cheeger::project(sides, cheeger::bipartite_side::left)) == 1);
}

TEST_CASE("a matrix's mirrored entries are one edge only if it is symmetric") {
  CHECK(matrix_outcome("coordinate real general\n3 3 4\n1 2 3\n2 1 1\n2 1 2\n3 3 1\n") ==
        "1-2:3 3");
  CHECK(matrix_outcome("coordinate integer general\n3 3 3\n1 2 3\n2 1 3\n2 3 1\n") ==
        "1-2:6 2-3:1");
  CHECK(matrix_outcome("array real general\n2 2\n0\n4\n4\n0\n") == "1-2:4");
  CHECK(matrix_outcome("array real symmetric\n3 3\n1\n0\n-2\n1\n0\n1\n", {.weighted = false}) ==
        "1-3 2");
  CHECK(matrix_outcome("coordinate pattern general\n1 2 1\n1 1\n") == "L1-R1 R2");
  CHECK(matrix_outcome("coordinate complex hermitian\n2 2 1\n2 1 1 1\n") ==
        Contains("read_options::weighted = false"));
  CHECK(matrix_outcome("coordinate pattern general\n2 2 2\n2 1\n") == Contains("after 1 of its 2"));
  CHECK(matrix_outcome("coordinate pattern general\n2 2 1\n2 1\n1 2") ==
        Contains("line 4: there are more"));
}

TEST_CASE("METIS keeps empty lines, and wants each edge from both ends") {
  CHECK(outcome_of("g.graph", "4 1\n2\n1\n\n\n") == "1-2 3 4");
  CHECK(outcome_of("g.graph", "4 1\n2\n1") == "1-2 3 4");
  CHECK(outcome_of("g.graph", "3 1\n\n3\n2\n") == "1 2-3");
  CHECK(outcome_of("g.graph", "2 1 111 2\n9 8 7 2 5\n9 8 7 1 5\n") == "1-2:5");
  CHECK(outcome_of("g.graph", "2 1 1\n2 5\n1 6\n") == Contains("line 3: node 2 and an earlier"));
  CHECK(outcome_of("g.graph", "3 2\n2 3\n1\n") == Contains("ends after 2 of its 3 nodes"));
  CHECK(outcome_of("g.graph", "2 7\n2\n1\n") == Contains("line 1: the header counts 7 edges"));
  CHECK(outcome_of("g.graph", "2 1\n2\n1\n1\n") == Contains("line 4: there are more lines"));
}

TEST_CASE("Pajek's labels name the nodes if they differ") {
  CHECK(outcome_of("g", "*Vertices 3\n1 \"A \"x\"b\" 0.1\n2 c\n*Arcs\n1 2 2\n2 1\n") ==
        "3 A \"x\"b-c:3");
  CHECK(outcome_of("g", "*Vertices 2\n1 a\n2 a\n*Edges\n1 2\n*Partition p\n*Vertices 2\n1\n1\n") ==
        "1-2");
  CHECK(outcome_of("g", "*Vertices 3 1\n*Matrix\n0 2\n") == "1-3:2 2");
  CHECK(file_named("g", "*Vertices 3 1\n*Edges\n1 2\n").left_nodes == 1U);
  CHECK(outcome_of("g", "*Vertices 2\n1 \"a\n") == Contains("line 2: a quote is not closed"));
  CHECK(outcome_of("g", "*Vertices 2\n*Egdes\n1 2\n") == Contains("line 2: the section '*Egdes'"));
}

TEST_CASE("a promise past a limit is refused") {
  for (const char* text :
       {"% sym unweighted\n% 1 4000000000 1\n", "% bip unweighted\n4000000000 1",
        "%%MatrixMarket\n4000000000 4000000000 0", "*Vertices 4000000000", "4000000000 0"}) {
    CHECK(outcome_of("g.graph", text) == Contains("read_limits::nodes"));
  }
  CHECK(outcome_of("g.mtx", "2 2 99999999999\n") == Contains("read_limits::edges"));
  CHECK(outcome_of("g", "1 2\n2 3\n", {.limits = {.nodes = 2}}) == Contains("read_limits::nodes"));
  CHECK(outcome_of("g", "1 2\n2 3\n", {.limits = {.nodes = 3}}) == "1-2 2-3");
}

TEST_CASE("Matrix Market and METIS files read back as they were written") {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    cheeger::random_stream random(seed);
    std::string text = "*Vertices 12\n*Edges\n1 2\n";
    for (auto i = random.below(30); i > 0; --i) {
      text += cheeger::detail::concat(1 + random.below(12), ' ', 1 + random.below(12), ' ',
                                      seed % 2 == 0 ? std::to_string(random.below(5)) : "", '\n');
    }
    const cheeger::network read = file_named("g", text);
    std::ostringstream matrix;
    std::ostringstream metis;
    std::visit([&](const auto& g) { cheeger::write_matrix_market(matrix, g); }, read.graph);
    std::visit([&](const auto& g) { cheeger::write_metis(metis, g); }, read.graph);
    CHECK(file_named("g", matrix.str()).graph == read.graph);
    CHECK(file_named("g.graph", metis.str()).graph == read.graph);
  }
}
