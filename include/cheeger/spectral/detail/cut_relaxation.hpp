// Which nodes keep a graph from having a high second eigenvalue, and by how much. This is the dual
// of the semidefinite program behind mu-conductance (Huang, Seshadhri and Gleich, ICML 2023),
// solved at low rank by coordinate descent (Wang, Chang and Kolter's mixing method, 2017).
//
// Each node is a point in the unit ball, and the points' mean is held at the centre. The objective
// is the squared length of the edges, less lambda times the squared norms of the points. The points
// of whiskers end on the sphere, where their constraint has a positive multiplier. A node's shift
// is lambda less that multiplier. The shifts need not be exact or converged, since no bound uses
// them until eigenvalue_proof.hpp has shown how far they hold.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/spectral/detail/deflated_laplacian.hpp>
#include <cheeger/support/random.hpp>

#include <Eigen/Core>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

namespace cheeger::detail {

template <class Weight>
class cut_relaxation {
 public:
  cut_relaxation(const working_graph<Weight>& graph, random_stream random)
      : graph_(&graph), points_(num_vertices(graph)), shifts_(num_vertices(graph)) {
    for (point& position : points_) {
      for (float& coordinate : position) coordinate = static_cast<float>(2 * random.uniform() - 1);
      position.normalize();
    }
  }

  /// The cost of solve(), in passes of a plain product.
  [[nodiscard]] static double passes(double lambda) { return 3 * sweeps(lambda); }

  /// Returns each node's shift, from 0 to lambda. Lambda should fall from call to call, because
  /// a point leaves the sphere far sooner than it reaches it.
  [[nodiscard]] std::span<const float> solve(double lambda, const pass_budget& budget) {
    const auto overrelaxation = static_cast<float>(2 / (1 + 1.3 * std::sqrt(lambda)));
    for (auto left = static_cast<std::size_t>(sweeps(lambda)); left-- > 0 && budget.goes_on();) {
      sweep(static_cast<float>(lambda), left > 0 ? overrelaxation : 1);
    }
    return shifts_;
  }

 private:
  using point = Eigen::Matrix<float, 8, 1>;

  static double sweeps(double lambda) { return std::ceil(6 / std::sqrt(lambda)); }

  /// Moves each point in turn towards its best position.
  void sweep(float lambda, float overrelaxation) {
    point mean = point::Zero();
    for (node u = 0; u < points_.size(); ++u) mean += share_of(u) * points_[u];
    for (node u = 0; u < points_.size(); ++u) {
      const float share = share_of(u);
      point& here = points_[u];
      mean -= share * here;
      const point pull = mean_around(u) - mean;
      const float stiffness = std::max(1 + share - lambda, pull.norm());
      shifts_[u] = std::clamp(1 + share - stiffness, 0.0F, lambda);
      here += overrelaxation * (pull / stiffness - here);
      if (here.squaredNorm() > 1) here.normalize();
      // A point may shrink towards 0 for ever, and subnormal floats are slow.
      if (here.squaredNorm() < 1e-30F) here.setZero();
      mean += share * here;
    }
  }

  [[nodiscard]] float share_of(node u) const {
    return static_cast<float>(static_cast<double>(degree(*graph_, u)) /
                              static_cast<double>(total_volume(*graph_)));
  }

  [[nodiscard]] point mean_around(node u) const {
    const double inverse = 1 / static_cast<double>(degree(*graph_, u));
    point sum = point::Zero();
    for_each_neighbor(*graph_, u, [&](node v, auto weight) {
      sum += static_cast<float>(static_cast<double>(weight) * inverse) * points_[v];
    });
    return sum;
  }

  const working_graph<Weight>* graph_;
  std::vector<point> points_;
  std::vector<float> shifts_;
};

/// A lower bound on the conductance of a set, by its volume, from a matrix inequality.
///
/// Suppose that x^T L x is at least the sum of rate(u) d(u) x(u)^2 for every x whose mean by degree
/// is 0. For a set S with the share p of the volume, take x = 1_S - p. Then the conductance of S is
/// at least (1 - 2p) times the mean rate in S, plus p times the mean rate of all nodes. If every
/// rate is the second eigenvalue, this is the spectral bound: (1 - p) times that eigenvalue.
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
