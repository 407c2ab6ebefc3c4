// cheeger-mpi: the same program, linked with MPI.
#include <cheeger/interop/mpi.hpp>

#include <mpi.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <exception>
#include <thread>

#include "../launch.hpp"
#include "../terminal.hpp"

namespace {

/// The ranks on one machine share its cores.
std::size_t cores_for_each_rank() {
  MPI_Comm machine = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
  int ranks = 1;
  MPI_Comm_size(machine, &ranks);
  MPI_Comm_free(&machine);
  return std::max(1U, std::thread::hardware_concurrency() / static_cast<unsigned>(ranks));
}

int run_rank(int argc, const char* const* argv) {
  const cheeger::rank_group ranks = cheeger::mpi_ranks(MPI_COMM_WORLD);
  if (!ranks.rank.is_whole() && cli::is_shared_command(argc, argv)) {
    return cli::run_program(argc, argv, {ranks, cores_for_each_rank()});
  }
  if (!ranks.is_first()) return EXIT_SUCCESS;
  return cli::run_unshared(argc, argv,
                           "the launcher is not of the MPI that cheeger was built with");
}

}  // namespace

int main(int argc, char** argv) {
  int provided = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &provided);
  int status = EXIT_FAILURE;
  try {
    status = run_rank(argc, argv);
  } catch (const std::exception& error) {
    cli::note(error.what());
    MPI_Abort(MPI_COMM_WORLD, status);
  }
  MPI_Finalize();
  return status;
}
