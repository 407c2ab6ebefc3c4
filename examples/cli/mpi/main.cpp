// cheeger-mpi: the same program, linked with MPI.
#include <cheeger/interop/mpi.hpp>

#include <mpi.h>

#include <algorithm>
#include <cstddef>
#include <thread>

#include "../launch.hpp"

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

}  // namespace

int main(int argc, char** argv) {
  int provided = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &provided);
  const cheeger::rank_group ranks = cheeger::mpi_ranks(MPI_COMM_WORLD);
  int status = 0;
  if (!ranks.rank.is_whole() && cli::is_shared_command(argc, argv)) {
    status = cli::run_program(argc, argv, {ranks, cores_for_each_rank()});
  } else if (ranks.is_first()) {
    status =
        cli::run_unshared(argc, argv, "the launcher is not of the MPI that cheeger was built with");
  }
  MPI_Finalize();
  return status;
}
