// A lower bound on the conductance of a set, by its volume, from a matrix inequality.
//
// Suppose that x^T L x is at least the sum of rate(u) d(u) x(u)^2 for every x whose mean by degree
// is 0. For a set S with the share p of the volume, take x = 1_S - p. Then the conductance of S is
// at least (1 - 2p) times the mean rate in S, plus p times the mean rate of all nodes. If every
// rate is the second eigenvalue, this is the spectral bound: (1 - p) times that eigenvalue.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace cheeger::detail {

class volume_bound {
 public:
  /// Every node has this rate.
  explicit volume_bound(double rate) : histogram_{{rate, 1}}, mean_(rate) {}

  /// A node's rate is its shift less the slack. No shift may exceed lambda.
  template <class Weight>
  volume_bound(const working_graph<Weight>& graph, std::span<const float> shifts, double lambda,
               double slack) {
    constexpr std::size_t steps = 64;
    for (std::size_t step = 0; step <= steps; ++step) {
      histogram_.push_back({lambda * static_cast<double>(step) / steps - slack, 0});
    }
    for (node u = 0; u < shifts.size(); ++u) {
      histogram_[static_cast<std::size_t>(shifts[u] / lambda * steps)].share +=
          static_cast<double>(degree(graph, u)) / static_cast<double>(total_volume(graph));
    }
    mean_ = least_mean_rate(1);
  }

  /// Holds for every set whose share of the volume is from `low` to `high`, which is at most 1/2.
  [[nodiscard]] double for_shares(double low, double high) const {
    const double inside = least_mean_rate(low);
    const double slope = mean_ - 2 * inside;
    return inside + slope * (slope < 0 ? high : low);
  }

  [[nodiscard]] double mean_rate() const { return mean_; }

 private:
  /// The share of the volume that has this rate.
  struct bucket {
    double rate;
    double share;
  };

  [[nodiscard]] double least_mean_rate(double share) const {
    double sum = 0;
    double left = share;
    for (const bucket& next : histogram_) {
      const double taken = std::min(left, next.share);
      sum += taken * next.rate;
      left -= taken;
    }
    return sum / share;
  }

  std::vector<bucket> histogram_;  ///< By rising rate.
  double mean_ = 0;
};

}  // namespace cheeger::detail
