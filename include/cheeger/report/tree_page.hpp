// The report of a community tree: one HTML file that works offline, in which a reader zooms,
// searches for a node, and picks a branch for its members and leaders. Its size is linear in n.
#pragma once
#include <cheeger/hierarchy/analyze_tree.hpp>
#include <cheeger/report/detail/drawing/tree_colours.hpp>
#include <cheeger/report/detail/drawing/tree_writer.hpp>
#include <cheeger/report/detail/findings/tree_sentences.hpp>
#include <cheeger/report/detail/pages/html_page.hpp>
#include <cheeger/report/detail/pages/page_assets.hpp>
#include <cheeger/report/finding.hpp>
#include <cheeger/report/river_plots.hpp>
#include <cheeger/report/tree_finding.hpp>
#include <cheeger/report/tree_layout.hpp>
#include <cheeger/report/tree_plot.hpp>
#include <cheeger/scores/agreement.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace cheeger {

/// The options of tree_html.
struct tree_page_options {
  tree_plot_options plot{};  ///< What the picture shows. Its title becomes that of the page.
  std::optional<agreement_scores> agreement{};  ///< How well the cut matches the known groups.
  page_origin origin{};    ///< The command and the version to show at the foot of the page.
  std::uint64_t seed = 1;  ///< The seed that analyze_tree was given. It is only shown.
};

namespace detail {

/// The fields are those of `Tree` in web/tree.js.
[[nodiscard]] inline std::string tree_data(const tree_analysis& found,
                                           const tree_writer<tree_plot_options>& picture,
                                           const std::vector<named_group>& groups) {
  const community_tree& tree = found.tree;
  const std::size_t n = tree.num_leaves();
  const std::size_t nodes = n + tree.num_splits();
  const auto list = [](const auto& numbers) {
    return packed(numbers.size(), [&](std::size_t i) { return numbers[i]; });
  };
  const auto each = [&](const auto& number) { return packed(nodes, number); };
  const auto child = [&](std::size_t which) {
    return each([&](std::size_t v) { return tree.is_leaf(v) ? v : tree.children(v)[which]; });
  };
  return concat(R"({"x":)", each([&](std::size_t v) { return std::lround(10 * picture.at(v).x); }),
                R"(,"y":)", each([&](std::size_t v) { return std::lround(10 * picture.at(v).y); }),
                R"(,"larger":)", child(0), R"(,"smaller":)", child(1),  //
                R"(,"order":)", each([&](std::size_t v) { return found.strahler.orders[v]; }),
                R"(,"leaders":)", each([&](std::size_t v) { return tree.leaders(v).size(); }),
                R"(,"cut":)", list(found.cut.branches),  //
                R"(,"groups":)",
                json_array(groups, [&](const named_group& g) { return list(g.members); }), '}');
}

}  // namespace detail

/// Gives the report of a tree as a whole HTML file, from a layout that lay_out made for the tree.
/// @throws std::invalid_argument if the layout, the names or the groups do not fit the tree.
/// @cost O(n log n) time, and a page of O(n) bytes.
template <class Vertex>
[[nodiscard]] std::string tree_html(const tree_result<Vertex>& result, const tree_layout& layout,
                                    const tree_page_options& options = {}) {
  const tree_analysis& found = result.graph;
  tree_plot_options plot = options.plot;
  plot.title.clear();
  plot.approximate = false;  // The finding says so.
  detail::tree_writer picture(found.tree, layout, plot);
  const auto name = [&](std::size_t u) { return picture.name_of(u); };
  const auto label = [&](std::size_t i) { return detail::label_of(plot.groups, i); };
  std::string data = detail::tree_data(found, picture, plot.groups);
  const std::string lines = detail::hidden_lines("names", found.tree.num_leaves(), name) +
                            detail::hidden_lines("labels", plot.groups.size(), label);
  std::string body =
      detail::fill_slots(detail::tree_markup, {{"picture", std::move(picture).svg()},
                                               {"sizes", sizes_svg(found, result.nulls)},
                                               {"strahler", strahler_svg(found, result.nulls)}});
  return detail::html_page({.title = options.plot.title,
                            .subject = detail::tree_subject(found, result.weighted),
                            .told = tree_finding(result, options.agreement),
                            .body = std::move(body += lines),
                            .data = std::move(data),
                            .origin = options.origin,
                            .seed = options.seed},
                           detail::tree_script);
}

/// Does the same, and calls lay_out itself.
template <class Vertex>
[[nodiscard]] std::string tree_html(const tree_result<Vertex>& result,
                                    const tree_page_options& options = {}) {
  return tree_html(result, lay_out(result.graph.tree), options);
}

}  // namespace cheeger
