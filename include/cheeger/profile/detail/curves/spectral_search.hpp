// The `spectral` curve: sweeps of the personalised PageRank vectors of single seeds, at all scales.
// Leskovec, Lang, Dasgupta and Mahoney, "Community Structure in Large Networks", 2008.
//
// A round first scatters seeds evenly at each scale. Then it follows up: the seeds that did best go
// one scale wider, and members of the record sets are tried as seeds. Time O(m log m) a round.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/profile/detail/best_per_bin.hpp>
#include <cheeger/profile/detail/curves/pagerank_sweep.hpp>
#include <cheeger/profile/detail/search_round.hpp>
#include <cheeger/support/detail/marker.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace cheeger::detail {

template <class Weight>
class spectral_search {
 public:
  using best_sets = best_per_bin_for<Weight>;

  /// Requires a connected graph of two nodes or more, numbered so that neighbours are close.
  explicit spectral_search(const working_graph<Weight>& graph)
      : graph_(&graph), arcs_(static_cast<double>(graph.heads().size())) {
    std::size_t count = 1;
    for (std::size_t span = graph.heads().size() / 4; span >= 80; span /= 4) ++count;
    scales_.resize(count);
  }

  [[gnu::noinline]] void run(const search_round& round, best_sets& records) {
    sweeps_.resize(round.workers->workers());
    random_stream random = round.random;
    set_targets(round.index, random);

    std::vector<trial> trials;
    for (scale& level : scales_) scatter_seeds(level, random, trials);
    run_trials(round, records, trials, 0.6);

    trials.clear();
    for (std::size_t i = 0; i < scales_.size(); ++i) {
      if (i + 1 < scales_.size()) widen_best_seeds(scales_[i + 1], scales_[i], random, trials);
      seed_from_records(scales_[i], records, random, trials);
    }
    for (scale& level : scales_) level.outcomes.clear();
    run_trials(round, records, trials, 0.4);
  }

 private:
  /// Steps of the golden ratio fill a circle evenly, however many are taken.
  static constexpr std::uint64_t golden_step = 0x9e3779b97f4a7c15U;

  struct scale;

  struct trial {
    scale* level;
    node seed;
    sweep_outcome outcome{};
  };

  struct scale {
    std::size_t target = 0;       ///< The arcs that a sweep should span.
    double cover = 0;             ///< How many sweeps would cover the graph once.
    std::uint64_t phase = 0;      ///< Where on the circle the last scattered seed fell.
    std::vector<trial> outcomes;  ///< Not yet considered for the next wider scale.
  };

  [[nodiscard]] static double share_of_circle(std::uint64_t phase) {
    return static_cast<double>(phase >> 11U) * 0x1p-53;
  }

  [[nodiscard]] static std::size_t round_at_random(double count, random_stream& random) {
    return static_cast<std::size_t>(count + random.uniform());
  }

  /// Each scale is a quarter of the one before. They shift from round to round, to fill the gaps.
  void set_targets(std::size_t round, random_stream& random) {
    const double shift = share_of_circle(round * golden_step);
    double target = 0.85 * arcs_ / (1 + 1.5 * shift * shift);
    // One lucky seed counts for more in a small graph, where more seeds cost next to nothing.
    const double budget = std::max(arcs_, std::min(64 * arcs_, 16'000.0));
    for (scale& level : scales_) {
      level.target = static_cast<std::size_t>(target) + 1;
      level.cover = budget / target;
      if (round == 0) level.phase = random.bits();
      target /= 4;
    }
  }

  /// The node at a share of the way through the graph. Going by nodes alone would miss the dense
  /// groups, and by arcs alone the sparse ones.
  [[nodiscard]] node node_at(double share) const {
    const auto offsets = graph_->offsets().first(num_vertices(*graph_));
    const double node_share = 0.4 / static_cast<double>(offsets.size());
    const double arc_share = 0.6 / arcs_;
    const auto after = std::ranges::partition_point(offsets, [&](const std::size_t& arcs_before) {
      const auto nodes_before = static_cast<double>(&arcs_before - offsets.data());
      return nodes_before * node_share + static_cast<double>(arcs_before) * arc_share <= share;
    });
    return static_cast<node>(after - offsets.begin() - 1);
  }

  void scatter_seeds(scale& level, random_stream& random, std::vector<trial>& trials) const {
    std::vector<std::uint64_t> phases(
        std::max<std::size_t>(1, round_at_random(0.5 * level.cover, random)));
    for (std::uint64_t& phase : phases) phase = level.phase += golden_step;
    std::ranges::sort(phases);  // So that one sweep finds in the cache what the last one read.
    for (const std::uint64_t phase : phases) {
      trials.push_back({&level, node_at(share_of_circle(phase))});
    }
  }

  /// How many sweeps follow up at a scale: few where they are narrow, as only the best matter.
  [[nodiscard]] static std::size_t follow_ups(const scale& level, random_stream& random) {
    return round_at_random(std::min(0.3 * level.cover, std::sqrt(level.cover)), random);
  }

  /// Tries the best seeds of one scale at the next wider one, skipping those that found one set.
  void widen_best_seeds(scale& narrow, scale& wide, random_stream& random,
                        std::vector<trial>& trials) {
    std::ranges::stable_sort(narrow.outcomes, {},
                             [](const auto& of) { return of.outcome.conductance; });
    widened_.reset(num_vertices(*graph_));
    const std::size_t end = trials.size() + follow_ups(wide, random);
    for (const auto& [level, seed, outcome] : narrow.outcomes) {
      if (trials.size() == end) break;
      if (widened_.insert(outcome.least_member)) trials.push_back({&wide, seed});
    }
  }

  /// Takes seeds from the records that are a little smaller than a sweep at this scale.
  void seed_from_records(scale& level, const best_sets& records, random_stream& random,
                         std::vector<trial>& trials) const {
    const double target_volume =
        static_cast<double>(level.target) / arcs_ * static_cast<double>(total_volume(*graph_));
    std::vector<const std::vector<node>*> sets;
    for (std::size_t bin = 0; bin < records.bins(); ++bin) {
      const auto& [score, members] = records[bin];
      const auto volume = static_cast<double>(score.volume);
      if (!members.empty() && volume < target_volume && 16 * volume > target_volume)
        sets.push_back(&members);
    }
    if (sets.empty()) return;
    for (std::size_t left = follow_ups(level, random); left > 0; --left) {
      const std::vector<node>& members = *sets[random.below(sets.size())];
      trials.push_back({&level, members[random.below(members.size())]});
    }
  }

  /// Where each item of a batch starts and the last ends. Narrow sweeps share an item.
  [[nodiscard]] std::vector<std::size_t> item_bounds(const std::vector<trial>& trials) const {
    const std::size_t full = std::max<std::size_t>(graph_->heads().size() / 32, 8192);
    std::vector<std::size_t> bounds{0};
    std::size_t load = 0;
    for (std::size_t i = 0; i < trials.size(); ++i) {
      load += trials[i].level->target;
      if (load < full && i + 1 < trials.size()) continue;
      bounds.push_back(i + 1);
      load = 0;
    }
    return bounds;
  }

  void run_trials(const search_round& round, best_sets& records, std::vector<trial>& trials,
                  double part) {
    const std::vector<std::size_t> bounds = item_bounds(trials);
    const auto task = [&](std::size_t item, std::size_t worker, best_sets& found) {
      auto& sweep = sweeps_[worker] ? *sweeps_[worker] : sweeps_[worker].emplace(*graph_);
      for (std::size_t i = bounds[item]; i < bounds[item + 1] && !round.meter->stopped(); ++i) {
        trials[i].outcome = sweep.run(trials[i].seed, trials[i].level->target, round, found);
      }
    };
    round.run_batch(*graph_, records, bounds.size() - 1, part, task);
    for (const trial& done : trials) {
      if (done.outcome.least_member != no_node) done.level->outcomes.push_back(done);
    }
  }

  const working_graph<Weight>* graph_;
  double arcs_;
  std::vector<scale> scales_;  ///< The widest first, so that no long sweep starts late in a batch.
  std::vector<std::optional<pagerank_sweep<Weight>>> sweeps_;  ///< One for each worker that ran.
  marker widened_;
};

}  // namespace cheeger::detail
