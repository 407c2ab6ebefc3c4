// Bridges, blocks and the mean clustering coefficient, beside igraph and NetworKit.
#include <cheeger/measures/clustering.hpp>
#include <cheeger/structure/blocks.hpp>
#include <cheeger/structure/bridges.hpp>

#include <benchmark/benchmark.h>

#include <numeric>
#include <utility>

#include "support/comparison.hpp"
#include "support/peers.hpp"

#ifdef CHEEGER_HAVE_NETWORKIT
#include <networkit/centrality/LocalClusteringCoefficient.hpp>
#include <networkit/components/BiconnectedComponents.hpp>
#endif

namespace {

/// Times a function that gives one number, on the form of the graph that `convert` makes.
bench::timed_function time_figure(auto convert, auto figure) {
  return [=](benchmark::State& state, const bench::network& input) {
    const auto g = convert(input.graph());
    double answer = 0;
    for ([[maybe_unused]] const auto iteration : state) {
      answer = static_cast<double>(figure(g));
      benchmark::DoNotOptimize(std::as_const(answer));
    }
    state.counters["answer"] = answer;
  };
}

bench::timed_function our_figure(auto figure) {
  return time_figure([](const bench::graph& g) { return g; }, figure);
}

#ifdef CHEEGER_HAVE_IGRAPH
bench::peer igraph_figure(auto figure) {
  return {"igraph",
          time_figure([](const bench::graph& g) { return bench::igraph_copy(g); }, figure)};
}

igraph_int_t igraph_bridge_count(const bench::igraph_copy& g) {
  igraph_vector_int_t found;
  igraph_vector_int_init(&found, 0);
  igraph_bridges(g.get(), &found);
  const igraph_int_t count = igraph_vector_int_size(&found);
  igraph_vector_int_destroy(&found);
  return count;
}

igraph_int_t igraph_block_count(const bench::igraph_copy& g) {
  igraph_vector_int_list_t found;
  igraph_vector_int_list_init(&found, 0);
  igraph_int_t count = 0;
  igraph_biconnected_components(g.get(), &count, nullptr, nullptr, &found, nullptr);
  igraph_vector_int_list_destroy(&found);
  return count;
}

double igraph_mean_clustering(const bench::igraph_copy& g) {
  double mean = 0;
  igraph_transitivity_avglocal_undirected(g.get(), &mean, IGRAPH_TRANSITIVITY_ZERO);
  return mean;
}
#endif

#ifdef CHEEGER_HAVE_NETWORKIT
bench::peer networkit_figure(auto figure) {
  return {"NetworKit", time_figure(bench::networkit_copy, figure)};
}

NetworKit::count networkit_block_count(const NetworKit::Graph& g) {
  NetworKit::BiconnectedComponents blocks(g);
  blocks.run();
  return blocks.numberOfComponents();
}

double networkit_mean_clustering(const NetworKit::Graph& g) {
  NetworKit::LocalClusteringCoefficient local(g, /*turbo=*/true);
  local.run();
  const auto& scores = local.scores();
  return std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(scores.size());
}
#endif

const bench::comparison bridge_search({
    .job = "bridges",
    .ours = our_figure([](const bench::graph& g) { return cheeger::bridges(g).size(); }),
#ifdef CHEEGER_HAVE_IGRAPH
    .peers = {igraph_figure(igraph_bridge_count)},
#endif
    .must_agree = "answer",
});

const bench::comparison block_search({
    .job = "blocks",
    .ours = our_figure([](const bench::graph& g) { return cheeger::blocks(g).size(); }),
    .peers =
        {
#ifdef CHEEGER_HAVE_IGRAPH
            igraph_figure(igraph_block_count),
#endif
#ifdef CHEEGER_HAVE_NETWORKIT
            networkit_figure(networkit_block_count),
#endif
        },
    .must_agree = "answer",
});

const bench::comparison mean_clustering({
    .job = "clustering",
    .ours = our_figure([](const bench::graph& g) {
      return cheeger::summarize_clustering(g).mean_local;
    }),
    .peers =
        {
#ifdef CHEEGER_HAVE_IGRAPH
            igraph_figure(igraph_mean_clustering),
#endif
#ifdef CHEEGER_HAVE_NETWORKIT
            networkit_figure(networkit_mean_clustering),
#endif
        },
    .must_agree = "answer",
});

}  // namespace
