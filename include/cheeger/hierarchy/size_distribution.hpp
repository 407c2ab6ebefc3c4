// The sizes of all communities in a tree, at every level, and the power laws that they follow.
// Arenas, Danon, Diaz-Guilera, Gleiser and Guimera, "Community analysis in social networks", 2004.
#pragma once
#include <cheeger/hierarchy/community_tree.hpp>
#include <cheeger/hierarchy/detail/power_law_fit.hpp>
#include <cheeger/hierarchy/power_law.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

namespace cheeger {

/// What distribution_of gives.
struct size_distribution {
  std::vector<size_point> points;  ///< One point for each distinct size, in rising order.
  /// One power law. It needs 5 distinct sizes in the range, which span a factor of 4.
  std::optional<power_law> fit;
  /// Two power laws, with the crossover that fits best. Each needs as many sizes as `fit`.
  std::optional<two_power_laws> regimes;

  /// Tells whether two laws halve the error of one. They always fit a little better.
  [[nodiscard]] bool has_two_regimes() const {
    return fit && regimes && regimes->error < fit->error / 2;
  }
  bool operator==(const size_distribution&) const = default;  ///< Compares every field.
};

namespace detail {

inline void check_fit_range(size_range range) {
  require(0 < range.min && range.min < range.max,
          "the range of a fit must rise from 1 or more, got ", range.min, " to ", range.max);
}

/// The nodes of a binary tree with this many leaves.
[[nodiscard]] constexpr std::size_t drainage_area(std::size_t size) { return 2 * size - 1; }

/// The drainage areas that belong to a range of sizes. A huge size must not overflow.
[[nodiscard]] inline std::optional<size_range> drainage_range(std::optional<size_range> sizes) {
  if (!sizes) return std::nullopt;
  constexpr std::size_t most = community_tree::none / 2;
  return size_range{drainage_area(std::min(sizes->min, most)),
                    drainage_area(std::min(sizes->max, most))};
}

}  // namespace detail

/// Gives the number of vertices in each community. Entry i is of node n + i, since leaves and joins
/// are not communities.
/// @cost O(n) time.
[[nodiscard]] inline std::vector<std::size_t> community_sizes(const community_tree& tree) {
  std::vector<std::size_t> sizes(tree.num_splits());
  for (std::size_t i = 0; i < sizes.size(); ++i) sizes[i] = tree.size(tree.num_leaves() + i);
  return sizes;
}

/// Gives the drainage area of each community, in the order of community_sizes. As for a river, that
/// is the number of nodes of the tree upstream, itself included, so 2s - 1 for s vertices.
/// @cost O(n) time.
[[nodiscard]] inline std::vector<std::size_t> drainage_areas(const community_tree& tree) {
  auto areas = community_sizes(tree);
  for (auto& area : areas) area = detail::drainage_area(area);
  return areas;
}

/// Gives the distribution of community_sizes or drainage_areas, with the power laws that fit it.
/// The fit is by least squares on logarithmic axes. By default it reaches from the least size to a
/// fifth of the largest, beyond which the size of the graph bends the curve.
/// @throws std::invalid_argument if the range starts at 0 or does not rise.
/// @cost O(k log k) time for k sizes.
[[nodiscard]] inline size_distribution distribution_of(std::vector<std::size_t> sizes,
                                                       std::optional<size_range> range = {}) {
  if (range) detail::check_fit_range(*range);
  size_distribution found;
  if (sizes.empty()) return found;
  std::ranges::sort(sizes);
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    if (i == 0 || sizes[i] != sizes[i - 1]) {
      const auto share = static_cast<double>(sizes.size() - i) / static_cast<double>(sizes.size());
      found.points.push_back({.size = sizes[i], .share = share});
    }
    ++found.points.back().count;
  }

  const auto [min, max] = range.value_or(size_range{1, sizes.back() / 5});
  const size_range fitted{std::max(min, sizes.front()), std::min(max, sizes.back())};
  if (!detail::can_fit(found.points, fitted)) return found;
  const auto samples = detail::log_samples(found.points, fitted);
  found.fit = detail::fit_line(samples);
  found.regimes = detail::fit_best_bend(samples, found.points, fitted);
  return found;
}

}  // namespace cheeger
