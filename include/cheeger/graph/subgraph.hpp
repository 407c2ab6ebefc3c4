// The graph on some of the vertices.
#pragma once
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/support/detail/marker.hpp>

#include <cstddef>
#include <limits>
#include <vector>

namespace cheeger {

namespace detail {

/// Numbers a list of vertices from 0, in time that does not depend on the rest of the graph.
template <class Index>
class renumbering {
 public:
  static constexpr Index absent = std::numeric_limits<Index>::max();

  /// Forgets the previous list. Requires distinct members below `vertices`.
  void assign(std::size_t vertices, const auto& members) {
    for (const std::size_t u : listed_) position_[u] = absent;
    if (position_.size() < vertices) position_.resize(vertices, absent);
    listed_.assign(members.begin(), members.end());
    for (std::size_t i = 0; i < listed_.size(); ++i) position_[listed_[i]] = static_cast<Index>(i);
  }

  /// The place of u in the list, or `absent`.
  [[nodiscard]] Index operator[](std::integral auto u) const { return position_[at(u)]; }

 private:
  std::vector<Index> position_;
  std::vector<std::size_t> listed_;
};

/// The unchecked subgraph, in the given index and weight types. Time O(vol(members)).
template <class Index, class Weight, undirected_graph G>
[[nodiscard]] csr_graph<Index, Weight> induce(const G& g, vertex_span<G> members,
                                              renumbering<Index>& position) {
  position.assign(cheeger::num_vertices(g), members);
  std::size_t arcs = 0;
  for (const auto u : members) arcs += cheeger::num_neighbors(g, u);
  row_writer<Index, Weight> rows(members.size(), arcs);
  for (const auto u : members) {
    for_each_neighbor(g, u, [&](auto v, auto weight) {
      if (position[v] != position.absent) rows.add(position[v], weight);
    });
    rows.end_row();
  }
  return std::move(rows).finish();
}

}  // namespace detail

/// The members and the edges among them. Its vertex i is members[i]. Time O(n + vol(members)).
template <undirected_graph G>
[[nodiscard]] csr_graph_for<G> induced_subgraph(const G& g, vertex_span<G> members) {
  detail::marker inside;
  detail::mark_members(g, members, inside, "induced_subgraph");
  detail::renumbering<vertex_t<G>> position;
  return detail::induce<vertex_t<G>, weight_t<G>>(g, members, position);
}

}  // namespace cheeger
