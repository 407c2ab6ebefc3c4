#include <cheeger/report/chart.hpp>
#include <cheeger/report/detail/drawing/axis.hpp>
#include <cheeger/support/random.hpp>

#include <doctest/doctest.h>

#include <cmath>
#include <string>
#include <vector>

namespace {

cheeger::detail::axis axis_between(cheeger::axis_scale scale, double low, double high) {
  using cheeger::detail::coordinate;
  return {scale, coordinate(scale, low), coordinate(scale, high)};
}

std::string axis_labels(cheeger::axis_scale scale, double low, double high) {
  const auto axis = axis_between(scale, low, high);
  std::string labels;
  for (const auto& tick : axis.ticks) {
    if (!tick.label.empty())
      labels += tick.label + (tick.power.empty() ? "" : "^") + tick.power + ' ';
  }
  return labels;
}

double value_of_tick(const cheeger::detail::tick& tick) {
  if (tick.power.empty()) return std::stod(tick.label);
  return (tick.label == "10" ? 1 : std::stod(tick.label)) * std::stod("1e" + tick.power);
}

void check_axis_between(cheeger::axis_scale scale, double low, double high) {
  CAPTURE(low);
  CAPTURE(high);
  const auto axis = axis_between(scale, low, high);
  const auto position = [&](double value) {
    return axis.position(cheeger::detail::coordinate(scale, value));
  };
  CHECK(position(low) >= -1e-6);
  CHECK(position(high) <= 1 + 1e-6);
  std::vector<double> labelled;
  for (const auto& tick : axis.ticks) {
    if (tick.label.empty()) continue;
    CHECK(position(value_of_tick(tick)) == doctest::Approx(tick.position));
    if (!labelled.empty()) CHECK(tick.position - labelled.back() > 0.1);
    labelled.push_back(tick.position);
  }
  CHECK(labelled.size() >= 2);
}

}  // namespace

TEST_CASE("a logarithmic axis is labelled to suit its range") {
  constexpr auto scale = cheeger::axis_scale::logarithmic;
  CHECK(axis_labels(scale, 1, 1) == "1 2 5 ");
  CHECK(axis_labels(scale, 1, 17) == "1 2 5 10 20 ");
  CHECK(axis_labels(scale, 0.001, 1) == "0.001 0.01 0.1 1 ");
  CHECK(axis_labels(scale, 1, 1e7) == "10^0 10^1 10^2 10^3 10^4 10^5 10^6 10^7 ");
  CHECK(axis_labels(scale, 1e-24, 1) ==
        "10^-24 10^-21 10^-18 10^-15 10^-12 10^-9 10^-6 10^-3 10^0 ");
  CHECK(axis_labels(scale, 3e-7, 9e-7) == "2\u00D710^-7 5\u00D710^-7 10^-6 ");
}

TEST_CASE("a linear axis has round steps") {
  constexpr auto scale = cheeger::axis_scale::linear;
  CHECK(axis_labels(scale, 1, 5) == "1 2 3 4 5 ");
  CHECK(axis_labels(scale, -0.1, 0.33) == "-0.1 0 0.1 0.2 0.3 0.4 ");
  CHECK(axis_labels(scale, 0, 0) == "-1 -0.5 0 0.5 1 ");
}

TEST_CASE("an axis covers any range with true labels that stand apart") {
  cheeger::random_stream random(1);
  for (int trial = 0; trial < 1000; ++trial) {
    const double low = std::pow(10.0, 30 * random.uniform() - 20);
    const double high = low * std::pow(10.0, 40 * std::pow(random.uniform(), 4));
    check_axis_between(cheeger::axis_scale::logarithmic, low, high);
    check_axis_between(cheeger::axis_scale::linear, -low, high);
  }
}
