#include <cheeger/structure/detail/range_knapsack.hpp>
#include <cheeger/support/random.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

namespace {

using knapsack_items = cheeger::detail::range_knapsack::item_type;
constexpr double no_choice = std::numeric_limits<double>::infinity();

/// The least cost of each total size, by the textbook table.
std::vector<double> textbook_knapsack(const std::vector<knapsack_items>& types, std::size_t most) {
  std::vector<double> cost(most + 1, no_choice);
  cost[0] = 0;
  for (const knapsack_items& items : types) {
    const auto size = static_cast<std::size_t>(items.size);
    for (std::int64_t copy = 0; copy < items.count; ++copy) {
      for (std::size_t total = most; total >= size; --total) {
        cost[total] = std::min(cost[total], cost[total - size] + items.cost);
      }
    }
  }
  return cost;
}

/// Sizes with common factors leave totals that cannot be met, and whole costs give many ties.
std::vector<knapsack_items> random_item_types(cheeger::random_stream& random) {
  std::vector<knapsack_items> types(random.below(20U));
  const std::int64_t factor = 1 + random.below(3);
  const std::int64_t sizes = 1 + random.below(12);
  const std::int64_t copies = 1 + random.below(12);
  const int gains = random.below(30);
  for (knapsack_items& items : types) {
    items.size = (1 + random.below(sizes)) * (random.chance(0.9) ? factor : 1);
    items.count = 1 + random.below(copies);
    items.cost = random.below(30) - gains;
  }
  return types;
}

}  // namespace

TEST_CASE("the range knapsack finds the cheapest choice") {
  constexpr std::int64_t greatest = 200;
  cheeger::detail::range_knapsack knapsack;  // Shared on purpose: stale state must show up here.
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    CAPTURE(seed);
    cheeger::random_stream random(seed);
    auto types = random_item_types(random);
    const auto table = textbook_knapsack(types, greatest);
    for (std::int64_t least = 1, most = 1; most <= greatest;
         least = most + 1, most = least + (random.chance(0.5) ? 0 : random.below(8))) {
      CAPTURE(least);
      const double expected = *std::min_element(table.begin() + least, table.begin() + most + 1);
      const bool solved =
          knapsack.solve(types, {least, most}, std::numeric_limits<std::size_t>::max());
      REQUIRE(solved == (expected < no_choice));
      if (!solved) continue;
      std::int64_t size = 0;
      double cost = 0;
      for (const knapsack_items& items : types) {
        size += items.taken * items.size;
        cost += static_cast<double>(items.taken) * items.cost;
      }
      CHECK(std::ranges::all_of(types, [](auto s) { return s.taken >= 0 && s.taken <= s.count; }));
      CHECK(std::clamp(size, least, most) == size);
      CHECK(cost == expected);
    }
  }
}
