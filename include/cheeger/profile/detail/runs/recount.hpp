// Counts the sets of a saved result again, so that a merge trusts none of their numbers.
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
#include <map>
#include <set>
#include <utility>
#include <vector>

namespace cheeger::detail {

template <class Vertex, class Volume, class Weight>
class recounter {
 public:
  recounter(profiled_part<Vertex, Weight> real, std::size_t vertices, executor workers)
      : vertices_(vertices), workers_(std::move(workers)) {
    graphs_.try_emplace({0, 0}, std::move(real), vertices);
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
    indexed_part(profiled_part<Vertex, Weight> of, std::size_t vertices)
        : part(std::move(of)), hash(part.hash()), position(part.positions(vertices)) {}

    profiled_part<Vertex, Weight> part;
    std::uint64_t hash;
    renumbering<node> position;
  };

  const indexed_part& graph_of(const searched_graph& which) {
    const std::pair key(which.seed, which.copy);
    if (!graphs_.contains(key)) {
      const auto& real = graphs_.at({0, 0}).part;
      graphs_.try_emplace(
          key, real.with_edges(rewired_copy(real.graph, which.seed, which.copy, {}).graph),
          vertices_);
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
