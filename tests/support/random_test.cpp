#include <cheeger/support/random.hpp>

#include <doctest/doctest.h>

#include <array>
#include <map>

TEST_CASE("the mixer gives SplitMix64's first output for state 0") {
  CHECK(cheeger::detail::scramble(0x9e3779b97f4a7c15U) == 0xe220a8397b1dcdafU);
}

TEST_CASE("forked streams shuffle uniformly") {
  const cheeger::random_stream root(0);
  std::map<std::array<int, 3>, int> counts;
  for (unsigned key = 0; key < 6000; ++key) {
    std::array items{0, 1, 2};
    root.fork(key).shuffle(items);
    ++counts[items];
  }
  CHECK(counts.size() == 6);
  for (const auto& entry : counts) CHECK(entry.second == doctest::Approx(1000).epsilon(0.1));
}
