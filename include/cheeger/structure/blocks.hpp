// Blocks, or biconnected components: the maximal pieces that no single vertex cuts apart.
// Every edge is in one block, so a bridge is a block of two vertices.
#pragma once
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/structure/detail/depth_first_forest.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <vector>

namespace cheeger {

/// The vertices of each block, in rising order. A cut vertex is in several blocks, and an isolated
/// vertex in none.
/// @cost O(n + m) time and memory.
template <undirected_graph G>
[[nodiscard]] vertex_groups<vertex_t<G>> blocks(const G& g) {
  using detail::node;
  const detail::depth_first_forest forest(g);
  const auto top = forest.block_tops();
  const auto entered = forest.group_by<vertex_t<G>>(top);

  vertex_groups<vertex_t<G>> whole;
  whole.vertices.reserve(entered.vertices.size() + entered.size());
  for (std::size_t i = 0; i < entered.size(); ++i) {
    const auto rest = entered[i];
    const node opener = top[forest.place_of(static_cast<node>(rest.front()))];
    const std::array entrance{static_cast<vertex_t<G>>(forest.vertex_above(opener))};
    std::merge(rest.begin(), rest.end(), entrance.begin(), entrance.end(),
               std::back_inserter(whole.vertices));
    whole.end_group();
  }
  return whole;
}

/// The block with the most vertices, which SNAP calls the core. A tie goes to the one with more
/// volume, then to the first of blocks(). It is empty for a graph without edges.
/// @cost O(n + m) time and memory.
template <undirected_graph G>
[[nodiscard]] std::vector<vertex_t<G>> largest_block(const G& g) {
  using detail::node;
  const detail::depth_first_forest forest(g);
  const auto top = forest.block_tops();
  auto block = forest.largest_by(
      g, top, [&](node opener) { return cheeger::degree(g, forest.vertex_above(opener)); });
  if (block.empty()) return block;
  const node opener = top[forest.place_of(static_cast<node>(block.front()))];
  const auto entrance = static_cast<vertex_t<G>>(forest.vertex_above(opener));
  block.insert(std::ranges::lower_bound(block, entrance), entrance);
  return block;
}

}  // namespace cheeger
