// What is left to do of a saved profile, and how to go on from it.
#pragma once
#include <cheeger/profile/detail/runs/round_ledger.hpp>
#include <cheeger/profile/profile_options.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

namespace cheeger {

/// Whether the graph and its rewired copies have had all that the options ask.
template <class Vertex, class Volume>
[[nodiscard]] bool is_finished(const profile_options& asked,
                               const profile_result<Vertex, Volume>& result) {
  if (asked.curves.empty() || asked.seconds) return !result.stopped;
  const std::size_t end = std::max(asked.rounds, asked.shard.index + 1);
  return result.searched.size() > asked.nulls &&
         std::ranges::all_of(result.searched, [&](const searched_graph& on) {
           return !on.keeps_strengths || on.rounds.next(asked.seed, asked.shard) >= end;
         });
}

/// The rounds that the graph is sure to have had when the search that is asked for ends. A search
/// by the clock may finish none.
template <class Vertex, class Volume>
[[nodiscard]] std::size_t planned_rounds(const profile_record<Vertex, Volume>& plan) {
  const profile_options& asked = plan.options;
  round_ledger rounds;
  if (!plan.result.searched.empty()) rounds = plan.result.searched.front().rounds;
  if (!asked.curves.empty() && !asked.seconds) {
    rounds.add({asked.seed, asked.shard, std::max(asked.rounds, asked.shard.index + 1)});
  }
  return rounds.size();
}

/// How hard to search, if the caller says.
struct search_effort {
  std::optional<std::size_t> rounds{};
  std::optional<double> seconds{};  ///< In place of rounds.
};

/// Turns `saved` into the options and the result to give continue_profile. `wanted` starts as a
/// copy of its options, and its own effort is not read.
///
/// An unfinished search is finished, with the effort first asked for or with `more` if that is
/// larger, and the answer is true. So a command that is repeated after each kill ends. A finished
/// search, or one that lacks a wanted curve or seed, gets `more` in addition.
template <class Vertex, class Volume>
bool plan_resume(profile_record<Vertex, Volume>& saved, profile_options wanted,
                 search_effort more) {
  const profile_options& before = saved.options;
  const bool was_cut_short = saved.result.stopped || !is_finished(before, saved.result);
  const bool finishes = was_cut_short && wanted.seed == before.seed &&
                        std::ranges::all_of(wanted.curves, [&](curve kind) {
                          return std::ranges::count(before.curves, kind) > 0;
                        });
  wanted.seconds = more.seconds;
  if (finishes) {
    if (!more.rounds && !more.seconds) wanted.seconds = before.seconds;
    wanted.rounds = std::max(before.seconds ? 1 : before.rounds, more.rounds.value_or(1));
  } else {
    const round_ledger done =
        saved.result.searched.empty() ? round_ledger() : saved.result.searched.front().rounds;
    const bool counted = wanted.seed == before.seed && !before.seconds && done.size() > 0;
    const std::size_t end = std::max(done.end(wanted.seed), counted ? before.rounds : 0);
    wanted.rounds = std::max(end + more.rounds.value_or(effort::standard),
                             done.next(wanted.seed, wanted.shard) + 1);
    saved.result.seconds = 0;
  }
  saved.options = std::move(wanted);
  return finishes;
}

}  // namespace cheeger
