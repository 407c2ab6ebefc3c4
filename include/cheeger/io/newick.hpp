// A community tree in the Newick format, which phylogeny programs read.
#pragma once
#include <cheeger/hierarchy/community_tree.hpp>
#include <cheeger/io/detail/text/name_spelling.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cstddef>
#include <ostream>
#include <string>
#include <string_view>

namespace cheeger {

/// How to write a tree in the Newick format.
struct newick_options {
  bool approximate = false;  ///< Start with a comment that says that the tree is approximate.
};

namespace detail {

/// Outside quotes even an underscore has a meaning: it stands for a space.
inline void spell_newick(std::string& text, std::string_view name) {
  const auto is_plain = [](char c) {
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  };
  if (!std::ranges::all_of(name, is_plain)) return append_quoted(text, name, '\'');
  text += name;
}

/// Ends each branch whose last leaf this is, and returns the node to write next, if any.
inline std::size_t close_branches(std::string& text, const community_tree& tree, std::size_t leaf) {
  for (std::size_t below = leaf; below != tree.root(); below = tree.parent(below)) {
    const std::size_t above = tree.parent(below);
    const std::size_t second = tree.children(above)[1];
    append(text += ':', split_height(tree, above) - split_height(tree, below));
    text += below == second ? ')' : ',';
    if (below != second) return second;
  }
  return community_tree::none;
}

}  // namespace detail

/// Writes the tree on one line. The length of a branch is the difference in split_height between
/// its ends.
/// @throws std::invalid_argument unless there is a name for each leaf.
/// @cost O(n) time and memory.
inline void write_newick(std::ostream& out, const community_tree& tree, const node_names& names,
                         const newick_options& options = {}) {
  detail::check_names(names, tree.num_leaves());
  std::string text = options.approximate ? "[approximate]" : "";
  for (std::size_t node = tree.root(); node != community_tree::none;) {
    for (; !tree.is_leaf(node); node = tree.children(node)[0]) text += '(';
    detail::spell_newick(text, names[node]);
    node = detail::close_branches(text, tree, node);
  }
  out << text << ";\n";
}

}  // namespace cheeger
