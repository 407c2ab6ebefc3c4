// Checking and sorting lists of vertices.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/detail/marker.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <stdexcept>
#include <string_view>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// A bool or a char is left out, so that a mask or a string is not taken for a list of vertices.
template <class T>
concept vertex_number = std::integral<T> && !std::same_as<T, bool> && !std::same_as<T, char>;

/// Converts from any integer, so that one braced list may mix their types.
template <class Vertex>
struct checked_vertex {
  template <vertex_number Number>
  checked_vertex(Number u) : value(static_cast<Vertex>(u)) {
    constexpr Vertex limit = std::numeric_limits<Vertex>::max();
    require<std::out_of_range>(std::cmp_greater_equal(u, 0) && std::cmp_less_equal(u, +limit),
                               "vertex ", u, " is not from 0 to ", +limit);
  }

  Vertex value;
};

/// Engines take this, which is never converted and is free to copy.
template <class G>
using span_of = std::span<const vertex_t<G>>;

/// Leaves exactly the members in `inside`. Throws, in the name of `caller`, if one is not a vertex
/// or comes twice.
template <undirected_graph G>
void mark_members(const G& g, span_of<G> members, marker& inside, std::string_view caller) {
  const std::size_t n = cheeger::num_vertices(g);
  inside.reset(n);
  for (const auto u : members) {
    require<std::out_of_range>(at(u) < n, caller, ": vertex ", u, " is not in a graph of ", n,
                               " vertices");
    require(inside.insert(u), caller, ": vertex ", u, " is listed twice");
  }
}

/// Sorts distinct vertices; through a bitmap where they are dense enough for that to be quicker.
template <class Vertex>
void sort_distinct(std::vector<Vertex>& vertices) {
  if (std::is_sorted(vertices.begin(), vertices.end())) return;
  const std::size_t words = at(*std::max_element(vertices.begin(), vertices.end())) / 64 + 1;
  if (words > 8 * vertices.size()) return std::sort(vertices.begin(), vertices.end());
  std::vector<std::uint64_t> bitmap(words);
  for (const Vertex u : vertices) bitmap[at(u) / 64] |= std::uint64_t{1} << at(u) % 64;
  auto next = vertices.begin();
  for (std::size_t word = 0; word < words; ++word) {
    for (std::uint64_t bits = bitmap[word]; bits != 0; bits &= bits - 1) {
      *next++ = static_cast<Vertex>(64 * word + at(std::countr_zero(bits)));
    }
  }
}

}  // namespace cheeger::detail
