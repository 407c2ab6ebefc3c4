// Draws a small set of vertices as SVG: the edges among them, and a stub for each that leaves.
#pragma once
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/report/detail/drawing/plane.hpp>
#include <cheeger/report/detail/drawing/svg_text.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/detail/xml_text.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cheeger::detail {

struct pair_distance {
  std::uint32_t u;
  std::uint32_t v;
  double hops;
};

/// Vertices without a path between them count as one hop further apart than any others.
[[nodiscard]] inline std::vector<pair_distance> pair_distances(const csr_graph<>& g) {
  const std::size_t n = cheeger::num_vertices(g);
  constexpr double unreached = -1;
  std::vector<pair_distance> pairs;
  double longest = 1;
  for (std::uint32_t u = 0; u < n; ++u) {
    std::vector<double> hops(n, unreached);
    std::vector<std::uint32_t> queue{u};
    hops[u] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const std::uint32_t from = queue[next];
      for_each_neighbor(g, from, [&](auto v, auto /*weight*/) {
        if (hops[v] != unreached) return;
        hops[v] = hops[from] + 1;
        queue.push_back(v);
      });
    }
    longest = std::max(longest, hops[queue.back()]);
    for (std::uint32_t v = 0; v < u; ++v) pairs.push_back({u, v, hops[v]});
  }
  for (pair_distance& pair : pairs) {
    if (pair.hops == unreached) pair.hops = longest + 1;
  }
  return pairs;
}

/// Places a small graph so that distances come near its numbers of hops. Each pair in turn moves
/// towards its distance, by steps that shrink. Zheng, Pawar and Goodman, "Graph Drawing by
/// Stochastic Gradient Descent", 2018. Time O(nm + n^2), memory O(n^2).
[[nodiscard]] inline std::vector<plane_point> stress_layout(const csr_graph<>& g) {
  random_stream random(1);
  std::vector<plane_point> places(cheeger::num_vertices(g));
  for (plane_point& p : places) p = {random.uniform(), random.uniform()};
  auto pairs = pair_distances(g);
  double step = 1;  // At first every pair moves all the way.
  for (const pair_distance& pair : pairs) step = std::max(step, pair.hops * pair.hops);
  while (step > 0.01) {
    random.shuffle(pairs);
    for (const auto& [u, v, hops] : pairs) {
      const plane_point gap = places[v] - places[u];
      const double share = std::min(1.0, step / (hops * hops));
      const plane_point move = direction(gap) * (share * (length(gap) - hops) / 2);
      places[u] += move;
      places[v] = places[v] - move;
    }
    step *= 0.8;
  }
  return places;
}

[[nodiscard]] inline std::string svg_line(plane_point from, plane_point to) {
  return concat('M', std::lround(from.x), ' ', std::lround(from.y), 'L', std::lround(to.x), ' ',
                std::lround(to.y));
}

/// `inner` is the subgraph on the set, and degrees[u] counts all of u's neighbours, in the set or
/// not. `names` may be empty.
[[nodiscard]] inline std::string draw_set(const csr_graph<>& inner,
                                          std::span<const std::size_t> degrees,
                                          std::string_view title = {},
                                          std::span<const std::string> names = {}) {
  constexpr double side = 320;  // Lengths are in pixels.
  constexpr double stub_length = 24;
  constexpr double margin = stub_length + 4;
  constexpr double longest_edge = 90;
  constexpr std::size_t most_stubs = 12;  // More would merge into a blot.
  const double top = title.empty() ? 0 : 24;

  std::vector<plane_point> places = stress_layout(inner);
  const box bounds = box_around(places);
  const plane_point extent = bounds.extent();
  const double scale =
      std::min(longest_edge, (side - 2 * margin) / std::max({extent.x, extent.y, 1.0}));
  const plane_point centre{side / 2, top + side / 2};
  for (plane_point& p : places) p = centre + (p - bounds.low - extent * 0.5) * scale;

  std::string edges;
  std::string stubs;
  std::string dots;
  for (std::uint32_t u = 0; u < places.size(); ++u) {
    const plane_point p = places[u];
    plane_point away;  // The stubs fan out away from the member's neighbours.
    for_each_neighbor(inner, u, [&](auto v, auto /*weight*/) {
      if (u < v) edges += svg_line(p, places[v]);
      away += direction(p - places[v]);
    });
    const std::size_t count = std::min(degrees[u] - cheeger::num_neighbors(inner, u), most_stubs);
    for (std::size_t i = 0; i < count; ++i) {
      const double angle = 0.22 * (static_cast<double>(i) - static_cast<double>(count - 1) / 2);
      const plane_point heading = rotated(direction(away), {std::cos(angle), std::sin(angle)});
      stubs += svg_line(p, p + heading * stub_length);
    }
    dots += concat(
        "<circle cx='", std::lround(p.x), "' cy='", std::lround(p.y), "' r='",
        rounded(std::clamp(scale / 8, 1.5, 4.0)), count > 0 ? "' fill='#d55e00'" : "'",
        names.empty() ? "/>\n" : concat("><title>", xml_text(names[u]), "</title></circle>\n"));
  }
  return svg_file(side, top + side, title,
                  concat(svg_heading(side / 2, 20, title, 36), "<path class='inner' d='", edges,
                         "' stroke='#888888' stroke-width='0.8'/>\n<path class='leaving' d='",
                         stubs, "' stroke='#d55e00' stroke-width='1.7'/>\n", dots));
}

}  // namespace cheeger::detail
