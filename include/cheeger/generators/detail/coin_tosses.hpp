// A long run of tosses of one coin, in time for the successes alone: the gaps between them are
// geometric. Batagelj and Brandes, "Efficient generation of large random networks", 2005.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/support/detail/portable_math.hpp>
#include <cheeger/support/random.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace cheeger::detail {

/// Exponential variables of mean 1. They are drawn in batches, so that the logarithms overlap.
class exponential_stream {
 public:
  explicit exponential_stream(random_stream random) : random_(random) {}

  double next() {
    if (left_ == 0) refill();
    return batch_[--left_];
  }

 private:
  void refill() {
    for (double& value : batch_) value = 1 - random_.uniform();
    for (double& value : batch_) value = -portable::log(value);
    left_ = batch_.size();
  }

  random_stream random_;
  std::array<double, 64> batch_{};
  std::size_t left_ = 0;
};

/// Good for 2^63 tosses, which is more than any graph has pairs.
class coin_tosses {
 public:
  coin_tosses(double probability, exponential_stream& waits) : waits_(&waits) {
    if (probability > 0) {
      rate_ = -portable::log1p(-probability);
      failures_ahead_ = draw_gap();
    }
  }

  /// Tosses once for each vertex from first to before last, and calls visit(v) on success.
  void toss_for(node first, node last, auto visit) {
    std::uint64_t v = first + failures_ahead_;
    for (; v < last; v += 1 + draw_gap()) visit(static_cast<node>(v));
    failures_ahead_ = v - last;
  }

 private:
  static constexpr std::uint64_t never = std::uint64_t{1} << 63U;

  std::uint64_t draw_gap() {
    const double gap = waits_->next() / rate_;
    return gap < static_cast<double>(never) ? static_cast<std::uint64_t>(gap) : never;
  }

  exponential_stream* waits_;
  double rate_ = 0;
  std::uint64_t failures_ahead_ = never;
};

}  // namespace cheeger::detail
