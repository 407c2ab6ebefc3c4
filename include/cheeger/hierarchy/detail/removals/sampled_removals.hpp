// One step of approximate Girvan-Newman: estimate betweenness from a fresh sample of sources, and
// remove the few highest edges at once.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/hierarchy/detail/betweenness/folded_fragment.hpp>
#include <cheeger/hierarchy/detail/betweenness/fragment.hpp>
#include <cheeger/hierarchy/detail/betweenness/path_scores.hpp>
#include <cheeger/hierarchy/detail/removals/removal_log.hpp>
#include <cheeger/support/detail/disjoint_sets.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// Whether a fragment has so many nodes, and so many cycles, that a sample saves time.
[[nodiscard]] inline bool is_worth_sampling(const fragment& part, std::size_t sample) {
  return sample > 0 && part.nodes / 2 > sample && part.edges.size() > part.nodes + sample;
}

/// The betweenness of the core's edges. An edge next to a source carries all of that source's paths
/// and looks far too high, so the sample is taken in two halves, and the lower estimate counts.
[[nodiscard]] inline std::vector<double> estimate_betweenness(shrinking_graph& core,
                                                              std::size_t sample,
                                                              random_stream random,
                                                              search_context& context) {
  std::vector<node> nodes(core.size());
  std::iota(nodes.begin(), nodes.end(), node{0});
  random.shuffle(nodes);
  const std::size_t half = std::min((sample + 1) / 2, nodes.size() / 2);
  const double stands_for = static_cast<double>(nodes.size()) / static_cast<double>(half);
  path_scores scores(core, context, 0);
  const auto count_from = [&](std::span<const node> chosen) {
    std::vector<path_source> sources;
    for (const node u : chosen) sources.push_back({u, core.masses[u] * stands_for / 2});
    scores.count_from(std::move(sources));
  };
  count_from(std::span(nodes).first(half));
  std::vector<double> lower(scores.scores().begin(), scores.scores().end());
  count_from(std::span(nodes).last(half));
  for (std::size_t e = 0; e < lower.size(); ++e) lower[e] = std::min(lower[e], scores.scores()[e]);
  return lower;
}

/// An edge that may be removed in this step.
struct candidate_edge {
  fragment_edge edge;
  double betweenness;
};

/// The edges along one bottleneck all score high, yet after one has gone the others carry little.
/// So a chosen edge is kept if the removals before it would leave it a bridge with few paths.
inline void keep_overrated_edges(node nodes, std::vector<candidate_edge>& chosen,
                                 std::vector<fragment_edge>& kept) {
  disjoint_sets joined(nodes);
  for (const fragment_edge& e : kept) joined.join(e.u, e.v);
  for (std::size_t i = chosen.size(); i-- > 1;) {
    const auto [edge, betweenness] = chosen[i];
    const double as_bridge = static_cast<double>(joined.size(edge.u)) * joined.size(edge.v);
    if (joined.root(edge.u) != joined.root(edge.v) && as_bridge < betweenness / 2) {
      kept.push_back(edge);
      chosen.erase(chosen.begin() + static_cast<std::ptrdiff_t>(i));
    }
    joined.join(edge.u, edge.v);
  }
}

/// Removes up to one edge in 500. Returns what is left to do.
[[nodiscard]] inline std::vector<pending_fragment> remove_by_sample(const pending_fragment& work,
                                                                    const removal_settings& options,
                                                                    search_context& context,
                                                                    removal_log& log) {
  folded_fragment folded(work.part, options.lengths);
  const auto random = random_stream(options.seed).fork(work.after).fork(work.part.edges.front().id);
  const auto estimates = estimate_betweenness(folded.core(), options.sample, random, context);
  std::vector<candidate_edge> all;
  all.reserve(work.part.edges.size());
  for (std::size_t e = 0; e < estimates.size(); ++e)
    all.push_back({folded.core_edges()[e], estimates[e]});
  for (const auto& pendant_edge : folded.pendant_edges())
    all.push_back({pendant_edge.edge, folded.betweenness(pendant_edge)});

  const auto rank = [&](const candidate_edge& c) {
    return std::pair(-priority_of(c.betweenness, c.edge.weight, options.lengths), c.edge.id);
  };
  std::vector<candidate_edge> chosen(1 + all.size() / 500);
  std::ranges::partial_sort_copy(all, chosen, {}, rank, rank);
  std::vector<fragment_edge> kept;
  kept.reserve(all.size());
  for (const candidate_edge& c : all) {
    if (rank(c) > rank(chosen.back())) kept.push_back(c.edge);
  }
  keep_overrated_edges(work.part.nodes, chosen, kept);

  node last = work.after;
  for (const candidate_edge& c : chosen) last = log.record(last, c.edge.id, c.betweenness);
  std::vector<pending_fragment> left;
  add_fragments(left, work.part.nodes, kept, last);
  return left;
}

}  // namespace cheeger::detail
