// Rewiring each graph, and growing a forest fire with as many vertices, beside igraph and
// NetworKit.
#include <cheeger/generators/forest_fire.hpp>
#include <cheeger/generators/rewire.hpp>

#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdint>

#include "support/comparison.hpp"
#include "support/peers.hpp"

#ifdef CHEEGER_HAVE_NETWORKIT
#include <networkit/generators/DynamicForestFireGenerator.hpp>
#include <networkit/randomization/EdgeSwitching.hpp>
#include <networkit/randomization/GlobalCurveball.hpp>
#endif

namespace {

constexpr std::size_t tries_per_edge = 10;
constexpr double forward_burning = 0.33;
constexpr double backward_burning = 0.3;

/// Times grow(vertices), which returns the number of edges. That varies, so its mean is reported.
bench::timed_function time_growth(std::size_t (*grow)(std::size_t vertices, std::uint64_t run)) {
  return [grow](benchmark::State& state, const bench::network& input) {
    const std::size_t vertices = cheeger::num_vertices(input.graph());
    std::size_t edges = 0;
    std::uint64_t run = 0;
    for ([[maybe_unused]] const auto iteration : state) edges += grow(vertices, run++);
    state.counters["edges"] = {static_cast<double>(edges), benchmark::Counter::kAvgIterations};
  };
}

std::size_t our_fire(std::size_t vertices, std::uint64_t run) {
  return cheeger::num_edges(cheeger::forest_fire({.vertices = vertices,
                                                  .forward = forward_burning,
                                                  .backward = backward_burning,
                                                  .seed = run}));
}

void our_rewiring(benchmark::State& state, const bench::network& input) {
  const bench::graph& g = input.graph();
  std::uint64_t seed = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    benchmark::DoNotOptimize(
        cheeger::rewire(g, {.seed = seed++, .swaps_per_edge = tries_per_edge}));
  }
}

#ifdef CHEEGER_HAVE_IGRAPH
std::size_t igraph_fire(std::size_t vertices, std::uint64_t /*run*/) {
  igraph_t g;
  igraph_forest_fire_game(&g, static_cast<igraph_int_t>(vertices), forward_burning,
                          backward_burning / forward_burning, 1, false);
  const auto edges = static_cast<std::size_t>(igraph_ecount(&g));
  igraph_destroy(&g);
  return edges;
}

void igraph_rewiring(benchmark::State& state, const bench::network& input) {
  const bench::igraph_copy original(input.graph());
  const igraph_int_t tries = igraph_ecount(original.get()) * igraph_int_t{tries_per_edge};
  for ([[maybe_unused]] const auto iteration : state) {
    igraph_t g;
    ::igraph_copy(&g, original.get());
    igraph_rewire(&g, tries, IGRAPH_SIMPLE_SW, nullptr);
    igraph_destroy(&g);
  }
}
#endif

#ifdef CHEEGER_HAVE_NETWORKIT
/// Directed, since NetworKit's undirected fire is another model.
std::size_t networkit_fire(std::size_t vertices, std::uint64_t /*run*/) {
  NetworKit::DynamicForestFireGenerator fire(forward_burning, true,
                                             backward_burning / forward_burning);
  std::size_t edges = 0;
  for (const auto& event : fire.generate(vertices)) {
    edges += event.type == NetworKit::GraphEvent::EDGE_ADDITION ? 1 : 0;
  }
  return edges;
}

/// A global trade looks at each edge twice, as does one swap for each edge.
template <class Chain>
void networkit_rewiring(benchmark::State& state, const bench::network& input) {
  const NetworKit::Graph g = bench::networkit_copy(input.graph());
  for ([[maybe_unused]] const auto iteration : state) {
    Chain chain(g, tries_per_edge);
    chain.run();
    benchmark::DoNotOptimize(chain.getGraph().numberOfEdges());
  }
}
#endif

const bench::comparison rewiring({
    .job = "rewire",
    .ours = our_rewiring,
    .peers =
        {
#ifdef CHEEGER_HAVE_IGRAPH
            {"igraph", igraph_rewiring},
#endif
#ifdef CHEEGER_HAVE_NETWORKIT
            {"NetworKit-switching", networkit_rewiring<NetworKit::EdgeSwitching>},
            {"NetworKit-curveball", networkit_rewiring<NetworKit::GlobalCurveball>},
#endif
        },
});

const bench::comparison fire_growth({
    .job = "forest_fire",
    .ours = time_growth(our_fire),
    .peers =
        {
#ifdef CHEEGER_HAVE_IGRAPH
            {"igraph", time_growth(igraph_fire)},
#endif
#ifdef CHEEGER_HAVE_NETWORKIT
            {"NetworKit", time_growth(networkit_fire)},
#endif
        },
});

}  // namespace
