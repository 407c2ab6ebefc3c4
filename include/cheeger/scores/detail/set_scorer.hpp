// The formula of every score in scores/set_scores.hpp, by the score_work that it takes:
// member_sums::scores for counting, add_triangle_scores and add_inner_cut_scores. A formula that
// needs a new sum over the members also adds that to member_sums::add.
#pragma once
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/measures/detail/cut_sums.hpp>
#include <cheeger/measures/detail/triangle_counter.hpp>
#include <cheeger/scores/detail/inner_cut.hpp>
#include <cheeger/scores/set_scores.hpp>
#include <cheeger/support/detail/marker.hpp>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace cheeger::detail {

/// What scores need of the whole graph.
struct graph_totals {
  template <undirected_graph G>
  explicit graph_totals(const G& g)
      : vertices(static_cast<double>(cheeger::num_vertices(g))),
        volume(static_cast<double>(cheeger::total_volume(g))) {
    std::vector<volume_t<G>> degrees(cheeger::num_vertices(g));
    if (degrees.empty()) return;
    for (std::size_t u = 0; u < degrees.size(); ++u) degrees[u] = cheeger::degree(g, u);
    const auto upper = degrees.begin() + std::ssize(degrees) / 2;
    std::nth_element(degrees.begin(), upper, degrees.end());
    const auto lower = degrees.size() % 2 == 1 ? upper : std::max_element(degrees.begin(), upper);
    median_degree = static_cast<double>(*lower + *upper) / 2;
  }

  double vertices;
  double volume;
  double median_degree = 0;
};

/// Sums over the members of a set, from which most of its scores follow.
struct member_sums {
  double size = 0;
  double inner = 0;  ///< Twice the edges inside.
  double cut = 0;
  double odf = 0;
  double max_odf = 0;
  double mostly_out = 0;
  double over_median = 0;

  /// Takes the weights of one member's edges into the set and out of it.
  void add(double in, double out, const graph_totals& whole) {
    constexpr double above_rounding = 1 + 1e-12;  // So that 0.1 + 0.2 does not exceed 0.3.
    const double fraction = in + out > 0 ? out / (in + out) : 0;
    size += 1;
    inner += in;
    cut += out;
    odf += fraction;
    max_odf = std::max(max_odf, fraction);
    mostly_out += static_cast<int>(out > in * above_rounding);
    over_median += static_cast<int>(in > whole.median_degree * above_rounding);
  }

  [[nodiscard]] set_scores scores(double lesser_volume, const graph_totals& whole) const {
    const double volume = inner + cut;
    set_scores set;
    set.size = size;
    set.volume = volume;
    set.cut = cut;
    set.edges_inside = inner / 2;
    set.conductance = quotient(cut, lesser_volume);
    set.expansion = quotient(cut, size);
    set.cut_ratio = quotient(cut, size * (whole.vertices - size));
    if (lesser_volume > 0) {
      const double rest = std::max(whole.volume - volume, lesser_volume);
      set.normalized_cut = cut / volume + cut / (rest + 2 * cut);
    }
    if (size > 0) set.max_odf = max_odf;
    set.average_odf = quotient(odf, size);
    set.flake_odf = quotient(mostly_out, size);
    set.internal_density = quotient(inner, size * (size - 1));
    set.average_degree = quotient(inner, size);
    set.fomd = quotient(over_median, size);
    if (whole.volume > 0) {
      const double expected_inner = volume / whole.volume * volume;
      set.modularity = (inner - expected_inner) / whole.volume;
      set.modularity_ratio = quotient(inner, expected_inner);
    }
    set.separability = quotient(inner / 2, cut);
    return set;
  }
};

/// This and the next two take time that depends on the set alone.
template <undirected_graph G>
[[nodiscard]] set_scores counted_scores(const G& g, span_of<G> members, const graph_totals& whole,
                                        marker& inside) {
  mark_members(g, members, inside, "score_groups");
  member_sums sums;
  // Members lie anywhere in the graph, so their lists are asked for well ahead.
  constexpr std::size_t ahead = 16;
  for (const auto u : members.first(std::min(ahead, members.size()))) prefetch_neighbors(g, u);
  for (std::size_t i = 0; i < members.size(); ++i) {
    if (i + ahead < members.size()) prefetch_neighbors(g, members[i + ahead]);
    volume_t<G> in = 0;
    volume_t<G> out = 0;
    for_each_neighbor(g, members[i], [&](auto v, auto weight) {
      const auto kept = static_cast<volume_t<G>>(inside.contains(v)) * weight;
      in += kept;
      out += weight - kept;
    });
    sums.add(static_cast<double>(in), static_cast<double>(out), whole);
  }
  const double volume = sums.inner + sums.cut;
  // A graph that does not know its volume adds it up anew, which only a large set can afford.
  if (4 * volume < whole.volume) return sums.scores(volume, whole);
  const auto lesser = lesser_volume(g, static_cast<volume_t<G>>(volume), inside);
  return sums.scores(static_cast<double>(lesser), whole);
}

template <undirected_graph G>
void add_triangle_scores(const G& g, span_of<G> members, set_scores& set, coherence_scratch& work) {
  check_working_size(members.size());
  const auto inner = induce<node, unweighted>(g, members, work.position);
  triangle_counter counter(inner);
  counter.count({});
  double on_triangles = 0;
  double coefficients = 0;
  for (std::size_t u = 0; u < members.size(); ++u) {
    const auto triangles = static_cast<double>(counter.triangles_at(u));
    if (triangles == 0) continue;
    const auto neighbors = static_cast<double>(num_neighbors(inner, u));
    on_triangles += 1;
    coefficients += 2 * triangles / (neighbors * (neighbors - 1));
  }
  set.tpr = quotient(on_triangles, static_cast<double>(members.size()));
  set.clustering = quotient(coefficients, static_cast<double>(members.size()));
}

/// Requires the set's conductance.
template <undirected_graph G>
void add_inner_cut_scores(const G& g, span_of<G> members, set_scores& set,
                          coherence_scratch& work) {
  const inner_structure inner = inner_structure_of(g, members, work);
  set.pieces = static_cast<double>(inner.pieces);
  set.cohesiveness = inner.cohesiveness;
  set.coherence = inner.coherence(set.conductance.value_or(0));
}

}  // namespace cheeger::detail
