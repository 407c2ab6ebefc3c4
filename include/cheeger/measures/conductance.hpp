// Cut, volume and conductance, cut / min(vol S, vol rest), of a set of vertices.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/support/detail/marker.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/detail/wide_integer.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <vector>

namespace cheeger {

/// The weight that leaves a set, and the sum of its degrees.
template <class Volume>
struct cut_ratio {
  Volume cut = 0;
  Volume volume = 0;

  /// The conductance, if the set has at most half of the graph's volume.
  [[nodiscard]] constexpr double value() const {
    return static_cast<double>(cut) / static_cast<double>(volume);
  }

  /// Compares cut / volume, exactly for integers. {1, 0} is above every ratio with a volume.
  [[nodiscard]] constexpr bool operator<(const cut_ratio& other) const {
    if constexpr (std::integral<Volume>) {
      return detail::int128{cut} * other.volume < detail::int128{other.cut} * volume;
    } else {
      return volume > 0 && (other.volume <= 0 || value() < other.value());
    }
  }
};

/// A set of vertices with its measures: what each search for a community returns.
template <class Vertex, class Volume>
struct community {
  std::vector<Vertex> members;  ///< In rising order.
  Volume cut = 0;
  Volume volume = 0;  ///< Of the members, even where the rest has less.
  double conductance = 0;

  [[nodiscard]] std::size_t size() const { return members.size(); }
  bool operator==(const community&) const = default;
};

template <class G>
using community_for = community<vertex_t<G>, volume_t<G>>;

/// Reuse it between calls, one for each thread, so that a call costs only what it touches.
struct measure_workspace {
  detail::marker inside;
};

namespace detail {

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

}  // namespace detail

/// Whether a set has more volume than the rest of a graph of volume `total`. Floating volumes that
/// differ only by rounding tie, so the scale of the weights never picks the side.
template <class Volume>
[[nodiscard]] constexpr bool is_over_half(Volume volume, Volume total) {
  return volume > total - volume + detail::rounding_margin(total);
}

namespace detail {

/// Whether a side has less volume than the rest or, on a tie, no more vertices.
template <class Volume>
[[nodiscard]] constexpr bool is_lesser_side(Volume volume, Volume total, std::size_t size,
                                            std::size_t vertices) {
  return 2 * size <= vertices ? !is_over_half(volume, total) : is_over_half(total - volume, total);
}

/// Cut and volume of members that are marked in `inside`. It only adds, so no digits cancel.
template <undirected_graph G>
[[nodiscard]] cut_ratio<volume_t<G>> measure_marked(const G& g, vertex_span<G> members,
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

}  // namespace detail

/// Counts the cut, volume and conductance of distinct vertices. Time O(vol(members)), and a sort.
/// Throws std::invalid_argument if the set or the rest has no volume.
template <undirected_graph G>
[[nodiscard]] community_for<G> measure(const G& g, vertex_span<G> members,
                                       measure_workspace& work) {
  detail::mark_members(g, members, work.inside, "measure");
  community_for<G> set{.members = {members.begin(), members.end()}};
  detail::sort_distinct(set.members);
  const auto sum = detail::measure_marked(g, set.members, work.inside);
  const auto lesser = detail::lesser_volume(g, sum.volume, work.inside);
  detail::require(lesser > 0, "conductance is undefined: ",
                  sum.volume > 0 ? "no edge lies outside the set of " : "no edge meets the set of ",
                  members.size(), " vertices");
  set.cut = sum.cut;
  set.volume = sum.volume;
  set.conductance = cut_ratio<volume_t<G>>{sum.cut, lesser}.value();
  return set;
}

template <undirected_graph G>
[[nodiscard]] community_for<G> measure(const G& g, vertex_span<G> members) {
  measure_workspace work;
  return cheeger::measure(g, members, work);
}

namespace detail {

/// Measures the vertices that the workspace's latest set left out.
template <undirected_graph G>
[[nodiscard]] community_for<G> measure_rest(const G& g, measure_workspace& work) {
  std::vector<vertex_t<G>> rest;
  for (std::size_t u = 0; u < cheeger::num_vertices(g); ++u) {
    if (!work.inside.contains(u)) rest.push_back(static_cast<vertex_t<G>>(u));
  }
  return cheeger::measure(g, rest, work);
}

}  // namespace detail

/// Measures the set or the rest: the one with less volume or, on a tie, with fewer vertices.
template <undirected_graph G>
[[nodiscard]] community_for<G> lesser_side(const G& g, vertex_span<G> members) {
  measure_workspace work;
  auto set = cheeger::measure(g, members, work);
  const bool is_lesser = detail::is_lesser_side(set.volume, cheeger::total_volume(g), set.size(),
                                                cheeger::num_vertices(g));
  return is_lesser ? set : detail::measure_rest(g, work);
}

template <undirected_graph G>
[[nodiscard]] double conductance(const G& g, vertex_span<G> members) {
  return cheeger::measure(g, members).conductance;
}

/// The weight of the edges with one end among the members.
template <undirected_graph G>
[[nodiscard]] volume_t<G> cut(const G& g, vertex_span<G> members) {
  detail::marker inside;
  detail::mark_members(g, members, inside, "cut");
  return detail::measure_marked(g, members, inside).cut;
}

/// The sum of the members' degrees.
template <undirected_graph G>
[[nodiscard]] volume_t<G> volume(const G& g, vertex_span<G> members) {
  detail::marker inside;
  detail::mark_members(g, members, inside, "volume");
  return detail::measure_marked(g, members, inside).volume;
}

}  // namespace cheeger
