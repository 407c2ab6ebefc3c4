// The steps of Girvan-Newman. Each removes some edges of one fragment, by exact betweenness or by
// an estimate, and leaves new fragments. What happens to one fragment depends on no other, so the
// threads may share its searches or take a fragment each, whichever keeps them busy.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/hierarchy/detail/betweenness/distance_table.hpp>
#include <cheeger/hierarchy/detail/betweenness/folded_fragment.hpp>
#include <cheeger/hierarchy/detail/betweenness/fragment.hpp>
#include <cheeger/hierarchy/detail/betweenness/path_scores.hpp>
#include <cheeger/hierarchy/detail/removal_log.hpp>
#include <cheeger/support/detail/disjoint_sets.hpp>
#include <cheeger/support/detail/marker.hpp>
#include <cheeger/support/detail/progress_meter.hpp>
#include <cheeger/support/detail/vectors.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <iterator>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// Finds whether an edge is a bridge, by searching from both its ends in turn.
class bridge_test {
 public:
  /// The nodes on one side of a bridge, from its end on, in about the time that the smaller side
  /// takes. Empty if it is no bridge.
  std::span<const node> side_of(const shrinking_graph& graph, node edge) {
    const std::array ends{graph.edges()[edge].u, graph.edges()[edge].v};
    for (const std::size_t side : {0U, 1U}) {
      queues_[side].assign(1, ends[side]);
      seen_[side].reset(graph.size());
      seen_[side].insert(ends[side]);
    }
    for (std::size_t turn = 0;; ++turn) {
      const std::size_t side = turn % 2;
      if (turn / 2 == queues_[side].size()) return queues_[side];
      const node u = queues_[side][turn / 2];
      for (const node v : graph.neighbors(u)) {
        if (turn < 2 && v == ends[1 - side]) continue;
        if (seen_[1 - side].contains(v)) return {};
        if (seen_[side].insert(v)) queues_[side].push_back(v);
      }
    }
  }

 private:
  std::array<std::vector<node>, 2> queues_;
  std::array<marker, 2> seen_;
};

/// The exact step: removes edges one at a time, until a fifth of them have gone.
class exact_removals {
 public:
  exact_removals(const pending_fragment& work, bool lengths, std::size_t table_bytes,
                 search_context& context, removal_log& log)
      : nodes_(work.part.nodes),
        lengths_(lengths),
        folded_(work.part, lengths),
        scores_(folded_.core(), context, table_bytes),
        context_(&context),
        log_(&log),
        last_(work.after),
        edges_(work.part.edges.size()) {
    if (folded_.pendant_edges().size() > 16) folded_.queue_leaves(lengths_);
  }

  /// Removes at least one edge. Returns what is left to do.
  std::vector<pending_fragment> run(const time_forecast& share_of) && {
    // Starting again packs the arrays, and clears the rounding errors that updates leave.
    const std::size_t enough = edges_ < 32 ? 0 : edges_ - edges_ / 5;
    if (!scores_.scores().empty()) scores_.recount();
    double left = share_of(folded_.mass(), edges_);
    while (edges_ > enough && !context_->meter->stopped()) {
      const std::size_t before = pending_.size();
      remove_highest();
      const double now = share_of(folded_.mass(), edges_);
      const double handed_on = share_of(std::span(pending_).subspan(before));
      context_->meter->advance(std::exchange(left, now) - now - handed_on);
    }
    add_fragments(pending_, nodes_, folded_.edges_left(), last_);
    return std::move(pending_);
  }

 private:
  void remove_highest() {
    const auto core_edges = folded_.core_edges();
    const auto pendant_edges = folded_.pendant_edges();
    highest_.clear();
    for (node e = 0; e < core_edges.size(); ++e) {
      const double priority = priority_of(scores_.scores()[e], core_edges[e].weight, lengths_);
      if (highest_.is_near(priority) && folded_.is_left(e))
        highest_.offer(priority, core_edges[e].id, e);
    }
    for (std::size_t i = 0; i < pendant_edges.size(); ++i) {
      const double priority = priority_of(folded_.betweenness(pendant_edges[i]),
                                          pendant_edges[i].edge.weight, lengths_);
      if (highest_.is_near(priority))
        highest_.offer(priority, pendant_edges[i].edge.id, core_edges.size() + i);
    }
    --edges_;
    const std::size_t place = highest_.winner();
    if (place < core_edges.size()) return remove_from_core(static_cast<node>(place));
    const auto& pendant_edge = pendant_edges[place - core_edges.size()];
    last_ = log_->record(last_, pendant_edge.edge.id, folded_.betweenness(pendant_edge));
    detach(folded_.cut_pendant_edge(place - core_edges.size()));
  }

  void remove_from_core(node edge) {
    last_ = log_->record(last_, folded_.core_edges()[edge].id, scores_.scores()[edge]);
    const node_pair ends = folded_.core().edges()[edge];
    if (const auto side = bridges_.side_of(folded_.core(), edge); side.empty()) {
      scores_.remove(edge);
    } else {
      detach(folded_.cut_bridge(edge, side));
    }
    folded_.fold_from(ends.u);
    folded_.fold_from(ends.v);
  }

  void detach(const folded_fragment::detached_part& taken) {
    if (!folded_.core().neighbors(taken.hung.from).empty()) scores_.subtract_paths_from(taken.hung);
    edges_ -= taken.edges.size();
    add_fragments(pending_, nodes_, taken.edges, last_);
  }

  node nodes_;
  bool lengths_;
  folded_fragment folded_;
  path_scores scores_;
  search_context* context_;
  removal_log* log_;
  node last_;  ///< The edge that was removed last.
  std::size_t edges_;
  highest_edge highest_;
  bridge_test bridges_;
  std::vector<pending_fragment> pending_;
};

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

/// The sampled step: removes up to one edge in 500 at once. Returns what is left to do.
[[nodiscard]] std::vector<pending_fragment> remove_by_sample(const pending_fragment& work,
                                                             const auto& options,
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

/// Runs steps, by the options of girvan_newman, until no edge is left or the meter stops. Returns
/// the number of single-source searches.
std::size_t remove_all(std::vector<pending_fragment> pending, const auto& options,
                       vector_width width, progress_meter& meter, removal_log& log) {
  const std::size_t workers = options.executor.workers();
  search_context together(options.executor, width, meter);
  std::vector alone(workers, search_context({}, width, meter));
  time_forecast share_of(options.lengths, options.sample);
  share_of.scale_to(pending);
  const auto advance = [&](const pending_fragment& work, search_context& context) {
    if (!is_worth_sampling(work.part, options.sample))
      return exact_removals(work, options.lengths, options.table_bytes, context, log).run(share_of);
    auto left = remove_by_sample(work, options, context, log);
    meter.advance(share_of(work) - share_of(left));
    return left;
  };
  while (!pending.empty() && meter.advance(0)) {
    std::ranges::sort(pending, std::greater{}, share_of);
    const fragment& longest = pending[0].part;
    const bool dominates =
        longest.edges.size() > 200 &&
        share_of(pending[0]) * static_cast<double>(workers) > 1.2 * share_of(pending);
    // Tables that are in use at once share the memory limit, and any one may have all of it.
    const bool needs_memory =
        !is_worth_sampling(longest, options.sample) &&
        distance_table::bytes_for(longest.nodes) > options.table_bytes / workers;
    const std::size_t count = dominates || needs_memory ? 1 : pending.size();
    std::vector<std::vector<pending_fragment>> left(count);
    together.workers.for_each(count, [&](std::size_t i, std::size_t worker) {
      left[i] = advance(std::exchange(pending[i], {}), count == 1 ? together : alone[worker]);
    });
    pending.erase(pending.begin(), pending.begin() + static_cast<std::ptrdiff_t>(count));
    for (auto& parts : left) std::ranges::move(parts, std::back_inserter(pending));
  }
  for (const search_context& context : alone) together.searches += context.searches;
  return together.searches;
}

}  // namespace cheeger::detail
