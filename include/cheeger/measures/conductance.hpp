// Cut, volume and conductance, cut / min(vol S, vol rest), of a set of vertices.
#pragma once
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/measures/detail/cut_sums.hpp>
#include <cheeger/support/detail/marker.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cstddef>
#include <vector>

namespace cheeger {

/// A set of vertices with its measures. Every search for a community returns one.
template <class Vertex, class Volume>
struct community {
  std::vector<Vertex> members;  ///< The vertices, in rising order.
  Volume cut = 0;               ///< The weight of the edges with one end among the members.
  Volume volume = 0;            ///< The sum of the members' degrees, even where the rest has less.
  double conductance = 0;       ///< The cut over the lesser of the volumes of the two sides.

  /// The number of members.
  [[nodiscard]] std::size_t size() const { return members.size(); }
  /// Compares the members and the measures.
  bool operator==(const community&) const = default;
};

/// The community that calls on a G return.
template <class G>
using community_for = community<vertex_t<G>, volume_t<G>>;

/// Scratch space for measure(). Reuse it between calls, one for each thread, so that a call costs
/// only what it touches.
struct measure_workspace {
  /// @cond
  detail::marker inside;
  /// @endcond
};

/// Counts the cut, volume and conductance of a set.
/// @throws std::out_of_range if a member is not a vertex.
/// @throws std::invalid_argument if a member is listed twice, or if the set or the rest has no
/// volume.
/// @cost O(vol(members)) time and a sort of the members, if the graph knows its total volume.
template <undirected_graph G>
[[nodiscard]] community_for<G> measure(const G& g, const vertex_span<G>& members,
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
  set.conductance = detail::cut_ratio<volume_t<G>>{sum.cut, lesser}.value();
  return set;
}

/// The same with a new workspace, which costs O(n) more.
template <undirected_graph G>
[[nodiscard]] community_for<G> measure(const G& g, const vertex_span<G>& members) {
  measure_workspace work;
  return cheeger::measure(g, members, work);
}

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

/// Measures the set or the rest, whichever has less volume or, on a tie, fewer vertices. It throws
/// as measure() does.
/// @cost O(n + m) time at most.
template <undirected_graph G>
[[nodiscard]] community_for<G> lesser_side(const G& g, const vertex_span<G>& members) {
  measure_workspace work;
  auto set = cheeger::measure(g, members, work);
  const bool is_lesser = detail::is_lesser_side(set.volume, cheeger::total_volume(g), set.size(),
                                                cheeger::num_vertices(g));
  return is_lesser ? set : detail::measure_rest(g, work);
}

/// The conductance of a set, cut / min(vol S, vol rest). It throws as measure() does.
/// @cost O(n + vol(members)) time.
template <undirected_graph G>
[[nodiscard]] double conductance(const G& g, const vertex_span<G>& members) {
  return cheeger::measure(g, members).conductance;
}

/// The weight of the edges with one end among the members.
/// @throws std::out_of_range if a member is not a vertex.
/// @throws std::invalid_argument if a member is listed twice.
/// @cost O(n + vol(members)) time.
template <undirected_graph G>
[[nodiscard]] volume_t<G> cut(const G& g, const vertex_span<G>& members) {
  detail::marker inside;
  detail::mark_members(g, members, inside, "cut");
  return detail::measure_marked(g, members, inside).cut;
}

/// The sum of the members' degrees. It throws as cut() does.
/// @cost O(n + vol(members)) time.
template <undirected_graph G>
[[nodiscard]] volume_t<G> volume(const G& g, const vertex_span<G>& members) {
  detail::marker inside;
  detail::mark_members(g, members, inside, "volume");
  return detail::measure_marked(g, members, inside).volume;
}

}  // namespace cheeger
