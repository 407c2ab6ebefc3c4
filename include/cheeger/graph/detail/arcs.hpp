// Reads the entries of any graph's neighbour lists in one way, and adds up their weights.
#pragma once
#include <cheeger/support/detail/require.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <limits>
#include <ranges>
#include <stdexcept>
#include <type_traits>
#include <utility>

namespace cheeger {

template <class G>
struct graph_traits;

template <class Vertex, class Weight>
struct arc;

namespace detail {

/// Any entry of a neighbour list, as an arc.
template <class Entry>
[[nodiscard]] constexpr auto as_arc(const Entry& entry) {
  if constexpr (std::integral<Entry>) {
    return arc<Entry, std::int32_t>{entry, 1};
  } else {
    const auto& [head, weight] = entry;
    return arc<std::remove_cvref_t<decltype(head)>, std::remove_cvref_t<decltype(weight)>>{head,
                                                                                           weight};
  }
}

template <class G>
using neighbor_entry = std::remove_cvref_t<decltype(*std::begin(
    std::declval<decltype(graph_traits<G>::neighbors(std::declval<const G&>(), 0))&>()))>;

template <class G>
using arc_of = decltype(as_arc(std::declval<neighbor_entry<G>>()));

/// A vertex as a position in an array.
[[nodiscard]] constexpr std::size_t at(std::integral auto vertex) {
  return static_cast<std::size_t>(vertex);
}

/// Throws std::overflow_error if a sum of integers would wrap round.
template <class Sum>
constexpr void add_to_volume(Sum& sum, auto weight) {
  if constexpr (std::floating_point<Sum>) {
    sum += static_cast<Sum>(weight);
  } else if (__builtin_add_overflow(sum, weight, &sum)) {
    fail<std::overflow_error>("the weights sum to more than ", std::numeric_limits<Sum>::max());
  }
}

/// Starts to fetch the neighbours of u, if the graph stores them in an array.
template <class G>
[[gnu::always_inline]] inline void prefetch_neighbors([[maybe_unused]] const G& g, auto u) {
  if constexpr (std::ranges::contiguous_range<decltype(graph_traits<G>::neighbors(g, u))>) {
    __builtin_prefetch(std::data(graph_traits<G>::neighbors(g, u)));
  }
}

}  // namespace detail
}  // namespace cheeger
