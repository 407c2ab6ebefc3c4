// Scores of groups, and agreement between groupings. The groups are clusters by modularity, since
// most of the peers' scores take only a partition. Each side gets them in its own type, untimed.
#include <cheeger/partition/detail/clustering.hpp>
#include <cheeger/scores/agreement.hpp>
#include <cheeger/scores/score_groups.hpp>
#include <cheeger/support/random.hpp>

#include <benchmark/benchmark.h>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <set>
#include <vector>

#include "support/comparison.hpp"
#include "support/networks.hpp"
#include "support/peers.hpp"

#ifdef CHEEGER_HAVE_NETWORKIT
#include <networkit/community/CoverF1Similarity.hpp>
#include <networkit/community/IntrapartitionDensity.hpp>
#include <networkit/community/IsolatedInterpartitionConductance.hpp>
#include <networkit/community/IsolatedInterpartitionExpansion.hpp>
#include <networkit/community/Modularity.hpp>
#include <networkit/community/NMIDistance.hpp>
#include <networkit/scd/SetConductance.hpp>
#endif

namespace {

using group_list = cheeger::vertex_groups<bench::vertex>;

struct grouping {
  grouping(const bench::graph& g, std::uint64_t seed) {
    std::vector<std::int64_t> degrees(num_vertices(g));
    for (std::size_t u = 0; u < degrees.size(); ++u) degrees[u] = degree(g, u);
    cheeger::random_stream random(seed);
    const auto clusters = cheeger::detail::find_clusters(
        g, degrees, {.resolution = 1 / static_cast<double>(total_volume(g))}, random);
    labels = clusters.cluster_of;
    std::vector<std::vector<bench::vertex>> lists(clusters.count);
    for (bench::vertex u = 0; u < labels.size(); ++u) lists[labels[u]].push_back(u);
    for (const auto& list : lists) {
      members.vertices.insert(members.vertices.end(), list.begin(), list.end());
      members.end_group();
    }
  }

  std::vector<bench::vertex> labels;
  group_list members;
};

/// The counter is the answer, to four decimals.
void time_answer(benchmark::State& state, const auto& answer) {
  double value = 0;
  for ([[maybe_unused]] const auto step : state) value = answer();
  state.counters["answer"] = std::round(1e4 * value);
}

/// The sum of one score, though all that take as much work are found with it.
bench::timed_function our_sum(cheeger::score_work work,
                              cheeger::set_scores::score cheeger::set_scores::*score) {
  return [=](benchmark::State& state, const bench::network& input) {
    const group_list members = grouping(input.graph(), 1).members;
    time_answer(state, [&] {
      double sum = 0;
      const auto scores = cheeger::score_groups(input.graph(), members, {.work = work});
      for (const cheeger::set_scores& set : scores.groups) sum += (set.*score).value_or(0);
      return sum;
    });
  };
}

void our_agreement(benchmark::State& state, const bench::network& input) {
  const grouping first(input.graph(), 1);
  const grouping second(input.graph(), 2);
  time_answer(state, [&] {
    const auto scores = cheeger::agreement(first.members, second.members);
    return scores.f1 + scores.nmi.value_or(0);
  });
}

#ifdef CHEEGER_HAVE_NETWORKIT
NetworKit::Partition networkit_partition(const bench::graph& g, std::uint64_t seed) {
  const grouping made(g, seed);
  NetworKit::Partition partition(made.labels.size());
  partition.setUpperBound(made.members.size());
  for (std::size_t u = 0; u < made.labels.size(); ++u) partition[u] = made.labels[u];
  return partition;
}

double networkit_mean(auto evaluation) {
  evaluation.run();
  return evaluation.getUnweightedAverage();
}

/// Its one score for groups that may overlap.
void networkit_conductance(benchmark::State& state, const bench::network& input) {
  const NetworKit::Graph g = bench::networkit_copy(input.graph());
  const group_list members = grouping(input.graph(), 1).members;
  std::vector<std::set<NetworKit::node>> sets(members.size());
  for (std::size_t i = 0; i < sets.size(); ++i) sets[i] = {members[i].begin(), members[i].end()};
  time_answer(state, [&] {
    double sum = 0;
    for (const auto& set : sets) {
      NetworKit::SetConductance conductance(g, set);
      conductance.run();
      sum += conductance.getConductance();
    }
    return sum;
  });
}

/// Those of our counted scores that it has for a partition.
void networkit_partition_scores(benchmark::State& state, const bench::network& input) {
  const NetworKit::Graph g = bench::networkit_copy(input.graph());
  const NetworKit::Partition partition = networkit_partition(input.graph(), 1);
  time_answer(state, [&] {
    benchmark::DoNotOptimize(
        networkit_mean(NetworKit::IsolatedInterpartitionConductance(g, partition)));
    benchmark::DoNotOptimize(
        networkit_mean(NetworKit::IsolatedInterpartitionExpansion(g, partition)));
    benchmark::DoNotOptimize(networkit_mean(NetworKit::IntrapartitionDensity(g, partition)));
    return NetworKit::Modularity().getQuality(partition, g);
  });
}

void networkit_agreement(benchmark::State& state, const bench::network& input) {
  const NetworKit::Graph g = bench::networkit_copy(input.graph());
  const NetworKit::Partition first = networkit_partition(input.graph(), 1);
  const NetworKit::Partition second = networkit_partition(input.graph(), 2);
  const NetworKit::Cover found(first);
  const NetworKit::Cover known(second);
  time_answer(state, [&] {
    const double forth = networkit_mean(NetworKit::CoverF1Similarity(g, found, known));
    const double back = networkit_mean(NetworKit::CoverF1Similarity(g, known, found));
    return (forth + back) / 2 + 1 - NetworKit::NMIDistance().getDissimilarity(g, first, second);
  });
}
#endif

#ifdef CHEEGER_HAVE_IGRAPH
void igraph_clustering(benchmark::State& state, const bench::network& input) {
  const bench::igraph_copy g(input.graph());
  const group_list members = grouping(input.graph(), 1).members;
  const std::vector<igraph_int_t> ids(members.vertices.begin(), members.vertices.end());
  time_answer(state, [&] {
    double sum = 0;
    for (std::size_t i = 0; i < members.size(); ++i) {
      const auto set = igraph_vector_int_view(&ids[members.offsets[i]], std::ssize(members[i]));
      igraph_t inner;
      igraph_induced_subgraph(g.get(), &inner, igraph_vss_vector(&set), IGRAPH_SUBGRAPH_AUTO);
      double mean = 0;
      igraph_transitivity_avglocal_undirected(&inner, &mean, IGRAPH_TRANSITIVITY_ZERO);
      igraph_destroy(&inner);
      sum += mean;
    }
    return sum;
  });
}
#endif

using cheeger::score_work;
using cheeger::set_scores;

const bench::comparison of_sets({
    .job = "set_conductance",
    .ours = our_sum(score_work::counting, &set_scores::conductance),
#ifdef CHEEGER_HAVE_NETWORKIT
    .peers = {{"NetworKit", networkit_conductance}},
#endif
    .must_agree = "answer",
});

const bench::comparison of_partition({
    .job = "partition_scores",
    .ours = our_sum(score_work::counting, &set_scores::modularity),
#ifdef CHEEGER_HAVE_NETWORKIT
    .peers = {{"NetworKit", networkit_partition_scores}},
#endif
    .must_agree = "answer",
});

const bench::comparison of_triangles({
    .job = "group_clustering",
    .ours = our_sum(score_work::triangles, &set_scores::clustering),
#ifdef CHEEGER_HAVE_IGRAPH
    .peers = {{"igraph", igraph_clustering}},
#endif
    .must_agree = "answer",
});

const bench::comparison of_inner_cuts({
    .job = "all_scores",
    .ours = our_sum(score_work::inner_cuts, &set_scores::cohesiveness),
});

const bench::comparison of_two_groupings({
    .job = "agreement",
    .ours = our_agreement,
#ifdef CHEEGER_HAVE_NETWORKIT
    .peers = {{"NetworKit", networkit_agreement}},
#endif
    .must_agree = "answer",
});

}  // namespace
