// Sweep cut: the prefix of a vertex order with the least conductance.
// Time O(|order| + vol(order)), plus O(n) when the workspace has to grow.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/support/detail/marker.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <limits>

namespace cheeger {

struct sweep_options {
  std::size_t min_size = 1;  ///< Shorter prefixes are not candidates. At least 1.
  bool lesser_side = false;  ///< Nor, if set, are those with over half of the graph's volume.
};

struct sweep_result {
  std::size_t size = 0;  ///< Length of the best prefix, the shortest on a tie; 0 if there is none.
  double conductance = std::numeric_limits<double>::infinity();
};

/// Reuse it between calls, one for each thread, so that a call costs only what it touches.
struct sweep_workspace {
  detail::marker inside;
};

namespace detail {

/// Calls visit(score) with the cut and volume of each prefix of distinct vertices in turn, for as
/// long as it returns true.
template <undirected_graph G, class Visit>
void for_each_prefix(const G& g, vertex_span<G> order, marker& inside, Visit&& visit) {
  using volume = volume_t<G>;
  inside.reset(cheeger::num_vertices(g));
  cut_ratio<volume> score;
  for (const auto u : order) {
    volume inner = 0;
    for_each_neighbor(g, u, [&](auto v, auto weight) {
      inner += static_cast<volume>(inside.contains(v)) * weight;
    });
    inside.insert(u);
    const volume whole = cheeger::degree(g, u);
    score.cut = std::max(volume{0}, score.cut + (whole - inner) - inner);
    score.volume += whole;
    if (!visit(score)) return;
  }
}

/// sweep_cut without its checks. `total` is the graph's volume.
template <undirected_graph G>
[[nodiscard]] sweep_result best_prefix(const G& g, volume_t<G> total, vertex_span<G> order,
                                       marker& inside, const sweep_options& options) {
  using ratio = cut_ratio<volume_t<G>>;
  const auto margin = rounding_margin(total);
  ratio best{1, 0};
  sweep_result result;
  std::size_t size = 0;
  for_each_prefix(g, order, inside, [&](ratio score) {
    const auto rest = total - score.volume;
    if (rest <= margin || (options.lesser_side && is_over_half(score.volume, total))) return false;
    score.volume = std::min(score.volume, rest);
    if (++size >= options.min_size && score < best) {
      best = score;
      result = {.size = size, .conductance = score.value()};
    }
    return true;
  });
  return result;
}

}  // namespace detail

/// Prefixes whose conductance is undefined are passed over. Throws std::invalid_argument on a bad
/// option or a repeated vertex, and std::out_of_range on one that is not in the graph.
template <undirected_graph G>
[[nodiscard]] sweep_result sweep_cut(const G& g, vertex_span<G> order, sweep_workspace& work,
                                     const sweep_options& options = {}) {
  detail::require(options.min_size >= 1, "sweep_cut: min_size must be at least 1, got ",
                  options.min_size);
  detail::mark_members(g, order, work.inside, "sweep_cut");
  return detail::best_prefix(g, cheeger::total_volume(g), order, work.inside, options);
}

template <undirected_graph G>
[[nodiscard]] sweep_result sweep_cut(const G& g, vertex_span<G> order,
                                     const sweep_options& options = {}) {
  sweep_workspace work;
  return cheeger::sweep_cut(g, order, work, options);
}

}  // namespace cheeger
