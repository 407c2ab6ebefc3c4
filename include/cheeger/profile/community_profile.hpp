// The network community profile: the least conductance found at each set size.
// Leskovec, Lang, Dasgupta and Mahoney, "Statistical Properties of Community Structure in Large
// Social and Information Networks", WWW 2008.
#pragma once
#include <cheeger/generators/rewire.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/profile/curve_searches.hpp>
#include <cheeger/profile/packed_set.hpp>
#include <cheeger/profile/profile.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/profile/profiled_part.hpp>
#include <cheeger/support/error.hpp>
#include <cheeger/support/progress.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <functional>
#include <iterator>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

namespace cheeger {

namespace detail {

inline void check(const profile_options& options) {
  require(!options.curves.empty(), "community_profile: no curve was asked for");
  for (const curve kind : options.curves) {
    require(kind != curve::groups, "community_profile: the curve groups comes from group_profile");
    require(std::ranges::count(options.curves, kind) == 1, "community_profile: the curve ",
            name_of(kind), " was asked for twice");
  }
  require(options.rounds >= 1, "community_profile: rounds must be at least 1, got 0");
  const double seconds = options.seconds.value_or(1);
  require(seconds > 0 && std::isfinite(seconds),
          "community_profile: seconds must be positive and finite, got ", seconds);
}

/// One call of community_profile: the graph, then each of its rewired copies.
template <class Vertex, class Volume, class Weight>
class profile_run {
 public:
  using part = profiled_part<Vertex, Weight>;
  using node_sets = std::vector<std::vector<node>>;
  /// Makes the working graph on these vertices again.
  using graph_source = std::function<working_graph<Weight>(const std::vector<Vertex>&)>;

  explicit profile_run(const profile_options& options) : options_(&options) {}

  profile_result<Vertex, Volume> run(part real, node_sets given, const graph_source& source) && {
    result_.vertices = num_vertices(real.graph);
    result_.edges = num_edges(real.graph);
    std::optional<double> seconds = options_->seconds;
    if (seconds) *seconds /= static_cast<double>(options_->nulls + 1);
    const std::size_t endless = std::numeric_limits<std::size_t>::max();
    result_.rounds =
        add_curves(real, 0, seconds ? endless : options_->rounds, seconds, std::move(given));
    // A copy gets as many rounds as the graph, or as much time if that finished none.
    if (result_.rounds > 0) seconds.reset();
    for (std::size_t copy = 1; copy <= options_->nulls && !result_.stopped; ++copy) {
      if (copy > 1) real.graph = source(real.vertex_of);
      add_null(real, copy, seconds);
    }
    real = {};
    for (std::size_t i = 0; i < packed_.size(); ++i) result_.curves[i].points = packed_[i].unpack();
    return std::move(result_);
  }

 private:
  /// Frees the real graph, so that one working graph is held during the search.
  void add_null(part& real, std::size_t copy, std::optional<double> seconds) {
    while (packed_.size() < result_.curves.size()) {
      packed_.emplace_back(std::exchange(result_.curves[packed_.size()].points, {}));
    }
    auto rewired =
        rewire_and_release(real.graph,
                           {.seed = random_stream(options_->seed).fork(copy).bits(),
                            .progress = [&](double /*done*/) { return report(copy, 0); }},
                           [&] { real.graph = {}; });
    real.graph = {};
    if (result_.stopped) return;
    const part null = real.with_edges(std::move(rewired.graph));
    const std::size_t before = result_.curves.size();
    add_curves(null, copy, std::max<std::size_t>(result_.rounds, 1), seconds, {});
    if (result_.stopped) {
      result_.curves.resize(before);  // A null with less effort would flatter the graph.
    } else {
      ++result_.nulls;
      result_.unchanged_nulls += rewired.swaps == 0 ? 1U : 0U;
    }
  }

  /// Returns the rounds that were finished.
  std::size_t add_curves(const part& on, std::size_t copy, std::size_t rounds,
                         std::optional<double> seconds, node_sets given) {
    const auto start = std::chrono::steady_clock::now();
    progress_meter meter([&](double done) {
      if (!seconds) return report(copy, done);
      const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
      return report(copy, std::min(1.0, spent.count() / *seconds)) && spent.count() < *seconds;
    });
    std::size_t finished = 0;
    auto books = [&] {
      curve_searches<Weight> searches(on.graph, *options_, std::move(given));
      finished =
          searches.run(rounds, random_stream(options_->seed).fork(copy), options_->executor, meter);
      return std::move(searches).take(options_->curves);
    }();

    std::vector<profile_curve<Vertex, Volume>> curves;
    curves.reserve(options_->curves.size());
    for (const curve kind : options_->curves) {
      auto& book = books[curves.size()];
      curves.push_back(
          {kind, copy, on.template publish<Volume>(std::move(book), options_->executor)});
    }
    lower_envelopes(curves);
    std::ranges::move(curves, std::back_inserter(result_.curves));
    return finished;
  }

  /// `best` and `connected` are the lowest by any means, so they take what other curves found.
  static void lower_envelopes(std::vector<profile_curve<Vertex, Volume>>& curves) {
    for (auto& envelope : curves) {
      if (envelope.kind != curve::best && envelope.kind != curve::connected) continue;
      for (const auto& other : curves) {
        if (other.kind == envelope.kind) continue;
        for (const auto& point : other.points) {
          if (envelope.kind == curve::best || point.pieces == 1) envelope.points.offer(point);
        }
      }
    }
  }

  /// Returns whether to go on.
  bool report(std::size_t copy, double done) {
    const double of_all =
        (static_cast<double>(copy) + done) / static_cast<double>(options_->nulls + 1);
    if (options_->progress && !options_->progress(of_all)) result_.stopped = true;
    return !result_.stopped;
  }

  const profile_options* options_;
  profile_result<Vertex, Volume> result_;
  std::vector<packed_profile<Vertex, Volume>> packed_;  ///< The points of the first curves.
};

}  // namespace detail

/// Profiles the largest component of g, or its core. For given options the result is the same on
/// any number of threads. `best` and `connected` keep the sets of `start` or improve on them.
/// Throws std::invalid_argument on a bad option, or if that part has no edge.
template <undirected_graph G>
[[nodiscard]] profile_result_for<G> community_profile(const G& g,
                                                      const profile_options& options = {},
                                                      const profile_for<G>& start = {}) {
  detail::check(options);
  auto part = detail::part_to_profile(g, options.core);
  auto given = part.take_in(start, cheeger::num_vertices(g));
  return detail::profile_run<vertex_t<G>, volume_t<G>, detail::working_weight_t<G>>(options).run(
      std::move(part), std::move(given),
      [&](const auto& members) { return detail::make_working_graph(g, members); });
}

}  // namespace cheeger
