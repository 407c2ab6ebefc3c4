// From a list of edges, in any order and with any repeats, to a csr_graph.
#pragma once
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/error.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numeric>
#include <stdexcept>
#include <utility>
#include <vector>

namespace cheeger {

/// What was added to a builder and is not an edge of the graph.
struct build_summary {
  std::size_t self_loops = 0;
  std::size_t zero_weights = 0;
  std::size_t merged_pairs = 0;  ///< Repeated or reversed pairs. Known after build().
};

/// Drops self-loops and edges of weight 0. Repeated and reversed pairs merge, and their weights
/// sum. Neighbour lists come out sorted. Time O(n + m).
template <std::integral Index = std::uint32_t, class Weight = unweighted>
class graph_builder {
 public:
  using graph = csr_graph<Index, Weight>;

  /// The graph has at least this many vertices, and as many more as its edges name.
  explicit graph_builder(std::size_t vertices = 0) {
    if (vertices > 0) add_vertex(vertices - 1);
  }

  void reserve(std::size_t edges) { edges_.reserve(edges); }

  /// Throws std::out_of_range if Index cannot hold u.
  Index add_vertex(std::integral auto u) {
    constexpr Index limit = std::numeric_limits<Index>::max();
    detail::require<std::out_of_range>(std::cmp_greater_equal(u, 0) && std::cmp_less(u, limit),
                                       "graph_builder: vertex ", u, " is not from 0 to ",
                                       limit - 1);
    vertices_ = std::max(vertices_, detail::at(u) + 1);
    return static_cast<Index>(u);
  }

  /// An edge of weight 1.
  void add_edge(std::integral auto u, std::integral auto v) {
    if constexpr (graph::is_weighted) {
      add_edge(u, v, Weight{1});
    } else {
      keep({add_vertex(u), add_vertex(v), {}});
    }
  }

  /// Throws std::invalid_argument if the weight is negative or not finite.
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

  /// Hands over the edges added so far. Throws std::overflow_error if weights sum past their type.
  [[nodiscard]] graph build() {
    // Mirroring sorts: two passes give sorted lists with no comparison at all.
    rows lower = group_by_higher_end();
    merge_repeats(lower);
    rows both = mirror(lower);
    return {std::move(both.offsets), std::move(both.heads), std::move(both.weights)};
  }

  [[nodiscard]] const build_summary& summary() const { return summary_; }

 private:
  struct edge {
    Index low;
    Index high;
    [[no_unique_address]] Weight weight;
  };

  struct rows {
    std::vector<std::size_t> offsets;
    std::vector<Index> heads;
    std::vector<Weight> weights;

    /// Turns the count of each row, held one place to its right, into offsets.
    void allocate() {
      std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
      heads.resize(offsets.back());
      if constexpr (graph::is_weighted) weights.resize(offsets.back());
    }
    void put(std::size_t a, Index head, [[maybe_unused]] Weight weight) {
      heads[a] = head;
      if constexpr (graph::is_weighted) weights[a] = weight;
    }
    [[nodiscard]] Weight weight(std::size_t a) const {
      return graph::is_weighted ? weights[a] : Weight{};
    }
  };

  void keep(edge added) {
    if (added.low == added.high) {
      ++summary_.self_loops;
    } else {
      edges_.push_back(
          {std::min(added.low, added.high), std::max(added.low, added.high), added.weight});
    }
  }

  rows group_by_higher_end() {
    const std::vector<edge> edges = std::exchange(edges_, {});
    rows lower{std::vector<std::size_t>(vertices_ + 1), {}, {}};
    for (const edge& e : edges) ++lower.offsets[detail::at(e.high) + 1];
    lower.allocate();
    std::vector<std::size_t> next = lower.offsets;
    for (const edge& e : edges) lower.put(next[detail::at(e.high)]++, e.low, e.weight);
    return lower;
  }

  void merge_repeats(rows& lower) {
    std::vector<std::size_t> after_last(vertices_);  // One past where each head was last kept.
    std::size_t kept = 0;
    for (std::size_t u = 0, a = 0; u < vertices_; ++u) {
      for (; a < lower.offsets[u + 1]; ++a) {
        std::size_t& seen = after_last[detail::at(lower.heads[a])];
        if (seen <= lower.offsets[u]) {
          lower.put(kept, lower.heads[a], lower.weight(a));
          seen = ++kept;
        } else if constexpr (graph::is_weighted) {
          add_weight(lower.weights[seen - 1], lower.weights[a]);
        }
      }
      lower.offsets[u + 1] = kept;
    }
    summary_.merged_pairs += lower.heads.size() - kept;
    lower.heads.resize(kept);
    if constexpr (graph::is_weighted) {
      weight_sum_t<Weight> volume = 0;
      for (std::size_t a = 0; a < 2 * kept; ++a) add_weight(volume, lower.weights[a / 2]);
    }
  }

  template <class Sum>
  static void add_weight(Sum& sum, Weight weight) {
    const auto added = static_cast<Sum>(weight);
    detail::require<std::overflow_error>(
        added > 0 && added <= std::numeric_limits<Sum>::max() - sum,
        "graph_builder: the weights sum to more than ", std::numeric_limits<Sum>::max());
    sum += added;
  }

  [[nodiscard]] rows mirror(const rows& lower) const {
    rows both{std::vector<std::size_t>(vertices_ + 1), {}, {}};
    for (const Index v : lower.heads) ++both.offsets[detail::at(v) + 1];
    const auto lower_count = [&](std::size_t u) { return lower.offsets[u + 1] - lower.offsets[u]; };
    for (std::size_t u = 0; u < vertices_; ++u) both.offsets[u + 1] += lower_count(u);
    both.allocate();

    std::vector<std::size_t> next(vertices_);
    for (std::size_t u = 0; u < vertices_; ++u) {
      next[u] = both.offsets[u] + lower_count(u);
      for (std::size_t a = lower.offsets[u]; a < lower.offsets[u + 1]; ++a) {
        both.put(next[detail::at(lower.heads[a])]++, static_cast<Index>(u), lower.weight(a));
      }
    }
    for (std::size_t u = 0; u < vertices_; ++u) {
      next[u] = both.offsets[u];
    }
    for (std::size_t u = 0; u < vertices_; ++u) {
      for (std::size_t a = both.offsets[u] + lower_count(u); a < both.offsets[u + 1]; ++a) {
        both.put(next[detail::at(both.heads[a])]++, static_cast<Index>(u), both.weight(a));
      }
    }
    return both;
  }

  std::size_t vertices_ = 0;
  std::vector<edge> edges_;
  build_summary summary_;
};

}  // namespace cheeger
