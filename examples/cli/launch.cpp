#include "launch.hpp"

#include <csignal>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <new>
#include <utility>

#include "commands.hpp"
#include "error_message.hpp"
#include "heap.hpp"
#include "terminal.hpp"
#include "text.hpp"

namespace cli {

namespace {

launch kept_launch;

/// Some destructors allocate, a JSON value's among them, and no catch reaches what they throw.
[[noreturn]] void end_abruptly() {
  try {
    if (const auto error = std::current_exception()) std::rethrow_exception(error);
  } catch (const std::bad_alloc&) {
    (void)std::fputs("cheeger: out of memory\n", stderr);
    std::_Exit(EXIT_FAILURE);
  } catch (const std::exception& error) {
    note(message_of(error));
  }
  std::abort();
}

std::size_t number_in_environment(const char* name) {
  const char* const text = std::getenv(name);
  return text == nullptr ? 0 : std::strtoul(text, nullptr, 10);
}

}  // namespace

const launch& this_launch() { return kept_launch; }

cheeger::shard launched_as() {
  for (const auto& [rank, size] : {std::pair("OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"),
                                   std::pair("PMI_RANK", "PMI_SIZE")}) {
    const std::size_t count = number_in_environment(size);
    if (count > 1) return {number_in_environment(rank), count};
  }
  return {};
}

bool is_shared_command(int argc, const char* const* argv) {
  return argc > 1 && std::string_view(argv[1]) == "ncp";
}

int run_program(int argc, const char* const* argv, launch how) {
  constexpr int interrupted = 130;  // What a shell reports for Ctrl-C.
  std::set_terminate(end_abruptly);
  (void)std::signal(SIGXFSZ, SIG_IGN);  // A limit on file size is then an error like a full disk.
  tune_heap();
  std::ios::sync_with_stdio(false);
  kept_launch = std::move(how);
  const bool speaks = kept_launch.ranks.is_first();
  if (!speaks) {
    std::cout.setstate(std::ios::failbit);
    std::cerr.setstate(std::ios::failbit);
  }
  try {
    if (argc > 0) keep_arguments({argv + 1, argv + argc});
    run(argc, argv);
    if (!speaks) return EXIT_SUCCESS;
    if (std::cout.flush()) return was_interrupted() ? interrupted : EXIT_SUCCESS;
    note("standard output: cannot write");
  } catch (const std::bad_alloc&) {
    note("out of memory");
  } catch (const std::exception& error) {
    note(message_of(error));
  }
  return was_interrupted() ? interrupted : EXIT_FAILURE;
}

int run_unshared(int argc, const char* const* argv, std::string_view why_not) {
  const cheeger::shard process = launched_as();
  if (process.is_whole()) return run_program(argc, argv, {});
  // A failure here would have the launcher kill the first before it could speak.
  if (process.index > 0) return EXIT_SUCCESS;
  if (is_shared_command(argc, argv)) {
    note(concat(why_not, "; without MPI, use --shard and cheeger merge"));
    return EXIT_FAILURE;
  }
  note(concat("only ncp can use ", process.count, " processes, so the first works alone"));
  return run_program(argc, argv, {});
}

}  // namespace cli
