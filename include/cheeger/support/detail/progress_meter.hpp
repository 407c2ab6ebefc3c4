// Adds up the work of several threads for one progress callback.
#pragma once
#include <cheeger/support/progress.hpp>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

namespace cheeger::detail {

/// Once the callback has asked to stop, it is not called again.
class progress_meter {
 public:
  explicit progress_meter(progress_callback callback) : callback_(std::move(callback)) {}

  /// Adds a share of the whole work, which may be 0. Returns whether to go on.
  bool advance(double share) {
    if (callback_ && !stopped_) {
      const std::scoped_lock lock(mutex_);
      done_ = std::min(1.0, done_ + share);
      if (!stopped_ && !callback_(done_)) stopped_ = true;
    }
    return !stopped_;
  }

  [[nodiscard]] bool stopped() const { return stopped_; }

 private:
  progress_callback callback_;
  std::mutex mutex_;
  double done_ = 0;
  std::atomic<bool> stopped_ = false;
};

}  // namespace cheeger::detail
