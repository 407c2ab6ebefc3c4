// Triangles and clustering coefficients. Weights play no part.
//
// Each edge points to its end with more neighbours, which leaves no vertex more than sqrt(2m) arcs
// and each triangle one corner with two of them. Time O(m sqrt m), and far less on real networks.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/working_graph.hpp>
#include <cheeger/support/executor.hpp>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cheeger {

struct clustering_summary {
  std::uint64_t triangles = 0;
  /// The share of a vertex's pairs of neighbours that are joined, averaged over all vertices. One
  /// with fewer than two neighbours counts 0.
  double mean_local = 0;
  /// The share of all paths of two edges that a third edge closes; 0 if there is no such path.
  double transitivity = 0;
};

namespace detail {

class triangle_counter {
 public:
  template <undirected_graph G>
  explicit triangle_counter(const G& g) : triangles_(cheeger::num_vertices(g)) {
    const std::size_t n = cheeger::num_vertices(g);
    check_working_size(n);
    std::vector<node> degrees(n);
    for (node u = 0; u < n; ++u) degrees[u] = static_cast<node>(cheeger::num_neighbors(g, u));
    const auto rank = [&](std::size_t u) { return std::uint64_t{degrees[u]} << 32U | u; };
    offsets_.resize(n + 1);
    heads_.resize(cheeger::num_edges(g) + 1);  // The spare one takes the last write not kept.
    for (std::size_t u = 0, kept = 0; u < n; ++u) {
      for_each_neighbor(g, u, [&](auto v, auto /*weight*/) {
        heads_[kept] = static_cast<node>(v);
        kept += rank(u) < rank(at(v)) ? 1U : 0U;
      });
      offsets_[u + 1] = kept;
    }
  }

  void count(const executor& workers) {
    constexpr std::size_t chunk = 2048;
    const std::size_t n = triangles_.size();
    std::vector<std::vector<node>> tallies(workers.workers());
    workers.for_each((n + chunk - 1) / chunk, [&](std::size_t item, std::size_t worker) {
      tallies[worker].resize(n);
      for (std::size_t u = item * chunk; u < std::min(n, (item + 1) * chunk); ++u) {
        count_from(u, tallies[worker]);
      }
    });
  }

  [[nodiscard]] std::uint64_t triangles_at(std::size_t u) const { return triangles_[u]; }

 private:
  [[nodiscard]] std::span<const node> arcs(std::size_t u) const {
    return {heads_.data() + offsets_[u], heads_.data() + offsets_[u + 1]};
  }

  /// A head of u has a tally of one more than its triangles with u. Any other vertex has 0.
  void count_from(std::size_t u, std::span<node> tally) {
    if (arcs(u).size() < 2) return;
    for (const node v : arcs(u)) {
      tally[v] = 1;
      __builtin_prefetch(arcs(v).data());
    }
    std::uint64_t found = 0;
    for (const node v : arcs(u)) {
      node closed = 0;
      for (const node w : arcs(v)) {
        const node hit = tally[w] != 0 ? 1 : 0;
        tally[w] += hit;
        closed += hit;
      }
      tally[v] += closed;
      found += closed;
    }
    credit(u, found);
    for (const node v : arcs(u)) {
      credit(v, tally[v] - 1);
      tally[v] = 0;
    }
  }

  void credit(std::size_t u, std::uint64_t found) {
    if (found > 0) triangles_[u].fetch_add(found, std::memory_order_relaxed);
  }

  std::vector<std::size_t> offsets_;
  std::vector<node> heads_;
  std::vector<std::atomic<std::uint64_t>> triangles_;
};

}  // namespace detail

/// Exact, and the same on any number of threads.
template <undirected_graph G>
[[nodiscard]] clustering_summary summarize_clustering(const G& g, const executor& workers = {}) {
  detail::triangle_counter counter(g);
  counter.count(workers);
  std::uint64_t corners = 0;
  double paths = 0;
  double local_sum = 0;
  for (std::size_t u = 0; u < cheeger::num_vertices(g); ++u) {
    const auto neighbors = static_cast<double>(cheeger::num_neighbors(g, u));
    if (neighbors < 2) continue;
    const double pairs = neighbors * (neighbors - 1) / 2;
    corners += counter.triangles_at(u);
    paths += pairs;
    local_sum += static_cast<double>(counter.triangles_at(u)) / pairs;
  }
  if (corners == 0) return {};
  return {.triangles = corners / 3,
          .mean_local = local_sum / static_cast<double>(cheeger::num_vertices(g)),
          .transitivity = static_cast<double>(corners) / paths};
}

}  // namespace cheeger
