// One MQI on half of a graph beside an MQI over Boost.Graph's push-relabel, and one bisection
// beside METIS.
#include <cheeger/flow/mqi.hpp>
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

half breadth_first_half(const bench::graph& g) {
  half members;
  std::int64_t volume = 0;
  for (const bench::vertex u : cheeger::largest_component(g)) {
    volume += cheeger::degree(g, u);
    if (2 * volume > cheeger::total_volume(g)) break;
    members.push_back(u);
  }
  return members;
}

half lesser_side_of_bisection(const bench::graph& g) {
  auto side = cheeger::bisect(g);
  if (2 * side.volume <= cheeger::total_volume(g)) return std::move(side.members);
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
const bench::comparison bisection({
    .job = "bisect",
    .ours = our_bisection,
#ifdef CHEEGER_HAVE_METIS
    .peers = {{"METIS", metis_bisection}},
#endif
});

}  // namespace
