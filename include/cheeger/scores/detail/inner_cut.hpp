// The least conductance of any cut of a connected graph: exact if it is small, and otherwise the
// best of its bridges and of MQI on both halves of a few bisections.
#pragma once
#include <cheeger/flow/detail/nested_cuts.hpp>
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/measures/detail/cut_sums.hpp>
#include <cheeger/partition/detail/bisection.hpp>
#include <cheeger/scores/detail/every_cut.hpp>
#include <cheeger/structure/detail/depth_first_forest.hpp>
#include <cheeger/support/detail/marker.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

namespace cheeger::detail {

/// Sets of up to this many vertices have every inner cut tried.
inline constexpr std::size_t exact_inner_cut_limit = 16;

template <class Weight>
class inner_cut_search {
 public:
  /// Requires a connected graph of two nodes or more.
  [[nodiscard]] double least_conductance(const working_graph<Weight>& graph) {
    const std::size_t n = num_vertices(graph);
    best_ = {1, 1};  // Of any single node.
    if (n <= exact_inner_cut_limit) {
      for_every_cut(graph, [&](node_mask /*set*/, const cut_sums<volume>& sums) {
        best_ = std::min(best_, ratio{sums.cut, std::min(sums.inside, sums.outside)});
      });
      return best_.value();
    }
    try_bridges(graph);
    for (const bisection_plan& plan : std::span(rounds).first(rounds_for(n))) {
      const auto halves = bisect_part(graph, graph, plan);
      offer(graph, halves[1]);
      try_mqi(graph, halves[1]);
      try_mqi(graph, halves[0]);
    }
    return best_.value();
  }

 private:
  using volume = weight_sum_t<Weight>;
  using ratio = cut_ratio<volume>;

  /// A dense set is best cut in the middle, which a bisection with room to stray would leave.
  static constexpr std::array<bisection_plan, 4> rounds{{
      {.share = 0.4, .tolerance = 0.3, .tries = 2, .seed = 1},
      {.share = 0.5, .tolerance = 0.03, .tries = 2, .seed = 2},
      {.share = 0.45, .tolerance = 0.15, .tries = 2, .seed = 3},
      {.share = 0.25, .tolerance = 0.4, .tries = 2, .seed = 4},
  }};

  /// A large graph's best cut seldom straddles a bisection, so more rounds would find it again.
  static std::size_t rounds_for(std::size_t nodes) {
    if (nodes <= 2000) return rounds.size();
    return nodes <= 20'000 ? 2 : 1;
  }

  void offer(const working_graph<Weight>& graph, std::span<const node> members) {
    mark_members(graph, members, inside_, "coherence");
    const ratio score = measure_marked(graph, members, inside_);
    best_ = std::min(best_, ratio{score.cut, lesser_volume(graph, score.volume, inside_)});
  }

  /// The best cut of a network is often a bridge, and a low ratio to beat leaves MQI little to do.
  void try_bridges(const working_graph<Weight>& graph) {
    const depth_first_forest forest(graph);
    ratio least{1, 0};
    node top = 0;
    node length = 0;
    for_every_bridge(graph, forest, [&](node place, node size, ratio score) {
      score.volume = std::min(score.volume, total_volume(graph) - score.volume);
      if (score < least) std::tie(least, top, length) = std::tuple(score, place, size);
    });
    std::vector<node> members(length);
    for (node i = 0; i < length; ++i) members[i] = forest.vertex(top + i);
    if (length > 0) offer(graph, members);
  }

  void try_mqi(const working_graph<Weight>& graph, std::span<const node> half) {
    cuts_.assign(graph, half);
    const std::vector<node> subset = run_mqi(graph, half, 1.0, best_, cuts_);
    if (!subset.empty()) offer(graph, subset);
  }

  ratio best_;
  marker inside_;
  nested_cuts<volume> cuts_;
};

struct coherence_scratch {
  marker inside;
  renumbering<node> position;
  std::tuple<inner_cut_search<unweighted>, inner_cut_search<double>> searches;
};

/// The quotient, or none if it is not a finite number.
[[nodiscard]] inline std::optional<double> quotient(double dividend, double divisor) {
  if (divisor == 0 || !std::isfinite(dividend / divisor)) return std::nullopt;
  return dividend / divisor;
}

struct inner_structure {
  std::size_t pieces = 0;
  std::optional<double> cohesiveness;

  /// Pass 0 for a conductance that is undefined.
  [[nodiscard]] std::optional<double> coherence(double conductance) const {
    if (pieces > 1) return 0.0;
    return cohesiveness ? quotient(*cohesiveness, conductance) : std::nullopt;
  }
};

template <undirected_graph G>
[[nodiscard]] inner_structure inner_structure_of(const G& g, span_of<G> members,
                                                 coherence_scratch& work) {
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

}  // namespace cheeger::detail
