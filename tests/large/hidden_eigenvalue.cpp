#include <cheeger/graph/builder.hpp>
#include <cheeger/profile/conductance_bound.hpp>
#include <cheeger/support/random.hpp>

#include <doctest/doctest.h>

#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace {

/// Pairs hang on a heavy expander. One is a little looser than thousands of others, so the second
/// eigenvalue hides just below a large cluster.
auto expander_with_pairs(double loosest) {
  constexpr std::uint32_t core = 2000;
  constexpr std::uint32_t alike = 5000;
  constexpr std::uint32_t tighter = 500;
  cheeger::random_stream random(1);
  cheeger::graph_builder<std::uint32_t, double> builder;
  std::vector<std::uint32_t> order(core);
  std::iota(order.begin(), order.end(), 0U);
  for (int cycle = 0; cycle < 5; ++cycle) {
    for (std::uint32_t i = core - 1; i > 0; --i) std::swap(order[i], order[random.below(i + 1)]);
    for (std::uint32_t i = 0; i < core; ++i) builder.add_edge(order[i], order[(i + 1) % core], 1e5);
  }
  for (std::uint32_t pair = 0; pair < alike + tighter; ++pair) {
    double tie = pair == 0 ? loosest : 1;
    if (pair >= alike) tie = 1.1 + 2.0 * (pair - alike) / tighter;
    const std::uint32_t a = core + 2 * pair;
    builder.add_edge(a, a + 1, 9.0);
    for (const std::uint32_t end : {a, a + 1}) builder.add_edge(end, random.below(core), tie);
  }
  return builder.build();
}

}  // namespace

TEST_CASE("the bound stays below a set whose eigenvalue hides under a cluster of others") {
  constexpr double loosest = 0.997;
  const auto g = expander_with_pairs(loosest);
  // At three of these seeds, Lanczos reaches a small residual without having met it.
  for (std::uint64_t seed = 100; seed < 200; ++seed) {
    CAPTURE(seed);
    const double bound = cheeger::conductance_bound(g, {.seed = seed}).find(2)->conductance;
    CHECK(bound <= loosest / (9 + loosest));
    CHECK(bound > 0.095);
  }
}
