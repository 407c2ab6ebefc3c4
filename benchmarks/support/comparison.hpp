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
};

struct comparison {
  explicit comparison(contest entry) { all().push_back(std::move(entry)); }

  static std::vector<contest>& all() {
    static std::vector<contest> contests;
    return contests;
  }
};

}  // namespace bench
