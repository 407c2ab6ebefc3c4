// How long taking a graph apart will take, roughly: for progress, and for sharing out the work.
#pragma once
#include <cheeger/hierarchy/detail/removals/removal_log.hpp>

#include <algorithm>
#include <cstddef>
#include <span>

namespace cheeger::detail {

/// In seconds on one thread. The constants fit social networks of a few thousand nodes.
class time_forecast {
 public:
  explicit time_forecast(const removal_settings& options)
      : slowness_(options.lengths ? 40 : 1), sample_(static_cast<double>(options.sample)) {}

  [[nodiscard]] double operator()(double nodes, std::size_t edges) const {
    const auto m = static_cast<double>(edges);
    const double exact = 5e-11 * nodes * m * m;
    return slowness_ * (sample_ > 0 ? std::min(exact, 2e-6 * sample_ * m) : exact);
  }

  [[nodiscard]] double operator()(const pending_fragment& work) const {
    return (*this)(work.part.nodes, work.part.edges.size());
  }

  [[nodiscard]] double operator()(std::span<const pending_fragment> work) const {
    double sum = 0;
    for (const pending_fragment& one : work) sum += (*this)(one);
    return sum;
  }

  /// Makes the forecasts shares of the time for this work.
  void scale_to(std::span<const pending_fragment> all) {
    if (!all.empty()) slowness_ /= (*this)(all);
  }

 private:
  double slowness_;
  double sample_;
};

}  // namespace cheeger::detail
