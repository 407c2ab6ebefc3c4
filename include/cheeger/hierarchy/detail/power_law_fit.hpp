// Fits power laws to a cumulative distribution: straight lines on logarithmic axes.
//
// The estimator is least squares of log P(S >= s) on log s, at sizes spaced evenly in log s, so
// that each decade counts the same. It measures the slope that one reads from the plot. Maximum
// likelihood would take the sizes for independent draws, but communities are nested in each other.
#pragma once
#include <cheeger/hierarchy/power_law.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace cheeger::detail {

inline constexpr double samples_per_decade = 20;
/// A slope means nothing over a shorter range, or through fewer steps.
inline constexpr std::size_t least_fit_span = 4;
inline constexpr std::size_t least_fit_steps = 5;

/// The curve at one size, in decades.
struct log_sample {
  std::size_t size;
  double x;
  double y;
  double weight;  ///< Small sizes are whole numbers, and stand for several places of the grid.
};

[[nodiscard]] inline bool can_fit(std::span<const size_point> points, size_range range) {
  const auto first = std::ranges::lower_bound(points, range.min, {}, &size_point::size);
  const auto last = std::ranges::upper_bound(points, range.max, {}, &size_point::size);
  return range.min > 0 && range.max / range.min >= least_fit_span &&
         last - first >= std::ptrdiff_t{least_fit_steps};
}

[[nodiscard]] inline std::vector<log_sample> log_samples(std::span<const size_point> points,
                                                         size_range range) {
  const auto low = static_cast<double>(range.min);
  const double decades = std::log10(static_cast<double>(range.max) / low);
  const auto steps = static_cast<std::size_t>(std::ceil(decades * samples_per_decade));
  std::vector<log_sample> samples;
  for (std::size_t i = 0; i <= steps; ++i) {
    const double place = decades * static_cast<double>(i) / static_cast<double>(steps);
    const double rounded = std::round(low * std::pow(10.0, place));
    const auto size = std::min(range.max, static_cast<std::size_t>(rounded));
    if (samples.empty() || samples.back().size != size) {
      const auto point = std::ranges::lower_bound(points, size, {}, &size_point::size);
      samples.push_back({size, std::log10(rounded), std::log10(point->share), 0});
    }
    ++samples.back().weight;
  }
  return samples;
}

/// The weighted mean of a function of the samples.
[[nodiscard]] double sample_mean(std::span<const log_sample> samples, const auto& value) {
  double sum = 0;
  double weight = 0;
  for (const auto& sample : samples) {
    sum += sample.weight * value(sample);
    weight += sample.weight;
  }
  return sum / weight;
}

[[nodiscard]] double sample_covariance(std::span<const log_sample> samples, const auto& a,
                                       const auto& b) {
  const double mean_a = sample_mean(samples, a);
  const double mean_b = sample_mean(samples, b);
  return sample_mean(samples, [&](const auto& s) { return (a(s) - mean_a) * (b(s) - mean_b); });
}

/// The line y = intercept + slope x, as a law over the samples.
[[nodiscard]] inline power_law law_of_line(std::span<const log_sample> samples, double intercept,
                                           double slope) {
  const double squares = sample_mean(
      samples, [&](const log_sample& s) { return std::pow(s.y - intercept - slope * s.x, 2); });
  return {.range = {samples.front().size, samples.back().size},
          .exponent = -slope,
          .scale = std::pow(10.0, intercept),
          .error = std::sqrt(squares)};
}

/// Least squares for a line that bends at one of the samples.
[[nodiscard]] inline two_power_laws fit_bent_line(std::span<const log_sample> samples,
                                                  std::size_t bend) {
  const double knot = samples[bend].x;
  const auto left = [&](const log_sample& s) { return std::min(s.x - knot, 0.0); };
  const auto right = [&](const log_sample& s) { return std::max(s.x - knot, 0.0); };
  const auto y = [](const log_sample& s) { return s.y; };
  const double ll = sample_covariance(samples, left, left);
  const double lr = sample_covariance(samples, left, right);
  const double rr = sample_covariance(samples, right, right);
  const double ly = sample_covariance(samples, left, y);
  const double ry = sample_covariance(samples, right, y);
  const double below = (ly * rr - ry * lr) / (ll * rr - lr * lr);
  const double above = (ry * ll - ly * lr) / (ll * rr - lr * lr);
  const auto offset = [&](const log_sample& s) { return s.y - below * left(s) - above * right(s); };
  const double height = sample_mean(samples, offset);
  return {.below = law_of_line(samples.first(bend + 1), height - below * knot, below),
          .above = law_of_line(samples.subspan(bend), height - above * knot, above),
          .crossover = samples[bend].size,
          .error = std::sqrt(sample_covariance(samples, offset, offset))};
}

/// Least squares for a straight line.
[[nodiscard]] inline power_law fit_line(std::span<const log_sample> samples) {
  const auto x = [](const log_sample& s) { return s.x; };
  const auto y = [](const log_sample& s) { return s.y; };
  const double slope = sample_covariance(samples, x, y) / sample_covariance(samples, x, x);
  return law_of_line(samples, sample_mean(samples, y) - slope * sample_mean(samples, x), slope);
}

/// The bent line with the least error, if any bend leaves each side enough for a fit of its own.
[[nodiscard]] inline std::optional<two_power_laws> fit_best_bend(
    std::span<const log_sample> samples, std::span<const size_point> points, size_range range) {
  std::optional<two_power_laws> best;
  for (std::size_t bend = 0; bend < samples.size(); ++bend) {
    const std::size_t size = samples[bend].size;
    if (!can_fit(points, {range.min, size})) continue;
    if (!can_fit(points, {size, range.max})) continue;
    const auto fit = fit_bent_line(samples, bend);
    if (!best || fit.error < best->error) best = fit;
  }
  return best;
}

}  // namespace cheeger::detail
