// The cheeger program. It only parses, calls the library and prints. It does not link MPI, which is
// slow to load and may be absent: under mpirun it hands over to cheeger-mpi, which lies beside it.
#include <unistd.h>

#include <filesystem>
#include <system_error>

#include "launch.hpp"

int main(int argc, char** argv) {
  if (cli::is_shared_command(argc, argv) && !cli::launched_as().is_whole()) {
    std::error_code error;
    std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", error);
    if (error) program = argv[0];
    execvp(program.replace_filename("cheeger-mpi").c_str(), argv);
  }
  return cli::run_unshared(argc, argv,
                           "this cheeger was built without MPI: there is no cheeger-mpi beside it");
}
