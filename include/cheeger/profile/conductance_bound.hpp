// A lower bound under the whole profile: in each bin, the best that counting, the second eigenvalue
// and the mu-conductance relaxation can prove. Link cheeger::spectral, which brings Eigen.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/profile/detail/bound/bound_search.hpp>
#include <cheeger/profile/detail/profiled_part.hpp>
#include <cheeger/profile/profile.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/progress.hpp>

#include <cstddef>
#include <cstdint>

namespace cheeger {

/// The options of conductance_bound.
struct bound_options {
  bool core = false;  ///< Bound the 2-edge-connected core, as profile_options::core does.
  /// The most passes over the graph; a small graph gets up to 32 times as many. More can give a
  /// higher bound. With 0, it rests on counting edges alone.
  std::size_t passes = 2400;
  std::uint64_t seed = 1;        ///< Fixes every random choice.
  cheeger::executor executor{};  ///< Runs the parallel work. The result does not depend on it.
  progress_callback progress{};  ///< A stopped call returns what it has proved.
};

/// Proves, for each size bin, a conductance that no set lies below. It is of the part of g that
/// community_profile would profile, and true except with a chance of bound_error_chance.
/// @throws std::invalid_argument if that part has no edge.
/// @cost O(m) for each pass.
template <undirected_graph G>
[[nodiscard]] profile_bound conductance_bound(const G& g, const bound_options& options = {}) {
  const auto graph = detail::part_to_profile(g, options.core).graph;
  return detail::bound_of(graph, options);
}

}  // namespace cheeger
