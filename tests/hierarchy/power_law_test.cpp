#include <cheeger/hierarchy/power_law.hpp>
#include <cheeger/hierarchy/size_distribution.hpp>
#include <cheeger/support/random.hpp>

#include <doctest/doctest.h>

#include <cmath>
#include <cstddef>
#include <stdexcept>
#include <vector>

namespace {

/// Draws with P(S >= s) = s^-below up to the crossover, and the exponent `above` from there.
std::vector<std::size_t> draw_power_law_sizes(double below, double crossover, double above) {
  cheeger::random_stream random(1);
  const double bend = std::pow(crossover, -below);
  std::vector<std::size_t> sizes(50'000);
  for (auto& size : sizes) {
    const double share = 1 - random.uniform();
    const double drawn =
        share > bend ? std::pow(share, -1 / below) : crossover * std::pow(share / bend, -1 / above);
    size = static_cast<std::size_t>(std::fmin(drawn, 1e9));
  }
  return sizes;
}

}  // namespace

TEST_CASE("a fit recovers the exponent of a power law") {
  for (const double exponent : {0.48, 1.07}) {
    const auto found =
        cheeger::distribution_of(draw_power_law_sizes(exponent, 1, exponent), {{2, 200}});
    const auto fit = found.fit.value_or(cheeger::power_law{});
    CHECK(fit.range == cheeger::size_range{2, 200});
    CHECK(std::abs(fit.exponent - exponent) < 0.02);
    CHECK(fit(10) == doctest::Approx(std::pow(10, -exponent)).scale(0).epsilon(0.03));
    CHECK(fit.error < 0.02);
  }
}

TEST_CASE("a fit of two regimes recovers both exponents and the crossover") {
  const auto found = cheeger::distribution_of(draw_power_law_sizes(0.97, 60, 0.54), {{2, 1000}});
  const auto fit = found.regimes.value_or(cheeger::two_power_laws{});
  CHECK(std::abs(fit.below.exponent - 0.97) < 0.03);
  CHECK(std::abs(fit.above.exponent - 0.54) < 0.04);
  const auto crossover = static_cast<double>(fit.crossover);
  CHECK(std::abs(crossover - 60) < 12);
  CHECK(fit.below(crossover) == doctest::Approx(fit.above(crossover)).scale(0));
  CHECK(5 * fit.error < found.fit.value_or(cheeger::power_law{}).error);
}

TEST_CASE("a fit needs five sizes over a factor of four, and by default stops at a fifth") {
  const auto fits = [](const std::vector<std::size_t>& sizes) {
    return cheeger::distribution_of(sizes, {{1, 1000}}).fit.has_value();
  };
  CHECK(fits({2, 3, 4, 5, 8}));
  CHECK_FALSE(fits({2, 3, 4, 5, 7}));
  CHECK_FALSE(fits({2, 2, 3, 4, 800}));
  CHECK_FALSE(fits({}));
  const auto found = cheeger::distribution_of({2, 3, 4, 5, 8, 100});
  CHECK(found.fit.value_or(cheeger::power_law{}).range == cheeger::size_range{2, 20});
  CHECK_FALSE(found.regimes);
  CHECK_THROWS_AS((void)cheeger::distribution_of({2, 3}, {{9, 3}}), std::invalid_argument);
}
