// Community trees from any order of edges, and slow, obvious ways to measure them.
#pragma once
#include <cheeger/hierarchy/community_tree.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

#include "support/graphs.hpp"

namespace test {

template <class Vertex = std::uint32_t>
std::vector<cheeger::scored_edge<Vertex>> removals_in_order(const edge_list& list) {
  std::vector<cheeger::scored_edge<Vertex>> removals;
  removals.reserve(list.edges.size());
  for (const edge& e : list.edges) {
    removals.push_back({static_cast<Vertex>(e.u), static_cast<Vertex>(e.v), 1});
  }
  return removals;
}

/// The tree that comes of removing the edges as they are listed.
inline cheeger::community_tree tree_in_order(const edge_list& list) {
  return {make_csr(list), removals_in_order(list)};
}

}  // namespace test

namespace oracle {

/// A label for each vertex's component, once the first edges are gone.
inline std::vector<std::size_t> pieces_after(const test::edge_list& list, std::size_t removed) {
  std::vector<std::size_t> labels(list.vertices);
  std::iota(labels.begin(), labels.end(), std::size_t{0});
  for (std::size_t i = removed; i < list.edges.size(); ++i) {
    const std::size_t from = labels[list.edges[i].u];
    const std::size_t to = labels[list.edges[i].v];
    std::ranges::replace(labels, from, to);
  }
  return labels;
}

/// Newman's sum over all pairs of vertices with one label.
inline double modularity(const test::edge_list& list, const std::vector<std::size_t>& labels) {
  if (list.edges.empty()) return 0;
  std::vector<double> degree(list.vertices);
  double total = 0;
  double sum = 0;
  for (const auto& [u, v, weight] : list.edges) {
    degree[u] += weight;
    degree[v] += weight;
    total += 2 * weight;
    if (labels[u] == labels[v]) sum += 2 * weight;
  }
  for (std::size_t u = 0; u < list.vertices; ++u) {
    for (std::size_t v = 0; v < list.vertices; ++v) {
      if (labels[u] == labels[v]) sum -= degree[u] * degree[v] / total;
    }
  }
  return sum / total;
}

/// Horton's way: round i takes away every node that has at most one source left above it.
inline std::vector<std::size_t> orders_by_pruning(const cheeger::community_tree& tree) {
  std::vector<std::size_t> orders(tree.num_nodes());
  const std::size_t end = tree.num_leaves() + tree.num_splits();
  for (std::size_t round = 1; round <= tree.num_leaves(); ++round) {
    std::vector<std::size_t> sources(end);
    for (std::size_t node = 0; node < end; ++node) {
      if (orders[node] != 0) continue;
      if (!tree.is_leaf(node)) {
        for (const std::size_t child : tree.children(node)) sources[node] += sources[child];
      }
      sources[node] = std::max<std::size_t>(sources[node], 1);
      if (sources[node] == 1) orders[node] = round;
    }
  }
  return orders;
}

}  // namespace oracle
