// A lower bound under the whole profile: in each bin, the best that counting, the second eigenvalue
// and the mu-conductance relaxation can prove. Link cheeger::spectral, which brings Eigen and
// Spectra.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/working_graph.hpp>
#include <cheeger/profile/counting_bound.hpp>
#include <cheeger/profile/exact_profile.hpp>
#include <cheeger/profile/profile_bound.hpp>
#include <cheeger/profile/profiled_part.hpp>
#include <cheeger/spectral/cut_floor.hpp>
#include <cheeger/spectral/cut_relaxation.hpp>
#include <cheeger/spectral/lowest_mode.hpp>
#include <cheeger/spectral/pass_budget.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/progress.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace cheeger {

struct bound_options {
  bool core = false;  ///< As for community_profile.
  /// Over the graph, at most. A small graph is allowed more. With 0 there is only counting.
  std::size_t passes = 2400;
  std::uint64_t seed = 1;
  cheeger::executor executor{};
  progress_callback progress{};  ///< A stopped call returns what it has proved.
};

namespace detail {

template <class Weight>
class bound_search {
 public:
  bound_search(const working_graph<Weight>& graph, const bound_options& options)
      : graph_(&graph),
        options_(&options),
        meter_(options.progress),
        limits_(count_limits(graph)) {}

  [[nodiscard]] profile_bound run() && {
    profile_bound bound{.eigenvalue = second_eigenvalue(),
                        .vertices = num_vertices(*graph_),
                        .edges = num_edges(*graph_)};
    if (bound.eigenvalue) {
      floors_.emplace_back(*bound.eigenvalue);
      budget_.cut_to(1.0 / 3);
    }
    relax(bound.eigenvalue.value_or(0));
    for (const bin_limits& bin : limits_) {
      const double rounding = graph_->is_weighted ? 1e-9 : 0;
      bound.points.push_back({bin.size, under(bin, floors_) * (1 - rounding), bin.counted});
    }
    return bound;
  }

 private:
  [[nodiscard]] std::optional<double> second_eigenvalue() {
    constexpr double tolerance = 2e-4;
    if (!budget_.allows(1)) return std::nullopt;
    // On a path or a road map counting says more, and the eigenvalue is the slowest to find.
    double counted = 1;
    for (const bin_limits& bin : limits_) counted = std::min(counted, bin.counted.value());
    const mode found =
        mode_search(*graph_, options_->executor, budget_).run(random_, tolerance, counted);
    if (!found.converged) return std::nullopt;
    // The residual covers the nearest eigenvalue, and a thousandth one that hides just below it.
    return 0.999 * found.value - found.residual;
  }

  /// A high price gives a high floor, but only for sets that are too large to be all whiskers.
  void relax(double eigenvalue) {
    constexpr double least_price = 0.003;
    std::optional<cut_relaxation<Weight>> relaxation;
    double next_price = 0.4;
    for (std::uint64_t step = 0;; ++step) {
      const double price = next_price;
      const double settling = cut_relaxation<Weight>::passes(price);
      if (price < std::max(2 * eigenvalue, least_price) ||
          !budget_.allows(settling + passes_to_prove(price)) || !budget_.spend(settling)) {
        return;
      }
      if (!relaxation) relaxation.emplace(*graph_, random_.fork(0));
      const auto relief = relaxation->settle(price);
      const cut_floor hoped(*graph_, relief, price, usual_slack * price);
      // On a mesh hardly any of a high price is borne, and the prices just below are no better.
      next_price = std::min(price / 2, 4 * (hoped.mean_rate() + usual_slack * price));
      if (!would_help(hoped)) continue;
      if (!budget_.spend(passes_to_prove(price))) return;
      const double slack =
          proven_slack(*graph_, relief, price, random_.fork(step + 1), options_->executor);
      if (slack < price) floors_.emplace_back(*graph_, relief, price, slack);
    }
  }

  [[nodiscard]] bool would_help(const cut_floor& floor) const {
    return std::ranges::any_of(limits_, [&](const bin_limits& bin) {
      return under(bin, {&floor, 1}) > 1.2 * under(bin, floors_);
    });
  }

  /// The least, over the volumes that a set in the bin can have, of the highest floor.
  [[nodiscard]] static double under(const bin_limits& bin, std::span<const cut_floor> floors) {
    double least = 1;
    double low = std::max(bin.least_share, std::numeric_limits<double>::min());
    do {
      const double high = std::min(bin.most_share, std::max(1.1 * low, 1e-20));
      double highest = bin.counted.value();
      for (const cut_floor& floor : floors) highest = std::max(highest, floor.under(low, high));
      least = std::min(least, highest);
      low = high;
    } while (low < bin.most_share);
    return least;
  }

  const working_graph<Weight>* graph_;
  const bound_options* options_;
  random_stream random_{options_->seed};
  progress_meter meter_;
  pass_budget budget_{options_->passes, num_vertices(*graph_) + graph_->heads().size(), meter_};
  std::vector<bin_limits> limits_;
  std::vector<cut_floor> floors_;
};

/// Raises the bound of a small graph to its true profile.
template <class Weight>
void raise_to_exact(const working_graph<Weight>& graph, profile_bound& bound) {
  const auto exact = cut_enumeration(graph).run().best;
  std::erase_if(bound.points,
                [&](const bound_point& point) { return exact[point.size].members.empty(); });
  for (bound_point& point : bound.points) {
    const auto score = exact[point.size].score;
    point.counted = {static_cast<double>(score.cut), static_cast<double>(score.volume)};
    point.conductance = score.value();
  }
}

}  // namespace detail

/// For the part of g that community_profile would profile. The same on any number of threads.
/// Throws std::invalid_argument if that part has no edge.
template <undirected_graph G>
[[nodiscard]] profile_bound conductance_bound(const G& g, const bound_options& options = {}) {
  const auto graph = detail::part_to_profile(g, options.core).graph;
  profile_bound bound = detail::bound_search(graph, options).run();
  if (cheeger::num_vertices(graph) <= detail::small_enough_to_enumerate) {
    detail::raise_to_exact(graph, bound);
  }
  return bound;
}

}  // namespace cheeger
