// Exact Girvan-Newman within one fragment, until a fifth of its edges have gone. What is left then
// starts again as new fragments.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/hierarchy/detail/betweenness/folded_fragment.hpp>
#include <cheeger/hierarchy/detail/betweenness/fragment.hpp>
#include <cheeger/hierarchy/detail/betweenness/path_scores.hpp>
#include <cheeger/hierarchy/detail/removals/removal_log.hpp>
#include <cheeger/support/detail/marker.hpp>

#include <array>
#include <cstddef>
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

class exact_removals {
 public:
  exact_removals(const pending_fragment& work, const removal_settings& options,
                 search_context& context, removal_log& log)
      : nodes_(work.part.nodes),
        lengths_(options.lengths),
        folded_(work.part, options.lengths),
        scores_(folded_.core(), context, options.table_bytes),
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

}  // namespace cheeger::detail
