// Watching a long call, and stopping it.
#pragma once
#include <functional>
#include <stdexcept>

namespace cheeger {

/// Is told the share of the work that is done, from 0 to 1, and returns false to stop the call. It
/// may be called often and from any worker, but never by two at once.
///
/// A stopped call never looks like a finished one. A call that returns a result struct sets its
/// `stopped`, and one that returns a bare graph or list throws stopped_error.
using progress_callback = std::function<bool(double done)>;

/// Thrown by a call that its progress callback stopped, if its result has no `stopped` to say so.
struct stopped_error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace cheeger
