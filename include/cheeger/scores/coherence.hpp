// Whether a set is one community or a bag of pieces: how hard it is to cut inside, compared with
// how easily it is cut off. Leskovec, Lang, Dasgupta and Mahoney, WWW 2008, raise the question.
#pragma once
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/graph/working_graph.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/scores/inner_cut.hpp>
#include <cheeger/support/marker.hpp>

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

/// The least conductance of a cut of the subgraph on the members, with volumes counted inside it.
/// It is 0 for a set in several pieces, and none for fewer than two members. Exact up to
/// exact_inner_cut_limit members; beyond, it is that of the best cut found, so an estimate from
/// above. The order of the members does not matter. Time about O(vol(members)).
template <undirected_graph G>
[[nodiscard]] std::optional<double> cohesiveness(const G& g, vertex_span<G> members,
                                                 coherence_workspace& work) {
  using weight = detail::working_weight_t<G>;
  detail::mark_members(g, members, work.inside, "cohesiveness");
  if (members.size() < 2) return std::nullopt;
  detail::check_working_size(members.size());
  std::vector<vertex_t<G>> sorted(members.begin(), members.end());
  detail::sort_distinct(sorted);
  const auto pieces = detail::split_marked(g, sorted, work.inside);
  if (pieces.size() > 1) return 0.0;
  return std::get<detail::inner_cut_search<weight>>(work.searches)
      .least_conductance(detail::induce<detail::node, weight>(g, pieces[0], work.position));
}

template <undirected_graph G>
[[nodiscard]] std::optional<double> cohesiveness(const G& g, vertex_span<G> members) {
  coherence_workspace work;
  return cheeger::cohesiveness(g, members, work);
}

namespace detail {

/// Requires the cut over the lesser volume.
template <class Volume>
[[nodiscard]] std::optional<double> coherence_of(std::optional<double> inner,
                                                 cut_ratio<Volume> outer) {
  if (!inner || *inner == 0) return inner;
  if (outer.cut == 0) return std::nullopt;
  return *inner / outer.value();
}

}  // namespace detail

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
  return detail::coherence_of(cheeger::cohesiveness(g, members, work), outer);
}

template <undirected_graph G>
[[nodiscard]] std::optional<double> coherence(const G& g, vertex_span<G> members) {
  coherence_workspace work;
  return cheeger::coherence(g, members, work);
}

}  // namespace cheeger
