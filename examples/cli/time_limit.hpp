// How much of --time ncp keeps back for writing, so that the whole command ends by then.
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

  /// For work that starts now. A search gets a moment even if the time is over, to have some sets.
  [[nodiscard]] std::optional<double> for_work(bool searches) const {
    if (!seconds_) return std::nullopt;
    return std::max(searches ? 1e-3 : 1e-9, left());
  }

 private:
  using clock = std::chrono::steady_clock;

  [[nodiscard]] double left() const { return seconds_.value_or(0) - reserved_ - spent(); }

  clock::time_point start_ = clock::now();
  std::optional<double> seconds_;
  double reserved_ = 0;
};

}  // namespace cli
