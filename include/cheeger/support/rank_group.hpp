// Processes that share one job, each as a shard of it. mpi_ranks() makes such a group over MPI.
#pragma once
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/executor.hpp>

#include <cstddef>
#include <exception>
#include <functional>
#include <new>
#include <stdexcept>
#include <string>
#include <string_view>

namespace cheeger {

/// How the processes of one job talk to each other. The default is one process alone. The library
/// calls these functions only from the thread that called it.
struct rank_group {
  shard rank{};  ///< This process among all. The first gathers the results.

  /// Every rank calls it with its error, or with an empty string. It returns to all of them the
  /// error of the first rank that had one.
  std::function<std::string(const std::string& error)> agree{};
  /// Whether another rank has called `agree` with an error. It does not wait.
  std::function<bool()> other_failed{};
  /// Sends one message to the first rank.
  std::function<void(std::string_view bytes)> send_to_first{};
  /// Receives one message on the first rank. It consumes the whole message even if it throws.
  std::function<std::string(std::size_t from)> receive{};

  /// Whether this process is the one that gathers the results.
  [[nodiscard]] bool is_first() const { return rank.index == 0; }

  /// Runs the work on this rank. Every rank must call it. If the work throws on any of them it
  /// throws on all, so that none waits for a rank that has left.
  /// @throws std::runtime_error with the message of the first rank that failed.
  void together(const std::function<void()>& work) const {
    if (rank.is_whole()) return work();
    std::string error;
    const std::string place = is_first() ? "" : detail::concat("rank ", rank.index, ": ");
    try {
      work();
    } catch (const std::bad_alloc&) {
      error = place + "out of memory";
    } catch (const std::exception& thrown) {
      error = place + thrown.what();
      if (error.empty()) error = "unknown error";
    }
    error = agree(error);
    detail::require<std::runtime_error>(error.empty(), error);
  }
};

}  // namespace cheeger
