// The colour and marker of each node in the picture of a tree, and their legend.
#pragma once
#include <cheeger/hierarchy/community_tree.hpp>
#include <cheeger/hierarchy/strahler.hpp>
#include <cheeger/report/detail/drawing/svg_text.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

namespace cheeger::detail {

[[nodiscard]] std::string label_of(const auto& groups, std::size_t i) {
  return groups[i].name.empty() ? concat("group ", i + 1) : groups[i].name;
}

struct legend_entry {
  std::string label;  ///< An entry without one is left out of the legend.
  std::string_view colour;
  std::string_view marker = series_styles[0].marker;
};

struct tree_colours {
  std::vector<legend_entry> entries;
  std::vector<std::size_t> entry_of;  ///< Each node's, and so that of the edge to its parent.
};

/// The colours run from cold through hot to dark. In a grey print, the widths tell much the same.
[[nodiscard]] inline tree_colours colour_by_order(const community_tree& tree) {
  constexpr std::array<std::string_view, 8> ramp{"#93a5b1", "#3d9bd6", "#009e73", "#e69f00",
                                                 "#d55e00", "#882255", "#332288", "#000000"};
  const strahler_result found = strahler(tree);
  tree_colours colours;
  for (std::size_t i = 0; i < std::min(ramp.size(), found.branches.size()); ++i) {
    colours.entries.push_back({concat("order ", i + 1), ramp[i]});
  }
  if (found.branches.size() > ramp.size()) colours.entries.back().label += '+';
  for (const std::size_t order : found.orders) {
    colours.entry_of.push_back(std::clamp<std::size_t>(order, 1, ramp.size()) - 1);
  }
  return colours;
}

/// The largest groups get a colour and a marker each, and the rest share one. A vertex in several
/// groups shows the largest. A branch has a group's colour if all its leaves have.
[[nodiscard]] tree_colours colour_by_group(const community_tree& tree, const auto& groups) {
  constexpr std::size_t hues = series_styles.size();
  constexpr std::size_t most_groups = 3 * hues;
  std::vector<std::size_t> by_size(groups.size());
  std::iota(by_size.begin(), by_size.end(), std::size_t{0});
  std::ranges::stable_sort(by_size, std::greater{},
                           [&](std::size_t i) { return groups[i].members.size(); });
  const std::size_t shown = groups.size() <= most_groups ? groups.size() : most_groups - 1;
  std::vector<std::size_t> listed = by_size;
  listed.resize(shown);
  std::ranges::sort(listed);

  constexpr std::size_t mixed = 0;
  tree_colours colours{{{"", "#b4b4b4"}}, std::vector(tree.num_nodes(), mixed)};
  std::vector<std::size_t> entry_of_group(groups.size(), shown + 1);
  for (std::size_t i = 0; i < shown; ++i) {
    entry_of_group[listed[i]] = i + 1;
    colours.entries.push_back({label_of(groups, listed[i]), series_styles[(i + 1) % hues].colour,
                               series_styles[i / hues].marker});
  }
  if (shown < groups.size()) {
    colours.entries.push_back(
        {concat(groups.size() - shown, " smaller groups"), "#808080", series_styles[3].marker});
  }
  for (const std::size_t group : by_size) {
    for (const std::size_t u : groups[group].members) {
      require(u < tree.num_leaves(), "tree_svg: group ", group + 1, " holds the vertex ", u,
              ", but there are ", tree.num_leaves(), " vertices");
      if (colours.entry_of[u] == mixed) colours.entry_of[u] = entry_of_group[group];
    }
  }
  for (std::size_t v = 0; v < tree.num_nodes(); ++v) {
    if (tree.is_leaf(v)) {
      if (colours.entry_of[v] == mixed) colours.entries[mixed].label = "in no group";
    } else if (const auto [a, b] = tree.children(v); colours.entry_of[a] == colours.entry_of[b]) {
      colours.entry_of[v] = colours.entry_of[a];
    }
  }
  return colours;
}

}  // namespace cheeger::detail
