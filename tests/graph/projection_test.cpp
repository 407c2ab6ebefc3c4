#include <cheeger/graph/projection.hpp>

#include <doctest/doctest.h>

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <set>
#include <stdexcept>
#include <utility>
#include <vector>

#include "support/graphs.hpp"

namespace {

test::edge_list projection_by_all_triples(const test::edge_list& list, const auto& side) {
  std::set<std::pair<std::size_t, std::size_t>> arcs;
  for (const test::edge& e : list.edges) arcs.insert({{e.u, e.v}, {e.v, e.u}});
  test::edge_list expected{side.size(), {}};
  for (std::size_t i = 0; i < side.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      double shared = 0;
      for (std::size_t w = 0; w < list.vertices; ++w) {
        if (arcs.contains({side[i], w}) && arcs.contains({side[j], w})) ++shared;
      }
      if (shared > 0) expected.edges.push_back({i, j, shared});
    }
  }
  return expected;
}

}  // namespace

TEST_CASE_TEMPLATE("project counts the neighbours that each pair shares", Model,
                   CHEEGER_GRAPH_MODELS) {
  using vertex = typename Model::vertex;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    auto list = test::random_edges<typename Model::weight>({.max_vertices = 20, .seed = seed});
    std::erase_if(list.edges, [](const test::edge& e) { return e.u % 2 == e.v % 2; });
    std::vector<vertex> side;
    for (std::size_t u = list.vertices; u-- > 0;) {
      if (u % 2 == seed % 2) side.push_back(static_cast<vertex>(u));
    }
    const test::edge_list expected = projection_by_all_triples(list, side);
    const Model model(list);
    const std::size_t edges = expected.edges.size();
    CHECK(cheeger::project(model.graph, side, {edges}) == test::make_csr<vertex>(expected));
    CHECK(cheeger::project<int>(model.graph, side) == test::make_csr<vertex, int>(expected));
    if (edges == 0) continue;
    CHECK_THROWS_AS((void)cheeger::project(model.graph, side, {edges - 1}), std::length_error);
  }
}

TEST_CASE("project refuses a huge group, and a side that holds an edge") {
  const auto star = test::make_csr(test::star(50'000));
  std::vector<std::uint32_t> side(50'000);
  std::iota(side.begin(), side.end(), 1U);
  CHECK_THROWS_WITH((void)cheeger::project(star, side),
                    doctest::Contains("100000000 edges; the largest group has 50000 members"));
  side = {0, 7};
  CHECK_THROWS_WITH((void)cheeger::project(star, side), doctest::Contains("0-7 lies within"));
}
