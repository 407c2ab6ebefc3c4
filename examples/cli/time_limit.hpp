// How ncp shares --time among its stages, so that the whole command ends by then.
#pragma once
#include <algorithm>
#include <chrono>
#include <optional>

namespace cli {

class time_limit {
 public:
  /// Since this was made.
  [[nodiscard]] double spent() const {
    return std::chrono::duration<double>(clock::now() - start_).count();
  }

  /// Without a number of seconds there is no limit. `reading` is the time that the graph took to
  /// read, which forecasts the time to write its results on this machine.
  void set(std::optional<double> seconds, double reading) {
    constexpr double readings = 8;  // Counting the sets, the page and the files, on large networks.
    constexpr double least_share = 0.05;
    constexpr double most_share = 0.5;  // A slow pipe or disk says little about the rest.
    seconds_ = seconds;
    const double all = std::max(left(), 0.0);
    reserved_ = std::clamp(readings * reading, least_share * all, most_share * all);
  }

  /// For a search that starts now.
  [[nodiscard]] std::optional<double> for_search(bool bound_follows) const {
    constexpr double share_before_bound = 0.8;  // As at the default effort.
    constexpr double least = 1e-3;
    if (!seconds_) return std::nullopt;
    return std::max(least, left() * (bound_follows ? share_before_bound : 1));
  }

  [[nodiscard]] bool has_time() const { return !seconds_ || left() > 0; }

 private:
  using clock = std::chrono::steady_clock;

  [[nodiscard]] double left() const { return seconds_.value_or(0) - reserved_ - spent(); }

  clock::time_point start_ = clock::now();
  std::optional<double> seconds_;
  double reserved_ = 0;
};

}  // namespace cli
