// Sweep cut: the prefix of a vertex order with the least conductance.
#pragma once
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/support/detail/marker.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cstddef>
#include <limits>

namespace cheeger {

/// Options of sweep_cut().
struct sweep_options {
  std::size_t min_size = 1;  ///< Shorter prefixes are not candidates. At least 1.
  bool lesser_side = false;  ///< Whether to pass over prefixes with over half of the volume.
};

/// One prefix of an order.
struct sweep_point {
  std::size_t size = 0;                                          ///< How many vertices it has.
  double conductance = std::numeric_limits<double>::infinity();  ///< Infinite if it is empty.

  bool operator==(const sweep_point&) const = default;  ///< Compares both fields exactly.
};

/// Scratch space for sweep_cut(). Reuse it between calls, one for each thread, so that a call costs
/// only what it touches.
struct sweep_workspace : measure_workspace {};

namespace detail {

/// Calls visit(score) with the cut and volume of each prefix of distinct vertices in turn, for as
/// long as it returns true.
template <undirected_graph G, class Visit>
void for_each_prefix(const G& g, span_of<G> order, marker& inside, Visit&& visit) {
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

}  // namespace detail

/// The prefix of least conductance, and the shortest on a tie. Prefixes whose conductance is
/// undefined are passed over, and the size is 0 if no candidate is left.
/// @throws std::invalid_argument on a bad option or a repeated vertex.
/// @throws std::out_of_range if the order has a vertex that is not in the graph.
/// @cost O(|order| + vol(order)) time.
template <undirected_graph G>
[[nodiscard]] sweep_point sweep_cut(const G& g, const vertex_span<G>& order, sweep_workspace& work,
                                    const sweep_options& options = {}) {
  detail::require(options.min_size >= 1, "sweep_cut: min_size must be at least 1, got ",
                  options.min_size);
  detail::mark_members(g, order, work.inside, "sweep_cut");
  const auto total = cheeger::total_volume(g);
  using ratio = detail::cut_ratio<volume_t<G>>;
  const auto margin = detail::rounding_margin(total);
  ratio best{1, 0};
  sweep_point result;
  std::size_t size = 0;
  detail::for_each_prefix(g, order, work.inside, [&](ratio score) {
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

/// The same, with a workspace of its own, which costs O(n) more.
template <undirected_graph G>
[[nodiscard]] sweep_point sweep_cut(const G& g, const vertex_span<G>& order,
                                    const sweep_options& options = {}) {
  sweep_workspace work;
  return cheeger::sweep_cut(g, order, work, options);
}

}  // namespace cheeger
