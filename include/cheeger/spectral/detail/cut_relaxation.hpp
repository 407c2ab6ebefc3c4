// Which nodes keep a graph from having a high second eigenvalue, and by how much. This is the dual
// of the semidefinite program behind mu-conductance (Huang, Seshadhri and Gleich, ICML 2023),
// solved at low rank by coordinate descent (Wang, Chang and Kolter's mixing method, 2017).
//
// Each node is a point in the unit ball. Edges pull points together, a price pushes them out, and
// their mean is held at the centre. Whiskers fly to the sphere, which then bears a part of the
// price. Nothing here needs to be exact or converged: eigenvalue_proof.hpp proves the result, or
// less.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/spectral/detail/pass_budget.hpp>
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
      : graph_(&graph), points_(num_vertices(graph)), relief_(num_vertices(graph)) {
    for (point& place : points_) {
      for (float& coordinate : place) coordinate = static_cast<float>(2 * random.uniform() - 1);
      place.normalize();
    }
  }

  /// The cost of settle(), in passes of a plain product.
  [[nodiscard]] static double passes(double price) { return 3 * sweeps(price); }

  /// For each node, the part of the price that it bears itself. Prices should fall from call to
  /// call: a point leaves the sphere far sooner than it reaches it.
  [[nodiscard]] std::span<const float> settle(double price, const pass_budget& budget) {
    const auto overshoot = static_cast<float>(2 / (1 + 1.3 * std::sqrt(price)));
    for (auto left = static_cast<std::size_t>(sweeps(price)); left-- > 0 && budget.goes_on();) {
      sweep(static_cast<float>(price), left > 0 ? overshoot : 1);
    }
    return relief_;
  }

 private:
  using point = Eigen::Matrix<float, 8, 1>;

  static double sweeps(double price) { return std::ceil(6 / std::sqrt(price)); }

  /// Moves each point in turn towards its best place.
  void sweep(float price, float overshoot) {
    point mean = point::Zero();
    for (node u = 0; u < points_.size(); ++u) mean += share_of(u) * points_[u];
    for (node u = 0; u < points_.size(); ++u) {
      const float share = share_of(u);
      point& here = points_[u];
      mean -= share * here;
      const point pull = mean_around(u) - mean;
      const float stiffness = std::max(1 + share - price, pull.norm());
      relief_[u] = std::clamp(1 + share - stiffness, 0.0F, price);
      here += overshoot * (pull / stiffness - here);
      if (here.squaredNorm() > 1) here.normalize();
      // Where nothing holds the points out they shrink for ever, and subnormal floats are slow.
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
  std::vector<float> relief_;
};

}  // namespace cheeger::detail
