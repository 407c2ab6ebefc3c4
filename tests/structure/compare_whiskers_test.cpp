#include <cheeger/generators/forest_fire.hpp>
#include <cheeger/generators/rewire.hpp>
#include <cheeger/graph/adjacency_lists.hpp>
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/structure/whiskers.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/random.hpp>

#include <doctest/doctest.h>

#include <cstddef>
#include <vector>

TEST_CASE("compare_whiskers counts the whiskers of the graph and of each rewired copy") {
  const auto g = cheeger::forest_fire({.vertices = 300, .forward = 0.2});
  const auto parts = cheeger::find_whiskers(g);
  auto order = parts.core;
  order.insert(order.end(), parts.members.vertices.begin(), parts.members.vertices.end());
  const auto component = cheeger::induced_subgraph(g, order);
  for (const std::size_t nulls : {0U, 1U, 3U}) {
    CAPTURE(nulls);
    const cheeger::whisker_options parallel{
        .nulls = nulls, .seed = 7, .executor = cheeger::threads(2)};
    for (const auto& found : {cheeger::compare_whiskers(g, {.nulls = nulls, .seed = 7}),
                              cheeger::compare_whiskers(cheeger::csr_graph<>(g), parallel)}) {
      CHECK(!found.stopped);
      CHECK(found.sizes == parts.size_distribution());
      REQUIRE(found.nulls.size() == nulls);
      for (std::size_t i = 0; i < nulls; ++i) {
        const auto copy =
            cheeger::rewire(component, {.seed = cheeger::random_stream(7).fork(i).bits()});
        CHECK(found.nulls[i].sizes == cheeger::find_whiskers(copy.graph).size_distribution());
        CHECK(found.nulls[i].moved == copy.moved);
      }
    }
  }
}

TEST_CASE("compare_whiskers rewires only the component of the core") {
  const std::vector<std::vector<int>> g{{1, 2}, {0, 2}, {0, 1, 3}, {2}, {5}, {4}};
  const auto found = cheeger::compare_whiskers(g);
  CHECK(found.sizes == std::vector<cheeger::size_count>{{1, 1}});
  CHECK(found.nulls.at(0).sizes == found.sizes);
  CHECK(found.nulls.at(0).moved == 0);
  CHECK(cheeger::compare_whiskers(cheeger::csr_graph<>()).nulls.at(0).sizes.empty());
}

TEST_CASE("a stopped comparison of whiskers says so, and keeps only finished copies") {
  const auto g = cheeger::forest_fire({.vertices = 300, .forward = 0.2});
  const auto found = cheeger::compare_whiskers(
      g, {.nulls = 4, .progress = [](double done) { return done < 0.6; }});
  CHECK(found.stopped);
  REQUIRE(found.nulls.size() == 2);
  CHECK(found.nulls[1].sizes == cheeger::compare_whiskers(g, {.nulls = 2}).nulls[1].sizes);
}
