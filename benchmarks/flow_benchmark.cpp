// One MQI on half of a graph beside an MQI over Boost.Graph's push-relabel, flow improvement from
// small and large sets, and one bisection beside METIS.
#include <cheeger/flow/flow_improve.hpp>
#include <cheeger/flow/mqi.hpp>
#include <cheeger/graph/builder.hpp>
#include <cheeger/graph/components.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/partition/bisect.hpp>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "support/comparison.hpp"
#include "support/peers.hpp"

#ifdef CHEEGER_HAVE_BOOST
#include "support/boost_mqi.hpp"
#endif

namespace {

using half = std::vector<bench::vertex>;

half breadth_first_ball(const bench::graph& g, std::int64_t max_volume) {
  half members;
  std::int64_t volume = 0;
  for (const bench::vertex u : cheeger::largest_component(g)) {
    volume += cheeger::degree(g, u);
    if (volume > max_volume && !members.empty()) break;
    members.push_back(u);
  }
  return members;
}

half breadth_first_half(const bench::graph& g) {
  return breadth_first_ball(g, cheeger::total_volume(g) / 2);
}

half small_ball(const bench::graph& g) {
  return breadth_first_ball(g, std::min<std::int64_t>(1000, cheeger::total_volume(g) / 10));
}

half large_ball(const bench::graph& g) {
  return breadth_first_ball(g, cheeger::total_volume(g) / 10);
}

half lesser_side_of_bisection(const bench::graph& g) {
  auto side = cheeger::bisect(g);
  if (!cheeger::is_over_half(side.volume, cheeger::total_volume(g))) return std::move(side.members);
  half rest;
  for (bench::vertex u = 0; u < cheeger::num_vertices(g); ++u) {
    if (!std::ranges::binary_search(side.members, u)) rest.push_back(u);
  }
  return rest;
}

bench::contest mqi_contest(std::string job, half (*start_of)(const bench::graph&)) {
  const auto timed = [start_of](auto improve) {
    return [start_of, improve](benchmark::State& state, const bench::network& input) {
      const half start = start_of(input.graph());
      half best;
      for ([[maybe_unused]] const auto iteration : state) best = improve(input.graph(), start);
      state.counters["conductance"] = cheeger::conductance(input.graph(), best);
    };
  };
  const auto ours = [](const bench::graph& g, const half& start) {
    return cheeger::mqi(g, start).members;
  };
  bench::contest entry{.job = std::move(job), .ours = timed(ours), .must_agree = "conductance"};
#ifdef CHEEGER_HAVE_BOOST
  entry.peers.push_back({"Boost", timed(bench::boost_mqi)});
#endif
  return entry;
}

/// A repeated query: the workspace has grown before the clock starts.
void time_improvement(benchmark::State& state, const bench::graph& g, const half& start,
                      const cheeger::local_flow_improve_options& options) {
  cheeger::flow_improve_workspace work;
  auto best = cheeger::local_flow_improve(g, start, work, options);
  for ([[maybe_unused]] const auto iteration : state) {
    best = cheeger::local_flow_improve(g, start, work, options);
  }
  state.counters["conductance"] = best.conductance;
}

bench::contest improvement_contest(std::string job, half (*start_of)(const bench::graph&),
                                   cheeger::local_flow_improve_options options) {
  return {.job = std::move(job), .ours = [=](benchmark::State& state, const bench::network& input) {
            time_improvement(state, input.graph(), start_of(input.graph()), options);
          }};
}

/// The same query on a ring of more and more copies of one network.
void improvement_in_ring(benchmark::State& state, const bench::network& input) {
  const bench::network bead = bench::sized_network(100'000);
  const bench::graph& g = bead.graph();
  const std::size_t n = cheeger::num_vertices(g);
  const std::size_t vertices = n * (input.size() / bead.size());
  cheeger::graph_builder<> builder(vertices);
  for (std::size_t first = 0; first < vertices; first += n) {
    builder.add_edge(first + n - 1, (first + 2 * n - 2) % vertices);
    for (std::size_t u = 0; u < n; ++u) {
      for (const bench::vertex v : cheeger::neighbors(g, u)) {
        if (v < u) builder.add_edge(first + u, first + v);
      }
    }
  }
  time_improvement(state, builder.build(), large_ball(g), {});
}

void count_bisection(benchmark::State& state, const bench::graph& g, const half& members) {
  const auto side = cheeger::measure(g, members);
  state.counters["cut"] = static_cast<double>(side.cut);
  state.counters["share"] =
      static_cast<double>(side.volume) / static_cast<double>(cheeger::total_volume(g));
}

void our_bisection(benchmark::State& state, const bench::network& input) {
  const bench::graph& g = input.graph();
  half side;
  for ([[maybe_unused]] const auto iteration : state) side = cheeger::bisect(g).members;
  count_bisection(state, g, side);
}

#ifdef CHEEGER_HAVE_METIS
/// Balanced by volume, with the same tolerance as ours.
void metis_bisection(benchmark::State& state, const bench::network& input) {
  const bench::graph& g = input.graph();
  bench::metis_copy copy(g);
  std::vector<idx_t> degrees(cheeger::num_vertices(g));
  for (std::size_t u = 0; u < degrees.size(); ++u) {
    degrees[u] = static_cast<idx_t>(cheeger::degree(g, u));
  }
  std::vector<idx_t> part(degrees.size());
  idx_t constraints = 1;
  idx_t parts = 2;
  idx_t cut = 0;
  auto imbalance = static_cast<real_t>(1 + cheeger::bisect_options{}.tolerance);
  for ([[maybe_unused]] const auto iteration : state) {
    if (METIS_PartGraphRecursive(&copy.vertices, &constraints, copy.offsets.data(),
                                 copy.heads.data(), degrees.data(), nullptr, nullptr, &parts,
                                 nullptr, &imbalance, nullptr, &cut, part.data()) != METIS_OK) {
      return state.SkipWithError("METIS failed");
    }
  }
  half side;
  for (bench::vertex u = 0; u < part.size(); ++u) {
    if (part[u] == 0) side.push_back(u);
  }
  count_bisection(state, g, side);
}
#endif

const bench::comparison mqi_of_ball(mqi_contest("mqi_of_ball", breadth_first_half));
const bench::comparison mqi_of_bisection(mqi_contest("mqi_of_bisection", lesser_side_of_bisection));
const bench::comparison flow_of_small(improvement_contest("flow_improve_small", small_ball,
                                                          {.locality = 0}));
const bench::comparison flow_of_large(improvement_contest("flow_improve_large", large_ball,
                                                          {.locality = 0}));
const bench::comparison local_of_small(improvement_contest("local_flow_improve_small", small_ball,
                                                           {}));
const bench::comparison local_of_large(improvement_contest("local_flow_improve_large", large_ball,
                                                           {}));
const bench::comparison local_in_ring({.job = "local_flow_improve_in_ring",
                                       .ours = improvement_in_ring,
                                       .sizes = {1'000'000, 10'000'000}});
const bench::comparison bisection({
    .job = "bisect",
    .ours = our_bisection,
#ifdef CHEEGER_HAVE_METIS
    .peers = {{"METIS", metis_bisection}},
#endif
});

}  // namespace
