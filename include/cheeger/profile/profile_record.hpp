// A profile with what was asked of it. This one type is saved, loaded, merged and resumed.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/profile/detail/runs/combine_results.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/executor.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace cheeger {

/// A result, with the options that gave it. io/profile_folder.hpp saves and loads it.
template <class Vertex, class Volume>
struct profile_record {
  profile_options options{};                ///< What was asked.
  profile_result<Vertex, Volume> result{};  ///< What has been found so far.
  bool wants_bound = false;  ///< A shard or a checkpoint leaves the bound to whoever finishes.
  std::size_t corrected_sets = 0;  ///< Sets whose saved numbers a merge found to be wrong.
  /// Rewired copies that a merge left out. Either their null_sets.jsonl is missing, or they were
  /// made from the vertices in another order, so that their seed now gives another graph.
  std::size_t dropped_nulls = 0;

  /// Whether the graph and its rewired copies have had all the rounds that the options ask for.
  [[nodiscard]] bool is_finished() const { return detail::is_finished(options, result); }
};

/// The record for a graph of type G.
template <class G>
using profile_record_for = profile_record<vertex_t<G>, volume_t<G>>;

/// What to ask anew of a saved search. Whatever is left out stays as it was saved.
struct resume_options {
  std::optional<std::vector<curve>> curves{};  ///< The curves to search for.
  std::optional<std::size_t> rounds{};         ///< The effort. See plan_resume.
  std::optional<double> seconds{};             ///< The effort by the clock, in place of `rounds`.
  std::optional<std::size_t> nulls{};          ///< The number of rewired copies.
  std::optional<std::uint64_t> seed{};         ///< Another seed gives other rounds.
  std::optional<cheeger::shard> shard{};       ///< Do only this share of the rounds.
};

/// Gives the record to go on from: pass its `options` to continue_profile or analyze_profile, and
/// its `result` as the session's `saved`.
///
/// An unfinished search is finished, with the effort that was first asked for or with the given one
/// if that is larger. So a job that is run again after each kill comes to an end. A finished
/// search, or one that lacks a wanted curve or seed, gets the given effort in addition, or
/// effort::standard.
/// @cost O(1) if the record is moved in.
template <class Vertex, class Volume>
[[nodiscard]] profile_record<Vertex, Volume> plan_resume(profile_record<Vertex, Volume> saved,
                                                         const resume_options& wanted = {}) {
  const bool was_cut_short = saved.result.stopped || !saved.is_finished();
  const profile_options before = saved.options;
  profile_options& next = saved.options;
  next.curves = wanted.curves.value_or(before.curves);
  next.seconds = wanted.seconds;
  next.nulls = wanted.nulls.value_or(before.nulls);
  next.seed = wanted.seed.value_or(before.seed);
  next.shard = wanted.shard.value_or(before.shard);
  const auto was_asked = [&](curve kind) { return std::ranges::count(before.curves, kind) > 0; };
  if (was_cut_short && next.seed == before.seed && std::ranges::all_of(next.curves, was_asked)) {
    if (!wanted.rounds && !wanted.seconds) next.seconds = before.seconds;
    next.rounds = std::max(before.seconds ? 1 : before.rounds, wanted.rounds.value_or(1));
  } else {
    const auto done = detail::rounds_of_graph(saved.result.history);
    // Other shards may have done the rounds that were asked for and that this result lacks.
    const bool were_taken = next.seed == before.seed && !before.seconds && done.size() > 0;
    const std::size_t first = std::max(done.end(next.seed), were_taken ? before.rounds : 0);
    next.rounds = std::max(first + wanted.rounds.value_or(effort::standard),
                           done.next(next.seed, next.shard) + 1);
    saved.result.seconds = 0;
  }
  return saved;
}

/// Makes one record from several runs or shards on a graph, with the best set in each bin. It takes
/// them one at a time, in any order, and counts every set again. The graph must outlive it.
template <undirected_graph G>
class profile_merger {
 public:
  /// The executor counts the sets.
  explicit profile_merger(const G& g, executor workers = {})
      : graph_(&g), workers_(std::move(workers)) {}

  /// Adds a record. Pass `renumbered` if it was found with the vertices in another order.
  /// @throws std::invalid_argument if only some of the records are of the core, or if a set cannot
  /// be a point of its curve.
  /// @cost The volumes of its sets, and one rewiring for each copy that is new.
  void add(profile_record_for<G> saved, bool renumbered = false) {
    if (!recounter_) {
      recounter_.emplace(detail::part_to_profile(*graph_, saved.options.core),
                         cheeger::num_vertices(*graph_), workers_);
      merged_.options = saved.options;
    }
    detail::require(saved.options.core == merged_.options.core, "a profile of the core cannot be ",
                    "merged with one of the whole largest component");
    recounter_->recount(saved.result, renumbered);
    detail::join_options(merged_.options, saved.options);
    detail::combine(merged_.result, std::move(saved.result), merged_.options.curves);
    merged_.wants_bound = merged_.wants_bound || saved.wants_bound;
    merged_.corrected_sets = recounter_->corrected_sets;
    merged_.dropped_nulls = recounter_->dropped_hashes.size();
  }

  /// The merged record. It has no bound: compute one with bound_options_for.
  [[nodiscard]] profile_record_for<G> take() && { return std::move(merged_); }

 private:
  const G* graph_;
  executor workers_;
  std::optional<detail::recounter<vertex_t<G>, volume_t<G>, detail::working_weight_t<G>>>
      recounter_;
  profile_record_for<G> merged_;
};

}  // namespace cheeger
