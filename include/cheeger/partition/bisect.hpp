// Multilevel bisection: contract clusters until the graph is small, cut that, and refine the cut
// on the way back. Karypis and Kumar, SIAM J. Sci. Comput. 20(1), 1998.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/partition/detail/bisection.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace cheeger {

/// Options of bisect().
struct bisect_options {
  double share = 0.5;  ///< The part of the total volume that the set should have. Between 0 and 1.
  /// How far the lesser side's volume may stray, relatively. From 0 to below 1; more allows a
  /// better cut.
  double tolerance = 0.03;
  int tries = 8;           ///< Cuts of the coarsest graph to choose from. At least 1.
  std::uint64_t seed = 1;  ///< Decides the clusters, and where the first cuts start.
};

/// A set of low conductance with about the given share of the volume, or as near to that as the
/// degrees allow. Vertices without edges are left out.
/// @throws std::invalid_argument on a bad option, or if the graph has no edge.
/// @cost About O(n + m) time, and O(n + m) memory.
template <undirected_graph G>
[[nodiscard]] community_for<G> bisect(const G& g, const bisect_options& options = {}) {
  detail::require(options.share > 0 && options.share < 1,
                  "bisect: share must be between 0 and 1, got ", options.share);
  detail::require(options.tolerance >= 0 && options.tolerance < 1,
                  "bisect: tolerance must be at least 0 and below 1, got ", options.tolerance);
  detail::require(options.tries >= 1, "bisect: tries must be at least 1, got ", options.tries);
  std::vector<vertex_t<G>> linked;
  for (std::size_t u = 0; u < cheeger::num_vertices(g); ++u) {
    if (cheeger::num_neighbors(g, u) > 0) linked.push_back(static_cast<vertex_t<G>>(u));
  }
  detail::require(!linked.empty(), "bisect: the graph has no edge");
  detail::check_working_size(linked.size());
  detail::renumbering<detail::node> position;
  const detail::bisection_plan plan{options.share, options.tolerance, options.tries, options.seed};
  return cheeger::measure(g, detail::bisect_members(g, linked, plan, position)[1]);
}

}  // namespace cheeger
