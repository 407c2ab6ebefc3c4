// Triangles and clustering coefficients. Weights play no part.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/measures/detail/triangle_counter.hpp>
#include <cheeger/support/executor.hpp>

#include <cstddef>
#include <cstdint>

namespace cheeger {

/// Options of summarize_clustering().
struct triangle_options {
  cheeger::executor executor{};  ///< Shares out the counting. The result is the same on any.
};

/// The result of summarize_clustering().
struct clustering_summary {
  std::uint64_t triangles = 0;  ///< The number of triangles.
  /// The share of a vertex's pairs of neighbours that are joined, averaged over all vertices. One
  /// with fewer than two neighbours counts 0.
  double mean_local = 0;
  /// The share of all paths of two edges that a third edge closes; 0 if there is no such path.
  double transitivity = 0;
};

/// Counts the triangles exactly, and gives the two usual clustering coefficients.
/// @cost O(m sqrt m) time at worst, and far less on real networks. O(n + m) memory, and O(n) more
/// for each thread.
template <undirected_graph G>
[[nodiscard]] clustering_summary summarize_clustering(const G& g,
                                                      const triangle_options& options = {}) {
  detail::triangle_counter counter(g);
  counter.count(options.executor);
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
