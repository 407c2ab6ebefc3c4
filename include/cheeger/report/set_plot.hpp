// A drawing of a small set of vertices: the edges among them, and a stub for each that leaves.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/report/detail/drawing/set_writer.hpp>
#include <cheeger/support/detail/marker.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace cheeger {

/// The layout is quadratic in the members, and more of them would not be legible.
inline constexpr std::size_t max_drawn_set = 500;

/// All text is UTF-8 and is shown as it is, cut short where it would not fit.
struct set_plot_options {
  std::string title{};               ///< Empty for none, as under a caption.
  std::vector<std::string> names{};  ///< Of each member, shown under the pointer. May be empty.
};

/// A whole SVG file, which may also be put inside an HTML page. Members with edges to the rest are
/// orange, with a stub for each up to 12. Weights are not shown. Throws std::invalid_argument
/// unless there are 1 to max_drawn_set distinct members, and names for all or none.
template <undirected_graph G>
[[nodiscard]] std::string set_svg(const G& g, vertex_span<G> members,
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
  return detail::set_writer(inner, degrees, options.title, options.names).svg();
}

}  // namespace cheeger
