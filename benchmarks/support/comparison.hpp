// One job, timed for us and for each peer on every network. A benchmark file declares it:
//
//     const bench::comparison bridges({
//         .job = "bridges",
//         .ours = our_bridges,
//         .peers = {{"igraph", igraph_bridges}},  // Inside #ifdef CHEEGER_HAVE_IGRAPH.
//         .must_agree = "bridges",
//     });
//
// The runs are named job/network/cheeger and job/network/peer.
#pragma once
#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/networks.hpp"

namespace bench {

inline constexpr std::string_view our_name = "cheeger";

/// Prepares its input, then loops over the state. Only the loop is timed.
using timed_function = std::function<void(benchmark::State&, const network&)>;

/// Times call(), and reports what it returns as the counter "result".
void time_call(benchmark::State& state, const auto& call) {
  double result = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    result = static_cast<double>(call());
    benchmark::DoNotOptimize(&result);
  }
  state.counters["result"] = result;
}

/// The sizes, in edges, at which generators are timed.
inline std::vector<std::size_t> generator_sizes() { return {1'000'000, 10'000'000}; }

/// Times generate(edges asked for, seed), which returns the edges that it made. Their mean is
/// reported as the counter "edges".
inline timed_function time_generator(
    std::function<std::size_t(std::size_t, std::uint64_t)> generate) {
  return [generate = std::move(generate)](benchmark::State& state, const network& input) {
    std::size_t edges = 0;
    std::uint64_t seed = 0;
    for ([[maybe_unused]] const auto iteration : state) edges += generate(input.size(), seed++);
    state.counters["edges"] = {static_cast<double>(edges), benchmark::Counter::kAvgIterations};
  };
}

struct peer {
  std::string name;
  timed_function run;
};

struct contest {
  std::string job;
  timed_function ours;
  std::vector<peer> peers{};
  std::string must_agree{};   ///< A counter that all sides set. The run fails if theirs differ.
  std::size_t max_edges = 0;  ///< If not 0, larger networks are left out.
  /// If not empty, the job runs on sized_network(edges) for each of these, in place of the
  /// networks.
  std::vector<std::size_t> sizes{};
  bool shapes = false;  ///< Each size stands for shaped_networks(edges).
};

struct comparison {
  explicit comparison(contest entry) { all().push_back(std::move(entry)); }

  static std::vector<contest>& all() {
    static std::vector<contest> contests;
    return contests;
  }
};

}  // namespace bench
