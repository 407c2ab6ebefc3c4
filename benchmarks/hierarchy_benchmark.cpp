// Edge betweenness and the Girvan-Newman tree, beside igraph, Boost.Graph and NetworKit.
#include <cheeger/hierarchy/edge_betweenness.hpp>
#include <cheeger/hierarchy/girvan_newman.hpp>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "support/comparison.hpp"
#include "support/peers.hpp"
#include "support/random_weights.hpp"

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

/// What an edge's random weight is, if it has one.
enum class weighing : std::uint8_t { none, strengths, lengths };

template <weighing Kind>
auto graph_with(const bench::network& input) {
  if constexpr (Kind == weighing::none) {
    return input.graph();
  } else {
    return bench::with_random_weights(input.graph());
  }
}

template <weighing Kind>
void our_betweenness(benchmark::State& state, const bench::network& input) {
  const auto g = graph_with<Kind>(input);
  std::vector<cheeger::scored_edge<bench::vertex>> scored;
  for ([[maybe_unused]] const auto iteration : state)
    scored = cheeger::edge_betweenness(g, {.lengths = Kind == weighing::lengths});
  count_highest(
      state, std::ranges::max(scored, {}, [](const auto& e) { return e.betweenness; }).betweenness);
}

template <weighing Kind>
void our_removals(benchmark::State& state, const bench::network& input) {
  const auto g = graph_with<Kind>(input);
  for ([[maybe_unused]] const auto iteration : state) {
    const auto found = cheeger::girvan_newman(g, {.lengths = Kind == weighing::lengths});
    count_highest(state, found.removals.front().betweenness);
  }
}

#ifdef CHEEGER_HAVE_IGRAPH
/// Times run(graph, strengths, lengths, scores), which returns the highest score.
template <weighing Kind>
void time_igraph_scores(benchmark::State& state, const bench::network& input, auto run) {
  const bench::igraph_copy copy(input.graph());
  std::vector<double> weights;
  bench::for_each_edge(input.graph(),
                       [&](auto u, auto v) { weights.push_back(bench::random_weight(u, v)); });
  const igraph_vector_t view = igraph_vector_view(weights.data(), std::ssize(weights));
  igraph_vector_t scores;
  igraph_vector_init(&scores, 0);
  for ([[maybe_unused]] const auto iteration : state) {
    count_highest(state, run(copy.get(), Kind == weighing::strengths ? &view : nullptr,
                             Kind == weighing::lengths ? &view : nullptr, &scores));
  }
  igraph_vector_destroy(&scores);
}

template <weighing Kind>
void igraph_betweenness_of_edges(benchmark::State& state, const bench::network& input) {
  time_igraph_scores<Kind>(
      state, input, [](auto* g, auto* /*strengths*/, auto* lengths, auto* scores) {
        igraph_edge_betweenness(g, lengths, scores, igraph_ess_all(IGRAPH_EDGEORDER_ID), false,
                                false);
        return igraph_vector_max(scores);
      });
}

template <weighing Kind>
void igraph_removals(benchmark::State& state, const bench::network& input) {
  time_igraph_scores<Kind>(state, input, [](auto* g, auto* strengths, auto* lengths, auto* scores) {
    igraph_community_edge_betweenness(g, nullptr, scores, nullptr, nullptr, nullptr, nullptr, false,
                                      strengths, lengths);
    return igraph_vector_get(scores, 0);
  });
}
#endif

#ifdef CHEEGER_HAVE_BOOST
template <weighing Kind>
void boost_betweenness(benchmark::State& state, const bench::network& input) {
  boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                        boost::property<boost::edge_index_t, std::size_t>>
      copy(cheeger::num_vertices(input.graph()));
  std::vector<double> lengths;
  bench::for_each_edge(input.graph(), [&](auto u, auto v) {
    add_edge(u, v, lengths.size(), copy);
    lengths.push_back(bench::random_weight(u, v));
  });
  const auto by_edge = [&](std::vector<double>& values) {
    return boost::make_iterator_property_map(values.data(), get(boost::edge_index, copy));
  };
  std::vector<double> scores(lengths.size());
  const auto into_scores = boost::edge_centrality_map(by_edge(scores));
  for ([[maybe_unused]] const auto iteration : state) {
    if constexpr (Kind == weighing::lengths) {
      boost::brandes_betweenness_centrality(copy, into_scores.weight_map(by_edge(lengths)));
    } else {
      boost::brandes_betweenness_centrality(copy, into_scores);
    }
  }
  count_highest(state, std::ranges::max(scores));
}
#endif

#ifdef CHEEGER_HAVE_NETWORKIT
template <weighing Kind>
void networkit_betweenness(benchmark::State& state, const bench::network& input) {
  NetworKit::Graph copy(cheeger::num_vertices(input.graph()), Kind == weighing::lengths);
  bench::for_each_edge(input.graph(),
                       [&](auto u, auto v) { copy.addEdge(u, v, bench::random_weight(u, v)); });
  copy.indexEdges();
  for ([[maybe_unused]] const auto iteration : state) {
    NetworKit::Betweenness betweenness(copy, false, true);
    betweenness.run();
    // It counts ordered pairs.
    count_highest(state, std::ranges::max(betweenness.edgeScores()) / 2);
  }
}
#endif

template <weighing Kind>
bench::contest betweenness_contest(const char* job) {
  bench::contest entry{
      .job = job, .ours = our_betweenness<Kind>, .must_agree = "highest", .max_edges = 50'000};
#ifdef CHEEGER_HAVE_IGRAPH
  entry.peers.push_back({"igraph", igraph_betweenness_of_edges<Kind>});
#endif
#ifdef CHEEGER_HAVE_BOOST
  entry.peers.push_back({"Boost", boost_betweenness<Kind>});
#endif
#ifdef CHEEGER_HAVE_NETWORKIT
  entry.peers.push_back({"NetworKit", networkit_betweenness<Kind>});
#endif
  return entry;
}

template <weighing Kind>
bench::contest girvan_newman_contest(const char* job, std::size_t max_edges) {
  bench::contest entry{
      .job = job, .ours = our_removals<Kind>, .must_agree = "highest", .max_edges = max_edges};
#ifdef CHEEGER_HAVE_IGRAPH
  entry.peers.push_back({"igraph", igraph_removals<Kind>});
#endif
  return entry;
}

/// Generated shapes, among them a grid: a mesh gains much less than a social graph does.
bench::contest girvan_newman_shapes_contest() {
  bench::contest entry = girvan_newman_contest<weighing::none>("girvan_newman_shapes", 0);
  entry.sizes = {2'000};
  entry.shapes = true;
  return entry;
}

const bench::comparison by_hops(betweenness_contest<weighing::none>("edge_betweenness"));
const bench::comparison by_lengths(
    betweenness_contest<weighing::lengths>("edge_betweenness_lengths"));
const bench::comparison plain_removals(girvan_newman_contest<weighing::none>("girvan_newman",
                                                                             7'000));
const bench::comparison removals_by_shape(girvan_newman_shapes_contest());
const bench::comparison removals_by_strengths(
    girvan_newman_contest<weighing::strengths>("girvan_newman_strengths", 3'000));
const bench::comparison removals_by_lengths(
    girvan_newman_contest<weighing::lengths>("girvan_newman_lengths", 3'000));

}  // namespace
