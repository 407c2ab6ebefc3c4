// What to ask of community_profile, and what it answers.
#pragma once
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/partition/bisector.hpp>
#include <cheeger/profile/detail/runs/search_history.hpp>
#include <cheeger/profile/profile.hpp>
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

/// The curves of a profile, each named for the sets that it may hold.
enum class curve : std::uint8_t {
  best,       ///< The lowest sets that were found by any means.
  connected,  ///< The lowest connected sets that were found by any means.
  spectral,   ///< PageRank sweeps only.
  flow,       ///< Bisection and MQI only.
  whiskers,   ///< Unions of whiskers only.
  groups,     ///< The caller's known groups. No search finds it: see group_profile.
};

/// The names of the curves, in the order of the enumeration.
inline constexpr std::array<std::string_view, 6> curve_names{"best", "connected", "spectral",
                                                             "flow", "whiskers",  "groups"};

/// The name of a curve, as saved profiles spell it.
[[nodiscard]] constexpr std::string_view name_of(curve kind) {
  return curve_names[static_cast<std::size_t>(kind)];
}

/// The usual values of profile_options::rounds. Any other number will do.
struct effort {
  static constexpr std::size_t fast = 1;      ///< For a first look, or a very large graph.
  static constexpr std::size_t standard = 6;  ///< The default.
  static constexpr std::size_t deep = 64;     ///< For a result to publish.
};

/// The options of community_profile and analyze_profile.
struct profile_options {
  /// The curves to search for. No work is done for the others.
  std::vector<curve> curves{curve::best, curve::connected};
  /// How hard to search, from 1. A round is one pass of the randomised search over all sizes, and
  /// starts from the best sets so far. So more rounds take longer, and never give a higher curve.
  std::size_t rounds = effort::standard;
  std::optional<double> seconds{};  ///< Work for about this long in all, in place of `rounds`.
  std::size_t nulls = 0;            ///< Rewired copies to profile too, with as many rounds each.
  bool core = false;                ///< Profile the 2-edge-connected core, as a graph of its own.
  std::uint64_t seed = 1;           ///< Fixes every random choice.
  cheeger::shard shard{};           ///< Do only this share of the rounds, but at least one.
  cheeger::executor executor{};     ///< Runs the parallel work. The result does not depend on it.
  progress_callback progress{};     ///< A stopped call returns the rounds that it finished.
  cheeger::bisector bisector{};  ///< If set, it makes the cuts of the flow curve in place of ours.
};

/// One curve of the graph or of a rewired copy.
template <class Vertex, class Volume>
struct profile_curve {
  curve kind = curve::best;        ///< Which sets it may hold.
  std::size_t null = 0;            ///< The number of the rewired copy, or 0 for the graph itself.
  profile<Vertex, Volume> points;  ///< The best set in each size bin.

  /// Its name in saved profiles, such as "best" or "best/null1".
  [[nodiscard]] std::string name() const {
    return null == 0 ? std::string(name_of(kind)) : detail::concat(name_of(kind), "/null", null);
  }
  /// Compares every field.
  bool operator==(const profile_curve&) const = default;
};

/// What community_profile and analyze_profile return.
template <class Vertex, class Volume>
struct profile_result {
  /// The graph's curves in the order asked for, then those of each rewired copy. Members are the
  /// caller's vertices; cuts and volumes are counted within the part that was profiled.
  std::vector<profile_curve<Vertex, Volume>> curves;
  profile_bound bound{};     ///< From analyze_profile. It is empty after the other calls.
  std::size_t vertices = 0;  ///< Of the part that was profiled: the largest component, or the core.
  std::size_t edges = 0;     ///< Of the same part.
  /// The rounds that were finished. Asking for this many repeats a search that was stopped.
  std::size_t rounds = 0;
  std::size_t nulls = 0;            ///< The rewired copies that were profiled.
  std::size_t unchanged_nulls = 0;  ///< Those in which no swap of edges was possible.
  bool stopped = false;   ///< By the progress callback. The last copy may have had fewer rounds.
  double seconds = 0;     ///< What a search by the clock has spent on the graph itself.
  bool weighted = false;  ///< Whether cuts and volumes are sums of weights.
  detail::search_history history{};  ///< Opaque. Merging and resuming read it.

  /// Whether the curves with this `null` can be compared with the graph. They cannot if they are of
  /// a weighted copy that was saved without keeping the vertices' strengths.
  [[nodiscard]] bool keeps_strengths(std::size_t null) const {
    return null >= history.size() || history[null].keeps_strengths;
  }

  /// The shards whose rounds this result lacks, though it has those of other shards of their run.
  [[nodiscard]] std::vector<shard> missing_shards() const {
    return detail::rounds_of_graph(history).missing_shards();
  }

  /// One curve of the graph, or of the rewired copy with this number.
  /// @throws std::out_of_range if that curve was not computed.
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

/// The result for a graph of type G.
template <class G>
using profile_result_for = profile_result<vertex_t<G>, volume_t<G>>;

/// What a search starts from, and how it is saved on the way.
template <class Vertex, class Volume>
struct profile_session {
  profile<Vertex, Volume> start{};  ///< Sets for `best` and `connected` to keep or improve on.
  /// A result to go on from: that of an earlier call, a checkpoint, or load_profile.
  profile_result<Vertex, Volume> saved{};
  /// Is given the result so far, between rounds, on the calling thread.
  std::function<void(const profile_result<Vertex, Volume>&)> checkpoint{};
  /// The least time between checkpoints. It is raised so that they take under 2% of the time.
  double checkpoint_seconds = 10;
  /// Known groups. Their group_profile becomes the curve `groups`, and the search starts from it.
  std::optional<vertex_groups<Vertex>> groups{};
};

/// The session for a graph of type G.
template <class G>
using profile_session_for = profile_session<vertex_t<G>, volume_t<G>>;

}  // namespace cheeger
