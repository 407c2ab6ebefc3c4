// The network community profile: the least conductance found at each set size.
// Leskovec, Lang, Dasgupta and Mahoney, "Statistical Properties of Community Structure in Large
// Social and Information Networks", WWW 2008.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/profile/detail/profiled_part.hpp>
#include <cheeger/profile/detail/runs/profile_run.hpp>
#include <cheeger/profile/profile.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace cheeger {

namespace detail {

inline void check(const profile_options& options) {
  require(!options.curves.empty(), "community_profile: no curve was asked for");
  for (const curve kind : options.curves) {
    require(kind != curve::groups, "community_profile: the curve groups comes from group_profile");
    require(std::ranges::count(options.curves, kind) == 1, "community_profile: the curve ",
            name_of(kind), " was asked for twice");
  }
  require(options.rounds >= 1 && options.rounds <= round_limit,
          "community_profile: rounds must be from 1 to ", round_limit, ", got ", options.rounds);
  const double seconds = options.seconds.value_or(1);
  require(seconds > 0 && std::isfinite(seconds),
          "community_profile: seconds must be positive and finite, got ", seconds);
  require(options.shard.is_valid(), "community_profile: a shard's index must be below its count, ",
          "which is at most ", shard::most, "; got ", options.shard.index, " and ",
          options.shard.count);
}

}  // namespace detail

/// As community_profile, for a search that goes on from a saved result or saves its own on the way.
/// It does the rounds that `options` asks for and the saved result lacks, and no saved curve gets
/// worse. Throws std::invalid_argument too if that result is of another graph or part.
template <undirected_graph G>
[[nodiscard]] profile_result_for<G> continue_profile(const G& g, const profile_options& options,
                                                     profile_session_for<G> session) {
  detail::check(options);
  auto part = detail::part_to_profile(g, options.core);
  auto given = part.take_in(std::exchange(session.start, {}), cheeger::num_vertices(g));
  return detail::profile_run<vertex_t<G>, volume_t<G>, detail::working_weight_t<G>>(options,
                                                                                    session)
      .run(std::move(part), std::move(given),
           [&](const auto& members) { return detail::make_working_graph(g, members); });
}

/// Profiles the largest component of g, or its core. For given options the result is the same on
/// any number of threads. `best` and `connected` keep the sets of `start` or improve on them.
/// Throws std::invalid_argument on a bad option, or if that part has no edge.
template <undirected_graph G>
[[nodiscard]] profile_result_for<G> community_profile(const G& g,
                                                      const profile_options& options = {},
                                                      const profile_for<G>& start = {}) {
  return cheeger::continue_profile(g, options, {.start = start});
}

}  // namespace cheeger
