// Connected components, of a graph or of a set of its vertices, by breadth-first search.
#pragma once
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/support/detail/marker.hpp>

#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

namespace cheeger {

namespace detail {

/// The pieces of a set whose members are marked in `unvisited`, which it empties.
template <undirected_graph G>
[[nodiscard]] vertex_groups<vertex_t<G>> split_marked(const G& g, span_of<G> members,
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

}  // namespace detail

/// The connected pieces of a set. They come in the order of their first members, and each is in
/// breadth-first order.
/// @throws std::out_of_range if a member is not a vertex.
/// @throws std::invalid_argument if a member is listed twice.
/// @cost O(n + vol(members)) time.
template <undirected_graph G>
[[nodiscard]] vertex_groups<vertex_t<G>> connected_components(const G& g,
                                                              const vertex_span<G>& members) {
  detail::marker unvisited;
  detail::mark_members(g, members, unvisited, "connected_components");
  return detail::split_marked(g, members, unvisited);
}

/// The components of the whole graph, in the order of their least vertices.
/// @cost O(n + m) time and O(n) memory.
template <undirected_graph G>
[[nodiscard]] vertex_groups<vertex_t<G>> connected_components(const G& g) {
  std::vector<vertex_t<G>> all(cheeger::num_vertices(g));
  std::iota(all.begin(), all.end(), vertex_t<G>{0});
  return cheeger::connected_components(g, all);
}

/// The component with the most vertices, in breadth-first order. A tie goes to the one with more
/// volume, then to the one with the least vertex. It is empty for a graph without vertices.
/// @cost O(n + m) time and O(n) memory.
template <undirected_graph G>
[[nodiscard]] std::vector<vertex_t<G>> largest_component(const G& g) {
  const auto groups = cheeger::connected_components(g);
  detail::span_of<G> largest;
  std::pair<std::size_t, volume_t<G>> greatest{0, 0};
  for (std::size_t i = 0; i < groups.size(); ++i) {
    if (groups[i].size() < greatest.first) continue;
    std::pair<std::size_t, volume_t<G>> extent{groups[i].size(), 0};
    for (const auto u : groups[i]) extent.second += cheeger::degree(g, u);
    if (extent > greatest) {
      greatest = extent;
      largest = groups[i];
    }
  }
  return {largest.begin(), largest.end()};
}

}  // namespace cheeger
