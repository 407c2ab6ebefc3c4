// One search: the graph, the bound if there is one, and then each rewired copy, a round at a time.
// In that order the working graph is built once, and only one graph is held at a time.
#pragma once
#include <cheeger/generators/rewire.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/profile/detail/best_per_bin.hpp>
#include <cheeger/profile/detail/profiled_part.hpp>
#include <cheeger/profile/detail/runs/combine_results.hpp>
#include <cheeger/profile/detail/runs/curve_searches.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/support/detail/progress_meter.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

namespace cheeger::detail {

inline void check(const profile_options& options) {
  for (const curve kind : options.curves) {
    require(kind != curve::groups, "community_profile: the curve groups comes from group_profile");
    require(std::ranges::count(options.curves, kind) == 1, "community_profile: the curve ",
            name_of(kind), " was asked for twice");
  }
  require(options.rounds >= 1 && options.rounds <= round_limit,
          "community_profile: rounds must be from 1 to ", round_limit, ", got ", options.rounds);
  const double seconds = options.seconds.value_or(1);
  require(seconds > 0 && std::isfinite(seconds),
          "community_profile: seconds must be positive and finite, got ", seconds);
  require(options.shard.is_valid(), "community_profile: a shard's index must be below its count, ",
          "which is at most ", shard::most, "; got ", options.shard.index, " and ",
          options.shard.count);
}

/// Bounds a graph that has had this many rounds. The search is given it as a function, since the
/// bound needs Eigen and the search does not.
template <class Weight>
using bound_function =
    std::function<profile_bound(const working_graph<Weight>&, std::size_t, progress_callback)>;

template <undirected_graph G>
class profile_run {
 public:
  using weight = working_weight_t<G>;
  using part = profiled_part_for<G>;
  using result = profile_result_for<G>;
  using node_sets = std::vector<std::vector<node>>;

  profile_run(const profile_options& options, profile_session_for<G>& session,
              bound_function<weight> bound)
      : options_(&options),
        session_(&session),
        bound_(std::move(bound)),
        result_(std::move(session.saved)) {
    store(std::exchange(result_.curves, {}));
    result_.bound = {};
    result_.stopped = false;
  }

  result run(const G& g, part real, node_sets given) && {
    result_.vertices = num_vertices(real.graph);
    result_.edges = num_edges(real.graph);
    result_.weighted = weighted_graph<G>;
    if (options_->curves.empty()) {
      add_bound(real);
      return assemble({});
    }
    identify(0, real);
    const auto saved_only =
        at(std::ranges::count(result_.history, false, &searched_graph::keeps_strengths));
    graphs_ = std::max(result_.history.size() - saved_only, options_->nulls + 1);

    const shard own = options_->shard;
    std::size_t end = options_->seconds ? round_limit : end_of_rounds(options_->rounds, own);
    search(real, 0, end, std::move(given));
    ++graphs_done_;
    if (bound_) add_bound(real);
    // By the clock, a copy gets the graph's rounds, or a part of one if that finished none.
    if (options_->seconds) end = end_of_rounds(next_round(0), own);
    for (std::size_t copy = 1; copy < graphs_ + saved_only && !result_.stopped; ++copy) {
      if (!result_.keeps_strengths(copy)) continue;
      const bool is_done = copy < result_.history.size() && next_round(copy) >= end;
      if (!is_done && !is_out_of_time()) {
        if (num_vertices(real.graph) == 0) real.graph = make_working_graph(g, real.vertex_of);
        search_null(real, copy, end);
      }
      ++graphs_done_;
    }
    real = {};
    return assemble({});
  }

 private:
  using clock = std::chrono::steady_clock;
  using curve_list = decltype(result::curves);

  /// A curve that is not being searched, with the members of its points packed apart.
  struct stored_curve {
    curve kind;
    std::size_t null;
    std::vector<typename profile_for<G>::point> points;
    std::vector<packed_set<vertex_t<G>>> members{};

    [[nodiscard]] profile_for<G> unpack() const {
      profile_for<G> sets;
      for (std::size_t i = 0; i < points.size(); ++i) {
        auto set = points[i];
        set.members = members[i].members();
        sets.offer(std::move(set));
      }
      return sets;
    }
  };

  /// The bound's share of the time and of the progress. A fifth is what it takes by default.
  [[nodiscard]] double bound_share() const {
    if (!bound_) return 0;
    return options_->curves.empty() ? 1 : 0.2;
  }

  void add_bound(const part& real) {
    const double start = seconds_spent();
    result_.bound = bound_(real.graph, rounds_of_graph(result_.history).size(), [&](double done) {
      bound_done_ = done;
      report(0);
      return !result_.stopped &&
             (!options_->seconds || seconds_spent() - start < *options_->seconds * bound_share());
    });
    bound_done_ = 1;
  }

  /// Frees the real graph, so that one working graph is held during the search.
  void search_null(part& real, std::size_t copy, std::size_t end) {
    const bool is_new = copy >= result_.history.size();
    searched_graph which = is_new ? unused_copy() : result_.history[copy];
    auto rewired = rewired_copy(std::exchange(real.graph, {}), which.seed, which.copy,
                                [&](double /*done*/) { return report(0); });
    if (rewired.stopped) return;
    const part null = real.with_edges(std::move(rewired.graph));
    which.unchanged = rewired.swaps == 0;
    which.moved = rewired.moved;
    if (is_new) copy = result_.history.size();
    identify(copy, null, which);
    search(null, copy, end, {});
  }

  [[nodiscard]] searched_graph unused_copy() const {
    searched_graph next{.seed = options_->seed, .copy = 1};
    for (const searched_graph& other : result_.history) {
      if (other.seed == next.seed) next.copy = std::max(next.copy, other.copy + 1);
    }
    return next;
  }

  void identify(std::size_t copy, const part& on, searched_graph which = {}) {
    which.hash = on.hash();
    if (copy == result_.history.size()) result_.history.push_back(which);
    require(result_.history[copy].hash == which.hash,
            "community_profile: the saved result is of another graph, part or order of vertices");
  }

  [[nodiscard]] std::size_t next_round(std::size_t copy) const {
    return result_.history[copy].rounds.next(options_->seed, options_->shard);
  }

  /// Does this shard's rounds below `end` that are not done, and stores the curves.
  void search(const part& on, std::size_t copy, std::size_t end, node_sets given) {
    curve_records<weight> found = run_rounds(on, copy, end, std::move(given));
    if (copy > 0 && result_.history[copy].rounds.size() == 0 &&
        (result_.stopped || result_.history[0].rounds.size() > 0) &&
        copy + 1 == result_.history.size() &&
        std::ranges::count(stored_, copy, &stored_curve::null) == 0) {
      result_.history.pop_back();  // Less than a round would flatter the graph.
      return;
    }
    store(curves_of(on, copy, std::move(found)));
    if (!result_.stopped) checkpoint([] { return curve_list(); });
  }

  /// The records outlive the searches and their scratch space.
  curve_records<weight> run_rounds(const part& on, std::size_t copy, std::size_t end,
                                   node_sets given) {
    progress_meter meter([&](double done) {
      if (copy == 0 && options_->seconds) result_.seconds = seconds_spent();
      return report(done);
    });
    curve_searches<weight> searches(on.graph, *options_, std::move(given));
    for (const stored_curve& saved : stored_) {
      if (saved.null != copy || saved.kind == curve::groups) continue;
      on.offer(saved.unpack(), searches.records[saved.kind]);
    }

    searched_graph& done = result_.history[copy];
    const random_stream random = random_stream(options_->seed).fork(done.copy);
    const std::size_t first = next_round(copy);
    const std::size_t step = options_->shard.count;
    const std::size_t rounds = first < end ? (end - first - 1) / step + 1 : 1;
    const double share = 1 / static_cast<double>(rounds);
    for (std::size_t round = first; round < end; round += step) {
      if (done.rounds.contains(options_->seed, round)) continue;
      if (!searches.run_round(round, random.fork(round), options_->executor, meter, share)) break;
      done.rounds.add({options_->seed, options_->shard, round + 1});
      if (round + step >= end) break;
      checkpoint([&] { return curves_of(on, copy, searches.records); });
    }
    return std::move(searches.records);
  }

  [[nodiscard]] curve_list curves_of(const part& on, std::size_t copy,
                                     curve_records<weight> found) const {
    curve_list curves;
    curves.reserve(options_->curves.size());
    for (const curve kind : options_->curves) {
      auto points = on.template to_profile<volume_t<G>>(std::move(found[kind]), options_->executor);
      curves.push_back({kind, copy, std::move(points)});
    }
    return curves;
  }

  void store(curve_list curves) {
    for (auto& [kind, null, points] : curves) {
      stored_curve stored{kind, null, std::move(points).release()};
      for (auto& set : stored.points) stored.members.emplace_back(std::exchange(set.members, {}));
      stored_.push_back(std::move(stored));
    }
  }

  /// The result so far: what is stored, and these curves.
  [[nodiscard]] result assemble(curve_list curves) const {
    result whole = result_;
    whole.curves = std::move(curves);
    for (const stored_curve& saved : stored_)
      whole.curves.push_back({saved.kind, saved.null, saved.unpack()});
    normalize(whole, options_->curves);
    return whole;
  }

  /// If one is due. A slow one puts the next off, so that they take a fiftieth of the time at most.
  void checkpoint(const std::function<curve_list()>& in_progress) {
    constexpr double work_for_each = 50;
    if (!session_->checkpoint) return;
    const auto start = clock::now();
    const double since = std::chrono::duration<double>(start - last_checkpoint_).count();
    if (since < std::max(session_->checkpoint_seconds, work_for_each * checkpoint_cost_)) return;
    result so_far = assemble(in_progress());
    so_far.stopped = true;
    so_far.bound = {};
    session_->checkpoint(so_far);
    last_checkpoint_ = clock::now();
    checkpoint_cost_ = std::chrono::duration<double>(last_checkpoint_ - start).count();
  }

  [[nodiscard]] double seconds_spent() const {
    return seconds_before_ + std::chrono::duration<double>(clock::now() - start_).count();
  }

  /// Each step's share of the time follows the last one's, so what one leaves goes to the next.
  [[nodiscard]] bool is_out_of_time() const {
    // A copy must be rewired first, and its rounds can take longer, since its cuts are larger.
    constexpr double for_a_copy = 1.5;
    const auto cost = [](std::size_t copies) {
      return 1 + for_a_copy * static_cast<double>(copies);
    };
    return options_->seconds &&
           seconds_spent() >= *options_->seconds * of_all(cost(graphs_done_) / cost(graphs_ - 1));
  }

  /// The share of all the work, once this share of the searches is done.
  [[nodiscard]] double of_all(double searched) const {
    return searched * (1 - bound_share()) + bound_done_ * bound_share();
  }

  /// `done` is of the graph in hand. Returns whether to go on with that graph.
  bool report(double done) {
    const double searched =
        (static_cast<double>(graphs_done_) + done) / static_cast<double>(graphs_);
    const double share =
        options_->seconds ? seconds_spent() / *options_->seconds : of_all(searched);
    if (options_->progress && !options_->progress(std::min(1.0, share))) result_.stopped = true;
    return !result_.stopped && !is_out_of_time();
  }

  const profile_options* options_;
  const profile_session_for<G>* session_;
  bound_function<weight> bound_;
  result result_;  ///< Without its curves, which are packed in `stored_`.
  std::vector<stored_curve> stored_;
  std::size_t graphs_ = 1;  ///< To search: the real one and its copies.
  std::size_t graphs_done_ = 0;
  double bound_done_ = 0;
  double seconds_before_ = result_.seconds;  ///< Of a search by the clock that was resumed.
  clock::time_point start_ = clock::now();
  clock::time_point last_checkpoint_ = start_;
  double checkpoint_cost_ = 0;
};

template <undirected_graph G>
[[nodiscard]] profile_result_for<G> run_profile(const G& g, const profile_options& options,
                                                profile_session_for<G> session,
                                                bound_function<working_weight_t<G>> bound = {}) {
  require(bound || !options.curves.empty(), "community_profile: no curve was asked for");
  check(options);
  auto part = part_to_profile(g, options.core);
  if (session.groups) {
    const profile_for<G> groups = best_groups(g, part, *session.groups);
    session.groups.reset();
    session.start.merge(groups);
    session.saved.curves.push_back({curve::groups, 0, groups});
  }
  auto given = part.starting_sets(std::exchange(session.start, {}), cheeger::num_vertices(g));
  return profile_run<G>(options, session, std::move(bound))
      .run(g, std::move(part), std::move(given));
}

}  // namespace cheeger::detail
