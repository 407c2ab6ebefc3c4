// Why a result may say less than it seems to. Each caution is a clause, so that the program can
// print it as a note, and a finding can make a sentence of it.
#pragma once
#include <cheeger/hierarchy/analyze_tree.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/report/detail/findings/profile_sentences.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <vector>

namespace cheeger {

/// Gives a caution if rewiring moved too few edges. `moved` is the share of the graph's edges that
/// the copy lacks, and a half is enough.
[[nodiscard]] inline std::vector<std::string> rewiring_cautions(double moved) {
  constexpr double enough = 0.5;  // Real weighted graphs reach 0.6 to 0.9.
  if (moved >= enough) return {};
  if (moved <= 0) return {"rewiring moved no edge, so the copy has the graph's own edges"};
  const auto percent = static_cast<int>(std::floor(100 * moved));
  return {detail::concat("rewiring moved ",
                         percent > 0 ? detail::concat("only ", percent) : "under 1",
                         "% of the edges, so the copy is much like the graph")};
}

namespace detail {

/// `searched` is the graph and then its copies.
[[nodiscard]] inline std::vector<std::string> copy_cautions(
    const std::vector<searched_graph>& searched) {
  if (searched.size() < 2) return {};
  const std::size_t rounds = searched.front().rounds.size();
  std::size_t fewest = rounds;
  std::size_t saved_only = 0;
  double moved = 1;
  for (const searched_graph& on : searched) {
    saved_only += on.keeps_strengths ? 0U : 1U;
    if (!on.keeps_strengths) continue;
    fewest = std::min(fewest, on.rounds.size());
    moved = std::min(moved, on.unchanged ? 0 : on.moved);
  }
  std::vector<std::string> cautions = rewiring_cautions(moved);
  // With three quarters of the rounds, a curve lies less than 1% higher.
  if (4 * fewest < 3 * rounds) {
    cautions.push_back(concat("a rewired copy was searched for only ", fewest, " of the graph's ",
                              rounds, " rounds, so its curve may be too high"));
  }
  if (saved_only > 0) {
    cautions.push_back(describe_old_copies(saved_only, saved_only + 1 == searched.size()));
  }
  return cautions;
}

}  // namespace detail

/// Gives the reasons to doubt a profile: an unfinished search, missing shards, or a weak rewired
/// copy. Each is a clause that starts with a small letter. There are none for a sound result.
/// @cost O(1) time for each curve and each shard.
template <class Vertex, class Volume>
[[nodiscard]] std::vector<std::string> profile_cautions(
    const profile_result<Vertex, Volume>& result) {
  std::vector<std::string> cautions;
  if (result.stopped) {
    cautions.emplace_back("the search was interrupted before its end");
  } else if (!result.history.empty() && result.rounds == 0 && detail::was_searched(result)) {
    cautions.emplace_back("the time ran out in the first round, so the curves may be far too high");
  }
  if (const auto missing = result.missing_shards(); !missing.empty()) {
    cautions.push_back(detail::describe_missing(missing) + ", so the curves may be too high");
  }
  const std::vector<std::string> of_copies = detail::copy_cautions(result.history);
  cautions.insert(cautions.end(), of_copies.begin(), of_copies.end());
  return cautions;
}

/// Gives the reasons to doubt a tree: a sample in place of all sources, or a weak rewired copy.
/// Each is a clause that starts with a small letter. There are none for a sound result.
/// @cost O(1) time.
template <class Vertex>
[[nodiscard]] std::vector<std::string> tree_cautions(const tree_result<Vertex>& result) {
  std::vector<std::string> cautions = rewiring_cautions(result.least_moved);
  if (result.graph.approximate) {
    cautions.emplace_back("the tree is approximate: betweenness was estimated from a sample");
  }
  return cautions;
}

}  // namespace cheeger
