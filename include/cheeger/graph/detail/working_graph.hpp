// The private form on which the heavy engines run, so that they compile twice (with and without
// weights) however many graph types a program uses.
#pragma once
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <stdexcept>
#include <type_traits>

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

/// The subgraph on distinct members; its node i is members[i].
template <undirected_graph G>
[[nodiscard]] working_graph<working_weight_t<G>> make_working_graph(const G& g,
                                                                    vertex_span<G> members) {
  check_working_size(members.size());
  renumbering<node> position;
  return induce<node, working_weight_t<G>>(g, members, position);
}

}  // namespace cheeger::detail
