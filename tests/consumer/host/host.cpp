// Says which Eigen and which bindings of MPI it was given.
#include <Eigen/Core>
#include <mpi.h>

#include <iostream>

int main() {
#if defined(HOSTS_OWN_EIGEN) && !defined(OMPI_SKIP_MPICXX)
  std::cout << "its own Eigen, and the C++ bindings\n";
#else
  std::cout << "the libraries that cheeger chose\n";
#endif
}
