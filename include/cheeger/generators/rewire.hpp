// A random simple graph with the same degrees, by swapping the ends of pairs of edges.
// With weights, only edges of nearly equal weight swap, so each vertex keeps its strength closely.
// Time O(n + swaps_per_edge * m), and a sort of the weights. About 34 bytes for each edge, the
// result included, and 42 with weights.
#pragma once
#include <cheeger/generators/detail/swap_chain.hpp>
#include <cheeger/graph/builder.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/detail/huge_pages.hpp>
#include <cheeger/support/detail/progress_meter.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/progress.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace cheeger {

struct rewire_options {
  std::uint64_t seed = 1;
  std::size_t swaps_per_edge = 10;  ///< Swaps to try, refused ones included. At least 1.
  progress_callback progress{};     ///< A stopped call returns the graph as it then stands.
};

/// In a rewired graph, the sum of each vertex's weights is within this factor of what it was. A
/// tighter one would leave fewer edges a partner to swap with.
inline constexpr double strength_tolerance = 1.25;

struct rewire_summary {
  std::uint64_t swaps = 0;  ///< Made. If 0, the graph is the one that was given.
  bool stopped = false;     ///< By the progress callback, so the graph may be poorly mixed.
  double moved = 0;  ///< The share of the given edges that are gone. Estimated above 10,000 edges.
};

template <class Graph>
struct rewire_result : rewire_summary {
  Graph graph;
};

namespace detail {

/// Rewires a list of ends in place.
[[nodiscard]] inline rewire_summary swap_ends(std::span<node> ends,
                                              std::vector<std::size_t> class_ends,
                                              const rewire_options& options) {
  constexpr std::size_t steps_between_reports = 1U << 16U;
  const std::size_t edges = ends.size() / 2;
  if (edges < 2) return {};
  const double steps = static_cast<double>(edges) * static_cast<double>(options.swaps_per_edge);
  progress_meter meter(options.progress);
  swap_chain chain(ends, std::move(class_ends), options.seed);
  std::uint64_t made = 0;
  for (std::size_t pass = 0; pass < options.swaps_per_edge && !meter.stopped(); ++pass) {
    for (std::size_t first = 0; first < edges && !meter.stopped(); first += steps_between_reports) {
      const std::size_t count = std::min(steps_between_reports, edges - first);
      made += chain.sweep(first, count);
      meter.advance(static_cast<double>(count) / steps);
    }
  }
  return {.swaps = made, .stopped = meter.stopped(), .moved = chain.moved()};
}

/// Sorts the edges into classes of weight, and returns the number past each class's last edge. A
/// class starts at the lightest edge that is left, so the unit of the weights plays no part.
template <class Weight>
[[nodiscard]] std::vector<std::size_t> sort_into_classes(std::vector<node>& ends,
                                                         std::vector<Weight>& weights) {
  constexpr double width = strength_tolerance * (1 + 1e-12);  // 0.5 is in the class of 0.4.
  std::vector<Weight> heaviest = weights;
  std::ranges::sort(heaviest);
  std::vector<std::size_t> class_ends;
  for (auto first = heaviest.begin(); first != heaviest.end();) {
    const double limit = width * static_cast<double>(*first);
    first = std::partition_point(
        first, heaviest.end(), [&](Weight weight) { return static_cast<double>(weight) <= limit; });
    heaviest[class_ends.size()] = first[-1];
    class_ends.push_back(at(first - heaviest.begin()));
  }
  heaviest.resize(class_ends.size());
  heaviest.shrink_to_fit();

  std::vector<std::size_t> next = class_ends;
  auto sorted_ends = vector_in_huge_pages<node>(ends.size());
  std::vector<Weight> sorted_weights(weights.size());
  for (std::size_t edge = weights.size(); edge-- > 0;) {
    const std::size_t place =
        --next[at(std::ranges::lower_bound(heaviest, weights[edge]) - heaviest.begin())];
    sorted_ends[2 * place] = ends[2 * edge];
    sorted_ends[2 * place + 1] = ends[2 * edge + 1];
    sorted_weights[place] = weights[edge];
  }
  ends = std::move(sorted_ends);
  weights = std::move(sorted_weights);
  return class_ends;
}

/// Calls visit(u, v, weight) once for each edge, in the same order every time.
template <undirected_graph G>
void for_each_edge_to_rewire(const G& g, auto visit) {
  for (node u = 0; u < cheeger::num_vertices(g); ++u) {
    for_each_neighbor(g, u, [&](auto v, auto weight) {
      if (u < at(v)) visit(u, static_cast<node>(v), weight);
    });
  }
}

/// Where each vertex's list ends, and then the last one's end again.
template <undirected_graph G>
[[nodiscard]] std::vector<std::size_t> row_ends(const G& g) {
  auto offsets = vector_in_huge_pages<std::size_t>(cheeger::num_vertices(g) + 1);
  for (std::size_t u = 0; u + 1 < offsets.size(); ++u) offsets[u] = cheeger::num_neighbors(g, u);
  std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
  return offsets;
}

/// The graph of the ends, which fill those rows and have no repeats. That leaves less to do than
/// graph_builder must.
template <class Vertex>
[[nodiscard]] csr_graph<Vertex> graph_of_ends(std::vector<std::size_t> offsets,
                                              std::span<const node> ends) {
  constexpr std::size_t ahead = 32;
  const std::size_t vertices = offsets.size() - 1;
  auto heads = vector_in_huge_pages<Vertex>(ends.size());
  for (std::size_t end = 0; end < ends.size(); ++end) {
    if (end + 2 * ahead < ends.size()) {
      __builtin_prefetch(&offsets[ends[end + 2 * ahead]]);
      __builtin_prefetch(&heads[offsets[ends[end + ahead]] - 1]);
    }
    heads[--offsets[ends[end]]] = static_cast<Vertex>(ends[end ^ 1U]);
  }
  for (std::size_t u = 0; u < vertices; ++u) {
    std::sort(heads.data() + offsets[u], heads.data() + offsets[u + 1]);
  }
  return {std::move(offsets), std::move(heads)};
}

/// Edge i has weights[i]. The lists are emptied before the building, where memory would peak.
template <class Vertex, class Weight>
[[nodiscard]] csr_graph<Vertex, Weight> weighted_graph_of_ends(std::size_t vertices,
                                                               std::vector<node> ends,
                                                               std::vector<Weight> weights) {
  graph_builder<Vertex, Weight> builder(vertices);
  builder.reserve(weights.size());
  for (std::size_t i = 0; i < weights.size(); ++i) {
    builder.add_edge(ends[2 * i], ends[2 * i + 1], weights[i]);
  }
  ends = std::vector<node>();
  weights = std::vector<Weight>();
  return builder.build();
}

/// Calls release() when it needs g no more, which is before its memory peaks.
template <undirected_graph G>
[[nodiscard]] rewire_result<csr_graph_for<G>> rewire_and_release(const G& g,
                                                                 const rewire_options& options,
                                                                 const auto& release) {
  require(options.swaps_per_edge >= 1, "rewire: swaps_per_edge must be at least 1, got ",
          options.swaps_per_edge);
  const std::size_t vertices = cheeger::num_vertices(g);
  check_working_size(vertices);
  std::vector<node> ends;
  reserve_in_huge_pages(ends, 2 * cheeger::num_edges(g));
  for_each_edge_to_rewire(g, [&](node u, node v, auto /*weight*/) {
    ends.push_back(u);
    ends.push_back(v);
  });

  if constexpr (weighted_graph<G>) {
    std::vector<weight_t<G>> weights;
    weights.reserve(ends.size() / 2);
    for_each_edge_to_rewire(g, [&](node /*u*/, node /*v*/, auto weight) {
      weights.push_back(static_cast<weight_t<G>>(weight));
    });
    release();
    auto class_ends = sort_into_classes(ends, weights);
    const rewire_summary done = swap_ends(ends, std::move(class_ends), options);
    return {done,
            weighted_graph_of_ends<vertex_t<G>>(vertices, std::move(ends), std::move(weights))};
  } else {
    auto offsets = row_ends(g);
    release();
    const rewire_summary done = swap_ends(ends, {ends.size() / 2}, options);
    return {done, graph_of_ends<vertex_t<G>>(std::move(offsets), ends)};
  }
}

}  // namespace detail

/// Every vertex keeps its number of neighbours. The graph keeps its weights, and a vertex their
/// sum to within strength_tolerance. The result need not be connected.
/// Throws std::invalid_argument on a bad option, and std::length_error from 2^32 - 1 vertices on.
template <undirected_graph G>
[[nodiscard]] rewire_result<csr_graph_for<G>> rewire(const G& g,
                                                     const rewire_options& options = {}) {
  return detail::rewire_and_release(g, options, [] {});
}

/// The same result. The graph is emptied first, so that its memory serves the swaps.
template <class Index, class Weight>
[[nodiscard]] rewire_result<csr_graph<Index, Weight>> rewire(csr_graph<Index, Weight>&& g,
                                                             const rewire_options& options = {}) {
  return detail::rewire_and_release(g, options, [&] { g = {}; });
}

}  // namespace cheeger
