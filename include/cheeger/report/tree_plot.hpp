// The community tree as a map of a river: each community is a branch, as wide as it is large.
#pragma once
#include <cheeger/hierarchy/community_tree.hpp>
#include <cheeger/report/detail/drawing/tree_writer.hpp>
#include <cheeger/report/tree_layout.hpp>
#include <cheeger/report/tree_plot_options.hpp>

#include <string>

namespace cheeger {

/// Gives the picture of a tree as a whole SVG file, from a layout that lay_out made for it.
/// @throws std::invalid_argument if the layout, the names or the groups do not fit the tree.
/// @cost O(n log n) time.
[[nodiscard]] inline std::string tree_svg(const community_tree& tree, const tree_layout& layout,
                                          const tree_plot_options& options = {}) {
  return detail::tree_writer(tree, layout, options).svg();
}

/// Does the same, and calls lay_out itself.
[[nodiscard]] inline std::string tree_svg(const community_tree& tree,
                                          const tree_plot_options& options = {}) {
  return tree_svg(tree, lay_out(tree), options);
}

}  // namespace cheeger
