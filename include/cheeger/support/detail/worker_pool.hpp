// Worker threads that join the calling thread in one job at a time.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace cheeger::detail {

class worker_pool {
 public:
  worker_pool() = default;
  worker_pool(const worker_pool&) = delete;
  worker_pool& operator=(const worker_pool&) = delete;

  ~worker_pool() {
    closing_ = true;
    post(nullptr);
    for (auto& worker : workers_) worker.join();
  }

  void add_worker() {
    workers_.emplace_back([this] { serve(); });
  }

  void run(const std::function<void()>& job) {
    // A job inside a job, or beside one, finds the workers taken and runs alone.
    if (busy_.exchange(true)) return job();
    post(&job);
    job();
    finish_job();
    busy_ = false;
  }

 private:
  /// Short jobs follow one another faster than a sleeping thread wakes, so a wait spins first.
  template <class Condition>
  std::unique_lock<std::mutex> await(std::condition_variable& signal, Condition ready) {
    constexpr int spins = 200;
    for (int i = 0; i < spins && !ready(); ++i) std::this_thread::yield();
    std::unique_lock lock(mutex_);
    signal.wait(lock, ready);
    return lock;
  }

  void post(const std::function<void()>* job) {
    {
      const std::scoped_lock lock(mutex_);
      job_ = job;
      ++posts_;
    }
    posted_.notify_all();
  }

  /// Turns late workers away, and waits for those at work.
  void finish_job() {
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
      const std::function<void()>* job = job_;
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
  const std::function<void()>* job_ = nullptr;
  std::atomic<bool> closing_ = false;
  std::atomic<std::uint64_t> posts_ = 0;
  std::atomic<std::size_t> working_ = 0;
  std::atomic<bool> busy_ = false;
  std::vector<std::thread> workers_;
};

}  // namespace cheeger::detail
