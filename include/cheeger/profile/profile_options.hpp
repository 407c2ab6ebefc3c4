// What to ask of community_profile, and what it answers.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/partition/bisector.hpp>
#include <cheeger/profile/detail/runs/round_ledger.hpp>
#include <cheeger/profile/profile.hpp>
#include <cheeger/profile/profile_bound.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/progress.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace cheeger {

enum class curve : std::uint8_t {
  best,       ///< The lowest found, by any means.
  connected,  ///< The same among connected sets.
  spectral,   ///< PageRank sweeps only.
  flow,       ///< Bisection and MQI only.
  whiskers,   ///< Unions of whiskers only.
  groups,     ///< The caller's known groups. No search finds it: see group_profile.
};

/// In the order of the enumeration.
inline constexpr std::array<std::string_view, 6> curve_names{"best", "connected", "spectral",
                                                             "flow", "whiskers",  "groups"};

[[nodiscard]] constexpr std::string_view name_of(curve kind) {
  return curve_names[static_cast<std::size_t>(kind)];
}

/// Rounds of search for each level of effort. Any other number will do.
struct effort {
  static constexpr std::size_t fast = 1;
  static constexpr std::size_t standard = 6;
  static constexpr std::size_t deep = 64;
};

struct profile_options {
  std::vector<curve> curves{curve::best, curve::connected};  ///< Only their work is done.
  std::size_t rounds = effort::standard;  ///< At least 1. More never gives a higher curve.
  std::optional<double> seconds{};  ///< Search for about this long in all, in place of `rounds`.
  std::size_t nulls = 0;            ///< Rewired copies to profile too, with as many rounds each.
  bool core = false;                ///< Profile the 2-edge-connected core, as a graph of its own.
  std::uint64_t seed = 1;
  cheeger::shard
      shard{};  ///< Do only its share of the rounds, and at least one. See profile_merger.
  cheeger::executor executor{};
  progress_callback progress{};  ///< A stopped call returns the rounds that it finished.
  cheeger::bisector bisector{};  ///< Splits for the flow curve in place of ours, if set.
};

/// One curve of the graph or of a rewired copy.
template <class Vertex, class Volume>
struct profile_curve {
  curve kind = curve::best;
  std::size_t null = 0;  ///< 0 for the graph itself; else the number of the copy, from 1.
  profile<Vertex, Volume> points;

  /// Such as "best" or "best/null1".
  [[nodiscard]] std::string name() const {
    return null == 0 ? std::string(name_of(kind)) : detail::concat(name_of(kind), "/null", null);
  }
  bool operator==(const profile_curve&) const = default;
};

/// The graph or a rewired copy, and the rounds that it has had.
struct searched_graph {
  std::uint64_t seed =
      0;  ///< With `copy`, what it was rewired by. Both are 0 for the graph itself.
  std::size_t copy = 0;
  std::uint64_t mark = 0;  ///< Of its edges, and of the order of its vertices.
  bool unchanged = false;  ///< No swap of edges was possible.
  round_ledger rounds{};
  double moved = 1;  ///< The share of the graph's edges that the copy lacks.
  /// False for a weighted copy that the first release saved. It cannot be made again, so its sets
  /// are neither counted nor improved, but kept as they were saved.
  bool keeps_strengths = true;

  bool operator==(const searched_graph&) const = default;
};

template <class Vertex, class Volume>
struct profile_result {
  /// The graph's curves in the order asked for, then those of each rewired copy. Members are the
  /// caller's vertices; cuts and volumes are counted within the part that was profiled.
  std::vector<profile_curve<Vertex, Volume>> curves;
  profile_bound bound{};     ///< Empty until the caller fills it from conductance_bound.
  std::size_t vertices = 0;  ///< Of the part that was profiled: the largest component, or the core.
  std::size_t edges = 0;
  /// Finished. After one whole run, asking for this many gives the same curves, unless it is 0.
  std::size_t rounds = 0;
  std::size_t nulls = 0;            ///< Rewired copies that were profiled.
  std::size_t unchanged_nulls = 0;  ///< Those in which no swap of edges was possible.
  bool stopped =
      false;  ///< By the progress callback. The last copy may then have had fewer rounds.
  std::vector<searched_graph> searched{};  ///< Indexed like a curve's `null`.
  double seconds = 0;     ///< That a search by the clock has spent on the graph itself.
  bool weighted = false;  ///< Cuts and volumes are sums of weights.

  /// Whether the curves with this `null` are of the graph, or of a copy that can be searched on.
  [[nodiscard]] bool keeps_strengths(std::size_t null) const {
    return null >= searched.size() || searched[null].keeps_strengths;
  }

  /// The shards whose rounds are not in this result, though those of their fellows are.
  [[nodiscard]] std::vector<shard> missing_shards() const {
    return searched.empty() ? std::vector<shard>() : searched.front().rounds.missing_shards();
  }

  /// Throws std::out_of_range if that curve was not computed.
  [[nodiscard]] const profile<Vertex, Volume>& at(curve kind, std::size_t null = 0) const {
    for (const auto& found : curves) {
      if (found.kind == kind && found.null == null) return found.points;
    }
    detail::fail<std::out_of_range>("the result has no curve ",
                                    profile_curve<Vertex, Volume>{kind, null, {}}.name());
  }

  /// The best set of the graph itself in the bin of this size, on any curve, or null.
  [[nodiscard]] const profile_point<Vertex, Volume>* lowest_at(std::size_t size) const {
    const profile_point<Vertex, Volume>* lowest = nullptr;
    for (const auto& found : curves) {
      const auto* set = found.null == 0 ? found.points.find(size) : nullptr;
      if (set != nullptr && (lowest == nullptr || set->conductance < lowest->conductance))
        lowest = set;
    }
    return lowest;
  }
};

template <class G>
using profile_result_for = profile_result<vertex_t<G>, volume_t<G>>;

/// What a long search starts from, and how it is saved on the way.
template <class Vertex, class Volume>
struct profile_session {
  profile<Vertex, Volume> start{};  ///< Sets for `best` and `connected` to keep or improve on.
  /// From an earlier call or a checkpoint. One that was read from files goes through
  /// profile_merger.
  profile_result<Vertex, Volume> saved{};
  /// Given the result so far, between rounds, on the calling thread.
  std::function<void(const profile_result<Vertex, Volume>&)> checkpoint{};
  /// Between checkpoints, at least; and at least 50 times as long as the last one took.
  double checkpoint_seconds = 10;
};

template <class G>
using profile_session_for = profile_session<vertex_t<G>, volume_t<G>>;

/// A result with what was asked of it: what is saved, merged and resumed.
template <class Vertex, class Volume>
struct profile_record {
  profile_options options{};
  profile_result<Vertex, Volume> result{};
  bool wants_bound = false;  ///< A shard or a checkpoint leaves the bound to whoever finishes.
};

template <class G>
using profile_record_for = profile_record<vertex_t<G>, volume_t<G>>;

}  // namespace cheeger
