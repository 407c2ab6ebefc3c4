// The community around some vertices: the best sweep cut of their personalised PageRank.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/local/pagerank.hpp>
#include <cheeger/local/score_order.hpp>
#include <cheeger/local/sweep_cut.hpp>
#include <cheeger/measures/conductance.hpp>

#include <cstddef>
#include <limits>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace cheeger {

struct local_options {
  /// Of the lazy walk, from 1e-6 to 1. A smaller one looks further afield. By default 0.01.
  std::optional<double> teleport{};
  /// As in pagerank_options. By default the best of a falling series, whatever the weights' scale.
  std::optional<double> tolerance{};
};

/// Reuse it between calls, one for each thread, so that a call costs only what it touches.
struct local_workspace {
  detail::push_state push;
  measure_workspace measure;
};

namespace detail {

/// The seeds, then the rest of the support by falling rank per degree.
template <class Vertex>
[[nodiscard]] std::vector<Vertex> sweep_order(const push_state& push,
                                              std::span<const Vertex> seeds) {
  score_order<Vertex> sorter;
  for (const std::size_t u : push.support()) {
    if (!push.is_seed(u)) sorter.add(static_cast<Vertex>(u), push.rank_per_degree(u));
  }
  std::vector<Vertex> order(seeds.begin(), seeds.end());
  sorter.append_to(order);
  return order;
}

/// Whether a smaller tolerance would either leave the seeds' neighbourhood or change little.
[[nodiscard]] inline bool has_spread_enough(const push_state& push, std::size_t seeds) {
  return push.support().size() >= 2000 + 20 * seeds || push.residual() < 1e-3;
}

}  // namespace detail

/// The set of least conductance among the sweep's prefixes that hold all seeds and at most half of
/// the graph's volume; the seeds alone if there is none. Throws as personalized_pagerank does, and
/// std::invalid_argument if no edge lies outside the seeds.
template <undirected_graph G>
[[nodiscard]] community_for<G> local_community(const G& g, vertex_span<G> seeds,
                                               local_workspace& work,
                                               const local_options& options = {}) {
  constexpr std::string_view caller = "local_community";
  const double teleport = detail::plain_teleport(
      options.teleport.value_or(pagerank_options{}.teleport), walk::lazy, caller);
  if (options.tolerance) detail::check_tolerance(*options.tolerance, caller);
  const double seed_volume = work.push.start(g, seeds, caller);
  const auto total = cheeger::total_volume(g);

  std::vector<vertex_t<G>> best(seeds.begin(), seeds.end());
  double least = std::numeric_limits<double>::infinity();
  double tolerance = options.tolerance.value_or(0.25 / seed_volume);
  while (true) {
    work.push.refine(g, teleport, tolerance);
    const auto order = detail::sweep_order(work.push, seeds);
    const sweep_result found = detail::best_prefix(g, total, order, work.measure.inside,
                                                   {.min_size = seeds.size(), .lesser_side = true});
    if (found.conductance < least) {
      least = found.conductance;
      best.assign(order.data(), order.data() + found.size);
    }
    if (options.tolerance || detail::has_spread_enough(work.push, seeds.size())) break;
    tolerance /= 4;
  }
  return cheeger::measure(g, best, work.measure);
}

template <undirected_graph G>
[[nodiscard]] community_for<G> local_community(const G& g, vertex_span<G> seeds,
                                               const local_options& options = {}) {
  local_workspace work;
  return cheeger::local_community(g, seeds, work, options);
}

}  // namespace cheeger
