// How the program was started: alone, or as one of the processes of mpirun.
#pragma once
#include <cheeger/support/rank_group.hpp>

#include <cstddef>
#include <string_view>

namespace cli {

struct launch {
  cheeger::rank_group ranks{};
  std::size_t threads = 0;  ///< Unless --threads is given. 0 for all cores.
};

[[nodiscard]] const launch& this_launch();

/// This process among those that an MPI launcher started, by the variables that it set.
[[nodiscard]] cheeger::shard launched_as();

/// Whether the command can use several processes.
[[nodiscard]] bool is_shared_command(int argc, const char* const* argv);

/// Runs the command, and gives the exit status.
[[nodiscard]] int run_program(int argc, const char* const* argv, launch how);

/// For processes that cannot work together, and would overwrite one another: only the first runs,
/// and it refuses ncp for this reason.
[[nodiscard]] int run_unshared(int argc, const char* const* argv, std::string_view why_not);

}  // namespace cli
