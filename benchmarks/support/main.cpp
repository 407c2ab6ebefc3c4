// Runs the comparisons that a benchmark file declares, and ends with their table of ratios.
#include <benchmark/benchmark.h>

#include <cstdlib>
#include <exception>
#include <iostream>
#include <string_view>
#include <vector>

#include "support/comparison.hpp"
#include "support/networks.hpp"
#include "support/ratio_table.hpp"

#ifdef CHEEGER_HAVE_NETWORKIT
#include <networkit/auxiliary/Parallelism.hpp>
#endif

namespace {

void register_runs(const bench::contest& entry, const bench::network& input) {
  if (entry.max_edges > 0 && cheeger::num_edges(input.graph()) > entry.max_edges) return;
  const auto add = [&](std::string_view side, const bench::timed_function& run) {
    benchmark::RegisterBenchmark(run_name(entry, input, side).c_str(),
                                 [&run, &input](benchmark::State& state) { run(state, input); })
        ->MeasureProcessCPUTime()
        ->Unit(benchmark::kMillisecond);
  };
  add(bench::our_name, entry.ours);
  for (const bench::peer& rival : entry.peers) add(rival.name, rival.run);
}

bool run_comparisons() {
  const std::vector<bench::network> networks = bench::find_networks();
  for (const bench::contest& entry : bench::comparison::all()) {
    for (const bench::network& input : networks) register_runs(entry, input);
  }
  bench::ratio_table table;
  benchmark::RunSpecifiedBenchmarks(&table);

  bool passed = !table.any_run_failed();
  for (const bench::contest& entry : bench::comparison::all()) {
    for (const bench::peer& rival : entry.peers) {
      passed = table.compare(entry, rival, networks, std::cout) && passed;
    }
  }
#ifdef CHEEGER_MISSING_PEERS
  std::cout << "\nSkipped, since they are not installed: " CHEEGER_MISSING_PEERS "\n";
#endif
  return passed;
}

}  // namespace

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return EXIT_FAILURE;
#ifdef CHEEGER_HAVE_NETWORKIT
  Aux::setNumberOfThreads(1);
#endif
  return run_comparisons() ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return EXIT_FAILURE;
}
