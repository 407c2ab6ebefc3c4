#include <cheeger/generators/regular_graphs.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <numeric>
#include <stdexcept>
#include <vector>

#include "support/graphs.hpp"

namespace {

/// Joins every two vertices that are one step apart.
cheeger::csr_graph<> grid_by_distance(const cheeger::grid_options& options) {
  const auto& shape = options.shape;
  const auto distance = [&](std::size_t u, std::size_t v) {
    std::size_t steps = 0;
    for (auto side = shape.rbegin(); side != shape.rend(); u /= *side, v /= *side, ++side) {
      const std::size_t apart = std::max(u % *side, v % *side) - std::min(u % *side, v % *side);
      steps += options.periodic ? std::min(apart, *side - apart) : apart;
    }
    return steps;
  };
  test::edge_list list{
      std::accumulate(shape.begin(), shape.end(), std::size_t{1}, std::multiplies()), {}};
  for (std::size_t u = 0; u < list.vertices; ++u) {
    for (std::size_t v = 0; v < u; ++v) {
      if (distance(u, v) == 1) list.edges.push_back({u, v});
    }
  }
  return test::make_csr(list);
}

}  // namespace

TEST_CASE("paths, cycles and cliques are what their names say") {
  for (std::size_t n = 0; n < 8; ++n) {
    CAPTURE(n);
    CHECK(cheeger::path_graph(n) == test::make_csr(test::path(n)));
    CHECK(cheeger::clique_graph(n) == test::make_csr(test::clique(n)));
    CHECK(cheeger::cycle_graph(n + 3) == test::make_csr(test::cycle(n + 3)));
  }
}

TEST_CASE("a grid of any dimension joins the vertices one step apart") {
  const std::vector<std::vector<std::size_t>> shapes{
      {1}, {2}, {5}, {3, 4}, {4, 1, 3}, {2, 2, 2, 2}, {3, 2, 5}, {3, 3, 3, 3}};
  for (const auto& shape : shapes) {
    for (const bool periodic : {false, true}) {
      cheeger::grid_options options{.shape = shape, .periodic = periodic};
      const auto expected = grid_by_distance(options);
      options.max_edges = cheeger::num_edges(expected);
      CHECK(cheeger::grid_graph(options) == expected);
    }
  }
}

TEST_CASE("regular graphs refuse bad sizes and keep within their limits") {
  constexpr std::size_t vast = std::size_t{1} << 32U;
  CHECK_THROWS_AS((void)cheeger::cycle_graph(2), std::invalid_argument);
  CHECK_THROWS_AS((void)cheeger::grid_graph({.shape = {}}), std::invalid_argument);
  CHECK_THROWS_AS((void)cheeger::grid_graph({.shape = {3, 0}}), std::invalid_argument);
  CHECK_THROWS_AS((void)cheeger::grid_graph({.shape = {vast, vast}}), std::length_error);
  CHECK_THROWS_AS((void)cheeger::grid_graph({.shape = {3, 4}, .max_edges = 16}), std::length_error);
  CHECK_THROWS_AS((void)cheeger::path_graph(vast), std::length_error);
  CHECK_THROWS_AS((void)cheeger::cycle_graph(5, 4), std::length_error);
  CHECK_THROWS_WITH_AS(
      (void)cheeger::clique_graph(100'000),
      "clique_graph: 100000 vertices would pass the limit of 100000000 edges; max_edges sets it",
      std::length_error);
}
