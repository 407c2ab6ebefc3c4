// Places a community tree in the plane like a river on a map.
#pragma once
#include <cheeger/hierarchy/community_tree.hpp>
#include <cheeger/report/chart.hpp>
#include <cheeger/report/detail/drawing/plane.hpp>
#include <cheeger/report/detail/drawing/river_growth.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

namespace cheeger {

/// What lay_out gives. Neighbouring leaves are about 1 apart, whatever the size of the tree.
struct tree_layout {
  /// The position of each node, within (0, 0) to (width, height). The straight edges from nodes to
  /// their parents meet only at common ends. A join of components is not drawn, and lies at (0, 0).
  std::vector<plane_point> positions;
  double width = 0;                                     ///< The width of the whole drawing.
  double height = 0;                                    ///< The height of the whole drawing.
  bool operator==(const tree_layout&) const = default;  ///< Compares every field.
};

namespace detail {

/// The nodes from `top` down in preorder, the smaller child first.
[[nodiscard]] inline std::vector<std::size_t> preorder(const community_tree& tree,
                                                       std::size_t top) {
  std::vector<std::size_t> nodes;
  for (std::vector<std::size_t> waiting{top}; !waiting.empty();) {
    const std::size_t v = nodes.emplace_back(waiting.back());
    waiting.pop_back();
    if (tree.is_leaf(v)) continue;
    for (const std::size_t child : tree.children(v)) waiting.push_back(child);
  }
  return nodes;
}

}  // namespace detail

/// Gives a position for each node of a tree, such that no two edges cross. The same tree always
/// gets the same layout. Components stand in rows, the largest first.
/// @cost O(n log n) time for each of the O(log n) stages in which the tree is grown.
[[nodiscard]] inline tree_layout lay_out(const community_tree& tree) {
  tree_layout layout{.positions = std::vector<plane_point>(tree.num_nodes())};
  std::vector<detail::box> frames;
  double area = 0;
  double row_width = 0;
  for (const std::size_t top : tree.components()) {
    const std::vector<std::size_t> nodes = detail::preorder(tree, top);
    std::vector<std::size_t> sizes(nodes.size());
    std::ranges::transform(nodes, sizes.begin(), [&](std::size_t v) { return tree.size(v); });
    const std::vector<plane_point> grown = detail::river_growth(std::move(sizes)).positions();
    for (std::size_t i = 0; i < nodes.size(); ++i) layout.positions[nodes[i]] = grown[i];
    frames.push_back(detail::box_around(grown).widened(0.75));
    const plane_point extent = frames.back().extent();
    area += extent.x * extent.y;
    row_width = std::max(row_width, extent.x);
  }
  row_width = std::max(row_width, std::sqrt(1.2 * area));

  plane_point corner;
  for (std::size_t i = 0; i < frames.size(); ++i) {
    const plane_point extent = frames[i].extent();
    if (corner.x + extent.x > row_width) corner = {0, layout.height};
    for (const std::size_t v : detail::preorder(tree, tree.components()[i])) {
      layout.positions[v] += corner - frames[i].low;
    }
    corner.x += extent.x;
    layout.width = std::max(layout.width, corner.x);
    layout.height = std::max(layout.height, corner.y + extent.y);
  }
  return layout;
}

}  // namespace cheeger
