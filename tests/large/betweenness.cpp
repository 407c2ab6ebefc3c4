#include <cheeger/hierarchy/edge_betweenness.hpp>
#include <cheeger/support/executor.hpp>

#include <doctest/doctest.h>

#include <cstddef>

#include "support/graphs.hpp"

namespace {

double betweenness_sum(const test::edge_list& list) {
  double sum = 0;
  for (const auto& e :
       cheeger::edge_betweenness(test::make_csr(list), {.executor = cheeger::threads(2)}))
    sum += e.betweenness;
  return sum;
}

}  // namespace

TEST_CASE("betweenness sums to the distances where path counts overflow 64 bits") {
  CHECK(betweenness_sum(test::grid(50, 50)) == doctest::Approx(104'125'000).epsilon(1e-12));
}

TEST_CASE("betweenness sums to the distances where path counts overflow a double") {
  test::edge_list layers{3300, {}};
  for (std::size_t u = 10; u < layers.vertices; ++u) {
    for (std::size_t i = 0; i < 10; ++i) layers.edges.push_back({u / 10 * 10 - 10 + i, u});
  }
  CHECK(betweenness_sum(layers) == doctest::Approx(598'974'200).epsilon(1e-12));
}
