// Runs the comparisons that a benchmark file declares, and ends with their table of ratios.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <iterator>
#include <map>
#include <string_view>
#include <utility>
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

/// Contests that ask for the same inputs share them, so that each graph is loaded once.
class input_shelf {
 public:
  const std::vector<bench::network>& of(const bench::contest& entry) {
    std::vector<bench::network>& inputs = by_sizes_[{entry.sizes, entry.shapes}];
    if (!inputs.empty()) return inputs;
    if (entry.sizes.empty()) inputs = bench::find_networks();
    for (const std::size_t edges : entry.sizes) {
      std::ranges::move(
          entry.shapes ? bench::shaped_networks(edges) : std::vector{bench::sized_network(edges)},
          std::back_inserter(inputs));
    }
    return inputs;
  }

 private:
  std::map<std::pair<std::vector<std::size_t>, bool>, std::vector<bench::network>> by_sizes_;
};

bool run_comparisons() {
  input_shelf inputs;
  for (const bench::contest& entry : bench::comparison::all()) {
    for (const bench::network& input : inputs.of(entry)) register_runs(entry, input);
  }
  bench::ratio_table table;
  benchmark::RunSpecifiedBenchmarks(&table);

  bool passed = !table.any_run_failed();
  for (const bench::contest& entry : bench::comparison::all()) {
    for (const bench::peer& rival : entry.peers) {
      passed = table.compare(entry, rival, inputs.of(entry), std::cout) && passed;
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
