// A graph borrowed from a caller's compressed sparse row arrays, without a copy.
#pragma once
#include <cheeger/graph/detail/csr_arrays.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/detail/require.hpp>

#include <concepts>
#include <cstddef>
#include <ranges>
#include <span>

namespace cheeger {

/// A graph that reads a caller's arrays in place. The neighbours of u are heads[offsets[u]], ...,
/// heads[offsets[u + 1] - 1], in any order, and each edge is listed at both ends. The arrays must
/// outlive the view and stay as they are.
template <std::integral Offset, std::integral Index, class Weight = unweighted>
class csr_view {
 public:
  /// Borrows the arrays, and adds up the weights so that queries need not.
  /// @throws std::invalid_argument if the lengths disagree or the offsets fall.
  /// @throws std::overflow_error if integer weights sum past 64 bits.
  /// @cost O(n) time, or O(n + m) time and a number for each vertex with weights.
  csr_view(std::span<const Offset> offsets, std::span<const Index> heads,
           std::span<const Weight> weights = {})
      : arrays_{offsets, heads, weights} {
    for (std::size_t u = 1; u < offsets.size(); ++u) {
      detail::require(offsets[u - 1] <= offsets[u], "CSR arrays: offset ", u, " falls from ",
                      offsets[u - 1], " to ", offsets[u]);
    }
    arrays_.add_up();
  }

 private:
  friend detail::csr_traits;

  detail::csr_arrays<std::span<const Offset>, std::span<const Index>, std::span<const Weight>>
      arrays_;
};

/// Deduces the types from the two or three arrays.
template <class... Arrays>
csr_view(const Arrays&...) -> csr_view<std::ranges::range_value_t<Arrays>...>;

/// @cond
template <class Offset, class Index, class Weight>
struct graph_traits<csr_view<Offset, Index, Weight>> : detail::csr_traits {};
/// @endcond

}  // namespace cheeger
