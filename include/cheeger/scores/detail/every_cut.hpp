// Every cut of a graph of fewer than 32 nodes, in time O(2^n), and every cut of one edge.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/structure/detail/depth_first_forest.hpp>

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace cheeger::detail {

/// Node u is in the set if bit u is.
using node_mask = std::uint32_t;
using neighbor_masks = std::array<node_mask, 32>;

[[nodiscard]] constexpr node_mask bit_of(node u) { return node_mask{1} << u; }

template <class Weight>
[[nodiscard]] neighbor_masks masks_of(const working_graph<Weight>& graph) {
  neighbor_masks masks{};
  for (node u = 0; u < num_vertices(graph); ++u) {
    for_each_neighbor(graph, u, [&](node v, auto /*weight*/) { masks[u] |= bit_of(v); });
  }
  return masks;
}

/// The weight across a cut, and the volume on each side.
template <class Volume>
struct cut_sums {
  Volume cut = 0;
  Volume inside = 0;
  Volume outside = 0;
};

/// Calls visit(set, sums) once for each cut, with the side that lacks the last node. The first is
/// the empty set. Requires a node.
template <class Weight, class Visit>
void for_every_cut(const working_graph<Weight>& graph, Visit&& visit) {
  using volume = weight_sum_t<Weight>;
  const auto n = static_cast<node>(num_vertices(graph));
  neighbor_masks higher = masks_of(graph);
  for (node u = 0; u < n; ++u) higher[u] &= ~(bit_of(u) - 1);
  const auto with_node = [&](cut_sums<volume> sum, node u, node_mask set) {
    const bool is_inside = (set & bit_of(u)) != 0;
    (is_inside ? sum.inside : sum.outside) += degree(graph, u);
    const node_mask across = higher[u] & (is_inside ? ~set : set);
    if constexpr (working_graph<Weight>::is_weighted) {
      for_each_neighbor(graph, u, [&](node v, volume weight) {
        sum.cut += static_cast<volume>(across >> v & 1U) * weight;
      });
    } else {
      sum.cut += std::popcount(across);
    }
    return sum;
  };
  // Counting up changes only the low bits, so the sums over higher nodes are kept. They are only
  // ever added to, so floating weights do not drift.
  std::array<cut_sums<volume>, 32> from{};
  for (node_mask set = 0; set < bit_of(n - 1); ++set) {
    for (node u = set == 0 ? n : static_cast<node>(std::countr_zero(set)) + 1; u-- > 0;) {
      from[u] = with_node(from[u + 1], u, set);
    }
    visit(set, from[0]);
  }
}

/// Calls visit(place, size, score) for each bridge of a connected graph. The side that they
/// describe is the subtree at that place of the forest, which is the next `size` places.
template <class Weight, class Visit>
void for_every_bridge(const working_graph<Weight>& graph, const depth_first_forest& forest,
                      Visit&& visit) {
  std::vector<weight_sum_t<Weight>> volumes(forest.size());
  std::vector<node> sizes(forest.size(), 1);
  for (node place = forest.size(); place-- > 1;) {
    const node parent = forest.parent(place);
    volumes[place] += degree(graph, forest.vertex(place));
    volumes[parent] += volumes[place];
    sizes[parent] += sizes[place];
    if (!forest.is_below_bridge(place)) continue;
    cut_ratio<weight_sum_t<Weight>> score{0, volumes[place]};
    for_each_neighbor(graph, forest.vertex(place), [&](node v, weight_sum_t<Weight> weight) {
      if (v == forest.vertex(parent)) score.cut = weight;
    });
    visit(place, sizes[place], score);
  }
}

}  // namespace cheeger::detail
