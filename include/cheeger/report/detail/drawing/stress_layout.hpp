// Places a small graph in the plane so that distances come near its numbers of hops. Each pair in
// turn moves towards its distance, by steps that shrink. Zheng, Pawar and Goodman, "Graph Drawing
// by Stochastic Gradient Descent", 2018. Time O(nm + n^2), memory O(n^2).
#pragma once
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/report/detail/drawing/plane.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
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

/// An edge has a length of about 1.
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

}  // namespace cheeger::detail
