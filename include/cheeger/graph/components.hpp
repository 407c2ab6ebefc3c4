// Connected components, of a graph or of a set of its vertices, by breadth-first search.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/support/detail/marker.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cstddef>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace cheeger {

/// Many sets of vertices in one array.
template <class Vertex>
struct vertex_groups {
  std::vector<Vertex> vertices;
  std::vector<std::size_t> offsets{0};  ///< Group i runs from offsets[i] to offsets[i + 1].

  [[nodiscard]] std::size_t size() const { return offsets.size() - 1; }
  [[nodiscard]] bool empty() const { return size() == 0; }
  [[nodiscard]] std::span<const Vertex> operator[](std::size_t i) const {
    return {vertices.data() + offsets[i], vertices.data() + offsets[i + 1]};
  }
  /// Makes a group of the vertices appended since the last one.
  void end_group() { offsets.push_back(vertices.size()); }
};

namespace detail {

/// The pieces of a set whose members are marked in `unvisited`, which it empties.
template <undirected_graph G>
[[nodiscard]] vertex_groups<vertex_t<G>> split_marked(const G& g, vertex_span<G> members,
                                                      marker& unvisited) {
  vertex_groups<vertex_t<G>> pieces;
  auto& queue = pieces.vertices;
  queue.reserve(members.size());
  const auto visit = [&](auto v, auto /*weight*/) {
    if (!unvisited.contains(v)) return;
    unvisited.erase(v);
    queue.push_back(v);
  };
  for (const auto root : members) {
    if (!unvisited.contains(root)) continue;
    std::size_t next = queue.size();
    visit(root, 0);
    while (next < queue.size() && queue.size() < members.size()) {
      for_each_neighbor(g, queue[next++], visit);
    }
    pieces.end_group();
  }
  return pieces;
}

/// The largest group: by vertices, then by volume, then the first. Empty if there is none.
template <undirected_graph G>
[[nodiscard]] std::vector<vertex_t<G>> largest_group(const G& g,
                                                     const vertex_groups<vertex_t<G>>& groups) {
  vertex_span<G> largest;
  std::pair<std::size_t, volume_t<G>> record{0, 0};
  for (std::size_t i = 0; i < groups.size(); ++i) {
    if (groups[i].size() < record.first) continue;
    std::pair<std::size_t, volume_t<G>> extent{groups[i].size(), 0};
    for (const auto u : groups[i]) extent.second += cheeger::degree(g, u);
    if (extent > record) {
      record = extent;
      largest = groups[i];
    }
  }
  return {largest.begin(), largest.end()};
}

}  // namespace detail

/// The connected pieces of a set, in the order of their first members, each in breadth-first order.
/// Time O(n + vol(members)).
template <undirected_graph G>
[[nodiscard]] vertex_groups<vertex_t<G>> connected_components(const G& g, vertex_span<G> members) {
  detail::marker unvisited;
  detail::mark_members(g, members, unvisited, "connected_components");
  return detail::split_marked(g, members, unvisited);
}

/// The components of the whole graph, in the order of their least vertices. Time O(n + m).
template <undirected_graph G>
[[nodiscard]] vertex_groups<vertex_t<G>> connected_components(const G& g) {
  std::vector<vertex_t<G>> all(cheeger::num_vertices(g));
  std::iota(all.begin(), all.end(), vertex_t<G>{0});
  return cheeger::connected_components(g, all);
}

/// The vertices, in breadth-first order, of the component with the most of them; on a tie the one
/// with more volume, then with the least vertex. Empty for a graph without vertices.
template <undirected_graph G>
[[nodiscard]] std::vector<vertex_t<G>> largest_component(const G& g) {
  return detail::largest_group(g, cheeger::connected_components(g));
}

}  // namespace cheeger
