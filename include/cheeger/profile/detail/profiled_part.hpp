// The part of a caller's graph that a profile is of, and the way back to the caller's vertices.
#pragma once
#include <cheeger/generators/rewire.hpp>
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/profile/detail/best_per_bin.hpp>
#include <cheeger/profile/profile.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/structure/whiskers.hpp>
#include <cheeger/support/detail/marker.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/progress.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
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
  [[nodiscard]] std::uint64_t mark() const {
    std::uint64_t hash = 0;
    for (node u = 0; u < vertex_of.size(); ++u) {
      std::uint64_t row = at(vertex_of[u]);
      for_each_neighbor(graph, u, [&](node v, auto /*weight*/) { row = 31 * row + v; });
      hash = scramble(hash + row);
    }
    return hash >> 16U;
  }

  /// It is the same graph in every shard. `release` is called once `graph` is no longer read.
  [[nodiscard]] auto rewired(const searched_graph& which, const progress_callback& progress,
                             const std::function<void()>& release) const {
    return rewire_and_release(
        graph, {.seed = random_stream(which.seed).fork(which.copy).bits(), .progress = progress},
        release);
  }

  /// The largest component of another graph on the same nodes. Only vertex_of is read.
  [[nodiscard]] profiled_part with_edges(working_graph<Weight>&& other) const {
    const working_graph<Weight> whole = std::move(other);
    const std::vector<node> members = largest_component(whole);
    return {make_working_graph(whole, members), vertices_of(members)};
  }

  /// What lies in this part of each of a caller's sets, as the lesser side of its cut.
  template <class Volume>
  [[nodiscard]] std::vector<std::vector<node>> take_in(const profile<Vertex, Volume>& sets,
                                                       std::size_t vertices) const {
    std::vector<std::vector<node>> taken;
    if (sets.empty()) return taken;
    renumbering<node> position;
    position.assign(vertices, vertex_of);
    for (const auto& set : sets) {
      std::vector<node> members;
      for (const Vertex u : set.members) {
        require<std::out_of_range>(at(u) < vertices, "community_profile: a given set has vertex ",
                                   u, ", which is not in a graph of ", vertices, " vertices");
        if (position[u] != no_node) members.push_back(position[u]);
      }
      if (members.empty() || members.size() == vertex_of.size()) continue;
      taken.push_back(lesser_side(graph, members).members);
    }
    return taken;
  }

  /// Makes records of sets that were published from this part.
  template <class Volume>
  void enter(const profile<Vertex, Volume>& sets, best_per_bin_for<Weight>& records) const {
    using sum = weight_sum_t<Weight>;
    renumbering<node> position;
    position.assign(at(std::ranges::max(vertex_of)) + 1, vertex_of);
    std::vector<node> members;
    for (const auto& set : sets) {
      members.clear();
      for (const Vertex u : set.members) members.push_back(position[u]);
      sort_distinct(members);
      records.offer(members, {static_cast<sum>(set.cut), static_cast<sum>(set.volume)});
    }
  }

  /// The records as a profile in the caller's terms. Each is freed as it is published.
  template <class Volume>
  [[nodiscard]] profile<Vertex, Volume> publish(best_per_bin_for<Weight> records,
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
    profile<Vertex, Volume> published;
    for (auto& point : points) {
      if (point.size() > 0) published.offer(std::move(point));
    }
    return published;
  }

 private:
  [[nodiscard]] std::vector<Vertex> vertices_of(const std::vector<node>& members) const {
    std::vector<Vertex> vertices(members.size());
    std::ranges::transform(members, vertices.begin(), [&](node u) { return vertex_of[u]; });
    return vertices;
  }
};

/// The largest component of g, or the core. Throws if that has no edge.
template <undirected_graph G>
[[nodiscard]] profiled_part<vertex_t<G>, working_weight_t<G>> part_to_profile(const G& g,
                                                                              bool core_only) {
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

}  // namespace cheeger::detail
