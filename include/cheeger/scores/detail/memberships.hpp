// An inverted index of groups: for each vertex, the groups that hold it.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/support/detail/counting_sort.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <span>
#include <stdexcept>
#include <string_view>
#include <utility>
#include <vector>

namespace cheeger::detail {

class memberships {
 public:
  /// Throws, in the name of `caller`, on a vertex that is negative or comes twice in a group.
  template <class Vertex>
  memberships(const vertex_groups<Vertex>& groups, std::string_view caller)
      : groups_(groups.vertices.size()) {
    check_working_size(groups.size());
    std::size_t n = 0;
    for (const Vertex u : groups.vertices) {
      require<std::out_of_range>(at(u) < no_node, caller, ": ", u, " is not a vertex");
      n = std::max(n, at(u) + 1);
    }
    counting_sort by_vertex(n);
    for (const Vertex u : groups.vertices) by_vertex.count(u);
    by_vertex.prefix_sum();
    std::vector<node> latest(n, no_node);
    for (auto group = static_cast<node>(groups.size()); group-- > 0;) {
      for (const Vertex u : groups[group]) {
        require(latest[at(u)] != group, caller, ": vertex ", u, " is listed twice in a group");
        covered_ += latest[at(u)] == no_node ? 1U : 0U;
        groups_[by_vertex.place(u)] = latest[at(u)] = group;
      }
    }
    starts_ = std::move(by_vertex).offsets();
  }

  /// In rising order. Any vertex may be asked for.
  [[nodiscard]] std::span<const node> operator[](std::integral auto u) const {
    if (at(u) >= vertices()) return {};
    return {groups_.data() + starts_[at(u)], groups_.data() + starts_[at(u) + 1]};
  }

  /// One more than the highest vertex in a group.
  [[nodiscard]] std::size_t vertices() const { return starts_.size() - 1; }
  /// How many vertices are in some group.
  [[nodiscard]] std::size_t covered() const { return covered_; }
  [[nodiscard]] bool overlap() const { return covered_ < groups_.size(); }

 private:
  std::vector<std::size_t> starts_;
  std::vector<node> groups_;
  std::size_t covered_ = 0;
};

}  // namespace cheeger::detail
