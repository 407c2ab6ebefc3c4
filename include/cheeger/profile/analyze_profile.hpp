// All that the program's ncp command computes, in one call: the profile, those of rewired copies,
// and the lower bound. Link cheeger::spectral, which brings Eigen.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/profile/conductance_bound.hpp>
#include <cheeger/profile/detail/runs/across_ranks.hpp>
#include <cheeger/profile/detail/runs/profile_run.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/support/rank_group.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>

namespace cheeger {

/// The options of a bound that suits a profile: the same part, seed and executor, and passes in
/// proportion to the rounds, up to effort::deep. A search by the clock gives the rounds that it
/// finished, and any other those that were asked for, so that shards do not change the bound.
[[nodiscard]] inline bound_options bound_options_for(const profile_options& asked,
                                                     std::size_t rounds_finished) {
  const std::size_t rounds =
      asked.seconds && !asked.curves.empty() ? rounds_finished : asked.rounds;
  bound_options options{.core = asked.core, .seed = asked.seed, .executor = asked.executor};
  options.passes = options.passes * std::min(rounds, effort::deep) / effort::standard;
  return options;
}

/// Profiles g as continue_profile does, and fills the result's `bound`. Without options it also
/// profiles one rewired copy, and gives what the program gives by default. If `curves` is empty it
/// finds only the bound. A shard leaves the bound to the merge. With several ranks it works as
/// shared_profile does, and the first finds the bound.
/// @throws std::invalid_argument as continue_profile does.
/// @cost That of the search, and about a quarter as much again for the bound.
template <undirected_graph G>
[[nodiscard]] profile_result_for<G> analyze_profile(const G& g,
                                                    const profile_options& options = {.nulls = 1},
                                                    profile_session_for<G> session = {},
                                                    const rank_group& ranks = {}) {
  const bool searches = !options.curves.empty();
  detail::bound_function<detail::working_weight_t<G>> bound;
  if (ranks.is_first() && (options.shard.is_whole() || !searches)) {
    bound = [&](const auto& graph, std::size_t rounds, progress_callback progress) {
      bound_options effort = bound_options_for(options, rounds);
      effort.progress = std::move(progress);
      return detail::bound_of(graph, effort);
    };
  }
  if (!searches && !ranks.is_first()) return {};
  return detail::across_ranks(searches ? ranks : rank_group(), options, [&](const auto& own) {
    return detail::run_profile(g, own, std::move(session), bound);
  });
}

}  // namespace cheeger
