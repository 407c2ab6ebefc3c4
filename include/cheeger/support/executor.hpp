// The one way in which the library runs work in parallel.
#pragma once
#include <cheeger/support/error.hpp>

#include <atomic>
#include <cstddef>
#include <exception>
#include <functional>
#include <utility>

namespace cheeger {

/// Serial by default. `threads()` in thread_pool.hpp makes a parallel one. Copies share threads.
class executor {
 public:
  using job = std::function<void()>;
  /// Calls the job at least once and at most `workers` times, on any threads, and returns when
  /// those calls have. The job never throws.
  using launcher = std::function<void(const job&)>;

  executor() = default;

  /// Runs on an embedder's own threads.
  executor(std::size_t workers, launcher launch) : workers_(workers), launch_(std::move(launch)) {
    detail::require(workers >= 1, "executor: workers must be at least 1, got ", workers);
  }

  [[nodiscard]] std::size_t workers() const { return workers_; }

  /// Calls task(item, worker) for each item below `count`, starting them in rising order. Calls
  /// that overlap have different workers, each below workers(), so scratch space can be indexed by
  /// it. If a task throws, the items not yet started are skipped and the exception comes out here.
  template <class Task>
  void for_each(std::size_t count, Task&& task) const {
    if (workers_ == 1 || count <= 1) {
      for (std::size_t item = 0; item < count; ++item) task(item, std::size_t{0});
    } else {
      share(count, std::ref(task));
    }
  }

 private:
  void share(std::size_t count, const std::function<void(std::size_t, std::size_t)>& task) const {
    std::atomic<std::size_t> next_item = 0;
    std::atomic<std::size_t> next_worker = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr error;
    launch_([&] {
      const std::size_t worker = next_worker++;
      try {
        for (std::size_t item = next_item++; item < count && !failed; item = next_item++) {
          task(item, worker);
        }
      } catch (...) {
        if (!failed.exchange(true)) error = std::current_exception();
      }
    });
    if (error) std::rethrow_exception(error);
  }

  std::size_t workers_ = 1;
  launcher launch_;
};

}  // namespace cheeger
