#include <cheeger/support/detail/portable_math.hpp>
#include <cheeger/support/random.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

namespace portable = cheeger::detail::portable;

TEST_CASE("portable functions agree with the standard ones") {
  cheeger::random_stream random(1);
  double worst = 0;
  const auto compare = [&](double ours, double standard, double scale) {
    REQUIRE(std::isfinite(ours));
    worst = std::max(worst, std::abs((ours - standard) / scale));
  };
  for (int trial = 0; trial < 20'000; ++trial) {
    const double wide = std::ldexp(1 + random.uniform(), random.below(2090) - 1070);
    const double small = std::ldexp(2 * random.uniform() - 1, -random.below(70));
    const double near_one = 0.5 + random.uniform();
    const double power = 1400 * random.uniform() - 700;
    const double angle = 1e6 * small;
    compare(portable::log(wide), std::log(wide), std::log(wide));
    compare(portable::log(near_one), std::log(near_one), std::log(near_one));
    compare(portable::log1p(small), std::log1p(small), std::log1p(small));
    compare(portable::exp(power), std::exp(power), std::exp(power));
    compare(portable::sin(angle), std::sin(angle), 1);
    compare(portable::cos(angle), std::cos(angle), 1);
    const double raised = std::pow(near_one, power);
    compare(portable::pow(near_one, power), raised, raised * (1 + std::abs(std::log(raised))));
  }
  CHECK(worst < 1e-15);
}

TEST_CASE("portable functions are exact at the ends of their ranges") {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  CHECK(portable::log(1) == 0);
  CHECK(portable::log(0) == -infinity);
  CHECK(portable::log1p(-1) == -infinity);
  CHECK(portable::exp(0) == 1);
  CHECK(portable::exp(-infinity) == 0);
  CHECK(portable::exp(710) == infinity);
  CHECK(portable::pow(0, 2) == 0);
  CHECK(portable::pow(0, 0) == 1);
  CHECK(portable::sin(0) == 0);
  CHECK(portable::cos(0) == 1);
}

TEST_CASE("portable functions give the same bits everywhere") {
  cheeger::random_stream random(2);
  std::uint64_t digest = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    const double x = 20 * random.uniform();
    for (const double y : {portable::log(x), portable::exp(x), portable::pow(x, -0.7),
                           portable::sin(x), portable::cos(x)}) {
      digest = cheeger::detail::scramble(digest ^ std::bit_cast<std::uint64_t>(y));
    }
  }
  CHECK(digest == 5346888081367572156U);
}
