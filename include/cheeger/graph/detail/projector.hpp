// Finds the pairs on one side of a bipartite graph that share a neighbour. The vertices of the
// other side are called groups.
#pragma once
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/detail/counting_sort.hpp>
#include <cheeger/support/detail/marker.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <utility>
#include <vector>

namespace cheeger::detail {

template <undirected_graph G>
class projector {
 public:
  projector(const G& g, span_of<G> side) : g_(&g), side_(side) {
    counting_sort by_group(cheeger::num_vertices(g));
    marker inside;
    mark_members(g, side, inside, "project");
    for (const auto u : side) {
      for_each_neighbor(g, u, [&](auto group, auto /*weight*/) {
        require(!inside.contains(group), "project: the edge ", u, "-", group,
                " lies within the side");
        by_group.count(group);
      });
    }
    members_.resize(by_group.prefix_sum());
    for (std::size_t i = side.size(); i-- > 0;) {
      for_each_neighbor(g, side[i], [&](auto group, auto /*weight*/) {
        members_[by_group.place(group)] = static_cast<vertex_t<G>>(i);
      });
    }
    starts_ = std::move(by_group).offsets();
  }

  /// Throws before any edge is stored. Two bounds decide most cases without counting the edges.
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
                                 max_edges, " edges; the largest group has ", largest,
                                 " members, and ", option_name{"max_edges"}, " sets the limit");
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
  span_of<G> side_;
  std::vector<std::size_t> starts_;   ///< Of each group's members.
  std::vector<vertex_t<G>> members_;  ///< As places in the side.
};

}  // namespace cheeger::detail
