// The one way in which the library shares out work.
//
// Work is a list of numbered items, each with a random stream keyed by its number. Threads take
// items as they come free. Shards take them by number, since they cannot ask one another.
#pragma once
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/detail/worker_pool.hpp>

#include <algorithm>
#include <atomic>
#include <charconv>
#include <cstddef>
#include <exception>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <thread>
#include <utility>

namespace cheeger {

/// One of `count` parts of a job, which needs nothing from the others.
struct shard {
  static constexpr std::size_t most = 10'000;  ///< The greatest valid `count`.

  std::size_t index = 0;  ///< Which part this is, from 0.
  std::size_t count = 1;  ///< The number of parts.

  /// Whether `index` is below `count`, and `count` is at most `most`.
  [[nodiscard]] constexpr bool is_valid() const { return index < count && count <= most; }
  /// Whether this is the only part.
  [[nodiscard]] constexpr bool is_whole() const { return count == 1; }
  /// Whether the item with this number falls to this shard.
  [[nodiscard]] constexpr bool owns(std::size_t item) const { return item % count == index; }
  /// The first item of this shard that is not below `item`.
  [[nodiscard]] constexpr std::size_t first_from(std::size_t item) const {
    return item + (count + index - item % count) % count;
  }
  /// The shard as people write it, counting from 1, such as "2/4".
  [[nodiscard]] std::string name() const { return detail::concat(index + 1, '/', count); }
  /// Reads a name such as "2/4". Any other text gives a shard that is not valid.
  [[nodiscard]] static shard named(std::string_view text) {
    const auto number = [](std::string_view digits) {
      std::size_t value = 0;
      const char* const end = digits.data() + digits.size();
      return std::from_chars(end - digits.size(), end, value).ptr == end ? value : 0;
    };
    const std::size_t slash = text.find('/');
    if (slash == std::string_view::npos) return {0, 0};
    return {number(text.substr(0, slash)) - 1, number(text.substr(slash + 1))};
  }
  /// Compares the index and the count.
  bool operator==(const shard&) const = default;
};

/// Runs the parallel loops of a call. It is serial by default, and threads() makes a parallel one.
/// Copies share their threads. No result depends on the executor.
class executor {
 public:
  using job = std::function<void()>;  ///< What one worker does.
  /// Calls the job at least once and at most `workers` times, on any threads, and returns when
  /// those calls have. The job never throws.
  using launcher = std::function<void(const job&)>;

  executor() = default;  ///< Runs everything on the calling thread.

  /// Runs on an embedder's own threads.
  /// @throws std::invalid_argument if `workers` is 0.
  executor(std::size_t workers, launcher launch) : workers_(workers), launch_(std::move(launch)) {
    detail::require(workers >= 1, "executor: workers must be at least 1, got ", workers);
  }

  /// The most tasks that may run at once.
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
        for (std::size_t item = 0; !failed && (item = next_item++) < count;) task(item, worker);
      } catch (...) {
        if (!failed.exchange(true)) error = std::current_exception();
      }
    });
    if (error) std::rethrow_exception(error);
  }

  std::size_t workers_ = 1;
  launcher launch_;
};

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
