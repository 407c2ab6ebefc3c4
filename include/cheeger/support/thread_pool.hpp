// An executor with threads of its own.
#pragma once
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/detail/worker_pool.hpp>
#include <cheeger/support/executor.hpp>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <system_error>
#include <thread>

namespace cheeger {

/// Makes an executor that runs on `count` threads, the caller's among them. 0 means one for each
/// core. The threads end when the last copy of the executor is destroyed.
/// @throws std::system_error if a thread cannot start.
[[nodiscard]] inline executor threads(std::size_t count = 0) {
  if (count == 0) count = std::max(1U, std::thread::hardware_concurrency());
  const auto pool = std::make_shared<detail::worker_pool>();
  for (std::size_t i = 1; i < count; ++i) {
    try {
      pool->add_worker();
    } catch (const std::system_error& error) {
      throw std::system_error(
          error.code(),
          detail::concat("out of memory or threads: cannot start thread ", i + 1, " of ", count));
    }
  }
  return {count, [pool](const executor::job& job) { pool->run(job); }};
}

}  // namespace cheeger
