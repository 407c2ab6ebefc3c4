#include <cheeger/hierarchy/community_tree.hpp>
#include <cheeger/hierarchy/size_distribution.hpp>
#include <cheeger/hierarchy/strahler.hpp>
#include <cheeger/hierarchy/tree_cut.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <set>
#include <stdexcept>
#include <vector>

#include "support/graphs.hpp"
#include "support/tree_oracle.hpp"

TEST_CASE_TEMPLATE("each cut of a community tree is the graph as it once stood", Model,
                   CHEEGER_GRAPH_MODELS) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    auto list = test::random_edges<typename Model::weight>({.max_vertices = 14, .seed = seed});
    cheeger::random_stream(seed).shuffle(list.edges);
    const Model model(list);
    const cheeger::community_tree tree(model.graph,
                                       test::removals_in_order<typename Model::vertex>(list));
    const auto weighed = cheeger::modularity_of_cuts(model.graph, tree);
    const auto counted = cheeger::modularity_of_cuts(model.graph, tree, {.lengths = true});
    auto plain = list;
    for (auto& edge : plain.edges) edge.weight = 1;

    double best = -1;
    std::size_t before = list.vertices;
    for (std::size_t step = 0; step <= list.edges.size(); ++step) {
      const auto pieces = oracle::pieces_after(list, step);
      const std::size_t groups = std::set(pieces.begin(), pieces.end()).size();
      if (step == 0) CHECK(tree.components().size() == groups);
      if (groups > before) CHECK(tree.step(2 * list.vertices - groups) == step - 1);
      before = groups;
      const auto cut = cheeger::cut_tree(tree, groups);
      REQUIRE(cut.branches.size() == groups);
      for (std::size_t u = 0; u < list.vertices; ++u) {
        const auto members = tree.members(cut.branches[cut.group_of[u]]);
        CHECK(std::ssize(members) == std::ranges::count(pieces, pieces[u]));
        CHECK(std::ranges::all_of(members, [&](auto v) { return pieces[v] == pieces[u]; }));
      }
      CHECK(weighed.at(groups) == doctest::Approx(oracle::modularity(list, pieces)));
      CHECK(counted.at(groups) == doctest::Approx(oracle::modularity(plain, pieces)));
      best = std::max(best, oracle::modularity(list, pieces));
    }
    CHECK(weighed.best() == doctest::Approx(best));
  }
}

TEST_CASE("Strahler orders count the rounds of pruning that a node outlasts") {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    auto list = test::random_edges({.max_vertices = 60, .seed = seed});
    cheeger::random_stream(seed).shuffle(list.edges);
    const auto tree = test::tree_in_order(list);
    const auto found = cheeger::strahler(tree);
    const auto orders = oracle::orders_by_pruning(tree);
    CHECK(found.orders == orders);
    std::vector<std::size_t> mouths(std::ranges::max(orders));
    for (std::size_t node = 0; node < orders.size(); ++node) {
      if (orders[node] == 0) continue;
      if (node == tree.root() || orders[tree.parent(node)] != orders[node])
        ++mouths[orders[node] - 1];
    }
    CHECK(found.branches == mouths);
  }
}

TEST_CASE("a tree with 10, 3 and 1 branches has the sizes and ratios of the paper's example") {
  const auto tree = test::tree_in_order(
      {10, {{6, 7}, {0, 6}, {2, 3}, {0, 2}, {3, 5}, {7, 9}, {0, 1}, {3, 4}, {7, 8}}});
  const auto found = cheeger::strahler(tree);
  CHECK(found.branches == std::vector<std::size_t>{10, 3, 1});
  CHECK(found.ratios == std::vector{10.0 / 3, 3.0});
  CHECK(found.mean_ratio.value_or(0) == doctest::Approx(19.0 / 6));
  CHECK(found.ratio_spread.value_or(0) == doctest::Approx(0.235702));
  CHECK(cheeger::drainage_areas(tree) == std::vector<std::size_t>{3, 3, 3, 5, 5, 5, 11, 13, 19});
  const auto sizes = cheeger::distribution_of(cheeger::community_sizes(tree));
  CHECK(sizes.points ==
        std::vector<cheeger::size_point>{
            {2, 3, 1}, {3, 3, 6.0 / 9}, {6, 1, 3.0 / 9}, {7, 1, 2.0 / 9}, {10, 1, 1.0 / 9}});
  CHECK_FALSE(sizes.fit);
  CHECK_FALSE(sizes.regimes);
}

TEST_CASE("the components of a graph hang from joins, which are no communities") {
  const auto tree = test::tree_in_order({6, {{0, 1}, {0, 2}, {1, 2}, {3, 4}}});
  CHECK(tree.num_leaves() == 6);
  CHECK(tree.num_splits() == 3);
  CHECK(cheeger::linkage(tree) ==
        std::vector<std::array<double, 4>>{
            {3, 4, 1, 2}, {1, 2, 2, 2}, {7, 0, 3, 3}, {6, 5, 5, 3}, {8, 9, 5, 6}});
  CHECK(cheeger::strahler(tree).orders[tree.root()] == 0);
  CHECK(cheeger::community_sizes(tree) == std::vector<std::size_t>{2, 2, 3});
  CHECK(cheeger::cut_tree(tree, 3).group_of == std::vector<std::size_t>{0, 0, 0, 1, 1, 2});
  CHECK(std::ranges::equal(tree.leaders(5), std::array{5U}));
  CHECK_THROWS_WITH_AS((void)cheeger::cut_tree(tree, 2), doctest::Contains("has 3 components"),
                       std::invalid_argument);
  CHECK_THROWS_WITH((void)cheeger::cut_tree(tree, 7), doctest::Contains("has 6 nodes"));
}

TEST_CASE("graphs without edges or vertices have trees") {
  for (const std::size_t n : {0U, 1U, 3U}) {
    const auto g = test::make_csr({n, {}});
    const cheeger::community_tree tree(g, {});
    CHECK(tree.num_splits() == 0);
    CHECK(cheeger::modularity_of_cuts(g, tree).best() == 0);
    CHECK(cheeger::cut_tree(tree, n).branches.size() == n);
    CHECK_FALSE(cheeger::strahler(tree).mean_ratio);
    if (n > 0) CHECK(tree.leaders(tree.root()).size() == 1);
  }
}

TEST_CASE("the hub of a star leads it, however deep the tree") {
  constexpr std::size_t leaves = 100'000;
  auto list = test::star(leaves);
  for (auto& edge : list.edges) edge = {edge.v - 1, leaves};
  const auto tree = test::tree_in_order(list);
  CHECK(std::ranges::equal(tree.leaders(tree.root()), std::array{leaves, leaves - 1}));
  CHECK(cheeger::strahler(tree).branches == std::vector<std::size_t>{leaves + 1, 1});
  CHECK(cheeger::modularity_of_cuts(test::make_csr(list), tree).best_groups == 1);
}

TEST_CASE("community_tree refuses removals of another graph") {
  const auto g = test::make_csr(test::path(2));
  CHECK_THROWS_WITH(cheeger::community_tree(g, {}), doctest::Contains("0 removals for 1 edges"));
  CHECK_THROWS_WITH(cheeger::community_tree(g, {{0, 2, 1}}), doctest::Contains("edge 0-2"));
}
