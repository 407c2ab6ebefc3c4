// The betweenness of each edge of a connected shrinking_graph, kept up to date as it shrinks.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/hierarchy/detail/betweenness/distance_table.hpp>
#include <cheeger/hierarchy/detail/betweenness/lane_search.hpp>
#include <cheeger/hierarchy/detail/betweenness/shrinking_graph.hpp>
#include <cheeger/hierarchy/detail/betweenness/single_search.hpp>
#include <cheeger/support/detail/progress_meter.hpp>
#include <cheeger/support/detail/vectors.hpp>
#include <cheeger/support/executor.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// The threads that one path_scores runs on, and their scratch space.
struct search_context {
  struct new_distance {
    node from;
    node to;
    node hops;
  };

  /// What one batch of sources found. It is held until the batches before it have been added.
  struct batch_result {
    std::vector<double> scores;
    std::vector<new_distance> distances;
    bool fits = true;
  };

  search_context(executor on, vector_width vectors, progress_meter& progress)
      : workers(std::move(on)),
        width(vectors),
        meter(&progress),
        lanes(workers.workers()),
        singles(workers.workers()) {}

  executor workers;
  vector_width width;
  progress_meter* meter;
  std::vector<lane_search> lanes;
  std::vector<single_search> singles;
  std::vector<batch_result> batches;
  std::size_t searches = 0;  ///< So far, counting each source.
};

class path_scores {
 public:
  /// Keeps a table of distances if that fits in so many bytes. Call recount() first.
  path_scores(shrinking_graph& graph, search_context& context, std::size_t table_bytes)
      : graph_(&graph),
        context_(&context),
        use_lanes_(!graph.has_lengths()),
        scores_(graph.edges().size()) {
    if (use_lanes_ && graph.size() > 0 && graph.size() <= distance_table::most_nodes &&
        distance_table::bytes_for(graph.size()) <= table_bytes) {
      table_ = std::make_unique<distance_table>(graph.size());
    }
  }

  [[nodiscard]] std::span<const double> scores() const { return scores_; }

  /// Counts every pair afresh. `share` is this call's part of the progress meter's whole.
  void recount(double share = 0) {
    std::vector<node> all;
    for (node u = 0; u < graph_->size(); ++u) {
      if (graph_->masses[u] > 0) all.push_back(u);
    }
    choose_sources(all);
    count_afresh(share);
  }

  /// Replaces the scores by those of the paths from these sources alone, to every node.
  void count_from(std::vector<path_source> sources) {
    sources_ = std::move(sources);
    targets_ = graph_->masses;
    count_afresh(0);
  }

  /// Removes an edge that is no bridge, and redoes the pairs that it served.
  void remove(node edge) {
    const node_pair ends = graph_->edges()[edge];
    const std::vector<node> sources =
        table_ ? table_->cover(*graph_, ends, context_->width) : nearer_side(edge);
    const auto present =
        std::ranges::count_if(graph_->masses, [](double mass) { return mass > 0; });
    // Each source is searched twice, with the edge and without.
    const bool worth_it = 2 * std::ssize(sources) < present;
    choose_sources(sources);
    if (worth_it && !use_lanes_) add_paths(-1, std::nullopt, 0);
    graph_->remove(edge);
    if (!worth_it || !add_paths(1, ends, 0)) recount();
  }

  /// Takes out the paths from a mass that hung on a node, and has left the graph.
  void subtract_paths_from(path_source gone) {
    sources_ = {gone};
    targets_ = graph_->masses;
    if (!add_paths(-1, std::nullopt, 0)) recount();
  }

 private:
  /// A pair of two sources is met from both ends, so it counts half each time.
  void choose_sources(std::span<const node> nodes) {
    sources_.clear();
    targets_ = graph_->masses;
    for (const node u : nodes) {
      sources_.push_back({u, graph_->masses[u]});
      targets_[u] /= 2;
    }
  }

  void count_afresh(double share) {
    do {
      std::ranges::fill(scores_, 0);
    } while (!add_paths(1, std::nullopt, share));
  }

  /// Without a table: the nodes that reach one end of the edge over it, at the end that has fewer.
  [[nodiscard]] std::vector<node> nearer_side(node edge) const {
    const std::vector<double> to_u = context_->singles[0].search(*graph_, graph_->edges()[edge].u);
    const std::vector<double>& to_v = context_->singles[0].search(*graph_, graph_->edges()[edge].v);
    const auto crosses = [&](double near, double far) {
      return near + graph_->length(edge) <= far * (1 + 2 * length_tolerance);
    };
    std::vector<node> near_u;
    std::vector<node> near_v;
    for (node s = 0; s < graph_->size(); ++s) {
      if (graph_->masses[s] > 0 && crosses(to_u[s], to_v[s])) near_u.push_back(s);
      if (graph_->masses[s] > 0 && crosses(to_v[s], to_u[s])) near_v.push_back(s);
    }
    return near_u.size() <= near_v.size() ? near_u : near_v;
  }

  /// Adds the paths from sources_ times `sign`; in lanes, given a removed edge, the change in them.
  /// Batches are added in order, so the sums are the same on any number of threads. Returns false
  /// if counts outgrew the lanes: the scores are then void, and lanes are not used again.
  bool add_paths(double sign, std::optional<node_pair> removed, double share) {
    const std::size_t per_batch = sources_per_batch(removed.has_value());
    const std::size_t batches = (sources_.size() + per_batch - 1) / per_batch;
    const std::size_t threads = context_->workers.workers();
    const std::size_t wave = threads == 1 ? 1 : 16 * threads;
    context_->batches.resize(wave);
    context_->searches += sources_.size();
    for (std::size_t first = 0; first < batches; first += wave) {
      const std::size_t count = std::min(wave, batches - first);
      context_->workers.for_each(count, [&](std::size_t item, std::size_t worker) {
        if (!context_->meter->advance(share / static_cast<double>(batches))) return;
        const auto rest = std::span(sources_).subspan((first + item) * per_batch);
        search_batch(rest.first(std::min(per_batch, rest.size())), removed, worker,
                     context_->batches[item]);
      });
      if (context_->meter->stopped()) break;
      for (const auto& found : std::span(context_->batches).first(count)) {
        if (!add_batch(found, sign)) return false;
      }
    }
    return true;
  }

  [[nodiscard]] std::size_t sources_per_batch(bool searched_twice) const {
    if (!use_lanes_) return 4;
    return searched_twice ? lane_search::lanes / 2 : lane_search::lanes;
  }

  bool add_batch(const search_context::batch_result& found, double sign) {
    if (!found.fits) {
      use_lanes_ = false;
      table_.reset();
      return false;
    }
    for (std::size_t e = 0; e < scores_.size(); ++e) scores_[e] += sign * found.scores[e];
    for (const auto [from, to, hops] : found.distances) {
      table_->set(from, to, hops);
      table_->set(to, from, hops);
    }
    return true;
  }

  void search_batch(std::span<const path_source> sources, std::optional<node_pair> removed,
                    std::size_t worker, search_context::batch_result& found) {
    found.scores.assign(scores_.size(), 0);
    found.distances.clear();
    found.fits = true;
    if (!use_lanes_) {
      for (const path_source source : sources)
        context_->singles[worker].add_paths(*graph_, source, targets_, found.scores);
      return;
    }
    lane_search& lanes = context_->lanes[worker];
    found.fits = lanes.search({graph_, sources, targets_, removed, found.scores}, context_->width);
    if (!table_) return;
    const lane_search::lane_mask used = (1U << sources.size()) - 1;
    for (node hops = 0; hops < lanes.levels(); ++hops) {
      for (const auto [u, in] : lanes.level(hops)) {
        // After a removal, only distances that differ from those in the upper lanes have changed.
        for (auto changed = in & used & ~(removed ? in >> lane_search::lanes / 2 : 0); changed != 0;
             changed &= changed - 1) {
          const node from = sources[at(std::countr_zero(changed))].from;
          if (removed) {
            found.distances.push_back({from, u, hops});
          } else {
            table_->set(u, from, hops);  // The columns are this batch's own.
          }
        }
      }
    }
  }

  shrinking_graph* graph_;
  search_context* context_;
  bool use_lanes_;
  std::vector<double> scores_;
  std::unique_ptr<distance_table> table_;
  std::vector<path_source> sources_;
  std::vector<double> targets_;
};

}  // namespace cheeger::detail
