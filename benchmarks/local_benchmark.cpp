// Push and sweep from the same seeds as NetworKit's PageRankNibble, whose walk is lazy too and
// whose tolerance means the same. The counter is the mean conductance of the sets found.
#include <cheeger/local/local_community.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/support/random.hpp>

#include <benchmark/benchmark.h>

#include <string>
#include <utility>
#include <vector>

#include "support/comparison.hpp"
#include "support/networks.hpp"
#include "support/peers.hpp"

#ifdef CHEEGER_HAVE_NETWORKIT
#include <networkit/scd/PageRankNibble.hpp>
#endif

namespace {

/// Times one query from each of 20 fixed seeds. A query returns a range of members.
void time_queries(benchmark::State& state, const bench::graph& g, const auto& query) {
  cheeger::random_stream random(1);
  std::vector<bench::vertex> seeds(20);
  double sum = 0;
  for (bench::vertex& seed : seeds) {
    seed = static_cast<bench::vertex>(random.below(cheeger::num_vertices(g)));
    const auto members = query(seed);
    sum += cheeger::conductance(g, std::vector<bench::vertex>(members.begin(), members.end()));
  }
  state.counters["conductance"] = sum / static_cast<double>(seeds.size());
  for ([[maybe_unused]] const auto step : state) {
    for (const bench::vertex seed : seeds) benchmark::DoNotOptimize(query(seed));
  }
}

bench::contest push_and_sweep(std::string job, double teleport, double tolerance) {
  const auto ours = [=](benchmark::State& state, const bench::network& input) {
    const bench::graph& g = input.graph();
    cheeger::local_workspace work;
    time_queries(state, g, [&](bench::vertex seed) {
      return cheeger::local_community(g, {&seed, 1}, work, {teleport, tolerance}).members;
    });
  };
  bench::contest entry{.job = std::move(job), .ours = ours};
#ifdef CHEEGER_HAVE_NETWORKIT
  const auto theirs = [=](benchmark::State& state, const bench::network& input) {
    const NetworKit::Graph copy = bench::networkit_copy(input.graph());
    NetworKit::PageRankNibble nibble(copy, teleport, tolerance);
    time_queries(state, input.graph(),
                 [&](bench::vertex seed) { return nibble.expandOneCommunity(seed); });
  };
  entry.peers.push_back({"NetworKit", theirs});
#endif
  return entry;
}

const bench::comparison narrow(push_and_sweep("pagerank_narrow", 0.1, 1e-4));
const bench::comparison wide(push_and_sweep("pagerank_wide", 0.01, 1e-5));

}  // namespace
