// One profile from several runs or shards on a graph, with every set counted again.
#pragma once
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/profile/detail/profiled_part.hpp>
#include <cheeger/profile/detail/runs/combine_results.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/support/detail/marker.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/executor.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

namespace cheeger {

template <class Vertex, class Volume>
struct merged_profile : profile_record<Vertex, Volume> {
  std::size_t corrected_sets = 0;  ///< Their cut, volume or pieces were not as stated.
  /// Rewired copies whose sets could not be counted, since the same seed now gives another graph:
  /// they were made from the vertices in another order.
  std::size_t dropped_nulls = 0;
};

template <class G>
using merged_profile_for = merged_profile<vertex_t<G>, volume_t<G>>;

namespace detail {

/// Counts the sets of a graph's part anew.
template <class Vertex, class Weight>
class set_auditor {
 public:
  set_auditor(profiled_part<Vertex, Weight> of, std::size_t vertices)
      : part(std::move(of)), mark(part.mark()), vertices_(vertices) {
    position_.assign(vertices, part.vertex_of);
  }

  /// Returns how many sets were wrong.
  template <class Volume>
  std::size_t recount(profile_curve<Vertex, Volume>& found, const executor& workers) const {
    auto sets = std::move(found.points).release();
    std::vector<std::uint8_t> wrong(sets.size());
    std::vector<marker> markers(workers.workers());
    workers.for_each(sets.size(), [&](std::size_t item, std::size_t worker) {
      const std::size_t i = sets.size() - 1 - item;  // The longest first, to finish together.
      wrong[i] = correct(sets[i], found, markers[worker]) ? 1 : 0;
    });
    found.points = {};
    for (auto& set : sets) found.points.offer(std::move(set));
    return at(std::ranges::count(wrong, 1));
  }

  profiled_part<Vertex, Weight> part;
  std::uint64_t mark;

 private:
  /// A floating sum depends on its order, so one that differs only by rounding stands as stated.
  template <class Volume>
  static bool agree(Volume stated, Volume counted) {
    return std::max(stated, counted) - std::min(stated, counted) <= rounding_margin(counted);
  }

  template <class Volume>
  bool correct(profile_point<Vertex, Volume>& set, const profile_curve<Vertex, Volume>& on,
               marker& inside) const {
    const auto expect = [&](bool condition, const char* otherwise) {
      if (!condition) fail("the set of size ", set.size(), " on ", on.name(), otherwise);
    };
    std::vector<node> members;
    members.reserve(set.size());
    for (const Vertex u : set.members) {
      expect(at(u) < vertices_ && position_[u] != no_node, " leaves the part that was profiled");
      members.push_back(position_[u]);
    }
    mark_members(part.graph, members, inside, "merge");
    sort_distinct(members);
    const auto score = measure_marked(part.graph, members, inside);
    expect(!members.empty() && !is_over_half(score.volume, total_volume(part.graph)),
           " has more than half of the volume");
    const std::size_t pieces = split_marked(part.graph, members, inside).size();
    expect(pieces == 1 || on.kind != curve::connected, " is not connected");

    const cut_ratio<Volume> counted{static_cast<Volume>(score.cut),
                                    static_cast<Volume>(score.volume)};
    const bool was_right =
        agree(set.cut, counted.cut) && agree(set.volume, counted.volume) && set.pieces == pieces;
    if (!was_right) {
      set.cut = counted.cut;
      set.volume = counted.volume;
      set.pieces = pieces;
    }
    set.conductance = cut_ratio<Volume>{set.cut, set.volume}.value();
    return !was_right;
  }

  std::size_t vertices_;
  renumbering<node> position_;
};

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

}  // namespace detail

/// Takes results one at a time, in any order, so that only one need be in memory. It trusts none of
/// their numbers, and rewires each copy again to count its sets. The graph must outlive it.
template <undirected_graph G>
class profile_merger {
 public:
  using record = profile_record<vertex_t<G>, volume_t<G>>;

  explicit profile_merger(const G& g, executor workers = {})
      : graph_(&g), workers_(std::move(workers)) {}

  /// Throws std::invalid_argument if the result is of the core and earlier ones are not, or the
  /// reverse, or if a set cannot be a point of its curve.
  /// Say `renumbered` if it was found with the vertices in another order.
  void add(record saved, bool renumbered = false) {
    const bool is_first = auditors_.empty();
    if (is_first) {
      auditors_.try_emplace({0, 0}, detail::part_to_profile(*graph_, saved.options.core),
                            cheeger::num_vertices(*graph_));
      merged_.options = saved.options;
    }
    detail::require(saved.options.core == merged_.options.core, "a profile of the core cannot be ",
                    "merged with one of the whole largest component");
    recount(saved.result, renumbered);
    detail::join_options(merged_.options, saved.options);
    merged_.wants_bound = merged_.wants_bound || saved.wants_bound;
    detail::combine(merged_.result, std::move(saved.result), merged_.options.curves);
  }

  /// It has no bound: compute that anew.
  [[nodiscard]] merged_profile_for<G> take() && {
    merged_.dropped_nulls = dropped_.size();
    return std::move(merged_);
  }

 private:
  using auditor = detail::set_auditor<vertex_t<G>, detail::working_weight_t<G>>;

  const auditor& auditor_of(const searched_graph& which) {
    const std::pair key(which.seed, which.copy);
    if (!auditors_.contains(key)) {
      const auto& real = auditors_.at({0, 0}).part;
      auditors_.try_emplace(key, real.with_edges(real.rewired(which, {}, [] {}).graph),
                            cheeger::num_vertices(*graph_));
    }
    return auditors_.at(key);
  }

  void recount(profile_result_for<G>& result, bool renumbered) {
    const auditor& real = auditors_.at({0, 0});
    result.vertices = num_vertices(real.part.graph);
    result.edges = num_edges(real.part.graph);
    result.weighted = weighted_graph<G>;
    if (result.searched.empty()) result.searched.emplace_back();
    result.searched.front().mark = real.mark;  // Its sets are true in any order of the vertices.
    for (std::size_t copy = result.searched.size(); copy-- > 0;) {
      const searched_graph& which = result.searched[copy];
      if (!which.keeps_strengths) continue;
      if (copy > 0 && (renumbered || auditor_of(which).mark != which.mark)) {
        dropped_.insert(which.mark);
        drop(result, copy);
        continue;
      }
      for (auto& found : result.curves) {
        if (found.null == copy)
          merged_.corrected_sets += auditor_of(which).recount(found, workers_);
      }
    }
  }

  static void drop(profile_result_for<G>& result, std::size_t copy) {
    result.searched.erase(result.searched.begin() + static_cast<std::ptrdiff_t>(copy));
    std::erase_if(result.curves, [&](const auto& found) { return found.null == copy; });
    for (auto& found : result.curves) found.null -= found.null > copy ? 1 : 0;
  }

  const G* graph_;
  executor workers_;
  std::map<std::pair<std::uint64_t, std::size_t>, auditor> auditors_;  ///< By seed and copy.
  std::set<std::uint64_t> dropped_;                                    ///< Marks.
  merged_profile_for<G> merged_;
};

}  // namespace cheeger
