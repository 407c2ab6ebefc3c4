// Local queries, from the same seeds as NetworKit's. The counters are the mean conductance of the
// sets found and, for a network with a file NAME.groups, their mean F1 against the seed's group.
#include <cheeger/generators/random_graphs.hpp>
#include <cheeger/io/read_graph.hpp>
#include <cheeger/io/read_table.hpp>
#include <cheeger/local/local_community.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/support/random.hpp>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "support/comparison.hpp"
#include "support/networks.hpp"
#include "support/peers.hpp"

#ifdef CHEEGER_HAVE_NETWORKIT
#include <networkit/scd/LocalTightnessExpansion.hpp>
#include <networkit/scd/PageRankNibble.hpp>
#endif

namespace {

struct local_query {
  bench::vertex seed;
  std::vector<bench::vertex> group;  ///< In rising order. Empty if none is known.
};

using query_list = std::vector<local_query>;
using query_source = query_list (*)(const bench::network&);

query_list queries_at_random(const bench::graph& g, std::size_t count) {
  cheeger::random_stream random(1);
  query_list queries(count);
  for (local_query& query : queries) {
    query.seed = static_cast<bench::vertex>(random.below(cheeger::num_vertices(g)));
  }
  return queries;
}

query_list queries_anywhere(const bench::network& input) {
  return queries_at_random(input.graph(), 20);
}

/// Ten random members of each group of three or more. Of over 1,000 groups, one member of every
/// second group: the other groups served to choose the settings, both ours and the peers'.
query_list queries_in_groups(const bench::network& input) {
  const auto file = input.file().parent_path() / (input.name() + ".groups");
  if (!std::filesystem::exists(file)) return queries_anywhere(input);
  const auto names = cheeger::read_graph(input.file(), {.weighted = false}).names;
  const auto groups = cheeger::read_groups(file, names).members;
  const bool many = groups.size() > 1000;
  cheeger::random_stream random(1);
  query_list queries;
  for (std::size_t i = many ? 1 : 0; i < groups.size(); i += many ? 2 : 1) {
    const auto group = groups[i];
    for (int draw = 0; draw < (many ? 1 : 10) && group.size() >= 3; ++draw) {
      queries.push_back({group[random.below(group.size())], {group.begin(), group.end()}});
    }
  }
  return queries;
}

/// Times all the queries together. search(seed) returns a range of members.
void time_queries(benchmark::State& state, const bench::graph& g, const query_list& queries,
                  const auto& search) {
  cheeger::measure_workspace work;
  double conductance = 0;
  double f1 = 0;
  for (const local_query& query : queries) {
    const auto found = search(query.seed);
    const std::vector<bench::vertex> members(found.begin(), found.end());
    const bool is_cut = !members.empty() && members.size() < cheeger::num_vertices(g);
    conductance += is_cut ? cheeger::measure(g, members, work).conductance : 1;
    const auto shared = std::ranges::count_if(
        members, [&](bench::vertex u) { return std::ranges::binary_search(query.group, u); });
    f1 +=
        2 * static_cast<double>(shared) / static_cast<double>(members.size() + query.group.size());
  }
  const auto count = static_cast<double>(queries.size());
  state.counters["queries"] = count;
  state.counters["conductance"] = conductance / count;
  if (!queries.front().group.empty()) state.counters["f1"] = f1 / count;
  for ([[maybe_unused]] const auto step : state) {
    for (const local_query& query : queries) benchmark::DoNotOptimize(search(query.seed));
  }
}

void time_ours(benchmark::State& state, const bench::graph& g, const query_list& queries,
               const cheeger::local_options& options) {
  cheeger::local_workspace work;
  time_queries(state, g, queries, [&](bench::vertex seed) {
    return cheeger::local_community(g, {&seed, 1}, work, options).members;
  });
}

bench::timed_function our_search(query_source source, const cheeger::local_options& options) {
  return [=](benchmark::State& state, const bench::network& input) {
    time_ours(state, input.graph(), source(input), options);
  };
}

#ifdef CHEEGER_HAVE_NETWORKIT
template <class Detector>
bench::timed_function networkit_search(query_source source, auto... settings) {
  return [=](benchmark::State& state, const bench::network& input) {
    const NetworKit::Graph copy = bench::networkit_copy(input.graph());
    Detector detector(copy, settings...);
    time_queries(state, input.graph(), source(input),
                 [&](bench::vertex seed) { return detector.expandOneCommunity(seed); });
  };
}
#endif

/// PageRankNibble's walk is lazy too, and its tolerance means the same.
bench::contest push_and_sweep(std::string job, double teleport, double tolerance) {
  bench::contest entry{
      .job = std::move(job),
      .ours = our_search(queries_anywhere, {.tolerance = tolerance, .teleport = teleport})};
#ifdef CHEEGER_HAVE_NETWORKIT
  entry.peers.push_back({"NetworKit", networkit_search<NetworKit::PageRankNibble>(
                                          queries_anywhere, teleport, tolerance)});
#endif
  return entry;
}

bench::contest untuned_search() {
  bench::contest entry{.job = "default", .ours = our_search(queries_in_groups, {})};
#ifdef CHEEGER_HAVE_NETWORKIT
  using nibble = NetworKit::PageRankNibble;
  entry.peers = {
      {"Tightness", networkit_search<NetworKit::LocalTightnessExpansion>(queries_in_groups, 1.0)},
      {"Nibble", networkit_search<nibble>(queries_in_groups, 0.1, 1e-4)},
      // The settings with the best F1 on dblp. They push from little more than the seed.
      {"Nibble-dblp", networkit_search<nibble>(queries_in_groups, 0.2, 0.03)}};
#endif
  return entry;
}

/// The "peer" is the same call on a graph with ten times the groups, so the ratio should be 1.
bench::contest on_tenfold_graph(std::string job, cheeger::local_method method) {
  const auto on_graph = [method](std::size_t times) {
    return [=](benchmark::State& state, const bench::network& input) {
      const std::size_t groups = times * input.size() / 400;
      const auto planted =
          cheeger::planted_partition({.groups = groups,
                                      .group_size = 50,
                                      .inside = 13.0 / 49,
                                      .between = 3 / (50 * static_cast<double>(groups))});
      query_list repeated;
      for (const local_query& query : queries_at_random(planted.graph, 300)) {
        repeated.insert(repeated.end(), 10, query);
      }
      time_ours(state, planted.graph, repeated, {.method = method});
    };
  };
  return {.job = std::move(job),
          .ours = on_graph(1),
          .peers = {{"tenfold", on_graph(10)}},
          .sizes = {1'000'000}};
}

const bench::comparison narrow(push_and_sweep("pagerank_narrow", 0.1, 1e-4));
const bench::comparison wide(push_and_sweep("pagerank_wide", 0.01, 1e-5));
const bench::comparison untuned(untuned_search());
const bench::comparison untuned_heat({
    .job = "default_heat",
    .ours = our_search(queries_in_groups, {.method = cheeger::local_method::heat}),
});
const bench::comparison larger(on_tenfold_graph("scale", cheeger::local_method::pagerank));
const bench::comparison larger_heat(on_tenfold_graph("scale_heat", cheeger::local_method::heat));

}  // namespace
