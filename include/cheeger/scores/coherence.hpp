// Whether a set is one community or a bag of pieces: how hard it is to cut inside, compared with
// how easily it is cut off. Leskovec, Lang, Dasgupta and Mahoney, WWW 2008, raise the question.
#pragma once
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/scores/detail/inner_cut.hpp>
#include <cheeger/support/detail/marker.hpp>

#include <cmath>
#include <cstddef>
#include <optional>
#include <tuple>
#include <vector>

namespace cheeger {

/// Reuse it between calls, one for each thread, so that a call costs only what it touches.
struct coherence_workspace {
  detail::marker inside;
  detail::renumbering<detail::node> position;
  std::tuple<detail::inner_cut_search<unweighted>, detail::inner_cut_search<double>> searches;
};

namespace detail {

/// None where that is no number.
[[nodiscard]] inline std::optional<double> quotient(double dividend, double divisor) {
  if (divisor == 0 || !std::isfinite(dividend / divisor)) return std::nullopt;
  return dividend / divisor;
}

struct inner_structure {
  std::size_t pieces = 0;
  std::optional<double> cohesiveness;

  /// Takes 0 for a conductance that is undefined.
  [[nodiscard]] std::optional<double> coherence(double conductance) const {
    if (pieces > 1) return 0.0;
    return cohesiveness ? quotient(*cohesiveness, conductance) : std::nullopt;
  }
};

template <undirected_graph G>
[[nodiscard]] inner_structure look_inside(const G& g, vertex_span<G> members,
                                          coherence_workspace& work) {
  using weight = working_weight_t<G>;
  mark_members(g, members, work.inside, "cohesiveness");
  if (members.size() < 2) return {members.size(), std::nullopt};
  check_working_size(members.size());
  std::vector<vertex_t<G>> sorted(members.begin(), members.end());
  sort_distinct(sorted);
  const auto pieces = split_marked(g, sorted, work.inside);
  if (pieces.size() > 1) return {pieces.size(), 0.0};
  auto& search = std::get<inner_cut_search<weight>>(work.searches);
  return {1, search.least_conductance(induce<node, weight>(g, pieces[0], work.position))};
}

}  // namespace detail

/// The least conductance of a cut of the subgraph on the members, with volumes counted inside it.
/// It is 0 for a set in several pieces, and none for fewer than two members. Exact up to
/// exact_inner_cut_limit members; beyond, it is that of the best cut found, so an estimate from
/// above. The order of the members does not matter. Time about O(vol(members)).
template <undirected_graph G>
[[nodiscard]] std::optional<double> cohesiveness(const G& g, vertex_span<G> members,
                                                 coherence_workspace& work) {
  return detail::look_inside(g, members, work).cohesiveness;
}

template <undirected_graph G>
[[nodiscard]] std::optional<double> cohesiveness(const G& g, vertex_span<G> members) {
  coherence_workspace work;
  return cheeger::cohesiveness(g, members, work);
}

/// Cohesiveness over conductance, so for large sets an estimate from above. Over 1, the set is
/// easier to cut off than to cut up. It is 0 for a set in several pieces, and none for fewer than
/// two members or for a whole component. Throws std::invalid_argument on a repeated vertex, and
/// std::out_of_range on one that is not in the graph.
template <undirected_graph G>
[[nodiscard]] std::optional<double> coherence(const G& g, vertex_span<G> members,
                                              coherence_workspace& work) {
  detail::mark_members(g, members, work.inside, "coherence");
  auto outer = detail::measure_marked(g, members, work.inside);
  outer.volume = detail::lesser_volume(g, outer.volume, work.inside);
  return detail::look_inside(g, members, work).coherence(outer.cut > 0 ? outer.value() : 0);
}

template <undirected_graph G>
[[nodiscard]] std::optional<double> coherence(const G& g, vertex_span<G> members) {
  coherence_workspace work;
  return cheeger::coherence(g, members, work);
}

}  // namespace cheeger
