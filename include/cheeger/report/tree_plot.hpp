// The community tree as a map of a river: each community is a branch, as wide as it is large.
#pragma once
#include <cheeger/hierarchy/community_tree.hpp>
#include <cheeger/report/detail/drawing/tree_writer.hpp>
#include <cheeger/report/tree_layout.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace cheeger {

/// Vertices that are known to belong together.
struct named_group {
  std::string name{};  ///< Its text in the legend. If empty, "group 1" for the first, and so on.
  std::vector<std::size_t> members{};  ///< Its vertices. Groups may overlap.
};

/// The options of tree_svg. All text is UTF-8 and is shown as it is, cut short if it does not fit.
struct tree_plot_options {
  std::string title = "Community tree";  ///< The heading, or empty for none.
  std::vector<std::string> names{};  ///< A name for each vertex. If empty, their numbers are shown.
  std::vector<named_group> groups{};  ///< Groups to colour by. If empty, Strahler orders are used.
  bool approximate = false;           ///< Whether to say that the tree comes from a sample.
  std::size_t leaders = 30;  ///< The most branches whose leader is named. Long names make it fewer.
  std::size_t name_all_up_to = 70;  ///< In a tree with at most this many leaves, each is named.
};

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
