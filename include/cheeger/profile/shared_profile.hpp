// One profile by many processes: each searches its shard, and the first merges them.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/profile/community_profile.hpp>
#include <cheeger/profile/detail/runs/across_ranks.hpp>
#include <cheeger/support/rank_group.hpp>

#include <utility>

namespace cheeger {

/// As continue_profile, with a shard on each rank. Every rank calls it with the same graph, options
/// and saved result. The first is given exactly the merge of as many shards as there are ranks, and
/// the others an empty result. Each rank's checkpoints are of its own shard.
/// @throws std::runtime_error on every rank, with the same message, if one of several fails.
/// @cost That of a shard, and on the first rank that of joining the results.
template <undirected_graph G>
[[nodiscard]] profile_result_for<G> shared_profile(const rank_group& ranks, const G& g,
                                                   const profile_options& options = {},
                                                   profile_session_for<G> session = {}) {
  return detail::across_ranks(ranks, options, [&](const profile_options& own) {
    return cheeger::continue_profile(g, own, std::move(session));
  });
}

}  // namespace cheeger
