// The cheeger program. It only parses, calls the library and prints.
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <new>

#include "commands.hpp"
#include "heap.hpp"
#include "terminal.hpp"

namespace {

/// Some destructors allocate, a JSON value's among them, and no catch reaches what they throw.
[[noreturn]] void end_abruptly() {
  try {
    if (const auto error = std::current_exception()) std::rethrow_exception(error);
  } catch (const std::bad_alloc&) {
    (void)std::fputs("cheeger: out of memory\n", stderr);
    std::_Exit(EXIT_FAILURE);
  } catch (const std::exception& error) {
    cli::note(error.what());
  }
  std::abort();
}

}  // namespace

int main(int argc, char** argv) {
  constexpr int interrupted = 130;  // What a shell reports for Ctrl-C.
  std::set_terminate(end_abruptly);
  (void)std::signal(SIGXFSZ, SIG_IGN);  // A limit on file size is then an error like a full disk.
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
