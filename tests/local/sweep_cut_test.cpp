#include <cheeger/local/detail/score_order.hpp>
#include <cheeger/local/sweep_cut.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numeric>
#include <span>
#include <stdexcept>
#include <vector>

#include "support/cut_oracle.hpp"
#include "support/graphs.hpp"

TEST_CASE_TEMPLATE("sweep_cut finds the least conductance over all prefixes", Model,
                   CHEEGER_GRAPH_MODELS) {
  cheeger::sweep_workspace work;  // Shared on purpose: stale state must show up here.
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    const auto list = test::random_edges<typename Model::weight>({.seed = seed});
    const Model model(list);
    std::vector<typename Model::vertex> order(list.vertices);
    std::iota(order.begin(), order.end(), 0);
    cheeger::random_stream(seed).shuffle(order);
    const cheeger::sweep_options options{.min_size = 1 + seed % 3, .lesser_side = seed % 2 == 0};
    const auto found = cheeger::sweep_cut(model.graph, order, work, options);

    double least = std::numeric_limits<double>::max();
    for (std::size_t size = options.min_size; size <= order.size(); ++size) {
      const auto count = oracle::count_cut(list, std::span(order).first(size));
      if (options.lesser_side && count.volume > count.rest + 1e-9) break;
      least = std::min(least, count.conductance());
    }
    REQUIRE((found.size == 0) == (least > 2));
    if (found.size == 0) continue;
    CHECK(found.size >= options.min_size);
    CHECK(found.conductance == doctest::Approx(least));
    CHECK(oracle::conductance(list, std::span(order).first(found.size)) == doctest::Approx(least));
  }
}

TEST_CASE("sweep_cut refuses a bad order or option") {
  const auto g = test::make_csr(test::barbell());
  using order = std::vector<std::uint32_t>;
  CHECK(cheeger::sweep_cut(g, order{}).size == 0);
  CHECK_THROWS_AS((void)cheeger::sweep_cut(g, order{0, 0}), std::invalid_argument);
  CHECK_THROWS_AS((void)cheeger::sweep_cut(g, order{6}), std::out_of_range);
  CHECK_THROWS_AS((void)cheeger::sweep_cut(g, order{0}, {.min_size = 0}), std::invalid_argument);
}

TEST_CASE("score_order is a stable sort by falling score") {
  cheeger::detail::score_order<std::size_t> sorter;
  cheeger::random_stream random(1);
  for (const std::size_t count : {0U, 1U, 30U, 49U, 2000U}) {
    std::vector<double> scores(count);
    sorter.clear();
    for (std::size_t u = 0; u < count; ++u) {
      scores[u] = random.below(20) * (random.chance(0.5) ? 1e-200 : 1e30);
      sorter.add(u, scores[u]);
    }
    std::vector<std::size_t> expected(count);
    std::iota(expected.begin(), expected.end(), 0U);
    std::ranges::stable_sort(expected, [&](auto u, auto v) { return scores[u] > scores[v]; });
    std::vector<std::size_t> order;
    sorter.append_to(order);
    CHECK(order == expected);
  }
}
