// An executor with threads of its own.
#pragma once
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/executor.hpp>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace cheeger {

namespace detail {

/// Helper threads that join the calling thread in one job at a time.
class thread_pool {
 public:
  thread_pool() = default;
  thread_pool(const thread_pool&) = delete;
  thread_pool& operator=(const thread_pool&) = delete;
  thread_pool(thread_pool&&) = delete;
  thread_pool& operator=(thread_pool&&) = delete;

  ~thread_pool() {
    post(nullptr, true);
    for (auto& helper : helpers_) helper.join();
  }

  void add_helper() {
    helpers_.emplace_back([this] { serve(); });
  }

  void run(const executor::job& job) {
    // A job inside a job, or beside one, finds the helpers taken and runs alone.
    if (busy_.exchange(true)) return job();
    post(&job, false);
    job();
    withdraw();
    busy_ = false;
  }

 private:
  /// Short jobs follow one another faster than a sleeping thread wakes, so waits begin awake.
  template <class Condition>
  std::unique_lock<std::mutex> await(std::condition_variable& signal, Condition ready) {
    constexpr int tries_awake = 200;
    for (int i = 0; i < tries_awake && !ready(); ++i) std::this_thread::yield();
    std::unique_lock lock(mutex_);
    signal.wait(lock, ready);
    return lock;
  }

  void post(const executor::job* job, bool closing) {
    {
      const std::scoped_lock lock(mutex_);
      job_ = job;
      closing_ = closing;
      ++posts_;
    }
    posted_.notify_all();
  }

  /// Turns late helpers away, and waits for those at work.
  void withdraw() {
    {
      const std::scoped_lock lock(mutex_);
      job_ = nullptr;
    }
    await(finished_, [this] { return working_ == 0; });
  }

  void serve() {
    for (std::uint64_t seen = 0;;) {
      auto lock = await(posted_, [&] { return posts_ != seen; });
      seen = posts_;
      if (closing_) return;
      const executor::job* job = job_;
      if (job == nullptr) continue;
      ++working_;
      lock.unlock();
      (*job)();
      lock.lock();
      if (--working_ == 0) finished_.notify_one();
    }
  }

  std::mutex mutex_;
  std::condition_variable posted_;
  std::condition_variable finished_;
  const executor::job* job_ = nullptr;
  bool closing_ = false;
  std::atomic<std::uint64_t> posts_ = 0;
  std::atomic<std::size_t> working_ = 0;
  std::atomic<bool> busy_ = false;
  std::vector<std::thread> helpers_;
};

}  // namespace detail

/// An executor on `count` threads, the caller's among them; 0 means one for each core.
/// Throws std::system_error if one cannot start.
[[nodiscard]] inline executor threads(std::size_t count = 0) {
  if (count == 0) count = std::max(1U, std::thread::hardware_concurrency());
  const auto pool = std::make_shared<detail::thread_pool>();
  for (std::size_t i = 1; i < count; ++i) {
    try {
      pool->add_helper();
    } catch (const std::system_error& error) {
      throw std::system_error(
          error.code(),
          detail::concat("out of memory or threads: cannot start thread ", i + 1, " of ", count));
    }
  }
  return {count, [pool](const executor::job& job) { pool->run(job); }};
}

}  // namespace cheeger
