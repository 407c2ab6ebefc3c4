// Edge betweenness and the Girvan-Newman tree, beside igraph, Boost.Graph and NetworKit.
#include <cheeger/hierarchy/edge_betweenness.hpp>
#include <cheeger/hierarchy/girvan_newman.hpp>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include "support/comparison.hpp"
#include "support/peers.hpp"

#ifdef CHEEGER_HAVE_BOOST
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/betweenness_centrality.hpp>
#endif
#ifdef CHEEGER_HAVE_NETWORKIT
#include <networkit/centrality/Betweenness.hpp>
#endif

namespace {

/// In thousandths, since the sides round differently.
void count_highest(benchmark::State& state, double betweenness) {
  state.counters["highest"] = std::round(1e3 * betweenness);
}

void our_betweenness(benchmark::State& state, const bench::network& input) {
  std::vector<cheeger::scored_edge<bench::vertex>> scored;
  for ([[maybe_unused]] const auto iteration : state)
    scored = cheeger::edge_betweenness(input.graph());
  count_highest(
      state, std::ranges::max(scored, {}, [](const auto& e) { return e.betweenness; }).betweenness);
}

void our_removals(benchmark::State& state, const bench::network& input) {
  for ([[maybe_unused]] const auto iteration : state) {
    count_highest(state, cheeger::girvan_newman(input.graph()).removals.front().betweenness);
  }
}

#ifdef CHEEGER_HAVE_IGRAPH
void igraph_betweenness_of_edges(benchmark::State& state, const bench::network& input) {
  const bench::igraph_copy copy(input.graph());
  igraph_vector_t scores;
  igraph_vector_init(&scores, 0);
  for ([[maybe_unused]] const auto iteration : state) {
    igraph_edge_betweenness(copy.get(), nullptr, &scores, igraph_ess_all(IGRAPH_EDGEORDER_ID),
                            false, false);
  }
  count_highest(state, igraph_vector_max(&scores));
  igraph_vector_destroy(&scores);
}

void igraph_removals(benchmark::State& state, const bench::network& input) {
  const bench::igraph_copy copy(input.graph());
  igraph_vector_t scores;
  igraph_vector_init(&scores, 0);
  for ([[maybe_unused]] const auto iteration : state) {
    igraph_community_edge_betweenness(copy.get(), nullptr, &scores, nullptr, nullptr, nullptr,
                                      nullptr, false, nullptr, nullptr);
  }
  count_highest(state, igraph_vector_get(&scores, 0));
  igraph_vector_destroy(&scores);
}
#endif

#ifdef CHEEGER_HAVE_BOOST
void boost_betweenness(benchmark::State& state, const bench::network& input) {
  boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                        boost::property<boost::edge_index_t, std::size_t>>
      copy(cheeger::num_vertices(input.graph()));
  std::size_t edges = 0;
  bench::for_each_edge(input.graph(), [&](auto u, auto v) { add_edge(u, v, edges++, copy); });
  std::vector<double> scores(edges);
  for ([[maybe_unused]] const auto iteration : state) {
    boost::brandes_betweenness_centrality(
        copy, boost::edge_centrality_map(
                  boost::make_iterator_property_map(scores.data(), get(boost::edge_index, copy))));
  }
  count_highest(state, std::ranges::max(scores));
}
#endif

#ifdef CHEEGER_HAVE_NETWORKIT
void networkit_betweenness(benchmark::State& state, const bench::network& input) {
  auto copy = bench::networkit_copy(input.graph());
  copy.indexEdges();
  for ([[maybe_unused]] const auto iteration : state) {
    NetworKit::Betweenness betweenness(copy, false, true);
    betweenness.run();
    count_highest(state,
                  std::ranges::max(betweenness.edgeScores()) / 2);  // It counts ordered pairs.
  }
}
#endif

const bench::comparison betweenness_contest({
    .job = "edge_betweenness",
    .ours = our_betweenness,
    .peers =
        {
#ifdef CHEEGER_HAVE_IGRAPH
            {"igraph", igraph_betweenness_of_edges},
#endif
#ifdef CHEEGER_HAVE_BOOST
            {"Boost", boost_betweenness},
#endif
#ifdef CHEEGER_HAVE_NETWORKIT
            {"NetworKit", networkit_betweenness},
#endif
        },
    .must_agree = "highest",
    .max_edges = 50'000,
});

const bench::comparison girvan_newman_contest({
    .job = "girvan_newman",
    .ours = our_removals,
#ifdef CHEEGER_HAVE_IGRAPH
    .peers = {{"igraph", igraph_removals}},
#endif
    .must_agree = "highest",
    .max_edges = 7'000,
});

}  // namespace
