// Girvan-Newman within one fragment, exactly, for as long as its arrays stay well filled.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/hierarchy/detail/betweenness/folded_fragment.hpp>
#include <cheeger/hierarchy/detail/betweenness/fragment.hpp>
#include <cheeger/hierarchy/detail/betweenness/path_scores.hpp>
#include <cheeger/hierarchy/detail/removals/removal_log.hpp>
#include <cheeger/hierarchy/detail/removals/time_forecast.hpp>
#include <cheeger/hierarchy/girvan_newman_options.hpp>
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
  exact_removals(const pending_fragment& work, const girvan_newman_options& options,
                 search_team& team, removal_log& log)
      : nodes_(work.part.nodes),
        lengths_(options.lengths),
        folded_(work.part, options.lengths),
        scores_(folded_.core(), team, options.table_bytes),
        team_(&team),
        log_(&log),
        last_(work.after),
        edges_(work.part.edges.size()) {
    if (folded_.twigs().size() > 16) folded_.queue_leaves(lengths_);
  }

  /// Removes at least one edge. Returns what is left to do.
  std::vector<pending_fragment> run(const time_forecast& share_of) && {
    // Starting again packs the arrays, and clears the rounding errors that updates leave.
    const std::size_t enough = edges_ < 32 ? 0 : edges_ - edges_ / 5;
    if (!scores_.scores().empty()) scores_.recount();
    double left = share_of(folded_.mass(), edges_);
    while (edges_ > enough && !team_->meter->stopped()) {
      const std::size_t before = pending_.size();
      remove_highest();
      const double now = share_of(folded_.mass(), edges_);
      const double handed_on = share_of(std::span(pending_).subspan(before));
      team_->meter->advance(std::exchange(left, now) - now - handed_on);
    }
    set_aside(folded_.edges_left());
    return std::move(pending_);
  }

 private:
  void remove_highest() {
    const auto core_edges = folded_.core_edges();
    const auto twigs = folded_.twigs();
    highest_.clear();
    for (node e = 0; e < core_edges.size(); ++e) {
      const double urgency = urgency_of(scores_.scores()[e], core_edges[e].weight, lengths_);
      if (highest_.is_near(urgency) && folded_.is_left(e))
        highest_.offer(urgency, core_edges[e].id, e);
    }
    for (std::size_t i = 0; i < twigs.size(); ++i) {
      const double urgency =
          urgency_of(folded_.betweenness(twigs[i]), twigs[i].edge.weight, lengths_);
      if (highest_.is_near(urgency))
        highest_.offer(urgency, twigs[i].edge.id, core_edges.size() + i);
    }
    --edges_;
    const std::size_t place = highest_.winner();
    if (place < core_edges.size()) return remove_from_core(static_cast<node>(place));
    const auto& twig = twigs[place - core_edges.size()];
    last_ = log_->record(last_, twig.edge.id, folded_.betweenness(twig));
    let_go(folded_.cut_twig(place - core_edges.size()));
  }

  void remove_from_core(node edge) {
    last_ = log_->record(last_, folded_.core_edges()[edge].id, scores_.scores()[edge]);
    const node_pair ends = folded_.core().edges()[edge];
    if (const auto side = bridges_.side_of(folded_.core(), edge); side.empty()) {
      scores_.remove(edge);
    } else {
      let_go(folded_.cut_bridge(edge, side));
    }
    folded_.fold_from(ends.u);
    folded_.fold_from(ends.v);
  }

  void let_go(const folded_fragment::cutting& taken) {
    if (!folded_.core().neighbors(taken.hung.from).empty()) scores_.forget(taken.hung);
    edges_ -= taken.edges.size();
    set_aside(taken.edges);
  }

  void set_aside(std::span<const fragment_edge> edges) {
    if (edges.empty()) return;
    for (fragment& part : fragments_of(nodes_, edges)) pending_.push_back({std::move(part), last_});
  }

  node nodes_;
  bool lengths_;
  folded_fragment folded_;
  path_scores scores_;
  search_team* team_;
  removal_log* log_;
  node last_;  ///< The latest edge to go.
  std::size_t edges_;
  highest_edge highest_;
  bridge_test bridges_;
  std::vector<pending_fragment> pending_;
};

}  // namespace cheeger::detail
