#include <cheeger/hierarchy/analyze_tree.hpp>
#include <cheeger/support/executor.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <vector>

#include "support/graphs.hpp"

TEST_CASE_TEMPLATE("analyze_tree parts two triangles at their bridge", Model,
                   CHEEGER_GRAPH_MODELS) {
  const Model model(test::barbell());
  const auto found = cheeger::analyze_tree(model.graph).graph;
  CHECK(found.cut.branches.size() == 2);
  CHECK(std::ranges::count(found.cut.group_of, found.cut.group_of[0]) == 3);
  CHECK(found.cut.group_of[2] != found.cut.group_of[3]);
  CHECK(found.modularity.best() == doctest::Approx(5.0 / 14));
  CHECK(found.strahler.branches == std::vector<std::size_t>{6, 2, 1});
  CHECK(found.table.mean_distance == doctest::Approx(1.8));
  CHECK(found.table.mean_clustering == doctest::Approx(7.0 / 9));
}

TEST_CASE("rewired copies differ from each other, and repeat on any number of threads") {
  const auto g = test::make_csr(test::grid(6, 6));
  const auto found = cheeger::analyze_tree(g, {.nulls = 2, .groups = 3});
  REQUIRE(found.nulls.size() == 2);
  CHECK(found.nulls[0].tree != found.nulls[1].tree);
  CHECK(found.nulls[0].table.edges == 60);
  CHECK(found.nulls[0].cut.branches.size() == 3);
  CHECK(found ==
        cheeger::analyze_tree(g, {.nulls = 2, .groups = 3, .executor = cheeger::threads(3)}));
}

TEST_CASE("the seed and the sample of an analysis reach the removals and the copies") {
  const auto g = test::make_csr(test::grid(6, 6));
  const auto found = cheeger::analyze_tree(g, {.sample = 4, .nulls = 1, .seed = 7});
  CHECK(found.graph.approximate);
  CHECK(found.removals == cheeger::girvan_newman(g, {.sample = 4, .seed = 7}).removals);
  CHECK(found.removals != cheeger::girvan_newman(g, {.sample = 4}).removals);
  const auto copy = cheeger::detail::rewired_copy(g, 7, 1, {}).graph;
  CHECK(found.nulls.at(0) == cheeger::analyze_tree(copy, {.sample = 4, .seed = 7}).graph);
}

TEST_CASE("a copy that falls apart is cut into its components") {
  const auto found =
      cheeger::analyze_tree(test::make_csr(test::cycle(30)), {.nulls = 4, .groups = 1});
  CHECK(std::ranges::any_of(found.nulls, [](const auto& c) { return c.cut.branches.size() > 1; }));
}

TEST_CASE("a stopped analysis keeps only the trees that it finished") {
  const auto g = test::make_csr(test::grid(6, 6));
  const auto stop_at = [&](double share) {
    const auto go_on = [=](double done) { return done < share; };
    return cheeger::analyze_tree(g, {.nulls = 3, .progress = go_on});
  };
  CHECK(stop_at(0).stopped);
  CHECK(stop_at(0).removals.empty());
  const auto part = stop_at(0.51);
  CHECK(part.stopped);
  CHECK(part.removals.size() == 60);
  CHECK(part.nulls.size() == 1);
}
