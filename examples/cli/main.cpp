// The cheeger program. It only parses, calls the library and prints.
#include <cstddef>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <limits>
#include <new>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

#include "commands.hpp"
#include "terminal.hpp"

namespace {

/// Faulting in fresh pages would cost more than reading the file. So freed memory is kept for the
/// next stage, and past its start, which is all that a small graph touches, the heap has huge
/// pages.
void tune_heap() {
#ifdef __GLIBC__
  constexpr int megabyte = 1 << 20;
  // NOLINTBEGIN(concurrency-mt-unsafe): there is one thread so far.
  mallopt(M_MMAP_THRESHOLD, 32 * megabyte);
  mallopt(M_TRIM_THRESHOLD, std::numeric_limits<int>::max());
  char* const start = static_cast<char*>(sbrk(0));
  mallopt(M_TOP_PAD, 512 * megabyte);  // Address space only, until it is used.
  void* volatile grown = std::malloc(megabyte);
  std::free(grown);
  mallopt(M_TOP_PAD, megabyte);
  // NOLINTEND(concurrency-mt-unsafe)
  constexpr std::ptrdiff_t small_pages = std::ptrdiff_t{2} * megabyte;
  const std::ptrdiff_t added = static_cast<char*>(sbrk(0)) - start;
  if (added > small_pages) {
    madvise(start + small_pages, static_cast<std::size_t>(added - small_pages), MADV_HUGEPAGE);
  }
#endif
}

}  // namespace

int main(int argc, char** argv) {
  constexpr int interrupted = 130;  // What a shell reports for Ctrl-C.
  tune_heap();
  std::ios::sync_with_stdio(false);
  try {
    if (argc > 0) cli::keep_arguments({argv + 1, argv + argc});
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
