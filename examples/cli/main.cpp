// The cheeger program. It only parses, calls the library and prints.
#include <cstdlib>
#include <exception>
#include <iostream>
#include <limits>
#include <new>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "commands.hpp"
#include "terminal.hpp"

namespace {

/// Each stage frees arrays of the size that the next one needs. Handing them back to the system
/// only to fault them in again costs more than reading the file.
void keep_freed_memory() {
#ifdef __GLIBC__
  // NOLINTBEGIN(concurrency-mt-unsafe): there is one thread so far.
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, std::numeric_limits<int>::max());
  // NOLINTEND(concurrency-mt-unsafe)
#endif
}

}  // namespace

int main(int argc, char** argv) {
  constexpr int interrupted = 130;  // What a shell reports for Ctrl-C.
  keep_freed_memory();
  std::ios::sync_with_stdio(false);
  try {
    cli::run(argc, argv);
    if (std::cout.flush()) return cli::was_interrupted() ? interrupted : EXIT_SUCCESS;
    cli::note("standard output: cannot write");
  } catch (const std::bad_alloc&) {
    cli::note("out of memory");
  } catch (const std::exception& error) {
    cli::note(error.what());
  }
  return cli::was_interrupted() ? interrupted : EXIT_FAILURE;
}
