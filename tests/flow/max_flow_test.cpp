#include <cheeger/flow/max_flow.hpp>
#include <cheeger/support/random.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <stdexcept>
#include <vector>

#include "support/cut_oracle.hpp"
#include "support/graphs.hpp"

TEST_CASE_TEMPLATE("the maximum flow equals the least of all cuts", Model, CHEEGER_GRAPH_MODELS) {
  using vertex = typename Model::vertex;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    const auto list = test::random_edges<typename Model::weight>({.min_vertices = 3, .seed = seed});
    double least = std::numeric_limits<double>::infinity();
    for (std::uint64_t side = 0b110; side >> list.vertices == 0; side += 8) {
      least = std::min(least, oracle::count_cut(list, test::members_of<vertex>(side)).cut);
    }
    const auto flow =
        cheeger::max_flow(Model(list).graph, std::vector<vertex>{0}, std::vector<vertex>{2, 1});
    CHECK(static_cast<double>(flow.value) == doctest::Approx(least));
    CHECK(oracle::count_cut(list, flow.sink_side).cut == doctest::Approx(least));
    CHECK(flow.sink_side.at(0) == 1);
    CHECK(flow.sink_side.at(1) == 2);
  }
}

TEST_CASE("a vertex cannot be both a source and a sink") {
  CHECK_THROWS_AS((void)cheeger::max_flow(test::make_csr<int>(test::path(3)), std::vector{0, 1},
                                          std::vector{1}),
                  std::invalid_argument);
}

namespace {

/// The excesses after flows on a grid that gains edges, so that its rows move.
template <class Short>
std::vector<double> excesses_on_a_grid() {
  using cheeger::detail::node;
  constexpr node side = 20;
  cheeger::random_stream random(1);
  cheeger::detail::flow_network<double, Short> network;
  for (node u = 0; u < side * side; ++u) {
    network.add_node(random.below(19) - 9, 1);
    network.reserve(u, 2);
    if (u % side > 0) network.connect(u, u - 1, 1 + random.below(3));
    if (u >= side) network.connect(u, u - side, 1 + random.below(3));
  }
  network.drain();
  network.raise_capacities(3);
  network.drain();
  std::vector<double> excesses(std::size_t{side} * side);
  for (node u = 0; u < excesses.size(); ++u) excesses[u] = network.excess(u);
  return excesses;
}

}  // namespace

TEST_CASE("a flow is the same on more arcs than their short numbers tell apart") {
  CHECK(excesses_on_a_grid<std::uint8_t>() == excesses_on_a_grid<std::uint32_t>());
}
