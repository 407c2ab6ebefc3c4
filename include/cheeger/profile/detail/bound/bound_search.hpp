// In each bin, the highest bound that counting, the second eigenvalue and the mu-conductance
// relaxation can prove within a number of passes over the graph.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/profile/detail/bound/counting_bound.hpp>
#include <cheeger/profile/detail/curves/cut_enumeration.hpp>
#include <cheeger/profile/profile.hpp>
#include <cheeger/spectral/detail/cut_relaxation.hpp>
#include <cheeger/spectral/detail/deflated_laplacian.hpp>
#include <cheeger/spectral/detail/eigenvalue_proof.hpp>
#include <cheeger/support/detail/progress_meter.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/progress.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace cheeger::detail {

template <class Weight>
class bound_search {
 public:
  bound_search(const working_graph<Weight>& graph, std::size_t passes, std::uint64_t seed,
               const executor& workers, const progress_callback& progress)
      : graph_(&graph),
        workers_(&workers),
        random_(seed),
        meter_(progress),
        budget_(passes, num_vertices(graph) + graph.heads().size(), meter_),
        limits_(count_limits(graph)) {}

  [[nodiscard, gnu::noinline]] profile_bound run() && {
    profile_bound bound{.eigenvalue = second_eigenvalue(),
                        .vertices = num_vertices(*graph_),
                        .edges = num_edges(*graph_)};
    if (bound.eigenvalue) {
      proven_.emplace_back(*bound.eigenvalue);
      budget_.limit_to(1.0 / 3);
    }
    relax(bound.eigenvalue.value_or(0));
    for (const bin_limits& bin : limits_) {
      bound.points.push_back(
          {bin.size, least_in_bin(bin, proven_) * (1 - bound_margin<Weight>), bin.counted});
    }
    bound.stopped = meter_.stopped();
    return bound;
  }

 private:
  /// One for the eigenvalue, and one for each lambda. They share the chance of error.
  static constexpr std::uint64_t most_proofs = 9;

  /// A proof mostly takes this many passes to come within `usual_slack` times lambda.
  [[nodiscard]] static double passes_to_prove(double lambda) {
    return std::ceil(40 / std::sqrt(lambda));
  }
  static constexpr double usual_slack = 0.15;
  static constexpr double small_slack = 0.1;  ///< A proof that gets this near ends early.

  [[nodiscard]] double prove(std::uint64_t number, std::span<const float> shifts,
                             const auto& is_enough) {
    return bracket_least_eigenvalue(deflated_laplacian(*graph_, shifts, *workers_),
                                    random_.fork(number + 1), bound_error_chance / most_proofs,
                                    budget_, is_enough)
        .lower;
  }

  [[nodiscard]] std::optional<double> second_eigenvalue() {
    constexpr double tolerance = 0.005;
    constexpr double least_passes = 14;  // Over the root of the eigenvalue, for a bound above 0.
    if (!budget_.allows(1)) return std::nullopt;
    // On a path or a road map counting says more, and the eigenvalue is the slowest to find.
    double counted = 1;
    for (const bin_limits& bin : limits_) counted = std::min(counted, bin.counted.value());
    const double lower = prove(0, {}, [&](const eigenvalue_range& range) {
      return range.lower >= (1 - tolerance) * range.upper || range.upper <= counted ||
             !budget_.allows(least_passes / std::sqrt(range.upper) - range.passes);
    });
    return lower > counted ? std::optional(lower) : std::nullopt;
  }

  /// A high lambda gives a high bound, but only for sets that are too large to be all whiskers.
  void relax(double eigenvalue) {
    constexpr double least_lambda = 0.003;
    std::optional<cut_relaxation<Weight>> relaxation;
    double next_lambda = 0.4;
    for (std::uint64_t proof = 1; proof < most_proofs; ++proof) {
      const double lambda = next_lambda;
      const double solving = cut_relaxation<Weight>::passes(lambda);
      if (lambda < std::max(2 * eigenvalue, least_lambda) ||
          !budget_.allows(solving + passes_to_prove(lambda)) || !budget_.spend(solving)) {
        return;
      }
      if (!relaxation) relaxation.emplace(*graph_, random_.fork(0));
      const auto shifts = relaxation->solve(lambda, budget_);
      const volume_bound hoped(*graph_, shifts, lambda, usual_slack * lambda);
      // On a mesh the shifts stay far below a high lambda, and a slightly lower one is no better.
      next_lambda = std::min(lambda / 2, 4 * (hoped.mean_rate() + usual_slack * lambda));
      if (would_help(hoped)) add_proven(proof, shifts, lambda);
    }
  }

  /// With these shifts, the matrix should have no eigenvalue much below 0.
  void add_proven(std::uint64_t proof, std::span<const float> shifts, double lambda) {
    const double slack = -prove(proof, shifts, [&](const eigenvalue_range& range) {
      return range.upper - range.lower <= small_slack * lambda ||
             range.passes >= passes_to_prove(lambda);
    });
    if (slack < lambda) proven_.emplace_back(*graph_, shifts, lambda, slack);
  }

  [[nodiscard]] bool would_help(const volume_bound& bound) const {
    return std::ranges::any_of(limits_, [&](const bin_limits& bin) {
      return least_in_bin(bin, {&bound, 1}) > 1.2 * least_in_bin(bin, proven_);
    });
  }

  /// The least, over the volumes that a set in the bin can have, of the highest bound.
  [[nodiscard]] static double least_in_bin(const bin_limits& bin,
                                           std::span<const volume_bound> bounds) {
    double least = 1;
    double low = std::max(bin.least_share, std::numeric_limits<double>::min());
    do {
      const double high = std::min(bin.most_share, std::max(1.1 * low, 1e-20));
      double highest = bin.counted.value();
      for (const volume_bound& bound : bounds) {
        highest = std::max(highest, bound.for_shares(low, high));
      }
      least = std::min(least, highest);
      low = high;
    } while (low < bin.most_share);
    return least;
  }

  const working_graph<Weight>* graph_;
  const executor* workers_;
  random_stream random_;
  progress_meter meter_;
  pass_budget budget_;
  std::vector<bin_limits> limits_;
  std::vector<volume_bound> proven_;
};

/// Takes a bound_options. The bound of a small graph is its true profile.
template <class Weight>
[[nodiscard]] profile_bound bound_of(const working_graph<Weight>& graph, const auto& options) {
  profile_bound bound =
      bound_search(graph, options.passes, options.seed, options.executor, options.progress).run();
  if (num_vertices(graph) > small_enough_to_enumerate) return bound;
  const auto exact = enumerate_cuts(graph).best;
  std::erase_if(bound.points,
                [&](const bound_point& point) { return exact[point.size].members.empty(); });
  for (bound_point& point : bound.points) {
    const auto score = exact[point.size].score;
    point.counted = {static_cast<double>(score.cut), static_cast<double>(score.volume)};
    point.conductance = score.value();
  }
  return bound;
}

}  // namespace cheeger::detail
