// One call of community_profile: the graph, then each of its rewired copies, a round at a time.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/profile/detail/packed_set.hpp>
#include <cheeger/profile/detail/profiled_part.hpp>
#include <cheeger/profile/detail/runs/combine_results.hpp>
#include <cheeger/profile/detail/runs/curve_searches.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/support/detail/progress_meter.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

namespace cheeger::detail {

template <class Vertex, class Volume, class Weight>
class profile_run {
 public:
  using part = profiled_part<Vertex, Weight>;
  using result = profile_result<Vertex, Volume>;
  using node_sets = std::vector<std::vector<node>>;
  /// Makes the working graph on these vertices again.
  using graph_source = std::function<working_graph<Weight>(const std::vector<Vertex>&)>;

  profile_run(const profile_options& options, profile_session<Vertex, Volume>& session)
      : options_(&options), session_(&session), result_(std::move(session.saved)) {
    shelve(std::exchange(result_.curves, {}));
    result_.bound = {};
    result_.stopped = false;
  }

  result run(part real, node_sets given, const graph_source& source) && {
    result_.vertices = num_vertices(real.graph);
    result_.edges = num_edges(real.graph);
    result_.weighted = working_graph<Weight>::is_weighted;
    identify(0, real);
    const auto saved_only =
        at(std::ranges::count(result_.searched, false, &searched_graph::keeps_strengths));
    graphs_ = std::max(result_.searched.size() - saved_only, options_->nulls + 1);
    const std::size_t first = options_->shard.index;
    std::size_t end = options_->seconds ? round_limit : std::max(options_->rounds, first + 1);
    search(real, 0, end, std::move(given));
    // By the clock, a copy gets the graph's rounds, or a part of one if that finished none.
    if (options_->seconds) end = std::max(next_round(0), first + 1);
    for (std::size_t copy = 1; copy < graphs_ + saved_only && !result_.stopped; ++copy) {
      if (!result_.keeps_strengths(copy)) continue;
      ++graphs_done_;
      if (copy < result_.searched.size() && next_round(copy) >= end) continue;
      if (is_out_of_time()) continue;
      if (num_vertices(real.graph) == 0) real.graph = source(real.vertex_of);
      search_null(real, copy, end);
    }
    real = {};
    return assemble({});
  }

 private:
  using clock = std::chrono::steady_clock;
  using book = best_per_bin_for<Weight>;
  using curve_list = std::vector<profile_curve<Vertex, Volume>>;

  struct shelved_curve {
    curve kind;
    std::size_t null;
    packed_profile<Vertex, Volume> points;
  };

  /// Frees the real graph, so that one working graph is held during the search.
  void search_null(part& real, std::size_t copy, std::size_t end) {
    const bool is_new = copy >= result_.searched.size();
    searched_graph which = is_new ? unused_copy() : result_.searched[copy];
    auto rewired = real.rewired(
        which, [&](double /*done*/) { return report(0); }, [&] { real.graph = {}; });
    real.graph = {};
    if (rewired.stopped) return;
    const part null = real.with_edges(std::move(rewired.graph));
    which.unchanged = rewired.swaps == 0;
    which.moved = rewired.moved;
    if (is_new) copy = result_.searched.size();
    identify(copy, null, which);
    search(null, copy, end, {});
  }

  [[nodiscard]] searched_graph unused_copy() const {
    searched_graph next{.seed = options_->seed, .copy = 1};
    for (const searched_graph& other : result_.searched) {
      if (other.seed == next.seed) next.copy = std::max(next.copy, other.copy + 1);
    }
    return next;
  }

  void identify(std::size_t copy, const part& on, searched_graph which = {}) {
    which.mark = on.mark();
    if (copy == result_.searched.size()) result_.searched.push_back(which);
    require(result_.searched[copy].mark == which.mark,
            "community_profile: the saved result is of another graph, part or order of vertices");
  }

  [[nodiscard]] std::size_t next_round(std::size_t copy) const {
    return result_.searched[copy].rounds.next(options_->seed, options_->shard);
  }

  /// Does this shard's rounds below `end` that are not done, and shelves the curves.
  void search(const part& on, std::size_t copy, std::size_t end, node_sets given) {
    std::vector<book> books = run_rounds(on, copy, end, std::move(given));
    if (copy > 0 && result_.searched[copy].rounds.size() == 0 &&
        (result_.stopped || result_.searched[0].rounds.size() > 0) &&
        copy + 1 == result_.searched.size() && !is_shelved(copy)) {
      result_.searched.pop_back();  // Less than a round would flatter the graph.
      return;
    }
    shelve(publish(on, copy, [&](std::size_t i) { return std::move(books[i]); }));
    if (!result_.stopped) checkpoint([] { return curve_list(); });
  }

  std::vector<book> run_rounds(const part& on, std::size_t copy, std::size_t end, node_sets given) {
    progress_meter meter([&](double done) {
      if (copy == 0 && options_->seconds) result_.seconds = seconds_spent();
      return report(done);
    });
    curve_searches<Weight> searches(on.graph, *options_, std::move(given));
    for (const shelved_curve& saved : shelf_) {
      if (saved.null != copy || saved.kind == curve::groups) continue;
      on.enter(saved.points.unpack(), searches[saved.kind]);
    }

    searched_graph& on_record = result_.searched[copy];
    const random_stream random = random_stream(options_->seed).fork(on_record.copy);
    dealer rounds(options_->shard, next_round(copy), end);
    const double share = 1 / static_cast<double>(std::max<std::size_t>(rounds.left(), 1));
    for (std::size_t round = 0; rounds.take(round);) {
      if (on_record.rounds.contains(options_->seed, round)) continue;
      if (!searches.run_round(round, random.fork(round), options_->executor, meter, share)) break;
      on_record.rounds.add({options_->seed, options_->shard, round + 1});
      if (rounds.left() == 0) break;
      checkpoint([&] {
        return publish(on, copy, [&](std::size_t i) { return searches[options_->curves[i]]; });
      });
    }
    return std::move(searches).take(options_->curves);
  }

  [[nodiscard]] curve_list publish(const part& on, std::size_t copy,
                                   const std::function<book(std::size_t)>& book_at) const {
    curve_list curves;
    curves.reserve(options_->curves.size());
    for (const curve kind : options_->curves) {
      curves.push_back(
          {kind, copy, on.template publish<Volume>(book_at(curves.size()), options_->executor)});
    }
    return curves;
  }

  void shelve(curve_list curves) {
    for (auto& found : curves) {
      shelf_.push_back({found.kind, found.null, packed_profile(std::exchange(found.points, {}))});
    }
  }

  [[nodiscard]] bool is_shelved(std::size_t copy) const {
    return std::ranges::count(shelf_, copy, &shelved_curve::null) > 0;
  }

  /// The result so far: what is shelved, and these curves.
  [[nodiscard]] result assemble(curve_list curves) const {
    result whole = result_;
    whole.curves = std::move(curves);
    for (const auto& [kind, null, points] : shelf_) {
      whole.curves.push_back({kind, null, points.unpack()});
    }
    settle(whole, options_->curves);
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
    session_->checkpoint(so_far);
    last_checkpoint_ = clock::now();
    checkpoint_cost_ = std::chrono::duration<double>(last_checkpoint_ - start).count();
  }

  [[nodiscard]] double seconds_spent() const {
    return seconds_before_ + std::chrono::duration<double>(clock::now() - start_).count();
  }

  /// Each graph's share of the time follows the last one's, so what one leaves goes to the next.
  [[nodiscard]] bool is_out_of_time() const {
    // A copy must be rewired first, and its rounds can take longer, since its cuts are larger.
    constexpr double for_a_copy = 1.5;
    const auto share = [](std::size_t copies) {
      return 1 + for_a_copy * static_cast<double>(copies);
    };
    return options_->seconds &&
           seconds_spent() >= *options_->seconds * share(graphs_done_) / share(graphs_ - 1);
  }

  /// `done` is of the graph in hand. Returns whether to go on with that graph.
  bool report(double done) {
    const double of_all = options_->seconds ? std::min(1.0, seconds_spent() / *options_->seconds)
                                            : (static_cast<double>(graphs_done_) + done) /
                                                  static_cast<double>(graphs_);
    if (options_->progress && !options_->progress(of_all)) result_.stopped = true;
    return !result_.stopped && !is_out_of_time();
  }

  const profile_options* options_;
  const profile_session<Vertex, Volume>* session_;
  result result_;  ///< Without its curves, which are packed on the shelf.
  std::vector<shelved_curve> shelf_;
  std::size_t graphs_ = 1;  ///< To search: the real one and its copies.
  std::size_t graphs_done_ = 0;
  double seconds_before_ = result_.seconds;  ///< Of a search by the clock that was resumed.
  clock::time_point start_ = clock::now();
  clock::time_point last_checkpoint_ = start_;
  double checkpoint_cost_ = 0;
};

}  // namespace cheeger::detail
