// The cheeger program. It only parses, calls the library and prints.
#include <cstdlib>
#include <exception>
#include <iostream>
#include <new>

#include "commands.hpp"
#include "heap.hpp"
#include "terminal.hpp"

int main(int argc, char** argv) {
  constexpr int interrupted = 130;  // What a shell reports for Ctrl-C.
  cli::tune_heap();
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
