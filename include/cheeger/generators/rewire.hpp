// A random simple graph with the same degrees, by swapping the ends of pairs of edges.
//
// Each edge in turn offers one of its ends for a uniformly random end of any edge. A swap that
// would make a loop or a repeated edge is refused and still counts as a step. Every step is then
// as likely as its reverse, so the chain tends to the uniform distribution.
// Time O(n + swaps_per_edge * m). About 34 bytes for each edge, the result included, and 42 with
// weights.
#pragma once
#include <cheeger/generators/edge_index.hpp>
#include <cheeger/graph/builder.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/working_graph.hpp>
#include <cheeger/support/error.hpp>
#include <cheeger/support/huge_pages.hpp>
#include <cheeger/support/progress.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <array>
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

template <class Graph>
struct rewire_result {
  Graph graph;
  std::uint64_t swaps = 0;  ///< Made. If 0, this is the graph that was given.
  bool stopped = false;     ///< By the progress callback, so the graph may be poorly mixed.
};

namespace detail {

/// Edge i joins ends[2i] and ends[2i + 1].
class swap_chain {
 public:
  swap_chain(std::span<node> ends, std::uint64_t seed) : ends_(ends), edges_(ends), random_(seed) {}

  /// Lets each of these edges offer an end, and returns how many swaps were made. Calls go through
  /// the edges in order, and then start again. The steps are drawn well ahead, so that the ends and
  /// then their buckets are in cache when they are needed.
  std::uint64_t sweep(std::size_t first_edge, std::size_t count) {
    constexpr std::size_t lead = 16;
    if (first_edge == 0) edges_.refill();
    std::array<proposal, 4 * lead> queue{};
    std::uint64_t made = 0;
    for (std::size_t i = 0; i < count + 2 * lead; ++i) {
      if (i < count) draw(queue[i % queue.size()], first_edge + i);
      if (i - lead < count) prepare(queue[(i - lead) % queue.size()]);
      if (i - 2 * lead < count) made += try_swap(queue[(i - 2 * lead) % queue.size()]) ? 1U : 0U;
    }
    return made;
  }

 private:
  /// A swap of the vertices at two positions in the list of ends.
  struct proposal {
    std::size_t offered;
    std::size_t taken;
    std::array<node, 4> vertices;  ///< Of the two edges, when the keys were worked out.
    std::array<edge_index<>::key, 2> after;
  };

  [[nodiscard]] std::array<node, 4> vertices_of(const proposal& step) const {
    return {ends_[step.offered ^ 1U], ends_[step.offered], ends_[step.taken ^ 1U],
            ends_[step.taken]};
  }

  /// A few steps in a row take their ends from one random stretch of the list. Each end is still
  /// uniform, and a large graph is spared a miss of the address cache on most steps.
  void draw(proposal& step, std::size_t edge) {
    constexpr std::size_t steps_in_a_row = 16;
    constexpr std::size_t stretch = 1024;
    if (edge % steps_in_a_row == 0) stretch_start_ = random_.below(ends_.size());
    const std::size_t choice = random_.below(2 * std::min(stretch, ends_.size()));
    step.offered = 2 * edge + choice % 2;
    step.taken = stretch_start_ + choice / 2;
    if (step.taken >= ends_.size()) step.taken -= ends_.size();
    __builtin_prefetch(&ends_[step.taken]);
  }

  [[gnu::always_inline]] void prepare(proposal& step) const {
    const auto [a, b, c, d] = vertices_of(step);
    step.vertices = {a, b, c, d};
    step.after = {edges_.locate(a, d), edges_.locate(c, b)};
  }

  bool try_swap(proposal& step) {
    const auto [a, b, c, d] = vertices_of(step);
    if (a == d || c == b) return false;
    const auto& then = step.vertices;
    if (a != then[0] || b != then[1] || c != then[2] || d != then[3]) prepare(step);
    if (edges_.contains(step.after[0]) || edges_.contains(step.after[1])) return false;
    edges_.insert(step.after[0], step.offered / 2);
    edges_.insert(step.after[1], step.taken / 2);
    ends_[step.offered] = d;
    ends_[step.taken] = b;
    return true;
  }

  std::span<node> ends_;
  edge_index<> edges_;
  random_stream random_;
  std::size_t stretch_start_ = 0;
};

/// Rewires a list of ends in place, and returns how many swaps were made.
inline std::uint64_t swap_ends(std::span<node> ends, const rewire_options& options,
                               progress_meter& meter) {
  constexpr std::size_t steps_between_reports = 1U << 16U;
  const std::size_t edges = ends.size() / 2;
  if (edges < 2) return 0;
  const double steps = static_cast<double>(edges) * static_cast<double>(options.swaps_per_edge);
  swap_chain chain(ends, options.seed);
  std::uint64_t made = 0;
  for (std::size_t pass = 0; pass < options.swaps_per_edge; ++pass) {
    for (std::size_t first = 0; first < edges; first += steps_between_reports) {
      const std::size_t count = std::min(steps_between_reports, edges - first);
      made += chain.sweep(first, count);
      if (!meter.advance(static_cast<double>(count) / steps)) return made;
    }
  }
  return made;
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

  progress_meter meter(options.progress);
  if constexpr (weighted_graph<G>) {
    std::vector<weight_t<G>> weights;
    weights.reserve(ends.size() / 2);
    for_each_edge_to_rewire(g, [&](node /*u*/, node /*v*/, auto weight) {
      weights.push_back(static_cast<weight_t<G>>(weight));
    });
    release();
    const std::uint64_t swaps = swap_ends(ends, options, meter);
    return {weighted_graph_of_ends<vertex_t<G>>(vertices, std::move(ends), std::move(weights)),
            swaps, meter.stopped()};
  } else {
    auto offsets = row_ends(g);
    release();
    const std::uint64_t swaps = swap_ends(ends, options, meter);
    return {graph_of_ends<vertex_t<G>>(std::move(offsets), ends), swaps, meter.stopped()};
  }
}

}  // namespace detail

/// Every vertex keeps its number of neighbours. A weight travels with its edge, so the graph keeps
/// its weights but a vertex does not keep their sum. The result need not be connected.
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
