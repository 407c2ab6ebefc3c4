// From a list of edges, in any order and with any repeats, to a csr_graph.
#pragma once
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/detail/counting_sort.hpp>
#include <cheeger/support/detail/large_arrays.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <ranges>
#include <stdexcept>
#include <utility>
#include <vector>

namespace cheeger {

/// What was added to a builder and is not an edge of the graph.
struct build_summary {
  std::size_t self_loops = 0;    ///< Edges from a vertex to itself.
  std::size_t zero_weights = 0;  ///< Edges of weight 0.
  std::size_t merged_pairs = 0;  ///< Repeated or reversed pairs. Known after build().
};

/// The weight of a pair that was added more than once.
enum class repeated_weights : std::uint8_t {
  sum,    ///< The weights add up, which suits strengths.
  least,  ///< The least weight is kept, which suits lengths.
};

/// Collects edges and makes a csr_graph of them. It drops self-loops and edges of weight 0, and
/// merges repeated and reversed pairs. Neighbour lists come out sorted.
template <std::integral Index = std::uint32_t, class Weight = unweighted>
class graph_builder {
 public:
  using graph = csr_graph<Index, Weight>;  ///< What build() returns.

  /// The graph has at least this many vertices, and as many more as its edges name.
  explicit graph_builder(std::size_t vertices = 0, repeated_weights repeats = repeated_weights::sum)
      : repeats_(repeats) {
    if (vertices > 0) add_vertex(vertices - 1);
  }

  /// Makes room for this many calls of add_edge().
  void reserve(std::size_t edges) { edges_.reserve(edges); }

  /// Makes sure that the graph has vertex u, even if no edge names it, and returns u.
  /// @throws std::out_of_range if `Index` cannot hold u.
  Index add_vertex(std::integral auto u) {
    constexpr Index limit = std::numeric_limits<Index>::max();
    detail::require<std::out_of_range>(std::cmp_greater_equal(u, 0) && std::cmp_less(u, limit),
                                       "graph_builder: vertex ", u, " is not from 0 to ",
                                       limit - 1);
    vertices_ = std::max(vertices_, detail::at(u) + 1);
    return static_cast<Index>(u);
  }

  /// Adds an edge of weight 1.
  /// @throws std::out_of_range if `Index` cannot hold an end.
  void add_edge(std::integral auto u, std::integral auto v) {
    if constexpr (graph::is_weighted) {
      add_edge(u, v, Weight{1});
    } else {
      keep({add_vertex(u), add_vertex(v), {}});
    }
  }

  /// Adds an edge with a weight.
  /// @throws std::out_of_range if `Index` cannot hold an end.
  /// @throws std::invalid_argument if the weight is negative or not finite.
  void add_edge(std::integral auto u, std::integral auto v, Weight weight)
    requires graph::is_weighted
  {
    detail::require(weight >= Weight{0} && weight <= std::numeric_limits<Weight>::max(),
                    "graph_builder: edge ", u, "-", v, " has weight ", weight,
                    ", which is negative or not finite");
    const edge added{add_vertex(u), add_vertex(v), weight};
    if (weight == Weight{0}) {
      ++summary_.zero_weights;
    } else {
      keep(added);
    }
  }

  /// Makes the graph of the edges added so far, and forgets them.
  /// @throws std::overflow_error if weights sum past their type.
  /// @cost O(n + m) time and memory.
  [[nodiscard]] graph build() {
    std::vector<edge> edges = std::exchange(edges_, {});
    // Many files are in order already, or are so once their reversed pairs have gone.
    if (!strictly_rise(edges)) {
      merge_repeats(edges);
      if (!strictly_rise(edges)) sort_by_high_end(edges);
    }
    if constexpr (graph::is_weighted) {
      weight_sum_t<Weight> volume = 0;
      for (std::size_t a = 0; a < 2 * edges.size(); ++a) add_weight(volume, edges[a / 2].weight);
    }
    return lay_out(edges);
  }

  /// Counts what was dropped or merged.
  [[nodiscard]] const build_summary& summary() const { return summary_; }

 private:
  struct edge {
    Index low;
    Index high;
    [[no_unique_address]] Weight weight;
  };

  struct half_edge {
    Index end;
    [[no_unique_address]] Weight weight;
  };

  [[nodiscard]] static bool strictly_rise(const std::vector<edge>& edges) {
    return std::adjacent_find(edges.begin(), edges.end(), [](const edge& a, const edge& b) {
             return std::pair(a.low, a.high) >= std::pair(b.low, b.high);
           }) == edges.end();
  }

  void keep(edge added) {
    if (added.low == added.high) {
      ++summary_.self_loops;
    } else {
      edges_.push_back(
          {std::min(added.low, added.high), std::max(added.low, added.high), added.weight});
    }
  }

  /// A stable counting sort: calls visit(that end, the other end, weight) for each edge in turn.
  /// The visitor may overwrite the edges.
  template <Index edge::*End, Index edge::*Other>
  void visit_by(const std::vector<edge>& edges, auto visit) const {
    detail::counting_sort rows(vertices_);
    for (const edge& e : edges) rows.count(e.*End);
    detail::scratch_array<half_edge> sorted;
    sorted.make_room(rows.prefix_sum());
    for (const edge& e : std::views::reverse(edges))
      sorted[rows.place(e.*End)] = {e.*Other, e.weight};
    const auto offsets = std::move(rows).offsets();
    for (std::size_t u = 0, i = 0; u < vertices_; ++u) {
      for (; i < offsets[u + 1]; ++i) visit(static_cast<Index>(u), sorted[i].end, sorted[i].weight);
    }
  }

  /// Also sorts by the low end.
  void merge_repeats(std::vector<edge>& edges) {
    std::vector<std::size_t> after_last(vertices_);  // One past where each high end was last kept.
    std::size_t kept = 0;
    std::size_t group = 0;  // Where the kept edges of this low end begin.
    visit_by<&edge::low, &edge::high>(edges, [&](Index low, Index high, Weight weight) {
      if (edges[group].low != low) group = kept;
      std::size_t& seen = after_last[detail::at(high)];
      if (seen <= group) {
        edges[kept] = {low, high, weight};
        seen = ++kept;
      } else if constexpr (graph::is_weighted) {
        Weight& merged = edges[seen - 1].weight;
        if (repeats_ == repeated_weights::least) {
          merged = std::min(merged, weight);
        } else {
          add_weight(merged, weight);
        }
      }
    });
    summary_.merged_pairs += edges.size() - kept;
    edges.resize(kept);
  }

  void sort_by_high_end(std::vector<edge>& edges) const {
    auto next = edges.begin();
    visit_by<&edge::high, &edge::low>(edges, [&](Index high, Index low, Weight weight) {
      *next++ = {low, high, weight};
    });
  }

  template <class Sum>
  static void add_weight(Sum& sum, Weight weight) {
    const auto added = static_cast<Sum>(weight);
    detail::require<std::overflow_error>(
        added > 0 && added <= std::numeric_limits<Sum>::max() - sum,
        "graph_builder: the weights sum to more than ", std::numeric_limits<Sum>::max());
    sum += added;
  }

  /// Edges sorted by either end, then the other, name each vertex's neighbours in rising order.
  [[nodiscard]] graph lay_out(const std::vector<edge>& sorted) const {
    detail::counting_sort rows(vertices_);
    for (const edge& e : sorted) {
      rows.count(e.low);
      rows.count(e.high);
    }
    std::vector<Index> heads(rows.prefix_sum());
    std::vector<Weight> weights(graph::is_weighted ? heads.size() : 0);
    const auto put = [&](Index tail, Index head, [[maybe_unused]] Weight weight) {
      const std::size_t a = rows.place(tail);
      heads[a] = head;
      if constexpr (graph::is_weighted) weights[a] = weight;
    };
    for (const edge e : std::views::reverse(sorted)) {
      put(e.low, e.high, e.weight);
      put(e.high, e.low, e.weight);
    }
    return {std::move(rows).offsets(), std::move(heads), std::move(weights)};
  }

  repeated_weights repeats_;
  std::size_t vertices_ = 0;
  std::vector<edge> edges_;
  build_summary summary_;
};

}  // namespace cheeger
