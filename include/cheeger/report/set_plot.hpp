// A drawing of a small set of vertices: the edges among them, and a stub for each that leaves.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/report/detail/drawing/stress_layout.hpp>
#include <cheeger/report/detail/drawing/svg_text.hpp>
#include <cheeger/report/plane.hpp>
#include <cheeger/support/detail/marker.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/detail/xml_text.hpp>

#include <algorithm>
#include <cmath>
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

namespace detail {

class set_writer {
 public:
  /// leaving[u] counts the edges from u to the rest.
  set_writer(const csr_graph<>& inner, const std::vector<std::size_t>& leaving,
             const set_plot_options& options)
      : inner_(inner), leaving_(leaving), options_(options), places_(stress_layout(inner)) {
    box bounds;
    for (const plane_point p : places_) bounds = bounds.with(p);
    const plane_point extent = bounds.extent();
    const double scale =
        std::min(longest_edge, (side - 2 * margin) / std::max({extent.x, extent.y, 1.0}));
    const plane_point centre{side / 2, top() + side / 2};
    for (plane_point& p : places_) p = centre + (p - bounds.low - extent * 0.5) * scale;
    radius_ = rounded(std::clamp(scale / 8, 1.5, 4.0));
  }

  [[nodiscard]] std::string svg() const {
    std::string edges;
    std::string stubs;
    std::string dots;
    for (std::uint32_t u = 0; u < places_.size(); ++u) {
      for_each_neighbor(inner_, u, [&](auto v, auto /*weight*/) {
        if (u < v) edges += line(places_[u], places_[v]);
      });
      stubs += stubs_of(u);
      dots += dot_of(u);
    }
    return svg_file(side, top() + side, options_.title,
                    concat(svg_text(side / 2, 20, "text-anchor='middle' font-size='15'",
                                    xml_text(options_.title, 36)),
                           "<path class='inner' d='", edges,
                           "' stroke='#888888' stroke-width='0.8'/>\n<path class='leaving' d='",
                           stubs, "' stroke='#d55e00' stroke-width='1.7'/>\n", dots));
  }

 private:
  // In pixels.
  static constexpr double side = 320;
  static constexpr double stub_length = 24;
  static constexpr double margin = stub_length + 4;
  static constexpr double longest_edge = 90;
  static constexpr std::size_t most_stubs = 12;  // More would merge into a blot.

  [[nodiscard]] double top() const { return options_.title.empty() ? 0 : 24; }

  static std::string line(plane_point from, plane_point to) {
    return concat('M', std::lround(from.x), ' ', std::lround(from.y), 'L', std::lround(to.x), ' ',
                  std::lround(to.y));
  }

  /// A fan that points away from the member's neighbours.
  [[nodiscard]] std::string stubs_of(std::uint32_t u) const {
    plane_point away;
    for_each_neighbor(inner_, u,
                      [&](auto v, auto /*weight*/) { away += direction(places_[u] - places_[v]); });
    const std::size_t count = std::min(leaving_[u], most_stubs);
    std::string fan;
    for (std::size_t i = 0; i < count; ++i) {
      const double angle = 0.22 * (static_cast<double>(i) - static_cast<double>(count - 1) / 2);
      const plane_point heading = rotated(direction(away), {std::cos(angle), std::sin(angle)});
      fan += line(places_[u], places_[u] + heading * stub_length);
    }
    return fan;
  }

  [[nodiscard]] std::string dot_of(std::uint32_t u) const {
    return concat("<circle cx='", std::lround(places_[u].x), "' cy='", std::lround(places_[u].y),
                  "' r='", radius_, leaving_[u] > 0 ? "' fill='#d55e00'" : "'",
                  options_.names.empty()
                      ? "/>\n"
                      : concat("><title>", xml_text(options_.names[u]), "</title></circle>\n"));
  }

  const csr_graph<>& inner_;
  const std::vector<std::size_t>& leaving_;
  const set_plot_options& options_;
  std::vector<plane_point> places_;
  double radius_ = 0;
};

}  // namespace detail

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
  std::vector<std::size_t> leaving(members.size());
  for (std::uint32_t i = 0; i < leaving.size(); ++i) {
    leaving[i] = cheeger::num_neighbors(g, members[i]) - cheeger::num_neighbors(inner, i);
  }
  return detail::set_writer(inner, leaving, options).svg();
}

}  // namespace cheeger
