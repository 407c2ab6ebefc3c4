// Why a result may say less than it seems to. Each caution is a clause, so that the program can
// print it as a note, and a finding can make a sentence of it.
#pragma once
#include <cheeger/hierarchy/analyze_tree.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/executor.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <vector>

namespace cheeger {

/// For a rewired copy that lacks this share of the graph's edges. None if that is enough.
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

/// Such as "shards 2-4, 7 of 8 are missing".
[[nodiscard]] inline std::string describe_missing(const std::vector<shard>& missing) {
  std::string list;
  for (std::size_t i = 0; i < missing.size(); ++i) {
    const std::size_t first = missing[i].index;
    while (i + 1 < missing.size() && missing[i + 1].index == missing[i].index + 1) ++i;
    list += concat(list.empty() ? "" : ", ", first + 1);
    if (missing[i].index > first) list += concat('-', missing[i].index + 1);
  }
  return concat(missing.size() == 1 ? "shard " : "shards ", list, " of ", missing.front().count,
                missing.size() == 1 ? " is" : " are", " missing");
}

/// `searched` is the graph and then its copies.
[[nodiscard]] inline std::vector<std::string> copy_cautions(
    const std::vector<searched_graph>& searched) {
  if (searched.size() < 2) return {};
  const std::size_t rounds = searched.front().rounds.size();
  std::size_t fewest = rounds;
  std::size_t saved_only = 0;
  double moved = 1;
  for (const searched_graph& on : searched) {
    if (!on.keeps_strengths) {
      ++saved_only;
      continue;
    }
    fewest = std::min(fewest, on.rounds.size());
    moved = std::min(moved, on.unchanged ? 0 : on.moved);
  }
  std::vector<std::string> cautions = rewiring_cautions(moved);
  // With three quarters of the rounds, a curve lies less than 1% higher.
  if (4 * fewest < 3 * rounds) {
    cautions.push_back(concat("a rewired copy has had only ", fewest, " of the graph's ", rounds,
                              " rounds, which flatters the graph"));
  }
  if (saved_only > 0) {
    cautions.push_back(concat(
        "an earlier version rewired ", saved_only == 1 ? "copy 1" : concat("copies 1-", saved_only),
        " without keeping the nodes' strengths, which makes communities of its own; those curves "
        "are kept as saved, but the graph is not compared with them",
        saved_only + 1 == searched.size() ? " (resuming the search adds a copy that keeps them)"
                                          : ""));
  }
  return cautions;
}

/// Whether the result has a curve that a search makes. Known groups and the bound need none.
[[nodiscard]] bool was_searched(const auto& result) {
  return std::ranges::any_of(result.curves,
                             [](const auto& found) { return found.kind != curve::groups; });
}

}  // namespace detail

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

template <class Vertex>
[[nodiscard]] std::vector<std::string> tree_cautions(const tree_result<Vertex>& result) {
  std::vector<std::string> cautions = rewiring_cautions(result.least_moved);
  if (result.graph.approximate) {
    cautions.emplace_back("the tree is approximate: betweenness was estimated from a sample");
  }
  return cautions;
}

}  // namespace cheeger
