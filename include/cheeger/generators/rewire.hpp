// A random simple graph with the same degrees, by swapping the ends of pairs of edges.
//
// Each edge in turn offers one of its ends for a uniformly random end of any edge. A swap that
// would make a loop or a repeated edge is refused and still counts as a step. Every step is then
// as likely as its reverse, so the chain tends to the uniform distribution.
// Time O(n + swaps_per_edge * m). About 30 bytes for each edge, the result included.
#pragma once
#include <cheeger/generators/edge_set.hpp>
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
  swap_chain(std::span<node> ends, std::uint64_t seed)
      : ends_(ends), edges_(ends.size() / 2), random_(seed) {
    constexpr std::size_t ahead = 32;
    for (std::size_t end = 0; end < ends.size(); end += 2) {
      if (end + ahead < ends.size()) edges_.prefetch(edge_at(end + ahead));
      edges_.insert(edge_at(end));
    }
  }

  /// Lets each of these edges offer an end, and returns how many swaps were made. The steps are
  /// drawn well ahead, so that the ends and then their buckets are in cache when they are needed.
  std::uint64_t sweep(std::size_t first_edge, std::size_t count) {
    constexpr std::size_t lead = 8;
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
    std::array<edge_set::key, 2> before;
    std::array<edge_set::key, 2> after;
  };

  [[nodiscard]] edge_set::key edge_at(std::size_t end) const {
    return edges_.key_of(ends_[end], ends_[end + 1]);
  }

  [[nodiscard]] std::array<node, 4> vertices_of(const proposal& step) const {
    return {ends_[step.offered ^ 1U], ends_[step.offered], ends_[step.taken ^ 1U],
            ends_[step.taken]};
  }

  void draw(proposal& step, std::size_t edge) {
    const std::uint64_t choice = random_.below(2 * std::uint64_t{ends_.size()});
    step.offered = 2 * edge + at(choice % 2);
    step.taken = at(choice / 2);
    __builtin_prefetch(&ends_[step.taken]);
  }

  [[gnu::always_inline]] void prepare(proposal& step) const {
    const auto locate = [&](node u, node v) {
      const edge_set::key edge = edges_.key_of(u, v);
      edges_.prefetch(edge);
      return edge;
    };
    const auto [a, b, c, d] = vertices_of(step);
    step.vertices = {a, b, c, d};
    step.before = {locate(a, b), locate(c, d)};
    step.after = {locate(a, d), locate(c, b)};
  }

  bool try_swap(proposal& step) {
    const auto [a, b, c, d] = vertices_of(step);
    if (a == d || c == b) return false;
    const auto& then = step.vertices;
    if (a != then[0] || b != then[1] || c != then[2] || d != then[3]) prepare(step);
    if (edges_.contains(step.after[0]) || edges_.contains(step.after[1])) return false;
    for (const auto& edge : step.before) edges_.erase(edge);
    for (const auto& edge : step.after) edges_.insert(edge);
    ends_[step.offered] = d;
    ends_[step.taken] = b;
    return true;
  }

  std::span<node> ends_;
  edge_set edges_;
  random_stream random_;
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

}  // namespace detail

/// Every vertex keeps its number of neighbours. A weight travels with its edge, so the graph keeps
/// its weights but a vertex does not keep their sum. The result need not be connected.
/// Throws std::invalid_argument on a bad option.
template <undirected_graph G>
[[nodiscard]] rewire_result<csr_graph_for<G>> rewire(const G& g,
                                                     const rewire_options& options = {}) {
  using detail::node;
  detail::require(options.swaps_per_edge >= 1, "rewire: swaps_per_edge must be at least 1, got ",
                  options.swaps_per_edge);
  detail::check_working_size(cheeger::num_vertices(g));
  std::vector<node> ends;
  detail::reserve_in_huge_pages(ends, 2 * cheeger::num_edges(g));
  detail::for_each_edge_to_rewire(g, [&](node u, node v, auto /*weight*/) {
    ends.push_back(u);
    ends.push_back(v);
  });

  detail::progress_meter meter(options.progress);
  const std::uint64_t swaps = detail::swap_ends(ends, options, meter);

  graph_builder<vertex_t<G>, weight_t<G>> builder(cheeger::num_vertices(g));
  builder.reserve(ends.size() / 2);
  std::size_t end = 0;
  detail::for_each_edge_to_rewire(g, [&](node /*u*/, node /*v*/, [[maybe_unused]] auto weight) {
    if constexpr (weighted_graph<G>) {
      builder.add_edge(ends[end], ends[end + 1], static_cast<weight_t<G>>(weight));
    } else {
      builder.add_edge(ends[end], ends[end + 1]);
    }
    end += 2;
  });
  ends = std::vector<node>();  // Building is where memory would otherwise peak.
  return {builder.build(), swaps, meter.stopped()};
}

}  // namespace cheeger
