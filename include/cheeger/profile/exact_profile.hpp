// The true profile of a small graph, by trying every cut.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/profile/detail/curves/cut_enumeration.hpp>
#include <cheeger/profile/detail/profiled_part.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cstddef>
#include <stdexcept>

namespace cheeger {

/// The most vertices that exact_profile takes in the largest component.
inline constexpr std::size_t exact_profile_limit = 30;

/// The true curves `best` and `connected` of the largest component.
/// @throws std::length_error if it has more than exact_profile_limit vertices.
/// @throws std::invalid_argument if there is no edge.
/// @cost O(2^n).
template <undirected_graph G>
[[nodiscard]] profile_result_for<G> exact_profile(const G& g) {
  const auto part = detail::part_to_profile(g, false);
  const std::size_t n = part.vertex_of.size();
  detail::require<std::length_error>(n <= exact_profile_limit,
                                     "exact_profile: the largest component has ", n,
                                     " vertices, and the limit is ", exact_profile_limit);
  const auto records = detail::enumerate_cuts(part.graph);
  return {.curves = {{curve::best, 0, part.template to_profile<volume_t<G>>(records.best, {})},
                     {curve::connected, 0,
                      part.template to_profile<volume_t<G>>(records.connected, {})}},
          .bound = {},
          .vertices = n,
          .edges = cheeger::num_edges(part.graph),
          .weighted = weighted_graph<G>};
}

}  // namespace cheeger
