// A floor under conductance, by volume, from a matrix inequality.
//
// Say that x^T L x is at least the sum of rate(u) d(u) x(u)^2 for every x whose mean by degree is
// 0. For a set S with the share p of the volume, take x = 1_S - p. Then its conductance is at least
// (1 - 2p) times the mean rate in S, plus p times the mean rate of all. With the second eigenvalue
// as every rate this is the spectral bound, (1 - p) times that eigenvalue.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace cheeger::detail {

class cut_floor {
 public:
  /// Every node has this rate.
  explicit cut_floor(double rate) : layers_{{rate, 1}}, mean_(rate) {}

  /// The rates are the relief, none of which is above the price, less the slack.
  template <class Weight>
  cut_floor(const working_graph<Weight>& graph, std::span<const float> relief, double price,
            double slack) {
    constexpr std::size_t steps = 64;
    for (std::size_t step = 0; step <= steps; ++step) {
      layers_.push_back({price * static_cast<double>(step) / steps - slack, 0});
    }
    for (node u = 0; u < relief.size(); ++u) {
      layers_[static_cast<std::size_t>(relief[u] / price * steps)].share +=
          static_cast<double>(degree(graph, u)) / static_cast<double>(total_volume(graph));
    }
    mean_ = least_mean_rate(1);
  }

  /// For every set whose share of the volume is from `low` to `high`, at most a half.
  [[nodiscard]] double under(double low, double high) const {
    const double inside = least_mean_rate(low);
    const double slope = mean_ - 2 * inside;
    return inside + slope * (slope < 0 ? high : low);
  }

  [[nodiscard]] double mean_rate() const { return mean_; }

 private:
  struct layer {
    double rate;
    double share;
  };

  [[nodiscard]] double least_mean_rate(double share) const {
    double sum = 0;
    double left = share;
    for (const layer& next : layers_) {
      const double taken = std::min(left, next.share);
      sum += taken * next.rate;
      left -= taken;
    }
    return sum / share;
  }

  std::vector<layer> layers_;  ///< By rising rate.
  double mean_ = 0;
};

}  // namespace cheeger::detail
