// The private form on which the heavy engines run, and how a subgraph is copied into it. The
// engines then compile twice, with and without weights, however many graph types a program uses.
#pragma once
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/detail/require.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <stdexcept>
#include <type_traits>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// A vertex of a working graph.
using node = std::uint32_t;
inline constexpr node no_node = std::numeric_limits<node>::max();

template <class Weight>
using working_graph = csr_graph<node, Weight>;

template <class G>
using working_weight_t = std::conditional_t<weighted_graph<G>, double, unweighted>;

inline void check_working_size(std::size_t vertices) {
  require<std::length_error>(vertices < no_node, "the job spans ", vertices,
                             " vertices, and the limit is ", no_node - 1);
}

/// Writes a csr_graph one neighbour list after another.
template <class Index, class Weight>
class row_writer {
 public:
  /// The counts only reserve room.
  row_writer(std::size_t vertices, std::size_t arcs) {
    offsets_.reserve(vertices + 1);
    offsets_.push_back(0);
    heads_.reserve(arcs);
    if constexpr (csr_graph<Index, Weight>::is_weighted) weights_.reserve(arcs);
  }

  void add(Index head, [[maybe_unused]] auto weight) {
    heads_.push_back(head);
    if constexpr (csr_graph<Index, Weight>::is_weighted) {
      weights_.push_back(static_cast<Weight>(weight));
    }
  }

  void end_row() { offsets_.push_back(heads_.size()); }

  [[nodiscard]] csr_graph<Index, Weight> finish() && {
    return {std::move(offsets_), std::move(heads_), std::move(weights_)};
  }

 private:
  std::vector<std::size_t> offsets_;
  std::vector<Index> heads_;
  std::vector<Weight> weights_;
};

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
[[nodiscard]] csr_graph<Index, Weight> induce(const G& g, span_of<G> members,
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

/// The subgraph on distinct members; its node i is members[i].
template <undirected_graph G>
[[nodiscard]] working_graph<working_weight_t<G>> make_working_graph(const G& g,
                                                                    span_of<G> members) {
  check_working_size(members.size());
  renumbering<node> position;
  return induce<node, working_weight_t<G>>(g, members, position);
}

/// Frees a csr_graph that was moved into a call, before the call's memory peaks.
template <class Index, class Weight>
void free_if_moved(csr_graph<Index, Weight>&& g) {
  g = {};
}
void free_if_moved(const auto& /*lent*/) {}

}  // namespace cheeger::detail
