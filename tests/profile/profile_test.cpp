#include <cheeger/profile/detail/best_per_bin.hpp>
#include <cheeger/profile/profile.hpp>
#include <cheeger/support/random.hpp>

#include <doctest/doctest.h>

#include <cmath>
#include <cstdint>
#include <numeric>
#include <vector>

TEST_CASE("size bins are exact up to 100, then twenty to a decade") {
  for (std::size_t size = 1; size <= 100; ++size) CHECK(cheeger::size_bin(size) == size);
  for (std::size_t bin = 102; cheeger::bin_start(bin) < 10'000'000'000; ++bin) {
    for (const std::size_t size : {cheeger::bin_start(bin) - 1, cheeger::bin_start(bin)}) {
      CAPTURE(size);
      const auto logarithmic = std::floor(20 * std::log10(static_cast<long double>(size)) + 1e-14L);
      CHECK(cheeger::size_bin(size) == static_cast<std::size_t>(logarithmic) + 61);
    }
  }
}

TEST_CASE("a profile keeps the best set of each bin, whatever the order of offers") {
  using profile = cheeger::profile<int, std::int64_t>;
  cheeger::random_stream random(1);
  std::vector<profile::point> sets(600);
  for (auto& set : sets) {
    set.members.resize(95 + random.below(60U));
    std::iota(set.members.begin(), set.members.end(), random.below(3));
    set.cut = 1 + random.below(3);
    set.volume = 4 + random.below(3);
    set.conductance = static_cast<double>(set.cut) / static_cast<double>(set.volume);
  }
  profile first;
  for (const auto& set : sets) first.offer(set);
  random.shuffle(sets);
  profile second;
  for (const auto& set : sets) second.offer(set);
  CHECK(first == second);
  CHECK(first.size() == 10);
  CHECK(first.find(94) == nullptr);
  for (const auto& set : sets) {
    CHECK(first.find(set.size())->conductance <= set.conductance);
    CHECK(first.best().conductance <= set.conductance);
  }
}

TEST_CASE("best_per_bin keeps the lesser side of each prefix") {
  using cheeger::detail::node;
  cheeger::detail::best_per_bin<std::int64_t> records(4, 6);  // The path 0-1-2-3.
  const std::vector<node> order{1, 0, 2, 3};
  const std::vector<cheeger::detail::cut_ratio<std::int64_t>> scores{
      {2, 2}, {1, 3}, {1, 5}, {0, 6}};
  records.offer_prefixes(order, scores);
  CHECK(records[1].members == std::vector<node>{1});
  CHECK(records[2].members == std::vector<node>{1, 0});
  CHECK(records[3].members.empty());
  CHECK(records[4].members.empty());
  records.offer_prefixes(std::vector<node>{2, 3, 1, 0}, scores);  // Its mirror image only ties.
  CHECK(records[1].members == std::vector<node>{1});
  CHECK(records[2].members == std::vector<node>{1, 0});
}
