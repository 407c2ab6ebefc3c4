// The heat kernel, one step of the walk at a time. Each step drops the mass that is below its share
// of the tolerance. Mass of at most c times the degree everywhere stays so under the walk. So to
// drop it costs no rank more than c times its degree, and the errors of the steps add up.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/local/detail/rank_table.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cmath>
#include <cstddef>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace cheeger::detail {

class heat_flow {
 public:
  void set_time(double time, std::string_view caller) {
    require(time >= 0.001 && time <= 500, caller, ": time must be from 0.001 to 500, got ", time);
    if (time != time_) plan_steps(time);
  }

  /// Replaces the ranks by those within this tolerance.
  template <undirected_graph G>
  void refine(const G& g, rank_table& ranks, double tolerance) {
    ranks.clear_ranks();
    start(ranks);
    for (const step& now : steps_) {
      take_arrivals(ranks, tolerance * now.allowance);
      if (moving_.empty()) break;
      for (const vertex_mass& from : moving_) {
        ranks.add_rank(g, from.vertex, now.stop * from.mass + least_mass, [](std::size_t /*v*/) {});
        const double onward = (1 - now.stop) * from.mass;
        if (onward > 0) push(g, from.vertex, onward / ranks.degree(from.vertex));
      }
    }
  }

  [[nodiscard]] double residual() const { return dropped_; }

 private:
  /// Keeps a product that underflows from passing for a vertex without mass.
  static constexpr double least_mass = 1e-300;

  struct step {
    double stop = 0;       ///< The chance that a walk which has come this far ends here.
    double allowance = 0;  ///< This step's part of the tolerance.
  };

  struct vertex_mass {
    std::size_t vertex;
    double mass;
  };

  /// A step reads at most its mass over its allowance in arcs. The sum of those is least when the
  /// allowances go as the square roots of the masses.
  void plan_steps(double time) {
    std::vector<double> poisson{1};  // Times e^time. It ends far below the rounding of its sum.
    double sum = 1;
    while (poisson.back() > 1e-30 * sum) {
      poisson.push_back(poisson.back() * time / static_cast<double>(poisson.size()));
      sum += poisson.back();
    }
    steps_.resize(poisson.size());
    double walking = 0;
    double roots = 0;
    for (std::size_t k = poisson.size(); k-- > 0;) {
      walking += poisson[k];
      steps_[k] = {.stop = poisson[k] / walking, .allowance = std::sqrt(walking)};
      roots += steps_[k].allowance;
    }
    for (step& each : steps_) each.allowance /= roots;
    time_ = time;
  }

  void start(const rank_table& ranks) {
    for (const std::size_t u : arrivals()) arrived_[u] = 0;  // Left by a query that threw.
    if (arrived_.size() < ranks.capacity()) {
      reached_.resize(ranks.capacity() + 1);
      arrived_.resize(ranks.capacity());
    }
    count_ = 0;
    dropped_ = 0;
    for (const std::size_t u : ranks.seeds()) {
      reached_[count_++] = u;
      arrived_[u] = ranks.share(u);
    }
  }

  [[nodiscard]] std::span<const std::size_t> arrivals() const { return {reached_.data(), count_}; }

  /// Mass above threshold * degree moves on, and the rest is dropped.
  void take_arrivals(const rank_table& ranks, double threshold) {
    moving_.clear();
    for (const std::size_t u : arrivals()) {
      const double mass = std::exchange(arrived_[u], 0);
      if (mass > threshold * ranks.degree(u)) {
        moving_.push_back({u, mass});
      } else {
        dropped_ += mass;
      }
    }
    count_ = 0;
  }

  template <undirected_graph G>
  void push(const G& g, std::size_t u, double share) {
    double* const arrived = arrived_.data();
    std::size_t* last = reached_.data() + count_;
    for_each_neighbor(g, u, [&](auto v, auto weight) {
      const double before = arrived[at(v)];
      arrived[at(v)] = before + (share * static_cast<double>(weight) + least_mass);
      *last = at(v);  // Written always and kept if new: a branch here is hard to predict.
      last += before == 0 ? 1 : 0;
    });
    count_ = static_cast<std::size_t>(last - reached_.data());
  }

  double time_ = 0;
  double dropped_ = 0;
  std::vector<step> steps_;
  std::vector<vertex_mass> moving_;
  std::vector<double> arrived_;       ///< By vertex: the mass of the next step.
  std::vector<std::size_t> reached_;  ///< Its first count_ are the vertices with such mass.
  std::size_t count_ = 0;
};

}  // namespace cheeger::detail
