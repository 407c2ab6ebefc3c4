// How many passes over a graph an iteration may take. It counts work and not time, so that what is
// given up on does not depend on the machine.
#pragma once

#include <cheeger/support/detail/progress_meter.hpp>

#include <algorithm>
#include <cstddef>

namespace cheeger::detail {

class pass_budget {
 public:
  /// Spending all of it fills the meter.
  pass_budget(std::size_t passes, std::size_t nodes_and_arcs, progress_meter& meter)
      : given_(static_cast<double>(passes) *
               std::clamp(usual_size / static_cast<double>(nodes_and_arcs), 1.0, most_extra)),
        left_(given_),
        meter_(&meter),
        share_of_pass_(1 / std::max(left_, 1.0)) {}

  [[nodiscard]] bool allows(double passes) const { return passes <= left_ && !meter_->stopped(); }

  /// Asks the progress callback. Call it in every pass, since one spend() may cover thousands.
  [[nodiscard]] bool goes_on() const { return meter_->advance(0); }

  /// Leaves at most this part of what was given at first.
  void limit_to(double part) { left_ = std::min(left_, part * given_); }

  /// Returns whether those passes may be made.
  [[nodiscard]] bool spend(double passes) {
    if (!allows(passes)) return false;
    left_ -= passes;
    return meter_->advance(passes * share_of_pass_);
  }

 private:
  /// Passes over a graph of fewer nodes and arcs than this are cheap, so it gets more of them.
  static constexpr double usual_size = 5e6;
  /// But at most this many times more: a tiny graph that cannot converge must fail at once.
  static constexpr double most_extra = 32;

  double given_;
  double left_;
  progress_meter* meter_;
  double share_of_pass_;
};

}  // namespace cheeger::detail
