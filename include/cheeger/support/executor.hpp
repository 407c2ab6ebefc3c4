// The one way in which the library shares out work. Work is numbered items, each with a random
// stream keyed by its number, and a dealer hands them out: to threads as they come free, and to
// shards or ranks by number, since those cannot ask one another.
#pragma once
#include <cheeger/support/detail/require.hpp>

#include <atomic>
#include <charconv>
#include <cstddef>
#include <exception>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

namespace cheeger {

/// One of `count` parts of a job, which needs nothing from the others.
struct shard {
  static constexpr std::size_t most = 10'000;

  std::size_t index = 0;  ///< From 0.
  std::size_t count = 1;

  [[nodiscard]] constexpr bool is_valid() const { return index < count && count <= most; }
  [[nodiscard]] constexpr bool is_whole() const { return count == 1; }
  [[nodiscard]] constexpr bool owns(std::size_t item) const { return item % count == index; }
  /// Its first item that is not below this one.
  [[nodiscard]] constexpr std::size_t first_from(std::size_t item) const {
    return item + (count + index - item % count) % count;
  }
  /// As people write it, from 1: such as "2/4".
  [[nodiscard]] std::string name() const { return detail::concat(index + 1, '/', count); }
  /// The reverse. The shard is not valid unless the text is such a name.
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
  bool operator==(const shard&) const = default;
};

namespace detail {

/// Hands out a shard's items in a range, in rising order and each once, to any number of threads.
class dealer {
 public:
  dealer(shard part, std::size_t first, std::size_t end)
      : next_(part.first_from(first)), step_(part.count), end_(end) {}

  /// False if none is left.
  bool take(std::size_t& item) { return (item = next_.fetch_add(step_)) < end_; }

  [[nodiscard]] std::size_t left() const {
    const std::size_t next = next_;
    return next < end_ ? (end_ - next - 1) / step_ + 1 : 0;
  }

 private:
  std::atomic<std::size_t> next_;
  std::size_t step_;
  std::size_t end_;
};

}  // namespace detail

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
    detail::dealer items({}, 0, count);
    std::atomic<std::size_t> next_worker = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr error;
    launch_([&] {
      const std::size_t worker = next_worker++;
      try {
        for (std::size_t item = 0; !failed && items.take(item);) task(item, worker);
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
