// A drawing of a small set of vertices: the edges among them, and a stub for each that leaves.
#pragma once
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/report/detail/drawing/set_writer.hpp>
#include <cheeger/support/detail/marker.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace cheeger {

/// The most members that set_svg draws. More would be slow to lay out, and not legible.
inline constexpr std::size_t max_drawn_set = 500;

/// The options of set_svg. All text is UTF-8 and is shown as it is, cut short if it does not fit.
struct set_plot_options {
  std::string title{};               ///< The heading, or empty for none.
  std::vector<std::string> names{};  ///< A name for each member to show on hover, or none at all.
};

/// Gives a drawing of a set as a whole SVG file, which may also be put inside an HTML page. Members
/// with edges to the rest are orange, with a stub for each, up to 12. Weights are not shown.
/// @throws std::invalid_argument unless there are 1 to max_drawn_set distinct members, and names
///         for all of them or none.
/// @throws std::out_of_range if a member is not a vertex of g.
/// @cost O(n + k vol(members) + k^2 log k) time for k members.
template <undirected_graph G>
[[nodiscard]] std::string set_svg(const G& g, const vertex_span<G>& members,
                                  const set_plot_options& options = {}) {
  detail::require(!members.empty() && members.size() <= max_drawn_set, "set_svg: draws 1 to ",
                  max_drawn_set, " vertices, got ", members.size());
  detail::require(options.names.empty() || options.names.size() == members.size(),
                  "set_svg: ", options.names.size(), " names for ", members.size(), " members");
  detail::marker inside;
  detail::mark_members(g, members, inside, "set_svg");
  detail::renumbering<std::uint32_t> position;
  const auto inner = detail::induce<std::uint32_t, unweighted>(g, members, position);
  std::vector<std::size_t> degrees;
  for (const auto u : members) degrees.push_back(cheeger::num_neighbors(g, u));
  return detail::draw_set(inner, degrees, options.title, options.names);
}

}  // namespace cheeger
