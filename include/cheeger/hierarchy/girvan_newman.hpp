// Girvan-Newman: remove the edge of highest betweenness, again and again, until none is left.
// Girvan and Newman, "Community structure in social and biological networks", PNAS 99(12), 2002.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/hierarchy/detail/betweenness/fragment.hpp>
#include <cheeger/hierarchy/detail/betweenness/path_scores.hpp>
#include <cheeger/hierarchy/detail/removals/exact_removals.hpp>
#include <cheeger/hierarchy/detail/removals/removal_log.hpp>
#include <cheeger/hierarchy/detail/removals/sampled_removals.hpp>
#include <cheeger/hierarchy/detail/removals/time_forecast.hpp>
#include <cheeger/hierarchy/girvan_newman_options.hpp>
#include <cheeger/support/detail/progress_meter.hpp>
#include <cheeger/support/detail/vectors.hpp>
#include <cheeger/support/executor.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <iterator>
#include <span>
#include <utility>
#include <vector>

namespace cheeger {

namespace detail {

[[nodiscard]] inline std::vector<pending_fragment> pending_components(
    std::size_t vertices, std::span<const fragment_edge> edges) {
  std::vector<pending_fragment> pending;
  for (fragment& part : fragments_of(static_cast<node>(vertices), edges))
    pending.push_back({std::move(part), no_node});
  return pending;
}

/// Takes all fragments apart. What happens to one depends on nothing but itself, so the threads may
/// share its searches or take a fragment each, whichever keeps them busy.
class dismantler {
 public:
  dismantler(const girvan_newman_options& options, vector_width width)
      : options_(&options),
        meter_(options.progress),
        together_(options.executor, width, meter_),
        alone_(options.executor.workers(), search_team({}, width, meter_)),
        share_of_(options) {}

  /// Returns false if it was stopped.
  bool run(std::vector<pending_fragment> pending, removal_log& log) {
    const std::size_t workers = alone_.size();
    share_of_.scale_to(pending);
    const auto share = [&](const pending_fragment& work) { return share_of_(work); };
    while (!pending.empty() && meter_.advance(0)) {
      std::ranges::sort(pending, std::greater{}, share);
      // Tables that are in use at once share the memory limit, and any one may have all of it.
      const bool one_dominates =
          share(pending[0]) * static_cast<double>(workers) > 1.2 * share_of_(pending);
      const bool needs_memory = !is_worth_sampling(pending[0].part, options_->sample) &&
                                table_bytes_of(pending[0].part) > options_->table_bytes / workers;
      const std::size_t count =
          (one_dominates && pending[0].part.edges.size() > 200) || needs_memory ? 1
                                                                                : pending.size();
      std::vector<std::vector<pending_fragment>> left(count);
      options_->executor.for_each(count, [&](std::size_t i, std::size_t worker) {
        left[i] =
            advance(std::exchange(pending[i], {}), count == 1 ? together_ : alone_[worker], log);
      });
      pending.erase(pending.begin(), pending.begin() + static_cast<std::ptrdiff_t>(count));
      for (auto& parts : left) std::ranges::move(parts, std::back_inserter(pending));
    }
    return !meter_.stopped();
  }

  /// How many searches from one source it has taken.
  [[nodiscard]] std::size_t searches() const {
    std::size_t sum = together_.searches;
    for (const search_team& team : alone_) sum += team.searches;
    return sum;
  }

 private:
  static std::size_t table_bytes_of(const fragment& part) {
    return distance_table::bytes_for(part.nodes);
  }

  std::vector<pending_fragment> advance(const pending_fragment& work, search_team& team,
                                        removal_log& log) {
    if (!is_worth_sampling(work.part, options_->sample))
      return exact_removals(work, *options_, team, log).run(share_of_);
    auto left = remove_by_sample(work, *options_, team, log);
    meter_.advance(share_of_(work) - share_of_(left));
    return left;
  }

  const girvan_newman_options* options_;
  progress_meter meter_;
  search_team together_;
  std::vector<search_team> alone_;
  time_forecast share_of_;
};

template <undirected_graph G>
[[nodiscard]] girvan_newman_result<vertex_t<G>> girvan_newman(const G& g,
                                                              girvan_newman_options options,
                                                              vector_width width) {
  options.lengths = options.lengths && weighted_graph<G>;
  const auto edges = numbered_edges(g);
  auto pending = pending_components(cheeger::num_vertices(g), edges);
  removal_log log(edges.size());
  girvan_newman_result<vertex_t<G>> result;
  result.approximate = std::ranges::any_of(
      pending, [&](const auto& work) { return is_worth_sampling(work.part, options.sample); });
  result.stopped = !dismantler(options, width).run(std::move(pending), log);
  if (result.stopped) return result;
  result.removals.reserve(edges.size());
  for (const node id : log.in_order(edges, options.lengths)) {
    result.removals.push_back(with_score<vertex_t<G>>(edges[id], log.betweenness(id)));
  }
  return result;
}

}  // namespace detail

/// The order of removals, which is the same on any threads and instruction set. Of edges within a
/// relative 1e-10 of the highest, the one with the least source, then the least target, goes first.
/// Time O(n m^2) at worst.
template <undirected_graph G>
[[nodiscard]] girvan_newman_result<vertex_t<G>> girvan_newman(
    const G& g, const girvan_newman_options& options = {}) {
  return detail::girvan_newman(g, options, detail::widest_vectors());
}

/// A forecast of the exact tree's time, in seconds on a present-day machine. It can be off by a
/// factor of ten either way: graphs with clear communities fall apart sooner. Time O(n + m).
template <undirected_graph G>
[[nodiscard]] double girvan_newman_seconds(const G& g, const girvan_newman_options& options = {}) {
  const detail::time_forecast seconds_for({.lengths = options.lengths && weighted_graph<G>});
  double seconds = 0;
  for (const auto& work :
       detail::pending_components(cheeger::num_vertices(g), detail::numbered_edges(g))) {
    detail::folded_fragment folded(work.part, false);
    seconds += seconds_for(folded.core().size(), folded.core_edges().size());
  }
  return seconds / static_cast<double>(options.executor.workers());
}

}  // namespace cheeger
