// Joins results on one graph into their lower envelope. The order in which they come never matters.
#pragma once
#include <cheeger/generators/rewire.hpp>
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/measures/detail/cut_sums.hpp>
#include <cheeger/profile/detail/profiled_part.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/support/detail/marker.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/executor.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <set>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// Orders the rewired copies, and makes one of those that are the same graph.
template <class Vertex, class Volume>
void join_copies(profile_result<Vertex, Volume>& result) {
  const auto identity = [](const searched_graph& copy) {
    return std::tuple(copy.copy > 0, copy.keeps_strengths, copy.seed, copy.copy, copy.hash);
  };
  std::map<decltype(identity({})), searched_graph> joined;
  for (const searched_graph& copy : result.history) {
    const auto [place, is_new] = joined.try_emplace(identity(copy), copy);
    if (is_new) continue;
    for (const shard_rounds& done : copy.rounds.entries()) place->second.rounds.add(done);
  }
  for (auto& found : result.curves) {
    if (found.null == 0) continue;
    found.null =
        at(std::distance(joined.begin(), joined.find(identity(result.history[found.null]))));
  }
  result.history.clear();
  for (auto& [key, copy] : joined) result.history.push_back(std::move(copy));
}

/// `best` and `connected` are the lowest by any means, so they take what other curves found.
template <class Vertex, class Volume>
void lower_envelopes(std::vector<profile_curve<Vertex, Volume>>& curves) {
  for (auto& envelope : curves) {
    if (envelope.kind != curve::best && envelope.kind != curve::connected) continue;
    for (const auto& other : curves) {
      if (other.null != envelope.null || other.kind == envelope.kind || other.kind == curve::groups)
        continue;
      for (const auto& point : other.points) {
        if (envelope.kind == curve::best || point.pieces == 1) envelope.points.offer(point);
      }
    }
  }
}

/// Leaves each graph and each curve once, the curves in this order, and brings the counts up to
/// date.
template <class Vertex, class Volume>
void normalize(profile_result<Vertex, Volume>& result, std::span<const curve> order) {
  using one_curve = profile_curve<Vertex, Volume>;
  join_copies(result);
  const auto place = [&](const one_curve& found) {
    return std::tuple(found.kind == curve::groups, found.null,
                      std::ranges::find(order, found.kind) - order.begin(), found.kind);
  };
  std::ranges::sort(result.curves, {}, place);
  std::vector<one_curve> joined;
  for (one_curve& found : result.curves) {
    if (!joined.empty() && place(joined.back()) == place(found)) {
      joined.back().points.merge(std::move(found.points));
    } else {
      joined.push_back(std::move(found));
    }
  }
  lower_envelopes(joined);
  result.curves = std::move(joined);
  if (result.history.empty()) return;
  result.rounds = result.history.front().rounds.size();
  result.nulls = result.history.size() - 1;
  result.unchanged_nulls = at(std::ranges::count(result.history, true, &searched_graph::unchanged));
}

/// Requires true sets of the same part of the same graph, with the same hash.
template <class Vertex, class Volume>
void combine(profile_result<Vertex, Volume>& into, profile_result<Vertex, Volume> other,
             std::span<const curve> order) {
  for (auto& found : other.curves) {
    if (found.null > 0) found.null += into.history.size();
    into.curves.push_back(std::move(found));
  }
  into.history.insert(into.history.end(), other.history.begin(), other.history.end());
  into.vertices = other.vertices;
  into.edges = other.edges;
  into.weighted = other.weighted;
  into.seconds = std::max(into.seconds, other.seconds);
  into.stopped = into.stopped || other.stopped;
  normalize(into, order);
}

/// Whether the graph and its rewired copies have had all that the options ask.
template <class Vertex, class Volume>
[[nodiscard]] bool is_finished(const profile_options& asked,
                               const profile_result<Vertex, Volume>& result) {
  if (asked.curves.empty() || asked.seconds) return !result.stopped;
  return result.history.size() > asked.nulls &&
         std::ranges::all_of(result.history, [&](const searched_graph& on) {
           return !on.keeps_strengths || on.rounds.next(asked.seed, asked.shard) >=
                                             end_of_rounds(asked.rounds, asked.shard);
         });
}

/// What two runs asked for between them. The effort is that of the lower seed.
inline void join_options(profile_options& into, const profile_options& other) {
  if (into.curves != other.curves) {
    into.curves.insert(into.curves.end(), other.curves.begin(), other.curves.end());
    std::ranges::sort(into.curves);
    into.curves.erase(std::unique(into.curves.begin(), into.curves.end()), into.curves.end());
  }
  if (into.shard != other.shard || into.seed != other.seed) into.shard = {};
  into.nulls = std::max(into.nulls, other.nulls);
  const auto precedence = [](const profile_options& asked) {
    return std::tuple(~asked.seed, !asked.seconds, asked.seconds, asked.rounds);
  };
  if (precedence(into) < precedence(other)) {
    into.seed = other.seed;
    into.seconds = other.seconds;
    into.rounds = other.rounds;
  }
}

/// Counts the sets of a saved result again, so that a merge trusts none of their numbers.
template <class Vertex, class Volume, class Weight>
class recounter {
 public:
  recounter(profiled_part<Vertex, Weight> real, std::size_t vertices, executor workers)
      : vertices_(vertices), workers_(std::move(workers)) {
    graphs_.try_emplace({0, 0}, indexed(std::move(real)));
  }

  /// Drops the rewired copies that cannot be made again, as none can if `renumbered`.
  void recount(profile_result<Vertex, Volume>& result, bool renumbered) {
    const indexed_part& real = graphs_.at({0, 0});
    result.vertices = num_vertices(real.part.graph);
    result.edges = num_edges(real.part.graph);
    result.weighted = working_graph<Weight>::is_weighted;
    if (result.history.empty()) result.history.emplace_back();
    result.history.front().hash = real.hash;  // Its sets are true in any order of the vertices.
    for (std::size_t copy = result.history.size(); copy-- > 0;) {
      const searched_graph& which = result.history[copy];
      if (!which.keeps_strengths) continue;
      if (copy > 0 && (renumbered || graph_of(which).hash != which.hash)) {
        drop(result, copy);
        continue;
      }
      for (auto& found : result.curves) {
        if (found.null == copy) recount(found, graph_of(which));
      }
    }
  }

  std::size_t corrected_sets = 0;
  std::set<std::uint64_t> dropped_hashes;

 private:
  struct indexed_part {
    std::uint64_t hash;
    renumbering<node> position;
    profiled_part<Vertex, Weight> part;
  };

  [[nodiscard]] indexed_part indexed(profiled_part<Vertex, Weight> part) const {
    return {part.hash(), part.positions(vertices_), std::move(part)};
  }

  const indexed_part& graph_of(const searched_graph& which) {
    const std::pair key(which.seed, which.copy);
    if (!graphs_.contains(key)) {
      const auto& real = graphs_.at({0, 0}).part;
      auto copy = real.with_edges(rewired_copy(real.graph, which.seed, which.copy, {}).graph);
      graphs_.try_emplace(key, indexed(std::move(copy)));
    }
    return graphs_.at(key);
  }

  void drop(profile_result<Vertex, Volume>& result, std::size_t copy) {
    dropped_hashes.insert(result.history[copy].hash);
    result.history.erase(result.history.begin() + static_cast<std::ptrdiff_t>(copy));
    std::erase_if(result.curves, [&](const auto& found) { return found.null == copy; });
    for (auto& found : result.curves) found.null -= found.null > copy ? 1 : 0;
  }

  void recount(profile_curve<Vertex, Volume>& found, const indexed_part& in) {
    auto sets = std::exchange(found.points, {}).release();
    std::vector<std::uint8_t> wrong(sets.size());
    std::vector<marker> markers(workers_.workers());
    workers_.for_each(sets.size(), [&](std::size_t item, std::size_t worker) {
      const std::size_t i = sets.size() - 1 - item;  // The longest first, to finish together.
      wrong[i] = correct(sets[i], found, in, markers[worker]) ? 1 : 0;
    });
    for (auto& set : sets) found.points.offer(std::move(set));
    corrected_sets += at(std::ranges::count(wrong, 1));
  }

  /// A floating sum depends on its order, so one that differs only by rounding stands as stated.
  static bool agree(Volume stated, Volume counted) {
    return std::max(stated, counted) - std::min(stated, counted) <= rounding_margin(counted);
  }

  /// Returns whether the set's numbers were wrong.
  bool correct(profile_point<Vertex, Volume>& set, const profile_curve<Vertex, Volume>& on,
               const indexed_part& in, marker& inside) const {
    const auto expect = [&](bool condition, const char* otherwise) {
      if (!condition) fail("the set of size ", set.size(), " on ", on.name(), otherwise);
    };
    const auto& graph = in.part.graph;
    for (const Vertex u : set.members) {
      expect(at(u) < vertices_ && in.position[u] != no_node, " leaves the part that was profiled");
    }
    std::vector<node> members = in.part.nodes_of(set.members, in.position);
    mark_members(graph, members, inside, "merge");
    sort_distinct(members);
    const auto score = measure_marked(graph, members, inside);
    expect(!members.empty() && !is_over_half(score.volume, total_volume(graph)),
           " has more than half of the volume");
    const std::size_t pieces = split_marked(graph, members, inside).size();
    expect(pieces == 1 || on.kind != curve::connected, " is not connected");

    const auto cut = static_cast<Volume>(score.cut);
    const auto volume = static_cast<Volume>(score.volume);
    const bool was_wrong =
        !agree(set.cut, cut) || !agree(set.volume, volume) || set.pieces != pieces;
    if (was_wrong) {
      set.cut = cut;
      set.volume = volume;
      set.pieces = pieces;
    }
    set.conductance = cut_ratio<Volume>{set.cut, set.volume}.value();
    return was_wrong;
  }

  std::size_t vertices_;
  executor workers_;
  std::map<std::pair<std::uint64_t, std::size_t>, indexed_part> graphs_;  ///< By seed and copy.
};

}  // namespace cheeger::detail
