// Processes that share one job, each as a shard of it. interop/mpi.hpp makes a group of MPI's
// ranks.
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

/// By default, one process alone. The functions are called only by the thread that called us.
struct rank_group {
  shard rank{};  ///< This process among all. The first gathers the results.

  /// Every rank calls it with its error, or with none. Gives all of them the error of the first
  /// rank that had one.
  std::function<std::string(const std::string& error)> agree{};
  /// Whether another rank has called `agree` with an error. It does not wait.
  std::function<bool()> alarmed{};
  std::function<void(std::string_view bytes)> send_to_first{};
  /// Takes one whole message, even if it then throws.
  std::function<std::string(std::size_t from)> receive{};

  [[nodiscard]] bool is_first() const { return rank.index == 0; }

  /// Every rank calls it. If the work throws on any, all throw a std::runtime_error with the same
  /// message, so that none waits for a rank that has left.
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
