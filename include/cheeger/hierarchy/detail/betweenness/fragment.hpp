// Connected parts of a graph, each self-contained, so that work on one never pays for the others.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/detail/disjoint_sets.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <stdexcept>
#include <vector>

namespace cheeger::detail {

struct fragment_edge {
  node u;
  node v;
  node id;  ///< Its place among the whole graph's edges.
  double weight;
};

struct fragment {
  node nodes = 0;
  std::vector<fragment_edge> edges;
};

/// The connected parts that some edges form, each with its nodes numbered from 0.
/// Time O(nodes + edges), nearly.
[[nodiscard]] inline std::vector<fragment> fragments_of(node nodes,
                                                        std::span<const fragment_edge> edges) {
  disjoint_sets joined(nodes);
  for (const fragment_edge& e : edges) joined.join(e.u, e.v);
  std::vector<fragment> parts;
  std::vector<node> part_of_root(nodes, no_node);
  std::vector<node> number(nodes, no_node);
  for (const fragment_edge& e : edges) {
    node& index = part_of_root[joined.root(e.u)];
    if (index == no_node) {
      index = static_cast<node>(parts.size());
      parts.emplace_back();
    }
    fragment& part = parts[index];
    for (const node end : {e.u, e.v}) {
      if (number[end] == no_node) number[end] = part.nodes++;
    }
    part.edges.push_back({number[e.u], number[e.v], e.id, e.weight});
  }
  return parts;
}

/// Each edge once, by rising lower end and then higher end; that is the order of their ids.
template <undirected_graph G>
[[nodiscard]] std::vector<fragment_edge> numbered_edges(const G& g) {
  constexpr std::size_t limit = no_node / 8;
  const std::size_t count = cheeger::num_edges(g);
  check_working_size(cheeger::num_vertices(g));
  require<std::length_error>(count <= limit, "betweenness spans ", count,
                             " edges, and the limit is ", limit);
  std::vector<fragment_edge> edges;
  edges.reserve(count);
  for (node u = 0; u < cheeger::num_vertices(g); ++u) {
    const auto first = std::ssize(edges);
    for_each_neighbor(g, u, [&](auto v, auto weight) {
      if (u < at(v)) edges.push_back({u, static_cast<node>(v), 0, static_cast<double>(weight)});
    });
    std::sort(edges.begin() + first, edges.end(),
              [](const auto& a, const auto& b) { return a.v < b.v; });
  }
  for (node id = 0; id < edges.size(); ++id) edges[id].id = id;
  return edges;
}

}  // namespace cheeger::detail
