// Sets of vertices, as callers pass them: a list of distinct vertices in any order.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/error.hpp>
#include <cheeger/support/marker.hpp>

#include <span>
#include <stdexcept>
#include <string_view>
#include <utility>

namespace cheeger {

template <undirected_graph G>
using vertex_span = std::span<const vertex_t<G>>;

namespace detail {

/// Leaves exactly the members in `inside`. Throws, in the name of `caller`, if one is not a vertex
/// or comes twice.
template <undirected_graph G>
void mark_members(const G& g, vertex_span<G> members, marker& inside, std::string_view caller) {
  const std::size_t n = cheeger::num_vertices(g);
  inside.reset(n);
  for (const auto u : members) {
    require<std::out_of_range>(at(u) < n, caller, ": vertex ", u, " is not in a graph of ", n,
                               " vertices");
    require(inside.insert(u), caller, ": vertex ", u, " is listed twice");
  }
}

}  // namespace detail
}  // namespace cheeger
