// Whether a set is one community or a bag of pieces: how hard it is to cut inside, compared with
// how easily it is cut off. Leskovec, Lang, Dasgupta and Mahoney, WWW 2008, raise the question.
#pragma once
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/measures/detail/cut_sums.hpp>
#include <cheeger/scores/detail/inner_cut.hpp>

#include <optional>

namespace cheeger {

/// Scratch space for cohesiveness() and coherence(). Reuse it between calls, one for each thread,
/// so that a call costs only what it touches.
struct coherence_workspace : detail::coherence_scratch {};

/// The least conductance of a cut of the subgraph on the members, with volumes counted inside it.
/// It is 0 for a set in several pieces, and absent for fewer than two members. It is exact up to 16
/// members. Beyond that it comes from the best cut found, so it is an estimate from above.
/// @throws std::invalid_argument if a vertex is repeated.
/// @throws std::out_of_range if a member is not a vertex.
/// @cost About O(vol(members)) time.
template <undirected_graph G>
[[nodiscard]] std::optional<double> cohesiveness(const G& g, const vertex_span<G>& members,
                                                 coherence_workspace& work) {
  return detail::inner_structure_of(g, members, work).cohesiveness;
}

/// The same, with a workspace of its own, which costs O(n) more.
template <undirected_graph G>
[[nodiscard]] std::optional<double> cohesiveness(const G& g, const vertex_span<G>& members) {
  coherence_workspace work;
  return cheeger::cohesiveness(g, members, work);
}

/// Cohesiveness over conductance, so for a large set an estimate from above. Above 1, the set is
/// easier to cut off than to cut up. It is 0 for a set in several pieces, and absent for fewer than
/// two members or for a whole component.
/// @throws std::invalid_argument if a vertex is repeated.
/// @throws std::out_of_range if a member is not a vertex.
/// @cost About O(vol(members)) time.
template <undirected_graph G>
[[nodiscard]] std::optional<double> coherence(const G& g, const vertex_span<G>& members,
                                              coherence_workspace& work) {
  detail::mark_members(g, members, work.inside, "coherence");
  auto outer = detail::measure_marked(g, members, work.inside);
  outer.volume = detail::lesser_volume(g, outer.volume, work.inside);
  return detail::inner_structure_of(g, members, work).coherence(outer.cut > 0 ? outer.value() : 0);
}

/// The same, with a workspace of its own, which costs O(n) more.
template <undirected_graph G>
[[nodiscard]] std::optional<double> coherence(const G& g, const vertex_span<G>& members) {
  coherence_workspace work;
  return cheeger::coherence(g, members, work);
}

}  // namespace cheeger
