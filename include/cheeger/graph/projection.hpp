// One side of a bipartite graph, joined where two vertices share a neighbour: musicians who played
// in one band, or authors of one paper. Here the other side's vertices are called groups.
// Time O(n + m), plus the number of pairs within each group.
#pragma once
#include <cheeger/graph/builder.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/support/detail/marker.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <stdexcept>
#include <vector>

namespace cheeger {

struct projection_options {
  std::size_t max_edges = 100'000'000;  ///< One group of 14,143 makes a clique with more.
};

namespace detail {

template <undirected_graph G>
class projector {
 public:
  projector(const G& g, vertex_span<G> side)
      : g_(&g), side_(side), starts_(cheeger::num_vertices(g) + 1) {
    marker inside;
    mark_members(g, side, inside, "project");
    for (const auto u : side) {
      for_each_neighbor(g, u, [&](auto group, auto /*weight*/) {
        require(!inside.contains(group), "project: the edge ", u, "-", group,
                " lies within the side");
        ++starts_[at(group) + 1];
      });
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    members_.resize(starts_.back());
    std::vector<std::size_t> next = starts_;
    for (std::size_t i = 0; i < side.size(); ++i) {
      for_each_neighbor(g, side[i], [&](auto group, auto /*weight*/) {
        members_[next[at(group)]++] = static_cast<vertex_t<G>>(i);
      });
    }
  }

  /// Throws before any edge is stored. Two bounds settle most cases without counting the edges.
  void check_size(std::size_t max_edges) const {
    std::size_t largest = 0;
    std::size_t fewest_ends = 0;
    std::size_t most_ends = 0;
    for (const auto u : side_) {
      std::size_t widest = 1;
      std::size_t others = 0;
      for_each_neighbor(*g_, u, [&](auto group, auto /*weight*/) {
        const std::size_t size = starts_[at(group) + 1] - starts_[at(group)];
        widest = std::max(widest, size);
        others += size - 1;
      });
      largest = std::max(largest, widest);
      fewest_ends += widest - 1;
      most_ends += std::min(others, side_.size() - 1);
    }
    const auto check = [&](std::size_t edges) {
      require<std::length_error>(edges <= max_edges, "project: the graph would pass the limit of ",
                                 max_edges, " edges; the largest group has ", largest, " members");
    };
    check(fewest_ends / 2);
    if (most_ends / 2 <= max_edges) return;
    std::size_t edges = 0;
    for_each_row([&](auto, const auto& later, const auto&) { check(edges += later.size()); });
  }

  /// Calls visit(i, later, shared) for each place i in the side. The later places are those that
  /// share a group with i, and shared[j] is how many.
  void for_each_row(auto visit) const {
    std::vector<std::size_t> next = starts_;  // Members rise, so each in turn is its group's first.
    std::vector<vertex_t<G>> shared(side_.size());
    std::vector<vertex_t<G>> later;
    for (std::size_t i = 0; i < side_.size(); ++i) {
      for_each_neighbor(*g_, side_[i], [&](auto group, auto /*weight*/) {
        const std::size_t end = starts_[at(group) + 1];
        for (std::size_t a = ++next[at(group)]; a < end; ++a) {
          if (shared[at(members_[a])]++ == 0) later.push_back(members_[a]);
        }
      });
      visit(i, later, shared);
      for (const auto j : later) shared[at(j)] = 0;
      later.clear();
    }
  }

 private:
  const G* g_;
  vertex_span<G> side_;
  std::vector<std::size_t> starts_;   ///< Of each group's members.
  std::vector<vertex_t<G>> members_;  ///< As places in the side.
};

}  // namespace detail

/// Vertex i of the result is side[i]. With a Weight, an edge weighs the number of neighbours that
/// its ends share; the weights of g play no part. Throws std::invalid_argument if an edge lies
/// within the side, and std::length_error past max_edges.
template <class Weight = unweighted, undirected_graph G>
[[nodiscard]] csr_graph<vertex_t<G>, Weight> project(const G& g, vertex_span<G> side,
                                                     const projection_options& options = {}) {
  const detail::projector<G> projector(g, side);
  projector.check_size(options.max_edges);
  graph_builder<vertex_t<G>, Weight> builder(side.size());
  projector.for_each_row([&](std::size_t i, auto& later, [[maybe_unused]] const auto& shared) {
    detail::sort_distinct(later);  // The builder then has nothing to sort.
    for (const auto j : later) {
      if constexpr (std::same_as<Weight, unweighted>) {
        builder.add_edge(i, j);
      } else {
        builder.add_edge(i, j, static_cast<Weight>(shared[detail::at(j)]));
      }
    }
  });
  return builder.build();
}

}  // namespace cheeger
