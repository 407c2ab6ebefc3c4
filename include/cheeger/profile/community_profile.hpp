// The network community profile: the least conductance found at each set size.
// Leskovec, Lang, Dasgupta and Mahoney, "Statistical Properties of Community Structure in Large
// Social and Information Networks", WWW 2008.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/profile/detail/runs/profile_run.hpp>
#include <cheeger/profile/profile.hpp>
#include <cheeger/profile/profile_options.hpp>

#include <utility>

namespace cheeger {

/// Finds a set of low conductance at each size, in the largest component of g or in its core. For
/// given options the result is the same on any number of threads. `best` and `connected` keep the
/// sets of `start` or improve on them. analyze_profile adds a lower bound.
/// @throws std::invalid_argument on a bad option, or if that part has no edge.
/// @throws std::out_of_range if a set of `start` has a vertex that is not in g.
/// @cost About O(m log n) for each round, on the graph and on each rewired copy.
template <undirected_graph G>
[[nodiscard]] profile_result_for<G> community_profile(const G& g,
                                                      const profile_options& options = {},
                                                      const profile_for<G>& start = {}) {
  return detail::run_profile(g, options, {.start = start});
}

/// As community_profile, for a search that goes on from a saved result or saves its own on the way.
/// It does the rounds that `options` asks for and the saved result lacks, and no saved curve gets
/// worse. plan_resume works out the options.
/// @throws std::invalid_argument as community_profile does, and if the saved result is of another
/// graph or part.
/// @cost That of the rounds that it does.
template <undirected_graph G>
[[nodiscard]] profile_result_for<G> continue_profile(const G& g, const profile_options& options,
                                                     profile_session_for<G> session) {
  return detail::run_profile(g, options, std::move(session));
}

}  // namespace cheeger
