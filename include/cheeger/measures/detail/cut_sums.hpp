// The sums behind conductance, for a set that is already checked and held in a marker.
#pragma once
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/measures/cut_ratio.hpp>
#include <cheeger/support/detail/marker.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>

namespace cheeger::detail {

/// Whether a side has less volume than the rest or, on a tie, no more vertices.
template <class Volume>
[[nodiscard]] constexpr bool is_lesser_side(Volume volume, Volume total, std::size_t size,
                                            std::size_t vertices) {
  return 2 * size <= vertices ? !is_over_half(volume, total) : is_over_half(total - volume, total);
}

/// Cut and volume of members that are marked in `inside`. It only adds, so no digits cancel.
template <undirected_graph G>
[[nodiscard]] cut_ratio<volume_t<G>> measure_marked(const G& g, span_of<G> members,
                                                    const marker& inside) {
  cut_ratio<volume_t<G>> sum;
  for (const auto u : members) {
    sum.volume += cheeger::degree(g, u);
    for_each_neighbor(g, u, [&](auto v, auto weight) {
      sum.cut += inside.contains(v) ? volume_t<G>{0} : weight;
    });
  }
  return sum;
}

/// The lesser of `volume`, that of the marked vertices, and the volume of the rest.
template <undirected_graph G>
[[nodiscard]] volume_t<G> lesser_volume(const G& g, volume_t<G> volume, const marker& inside) {
  volume_t<G> rest = cheeger::total_volume(g) - volume;
  if (std::floating_point<volume_t<G>> && rest < volume) {
    rest = 0;  // The difference of two long sums can be all rounding error.
    for (std::size_t u = 0; u < cheeger::num_vertices(g); ++u) {
      if (!inside.contains(u)) rest += cheeger::degree(g, u);
    }
  }
  return std::min(volume, rest);
}

}  // namespace cheeger::detail
