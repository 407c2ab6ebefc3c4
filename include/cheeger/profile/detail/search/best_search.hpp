// The search behind the curves `best` and `connected`; docs/methods/profile.md explains it.
//
// Every set that a move passes through is offered to its bin, so all sizes are served at once, and
// the records are the starts of later moves. This file only says which moves run, and in what
// order.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/partition/detail/cluster_tree.hpp>
#include <cheeger/profile/detail/best_per_bin.hpp>
#include <cheeger/profile/detail/curves/whisker_search.hpp>
#include <cheeger/profile/detail/search/cluster_candidates.hpp>
#include <cheeger/profile/detail/search/node_moves.hpp>
#include <cheeger/profile/detail/search/piece_moves.hpp>
#include <cheeger/profile/detail/search_round.hpp>
#include <cheeger/profile/profile.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// The relative gap in size between the records that are taken. Every bin counts alike in a
/// profile, so small sets, which are quick to work on, are taken more closely than large ones.
struct spacing {
  double usual;  ///< At a sixteenth of the graph's volume; it grows with the root of the volume.
  double widest;
};

/// Bins that have a record, from the largest down, with a random start.
template <class Volume>
[[nodiscard]] std::vector<std::size_t> spaced_bins(const best_per_bin<Volume>& records,
                                                   spacing gaps, random_stream& random) {
  std::vector<std::size_t> bins;
  std::optional<double> next;
  for (std::size_t bin = records.bins(); bin-- > 2;) {
    if (records[bin].members.empty()) continue;
    const double share = records.share(records[bin].score);
    const double gap =
        std::clamp(gaps.usual * std::sqrt(16 * share), 0.3 * gaps.usual, gaps.widest);
    const auto end = static_cast<double>(bin_start(bin + 1));
    if (!next) next = end / (1 + gap * random.uniform());
    if (static_cast<double>(bin_start(bin)) > *next) continue;
    bins.push_back(bin);
    next = std::min(*next, end) / (1 + gap);
  }
  return bins;
}

/// The bins at the profile's local minima. The record of each is well below that of a somewhat
/// smaller size, which a subset of it may therefore beat, and no slightly larger record is better.
template <class Volume>
[[nodiscard]] std::vector<std::size_t> local_minima(const best_per_bin<Volume>& records) {
  constexpr std::size_t least_size = 8;
  std::vector<std::size_t> bins;
  for (std::size_t bin = least_size; bin < records.bins(); ++bin) {
    if (records[bin].members.empty()) continue;
    const std::size_t size = bin_start(bin);
    const auto score = records[bin].score;
    const cut_ratio<Volume> well_above{21 * score.cut, 20 * score.volume};
    bool is_minimum = false;
    for (std::size_t other = size_bin(size - size / 3); other < bin; ++other) {
      is_minimum = is_minimum || well_above < records[other].score;
    }
    const std::size_t last = std::min(records.bins() - 1, size_bin(size + size / 5));
    for (std::size_t other = bin + 1; other <= last; ++other) {
      is_minimum = is_minimum && !(records[other].score < score);
    }
    if (is_minimum) bins.push_back(bin);
  }
  return bins;
}

/// A random bin whose record has nearly half of the volume, if any has.
template <class Volume>
[[nodiscard]] std::optional<std::size_t> bin_near_half(const best_per_bin<Volume>& records,
                                                       random_stream& random) {
  std::vector<std::size_t> bins;
  for (std::size_t bin = 0; bin < records.bins(); ++bin) {
    if (records.share(records[bin].score) > 0.3) bins.push_back(bin);
  }
  if (bins.empty()) return std::nullopt;
  return bins[random.below(bins.size())];
}

template <class Weight>
class best_search {
 public:
  /// The first round also improves the given sets, each the lesser side of its cut.
  best_search(const working_graph<Weight>& graph, bool wants_connected,
              std::vector<std::vector<node>> given)
      : graph_(&graph), wants_connected_(wants_connected), given_(std::move(given)) {}

  [[gnu::noinline]] void run(const search_round& round, best_and_connected<Weight>& records) {
    records_ = &records;
    random_ = round.random.fork(0);
    if (round.index == 0) {
      search_whiskers(*graph_, round.part(0), records.best);
      plan_first_round();
    }

    std::optional<cluster_candidates<Weight>> candidates;
    plan(2, [&](context& /*c*/) { candidates.emplace(*graph_, round); });
    plan(1, start_from_bisection<Weight>);
    run_planned(round.part(0.2));
    if (!candidates) return;  // Stopped.

    plan_candidates(*candidates);
    run_planned(round.part(0.15));
    plan_knapsacks(candidates->tree());
    run_planned(round.part(0.1));
    plan_recombination(candidates->tree());
    run_planned(round.part(0.35));
    if (round.index == 0) {  // The first knapsacks had only rough records to go by.
      plan_knapsacks(candidates->tree());
      run_planned(round.part(0));
    }
    pool_ = std::vector<piece<Weight>>();
    candidates.reset();
    plan_greedy_moves();
    run_planned(round.part(0.2));
  }

 private:
  using volume = weight_sum_t<Weight>;
  using best_sets = best_per_bin<volume>;
  using context = move_context<Weight>;
  using candidate = typename cluster_candidates<Weight>::candidate;
  using move_function = std::function<void(context&)>;

  struct job {
    double length;  ///< In passes over the graph. Long jobs go first, so threads end together.
    move_function move;
    double extent = 1;  ///< The share of the graph that its scratch space is for.
  };

  /// Plans a move that takes so many passes over the graph.
  void plan(double passes, move_function move) { jobs_.push_back({passes, std::move(move)}); }

  /// Plans a move from a set, which takes so many passes over it, and may double it.
  void plan_from(std::size_t size, cut_ratio<volume> score, double passes, move_function move) {
    const double of_volume = records_->best.share(score);
    const double of_nodes = static_cast<double>(size) / static_cast<double>(num_vertices(*graph_));
    const double extent = std::min(1.0, 0.1 + 2 * std::max(of_volume, of_nodes));
    jobs_.push_back({passes * of_volume, std::move(move), extent});
  }

  void plan_from(const typename best_sets::record& set, double passes, move_function move) {
    plan_from(set.members.size(), set.score, passes, std::move(move));
  }

  void run_planned(const search_round& batch) {
    std::ranges::stable_sort(jobs_, std::greater{}, &job::length);
    const random_stream random(random_.bits());
    workers_.resize(batch.workers->workers());
    scratch_budget budget(workers_.size());
    const auto run_job = [&](std::size_t item, std::size_t worker,
                             best_and_connected<Weight>& found) {
      auto& work = workers_[worker];
      const double extent = is_large(*graph_) ? jobs_[item].extent : 0;
      const bool keeps_workspace = extent < 0.25;
      if (!keeps_workspace) work.reset();
      const scratch_budget::reservation reserved(budget, extent);
      if (!work) work = std::make_unique<move_workspace<Weight>>(*graph_);
      context c{*work, *records_, found, random.fork(item), wants_connected_};
      jobs_[item].move(c);
      if (!keeps_workspace) work.reset();
    };
    batch.run_batch(*graph_, *records_, jobs_.size(), 1, run_job);
    auto& [best, connected] = *records_;
    for (std::size_t bin = 0; bin < best.bins(); ++bin) {
      if (connected[bin].score < best[bin].score) best[bin] = connected[bin];
    }
    jobs_.clear();
    if (is_large(*graph_)) workers_.clear();
  }

  void plan_first_round() {
    plan(0, sweep_by_degree<Weight>);
    for (const auto& members : given_) {
      plan_from(members.size(), {}, 0, [&members](context& c) {
        c.work.region.assign(members);
        const auto score = c.work.region.measure();
        c.found.best.offer(members, score);
        c.work.offer_pieces(members, c.found);
        refine_by_min_cuts(c, members, score);
        grow_and_shrink(c, members, {.passes = 3});
      });
    }
  }

  /// Refines the new candidates that come near a record, the best first, up to a fixed volume for
  /// each octave of sizes. One that is a record as it stands is offered in any case.
  void plan_candidates(const cluster_candidates<Weight>& candidates) {
    std::array<double, 64> spent{};
    for (const candidate* p : candidates.near_records(records_->connected)) {
      double& octave = spent[at(std::bit_width(p->size))];
      const bool refines =
          octave < 0.15 && refined_.emplace(p->size, p->score.cut, p->score.volume).second;
      if (refines) octave += records_->best.share(p->score);
      const bool is_record =
          candidates.is_best_of_bin(*p) && records_->connected.is_record(p->size, p->score);
      if (!refines && !is_record) continue;
      plan_from(p->size, p->score, 1, [=, &candidates](context& c) {
        const std::vector<node> members = candidates.members(*p);
        c.found.best.offer(members, p->score);
        if (is_record) c.work.offer_pieces(members, c.found);
        if (!refines) return;
        // Minimum cuts suit meshes, and many greedy passes suit graphs without clear boundaries.
        if (c.random.chance(0.6)) return refine_by_min_cuts(c, members, p->score);
        grow_and_shrink(c, members, {.passes = 5});
      });
    }
  }

  void plan_knapsacks(const cluster_tree<Weight>& tree) {
    pool_ = pool_of_pieces(*graph_, tree, records_->connected);
    for (const std::size_t bin : spaced_bins(records_->best, {0.3, 0.3}, random_)) {
      plan_from(records_->best[bin], 1, [=, this](context& c) { unite_pieces(c, bin, pool_); });
    }
    for (const best_sets* from : {&records_->best, &records_->connected}) {
      for (const std::size_t bin : local_minima(*from)) {
        plan_from((*from)[bin], 1,
                  [=, &tree](context& c) { remove_clusters(c, (*from)[bin], *from, tree); });
      }
    }
  }

  void plan_recombination(const cluster_tree<Weight>& tree) {
    pool_ = pool_of_pieces(*graph_, tree, records_->connected);
    for (const std::size_t bin : spaced_bins(records_->best, {0.5, 1.25}, random_)) {
      plan_from(records_->best[bin], 4, [=, this](context& c) { recombine(c, bin, pool_); });
    }
    if (!wants_connected_) return;
    for (const std::size_t bin : spaced_bins(records_->connected, {0.5, 1.25}, random_)) {
      plan_from(records_->connected[bin], 2,
                [=, &tree](context& c) { link_clusters(c, bin, tree); });
    }
    // The complement of a union with nearly half of the volume is mostly connected, and removing
    // clusters brings it below half.
    if (const auto bin = bin_near_half(records_->best, random_)) {
      plan(1, [=, this, &tree](context& c) {
        const auto& [score, members] = c.records.best[*bin];
        const cut_ratio<volume> rest{score.cut, total_volume(*graph_) - score.volume};
        remove_clusters(c, {rest, c.records.best.complement(members)}, c.records.connected, tree);
      });
    }
  }

  void plan_greedy_moves() {
    const auto plan_from_each = [&](const best_sets& from) {
      for (const std::size_t bin : spaced_bins(from, {0.3, 0.75}, random_)) {
        const auto& members = from[bin].members;
        const bool connected = wants_connected_ && members == records_->connected[bin].members;
        plan_from(from[bin], 1, [=, &members](context& c) {
          grow_and_shrink(c, members, {.passes = 2, .track_connected = connected});
        });
      }
    };
    plan_from_each(records_->best);
    if (wants_connected_) plan_from_each(records_->connected);
    // The largest sets are the complements of a few nodes of high degree, and are best reached from
    // that side.
    for (const auto bin :
         {std::optional(records_->best.last_bin()), bin_near_half(records_->best, random_)}) {
      if (!bin) continue;
      plan(0.5, [=](context& c) {
        grow_and_shrink(c, c.records.best.complement(c.records.best[*bin].members),
                        {.passes = 3, .track_connected = false});
      });
    }
  }

  const working_graph<Weight>* graph_;
  bool wants_connected_;
  std::vector<std::vector<node>> given_;
  std::set<std::tuple<std::size_t, volume, volume>> refined_;  ///< Size, cut and volume.
  std::vector<std::unique_ptr<move_workspace<Weight>>> workers_;

  // Of the current round.
  best_and_connected<Weight>* records_ = nullptr;
  random_stream random_{0};
  std::vector<job> jobs_;
  std::vector<piece<Weight>> pool_;
};

}  // namespace cheeger::detail
