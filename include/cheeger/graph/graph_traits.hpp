// The one customisation point: what an algorithm may ask of a graph.
//
// A graph is undirected and simple, with vertices 0, ..., n - 1. Each edge is listed at both ends
// with the same weight, which is positive and finite. No concept can check that; check_graph does.
#pragma once
#include <cheeger/graph/detail/arcs.hpp>
#include <cheeger/support/detail/require.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <limits>
#include <stdexcept>
#include <type_traits>

namespace cheeger {

/// Tells the library how to read a graph. Specialise it for your type, with static functions:
///
///     num_vertices(g)
///     neighbors(g, u)   a range of integers, or of pairs [vertex, weight] for a weighted graph
///     degree(g, u)      optional: the sum of the weights at u, if you know it without adding up
///     total_volume(g)   optional: the sum of all degrees; without it a local query costs O(n)
///
/// with_sums(g) supplies the optional two.
template <class G>
struct graph_traits;

/// The weight type of a graph that stores no weights: every edge counts 1.
struct unweighted {};

/// One end of a weighted edge, as seen from the other.
template <class Vertex, class Weight>
struct arc {
  Vertex head;    ///< The neighbour.
  Weight weight;  ///< The weight of the edge to it.
};

/// graph_traits is specialised for G.
template <class G>
concept has_graph_traits = requires { sizeof(graph_traits<G>); };

/// The traits of G give its number of vertices.
template <class G>
concept has_num_vertices = requires(const G& g) {
  { graph_traits<G>::num_vertices(g) } -> std::convertible_to<std::size_t>;
};

/// The traits of G give a range of neighbours for a vertex.
template <class G>
concept has_neighbors = requires { typename detail::neighbor_entry<G>; };

/// Each entry of that range is an integer, or a pair of an integer and a number.
template <class G>
concept neighbors_are_integers_or_weighted_pairs =
    std::integral<detail::neighbor_entry<G>> ||
    (std::is_class_v<detail::neighbor_entry<G>> &&
     std::integral<decltype(detail::arc_of<G>::head)> &&
     std::is_arithmetic_v<decltype(detail::arc_of<G>::weight)>);

/// What every call requires of a graph. The compiler names the part that a type misses.
template <class G>
concept undirected_graph = has_graph_traits<G> && has_num_vertices<G> && has_neighbors<G> &&
                           neighbors_are_integers_or_weighted_pairs<G>;

/// A graph whose neighbour lists hold weights.
template <class G>
concept weighted_graph = undirected_graph<G> && !std::integral<detail::neighbor_entry<G>>;

namespace detail {

/// Clang works out a signature before it checks the constraints. The aliases below therefore take
/// any type, so that an error comes from the constraints and names the missing requirement.
template <class G>
struct arc_type : std::type_identity<arc<int, int>> {};

template <undirected_graph G>
struct arc_type<G> : std::type_identity<arc_of<G>> {};

}  // namespace detail

/// The integer type in which G numbers its vertices.
template <class G>
using vertex_t = decltype(detail::arc_type<G>::type::head);

/// The type of the weights of G, or `unweighted`.
template <class G>
using weight_t =
    std::conditional_t<weighted_graph<G>, decltype(detail::arc_type<G>::type::weight), unweighted>;

/// The type of a sum of weights: an exact integer unless the weights are floating.
template <class Weight>
using weight_sum_t = std::conditional_t<std::floating_point<Weight>, double, std::int64_t>;

/// The type of degrees, cuts and volumes.
template <class G>
using volume_t = weight_sum_t<weight_t<G>>;

/// The number of vertices. Every call asks for it, so none goes on with vertices that wrap round.
/// @throws std::length_error if vertex_t<G> cannot hold that number.
/// @cost O(1).
template <undirected_graph G>
[[nodiscard]] constexpr std::size_t num_vertices(const G& g) {
  const auto vertices = static_cast<std::size_t>(graph_traits<G>::num_vertices(g));
  if constexpr (sizeof(vertex_t<G>) < sizeof(std::size_t)) {
    constexpr std::size_t limit = std::numeric_limits<vertex_t<G>>::max();
    if (vertices > limit) {
      detail::fail<std::length_error>("the graph has ", std::size_t{vertices},
                                      " vertices, and the limit of its index type is ", limit);
    }
  }
  return vertices;
}

/// The graph's own list of the neighbours of u. Generic code reads it through for_each_neighbor().
/// @cost O(1).
template <undirected_graph G>
[[nodiscard]] constexpr decltype(auto) neighbors(const G& g, std::integral auto u) {
  return graph_traits<G>::neighbors(g, static_cast<vertex_t<G>>(u));
}

/// Calls visit(v, weight) for each neighbour v of u. The weight is a volume_t<G>, and is 1 in a
/// graph without weights.
/// @cost O(the neighbours of u).
template <undirected_graph G, class Visit>
[[gnu::always_inline]] constexpr void for_each_neighbor(const G& g, std::integral auto u,
                                                        Visit&& visit) {
  for (const auto& entry : cheeger::neighbors(g, u)) {
    const auto [v, weight] = detail::as_arc(entry);
    visit(v, static_cast<volume_t<G>>(weight));
  }
}

/// The number of neighbours of u, whatever the weights.
/// @cost O(1) if the list knows its size, and otherwise its length.
template <undirected_graph G>
[[nodiscard]] constexpr std::size_t num_neighbors(const G& g, std::integral auto u) {
  auto&& list = cheeger::neighbors(g, u);
  if constexpr (requires { std::size(list); }) {
    return static_cast<std::size_t>(std::size(list));
  } else {
    std::size_t count = 0;
    for ([[maybe_unused]] const auto& entry : list) ++count;
    return count;
  }
}

/// The sum of the weights at u, which without weights is its number of neighbours.
/// @throws std::overflow_error if integer weights sum past 64 bits.
/// @cost O(1) if the traits supply it, and otherwise that of reading the neighbours.
template <undirected_graph G>
[[nodiscard]] constexpr volume_t<G> degree(const G& g, std::integral auto u) {
  if constexpr (!weighted_graph<G>) {
    return static_cast<volume_t<G>>(cheeger::num_neighbors(g, u));
  } else if constexpr (requires { graph_traits<G>::degree(g, vertex_t<G>{}); }) {
    return static_cast<volume_t<G>>(graph_traits<G>::degree(g, static_cast<vertex_t<G>>(u)));
  } else {
    volume_t<G> sum = 0;
    for_each_neighbor(g, u, [&](auto /*v*/, auto weight) { detail::add_to_volume(sum, weight); });
    return sum;
  }
}

/// The sum of all degrees, which is twice the weight of all edges.
/// @throws std::overflow_error if integer weights sum past 64 bits.
/// @cost O(1) if the traits supply it, and otherwise that of every degree.
template <undirected_graph G>
[[nodiscard]] constexpr volume_t<G> total_volume(const G& g) {
  if constexpr (requires { graph_traits<G>::total_volume(g); }) {
    return static_cast<volume_t<G>>(graph_traits<G>::total_volume(g));
  } else {
    volume_t<G> sum = 0;
    for (std::size_t u = 0; u < cheeger::num_vertices(g); ++u) {
      detail::add_to_volume(sum, cheeger::degree(g, u));
    }
    return sum;
  }
}

/// The number of edges, each counted once.
/// @cost O(n) if the lists know their sizes.
template <undirected_graph G>
[[nodiscard]] constexpr std::size_t num_edges(const G& g) {
  std::size_t ends = 0;
  for (std::size_t u = 0; u < cheeger::num_vertices(g); ++u) ends += cheeger::num_neighbors(g, u);
  return ends / 2;
}

}  // namespace cheeger
