// Adding up cuts and volumes, and comparing them: exactly for integers, and allowing for rounding
// otherwise.
#pragma once
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/detail/marker.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>

namespace cheeger::detail {

__extension__ using int128 = __int128;

/// The cut and the volume of a set, kept apart so that their ratio compares exactly.
template <class Volume>
struct cut_ratio {
  Volume cut = 0;     ///< The weight of the edges with one end in the set.
  Volume volume = 0;  ///< The sum of the members' degrees.

  /// The conductance, if the set has at most half of the graph's volume.
  [[nodiscard]] constexpr double value() const {
    return static_cast<double>(cut) / static_cast<double>(volume);
  }

  /// Compares cut / volume, exactly for integers. {1, 0} is above every ratio with a volume.
  [[nodiscard]] constexpr bool operator<(const cut_ratio& other) const {
    if constexpr (std::integral<Volume>) {
      return int128{cut} * other.volume < int128{other.cut} * volume;
    } else {
      return volume > 0 && (other.volume <= 0 || value() < other.value());
    }
  }
};

/// How far two sums of the same weights may differ by rounding alone. A million additions of 0.1
/// are off by a relative 1e-11.
template <class Volume>
[[nodiscard]] constexpr Volume rounding_margin(Volume sum) {
  if constexpr (std::floating_point<Volume>) {
    return sum * static_cast<Volume>(1e-10);
  } else {
    return 0;
  }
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
