#include <cheeger/graph/components.hpp>
#include <cheeger/graph/subgraph.hpp>

#include <doctest/doctest.h>

#include <cstdint>
#include <vector>

#include "support/cut_oracle.hpp"
#include "support/graphs.hpp"

TEST_CASE_TEMPLATE("components and subgraphs agree with the edge list", Model,
                   CHEEGER_GRAPH_MODELS) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    const auto list = test::random_edges<typename Model::weight>({.seed = seed});
    const Model model(list);
    const auto members = test::members_of<typename Model::vertex>(
        cheeger::random_stream(seed).fork(1).below(std::uint64_t{1} << list.vertices));
    const auto pieces = cheeger::connected_components(model.graph, members);
    CHECK(pieces.size() == oracle::count_pieces(list, members));
    CHECK(pieces.vertices.size() == members.size());
    for (std::size_t i = 0; i < pieces.size(); ++i)
      CHECK(oracle::count_pieces(list, pieces[i]) == 1);

    const auto part = cheeger::induced_subgraph(model.graph, members);
    const auto count = oracle::count_cut(list, members);
    CHECK(static_cast<double>(cheeger::total_volume(part)) ==
          doctest::Approx(count.volume - count.cut));
    CHECK(cheeger::connected_components(part).size() == pieces.size());
  }
}

TEST_CASE("the largest component is by vertices, then volume, then least vertex") {
  using members = std::vector<std::uint32_t>;
  const auto largest = [](const test::edge_list& list) {
    return cheeger::largest_component(test::make_csr(list));
  };
  CHECK(largest({5, {{0, 1}, {2, 3}, {3, 4}}}) == members{2, 3, 4});
  CHECK(largest({6, {{0, 1}, {1, 2}, {3, 4}, {4, 5}, {3, 5}}}) == members{3, 4, 5});
  CHECK(largest({4, {{0, 1}, {2, 3}}}) == members{0, 1});
  CHECK(largest({}).empty());
}
