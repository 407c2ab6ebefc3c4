// What counting alone says about the sets of each size in a connected graph.
//
// A set with one edge leaving it is a side of a bridge, and all of those are measured. Any other
// set has at least two such edges. Its cut is also at least what remains of its members' degrees
// when every pair of them is joined.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/profile/profile.hpp>
#include <cheeger/scores/detail/every_cut.hpp>
#include <cheeger/structure/detail/depth_first_forest.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <limits>
#include <numeric>
#include <vector>

namespace cheeger::detail {

/// The share by which a bound is lowered, so that it still holds when sums of weights are rounded.
template <class Weight>
inline constexpr double bound_margin = working_graph<Weight>::is_weighted ? 1e-9 : 0;

/// Holds for every lesser side in one bin of sizes.
struct bin_limits {
  std::size_t size = 0;    ///< The first of the bin.
  double least_share = 0;  ///< Of the graph's volume.
  double most_share = 0;
  cut_ratio<double> counted{1, 0};
};

/// The best side of a bridge in each bin.
template <class Weight>
[[nodiscard]] std::vector<cut_ratio<double>> best_bridge_sides(const working_graph<Weight>& graph) {
  const depth_first_forest forest(graph);
  const node n = forest.size();
  const auto total = static_cast<double>(total_volume(graph));
  std::vector<cut_ratio<double>> best(size_bin(n) + 1, {1, 0});
  for_every_bridge(graph, forest, [&](node /*place*/, node below, auto side) {
    const auto offer = [&](node size, double volume, double error) {
      if (is_over_half(volume, total)) return;
      best[size_bin(size)] =
          std::min(best[size_bin(size)], {static_cast<double>(side.cut), volume + error});
    };
    offer(below, static_cast<double>(side.volume), 0);
    // A difference of floating sums may have lost all its digits.
    offer(n - below, total - static_cast<double>(side.volume), bound_margin<Weight> * total);
  });
  return best;
}

/// Entry k is the sum of the first k values in this order.
template <class Order>
[[nodiscard]] std::vector<double> ranked_sums(std::vector<double> values, Order order) {
  std::ranges::sort(values, order);
  values.insert(values.begin(), 0);
  std::partial_sum(values.begin(), values.end(), values.begin());
  return values;
}

/// The bins in which a set can be a lesser side.
template <class Weight>
[[nodiscard]] std::vector<bin_limits> count_limits(const working_graph<Weight>& graph) {
  const std::size_t n = num_vertices(graph);
  const auto total = static_cast<double>(total_volume(graph));
  std::vector<double> degrees(n);
  std::vector<double> heaviest(n);
  double lightest = std::numeric_limits<double>::infinity();
  for (node u = 0; u < n; ++u) {
    degrees[u] = static_cast<double>(degree(graph, u));
    for_each_neighbor(graph, u, [&](node /*v*/, auto weight) {
      heaviest[u] = std::max(heaviest[u], static_cast<double>(weight));
      lightest = std::min(lightest, static_cast<double>(weight));
    });
  }
  const auto least_volume = ranked_sums(degrees, std::less{});
  const auto most_volume = ranked_sums(degrees, std::greater{});
  const auto most_per_partner = ranked_sums(heaviest, std::greater{});
  const auto bridge_sides = best_bridge_sides(graph);

  std::vector<bin_limits> limits;
  for (std::size_t bin = 1; bin_start(bin) < n; ++bin) {
    const std::size_t first = bin_start(bin);
    const std::size_t last = std::min(bin_start(bin + 1), n) - 1;
    const double least = least_volume[first] * (1 - bound_margin<Weight>);
    const double most = std::min(most_volume[last], total / 2);
    if (is_over_half(least, total)) break;
    const double inner = static_cast<double>(last - 1) * most_per_partner[last];
    const double cut = std::max(2 * lightest, least - inner);
    const cut_ratio<double> counted{cut, std::max(cut, std::min(cut + inner, most))};
    limits.push_back({first, least / total, most / total, std::min(counted, bridge_sides[bin])});
  }
  return limits;
}

}  // namespace cheeger::detail
