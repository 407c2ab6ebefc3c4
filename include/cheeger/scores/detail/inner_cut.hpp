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
#include <cstdint>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

namespace cheeger::detail {

/// Sets of up to this many vertices have every inner cut tried.
inline constexpr std::size_t exact_inner_cut_limit = 16;

struct coherence_scratch {
  marker inside;
  renumbering<node> position;
  std::tuple<nested_cuts<std::int64_t>, nested_cuts<double>> cuts;
};

/// The bisections to try. A dense set is best cut in the middle, which a bisection with room to
/// stray would leave. A large graph's best cut seldom straddles one, so more would find it again.
[[nodiscard]] inline std::span<const bisection_plan> inner_bisections(std::size_t nodes) {
  static constexpr std::array<bisection_plan, 4> plans{{
      {.share = 0.4, .tolerance = 0.3, .tries = 2, .seed = 1},
      {.share = 0.5, .tolerance = 0.03, .tries = 2, .seed = 2},
      {.share = 0.45, .tolerance = 0.15, .tries = 2, .seed = 3},
      {.share = 0.25, .tolerance = 0.4, .tries = 2, .seed = 4},
  }};
  if (nodes <= 2000) return plans;
  return std::span(plans).first(nodes <= 20'000 ? 2 : 1);
}

/// One side of the bridge of least conductance, or nothing if there is no bridge.
template <class Weight>
[[nodiscard]] std::vector<node> side_of_best_bridge(const working_graph<Weight>& graph) {
  const depth_first_forest forest(graph);
  cut_ratio<weight_sum_t<Weight>> least{1, 0};
  node top = 0;
  node length = 0;
  for_every_bridge(graph, forest, [&](node place, node size, auto score) {
    score.volume = std::min(score.volume, total_volume(graph) - score.volume);
    if (score < least) std::tie(least, top, length) = std::tuple(score, place, size);
  });
  std::vector<node> members(length);
  for (node i = 0; i < length; ++i) members[i] = forest.vertex(top + i);
  return members;
}

/// Requires a connected graph of two nodes or more.
template <class Weight>
[[nodiscard]] double least_conductance(const working_graph<Weight>& graph,
                                       coherence_scratch& work) {
  using volume = weight_sum_t<Weight>;
  cut_ratio<volume> best{1, 1};  // Of any single node.
  if (num_vertices(graph) <= exact_inner_cut_limit) {
    for_every_cut(graph, [&](node_mask /*set*/, const cut_sums<volume>& sums) {
      best = std::min(best, {sums.cut, std::min(sums.inside, sums.outside)});
    });
    return best.value();
  }
  const auto offer = [&](std::span<const node> members) {
    if (members.empty()) return;
    mark_members(graph, members, work.inside, "coherence");
    const auto score = measure_marked(graph, members, work.inside);
    best = std::min(best, {score.cut, lesser_volume(graph, score.volume, work.inside)});
  };
  // The best cut of a network is often a bridge, and a low ratio to beat leaves MQI little to do.
  offer(side_of_best_bridge(graph));
  auto& cuts = std::get<nested_cuts<volume>>(work.cuts);
  for (const bisection_plan& plan : inner_bisections(num_vertices(graph))) {
    const auto halves = bisect_part(graph, graph, plan);
    offer(halves[1]);
    for (const std::size_t side : {1U, 0U}) {
      cuts.assign(graph, halves[side]);
      offer(run_mqi(graph, halves[side], 1.0, best, cuts));
    }
  }
  return best.value();
}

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
  mark_members(g, members, work.inside, "cohesiveness");
  if (members.size() < 2) return {members.size(), std::nullopt};
  check_working_size(members.size());
  std::vector<vertex_t<G>> sorted(members.begin(), members.end());
  sort_distinct(sorted);
  const auto pieces = split_marked(g, sorted, work.inside);
  if (pieces.size() > 1) return {pieces.size(), 0.0};
  const auto inner = induce<node, working_weight_t<G>>(g, pieces[0], work.position);
  return {1, least_conductance(inner, work)};
}

}  // namespace cheeger::detail
