// The part of a caller's graph that a profile is of, and the way back to the caller's vertices.
#pragma once
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/profile/detail/best_per_bin.hpp>
#include <cheeger/profile/profile.hpp>
#include <cheeger/structure/whiskers.hpp>
#include <cheeger/support/detail/marker.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

namespace cheeger::detail {

template <class Vertex, class Weight>
struct profiled_part {
  working_graph<Weight> graph;  ///< Connected, and numbered breadth first.
  std::vector<Vertex> vertex_of;

  /// Tells parts apart, and orders of their vertices too. It has 48 bits, which any JSON tool
  /// keeps.
  [[nodiscard]] std::uint64_t hash() const {
    std::uint64_t sum = 0;
    for (node u = 0; u < vertex_of.size(); ++u) {
      std::uint64_t row = at(vertex_of[u]);
      for_each_neighbor(graph, u, [&](node v, auto /*weight*/) { row = 31 * row + v; });
      sum = scramble(sum + row);
    }
    return sum >> 16U;
  }

  /// The largest component of another graph on the same nodes. Only vertex_of is read.
  [[nodiscard]] profiled_part with_edges(working_graph<Weight>&& other) const {
    const working_graph<Weight> whole = std::move(other);
    const std::vector<node> members = largest_component(whole);
    return {make_working_graph(whole, members), vertices_of(members)};
  }

  /// Where each vertex of a graph with this many lies in the part.
  [[nodiscard]] renumbering<node> positions(std::size_t vertices) const {
    renumbering<node> position;
    position.assign(vertices, vertex_of);
    return position;
  }

  /// The members that lie in the part, as its nodes.
  [[nodiscard]] static std::vector<node> nodes_of(std::span<const Vertex> members,
                                                  const renumbering<node>& position) {
    std::vector<node> nodes;
    nodes.reserve(members.size());
    for (const Vertex u : members) {
      if (position[u] != no_node) nodes.push_back(position[u]);
    }
    return nodes;
  }

  /// What lies in this part of each of a caller's sets, as the lesser side of its cut.
  template <class Volume>
  [[nodiscard]] std::vector<std::vector<node>> starting_sets(const profile<Vertex, Volume>& sets,
                                                             std::size_t vertices) const {
    std::vector<std::vector<node>> starts;
    if (sets.empty()) return starts;
    const auto position = positions(vertices);
    for (const auto& set : sets) {
      for (const Vertex u : set.members) {
        require<std::out_of_range>(at(u) < vertices, "community_profile: a given set has vertex ",
                                   u, ", which is not in a graph of ", vertices, " vertices");
      }
      const std::vector<node> members = nodes_of(set.members, position);
      if (members.empty() || members.size() == vertex_of.size()) continue;
      starts.push_back(lesser_side(graph, members).members);
    }
    return starts;
  }

  /// The reverse of to_profile.
  template <class Volume>
  void offer(const profile<Vertex, Volume>& sets, best_per_bin_for<Weight>& records) const {
    using sum = weight_sum_t<Weight>;
    const auto position = positions(at(std::ranges::max(vertex_of)) + 1);
    for (const auto& set : sets) {
      std::vector<node> members = nodes_of(set.members, position);
      sort_distinct(members);
      records.offer(members, {static_cast<sum>(set.cut), static_cast<sum>(set.volume)});
    }
  }

  /// The records as a profile in the caller's terms. Each is freed once it is copied.
  template <class Volume>
  [[nodiscard]] profile<Vertex, Volume> to_profile(best_per_bin_for<Weight> records,
                                                   const executor& workers) const {
    std::vector<profile_point<Vertex, Volume>> points(records.bins());
    std::vector<marker> markers(workers.workers());
    workers.for_each(records.bins(), [&](std::size_t item, std::size_t worker) {
      const std::size_t bin = records.bins() - 1 - item;  // The longest first, to finish together.
      const auto [score, members] = std::move(records[bin]);
      if (members.empty()) return;
      mark_members(graph, members, markers[worker], "profile");
      points[bin] = {{vertices_of(members), static_cast<Volume>(score.cut),
                      static_cast<Volume>(score.volume), score.value()},
                     split_marked(graph, members, markers[worker]).size()};
      sort_distinct(points[bin].members);
    });
    profile<Vertex, Volume> sets;
    for (auto& point : points) {
      if (point.size() > 0) sets.offer(std::move(point));
    }
    return sets;
  }

 private:
  [[nodiscard]] std::vector<Vertex> vertices_of(const std::vector<node>& members) const {
    std::vector<Vertex> vertices(members.size());
    std::ranges::transform(members, vertices.begin(), [&](node u) { return vertex_of[u]; });
    return vertices;
  }
};

template <class G>
using profiled_part_for = profiled_part<vertex_t<G>, working_weight_t<G>>;

/// The largest component of g, or the core. Throws if that has no edge.
template <undirected_graph G>
[[nodiscard]] profiled_part_for<G> part_to_profile(const G& g, bool core_only) {
  auto members = cheeger::largest_component(g);
  require(members.size() > 1, "the graph has no edge, so it has no profile");
  if (core_only) {
    members = cheeger::connected_components(g, cheeger::core(g)).vertices;
    require(members.size() > 1,
            "the graph has no cycle, so its core is one node and has no profile");
  }
  auto graph = make_working_graph(g, members);
  if constexpr (weighted_graph<G> && std::integral<volume_t<G>>) {
    require<std::overflow_error>(total_volume(graph) < 0x1p53, "the integer weights sum to ",
                                 total_volume(graph), ", and the limit is 2^53");
  }
  return {std::move(graph), std::move(members)};
}

/// The best of the known groups in each bin, as they lie in the part.
template <undirected_graph G>
[[nodiscard]] profile_for<G> best_groups(const G& g, const profiled_part_for<G>& part,
                                         const vertex_groups<vertex_t<G>>& groups) {
  const std::size_t n = part.vertex_of.size();
  const auto position = part.positions(cheeger::num_vertices(g));
  best_per_bin_for<working_weight_t<G>> records(n, total_volume(part.graph));
  measure_workspace work;
  std::vector<bool> is_complement(records.bins());
  for (std::size_t i = 0; i < groups.size(); ++i) {
    mark_members(g, groups[i], work.inside, "group_profile");
    const std::vector<node> members = part.nodes_of(groups[i], position);
    if (members.empty() || members.size() == n) continue;
    auto set = cheeger::measure(part.graph, members, work);
    const bool is_greater = !is_lesser_side(set.volume, total_volume(part.graph), set.size(), n);
    // Counted afresh, since a difference of floating volumes can be all rounding error.
    if (is_greater) set = measure_rest(part.graph, work);
    const std::size_t bin = size_bin(set.size());
    // Of two groups that are the sides of one cut, the lesser stands for itself.
    if (records.offer(set.members, {set.cut, set.volume}) ||
        (!is_greater && records[bin].members == set.members)) {
      is_complement[bin] = is_greater;
    }
  }
  profile_for<G> found;
  for (auto& set : part.template to_profile<volume_t<G>>(std::move(records), {}).release()) {
    set.complement = is_complement[size_bin(set.size())];
    found.offer(std::move(set));
  }
  return found;
}

}  // namespace cheeger::detail
