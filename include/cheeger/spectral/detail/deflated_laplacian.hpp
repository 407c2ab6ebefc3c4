// The normalised Laplacian of a connected graph, with its known eigenvalue moved from 0 to 2, and
// Chebyshev and Lanczos polynomials of it. Its least eigenvalue is the Laplacian's second.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/detail/progress_meter.hpp>
#include <cheeger/support/executor.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// How many passes over a graph an iteration may take. It counts work and not time, so that what is
/// given up on does not depend on the machine.
class pass_budget {
 public:
  /// Spending all of it fills the meter.
  pass_budget(std::size_t passes, std::size_t nodes_and_arcs, progress_meter& meter)
      : given_(static_cast<double>(passes) *
               std::clamp(usual_size / static_cast<double>(nodes_and_arcs), 1.0, most_extra)),
        left_(given_),
        meter_(&meter) {}

  [[nodiscard]] bool allows(double passes) const { return passes <= left_ && !meter_->stopped(); }

  /// Asks the progress callback. Call it in every pass, since one spend() may cover thousands.
  [[nodiscard]] bool goes_on() const { return meter_->advance(0); }

  /// Leaves at most this part of what was given at first.
  void limit_to(double part) { left_ = std::min(left_, part * given_); }

  /// Returns whether those passes may be made.
  [[nodiscard]] bool spend(double passes) {
    if (!allows(passes)) return false;
    left_ -= passes;
    return meter_->advance(passes / std::max(given_, 1.0));
  }

 private:
  /// Passes over a graph of fewer nodes and arcs than this are cheap, so it gets more of them.
  static constexpr double usual_size = 5e6;
  /// But at most this many times more: a tiny graph that cannot converge must fail at once.
  static constexpr double most_extra = 32;

  double given_;
  double left_;
  progress_meter* meter_;
};

/// N v = alpha v + beta v' + the last beta times the vector before, where v' is the next vector.
struct lanczos_step {
  double alpha = 0;
  double beta = 0;
  bool is_last = false;  ///< Only rounding error is left of v', and beta is raised to cover it.
};

/// N = I - D^(-1/2) A D^(-1/2) + 2 s s^T - diag(shifts), where s is the unit vector along the roots
/// of the degrees. If no shift is negative, no eigenvalue is above 2.
template <class Weight>
class deflated_laplacian {
 public:
  /// There is one shift for each node, or none at all. The shifts and the graph are borrowed.
  deflated_laplacian(const working_graph<Weight>& graph, std::span<const float> shifts,
                     executor workers)
      : graph_(&graph),
        shifts_(shifts),
        workers_(std::move(workers)),
        current_(num_vertices(graph)),
        previous_(num_vertices(graph)) {
    const auto offsets = graph.offsets();
    for (node u = 0; u < size(); ++u) {
      if (u == 0 || offsets[u] - offsets[starts_.back()] >= arcs_in_a_block) starts_.push_back(u);
    }
    sums_.resize(starts_.size());
    starts_.push_back(static_cast<node>(size()));
  }

  [[nodiscard]] std::size_t size() const { return current_.size(); }

  /// y = T(N) x, for the Chebyshev polynomial of this order that stays within [-1, 1] from `low` to
  /// `high`, and grows as fast as any can below. y may be x. Takes `order` passes over the graph.
  /// Returns false, with y as it was, if the budget does not allow them or the work is stopped.
  [[nodiscard]] bool filter(std::span<const double> x, std::span<double> y, double low, double high,
                            double order, pass_budget& budget) {
    if (!budget.spend(order)) return false;
    start_from(x);
    for (std::size_t step = 0; step < static_cast<std::size_t>(order); ++step) {
      if (!budget.goes_on()) return false;
      const double factor = (step == 0 ? 1 : 2) / (high - low);
      advance({factor * (high + low), 2 * factor, 1});
    }
    copy_to(y);
    return true;
  }

  /// y = N x.
  void multiply(std::span<const double> x, std::span<double> y) {
    start_from(x);
    advance({0, -1, 0});
    copy_to(y);
  }

  /// x has length 1. The steps that follow may not be mixed with other products.
  void start_lanczos(std::span<const double> x) {
    start_from(x);
    lengths_ = {1, 1};
  }

  /// One pass over the graph. The vectors are not normalised, which spares a pass over them.
  [[nodiscard]] lanczos_step step_lanczos() {
    constexpr double rounding = 1e-13;
    const auto [length, length_before] = lengths_;
    advance({0, -1 / length, length / length_before});
    const double alpha = sum_by_degree([&](node u) { return current_[u] * previous_[u]; }) / length;
    const double along = alpha / length;
    sum_ = sum_by_degree([&, along](node u) { return current_[u] -= along * previous_[u]; });
    const double beta = std::sqrt(sum_by_degree([&](node u) { return current_[u] * current_[u]; }));
    lengths_ = {beta, length};
    return {alpha, std::max(beta, rounding), !(beta > rounding)};
  }

  /// Takes out the part of x that lies along s.
  void deflate(std::span<double> x) const {
    double along = 0;
    for (node u = 0; u < size(); ++u) along += x[u] * root_degree(u);
    along /= static_cast<double>(total_volume(*graph_));
    for (node u = 0; u < size(); ++u) x[u] -= along * root_degree(u);
  }

 private:
  [[nodiscard]] double root_degree(node u) const {
    return std::sqrt(static_cast<double>(degree(*graph_, u)));
  }

  void start_from(std::span<const double> x) {
    sum_ = 0;
    for (node u = 0; u < size(); ++u) {
      current_[u] = x[u] / root_degree(u);
      sum_ += x[u] * root_degree(u);
    }
    std::fill(previous_.begin(), previous_.end(), 0.0);
  }

  /// The next vector is (offset - scale N) current - kept previous.
  struct recurrence {
    double offset;
    double scale;
    double kept;
  };

  /// The vectors are divided by the roots of the degrees: then a row is a plain sum.
  void advance(recurrence by) {
    const double mean = sum_ / static_cast<double>(total_volume(*graph_));
    const double* const current = current_.data();
    sum_ = sum_by_degree([&, by, mean, current](node u) {
      const auto whole = static_cast<double>(degree(*graph_, u));
      const double own = shifts_.empty() ? 1 : 1 - double{shifts_[u]};
      const double product = own * current[u] - sum_around(u) / whole + 2 * mean;
      return previous_[u] = by.offset * current[u] - by.scale * product - by.kept * previous_[u];
    });
    current_.swap(previous_);
  }

  /// The sum of degree(u) * term(u). Calls term(u) once for each node.
  [[nodiscard]] double sum_by_degree(const auto& term) {
    workers_.for_each(sums_.size(), [&](std::size_t block, std::size_t /*worker*/) {
      const auto own_term = term;  // A copy, which no store to the vectors can change.
      double sum = 0;
      for (node u = starts_[block]; u < starts_[block + 1]; ++u) {
        sum += static_cast<double>(degree(*graph_, u)) * own_term(u);
      }
      sums_[block] = sum;
    });
    return std::accumulate(sums_.begin(), sums_.end(), 0.0);
  }

  void copy_to(std::span<double> y) const {
    for (node u = 0; u < size(); ++u) y[u] = current_[u] * root_degree(u);
  }

  /// Blocks do not depend on the number of threads, so neither do the sums.
  static constexpr std::size_t arcs_in_a_block = 1 << 17;

  /// The weighted sum over u's neighbours. It is kept in four parts, so that a long row does not
  /// wait for each addition in turn.
  [[nodiscard]] double sum_around(node u) const {
    const auto term = [&](std::size_t arc) {
      const double there = current_[graph_->heads()[arc]];
      if constexpr (working_graph<Weight>::is_weighted) return graph_->weights()[arc] * there;
      return there;
    };
    std::array<double, 4> sums{};
    std::size_t arc = graph_->offsets()[u];
    const std::size_t end = graph_->offsets()[u + 1];
    for (; arc + sums.size() <= end; arc += sums.size()) {
      for (std::size_t lane = 0; lane < sums.size(); ++lane) sums[lane] += term(arc + lane);
    }
    for (; arc < end; ++arc) sums[0] += term(arc);
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
  }

  const working_graph<Weight>* graph_;
  std::span<const float> shifts_;
  executor workers_;
  std::vector<double> current_;
  std::vector<double> previous_;
  std::vector<node> starts_;
  std::vector<double> sums_;             ///< For each block.
  double sum_ = 0;                       ///< Of the current vector, by degree.
  std::array<double, 2> lengths_{1, 1};  ///< Of the current and the previous Lanczos vector.
};

}  // namespace cheeger::detail
