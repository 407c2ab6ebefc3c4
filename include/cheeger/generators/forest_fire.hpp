// The forest fire model of Leskovec, Kleinberg and Faloutsos, as "Community Structure in Large
// Networks" (2008) uses it.
//
// A new vertex burns a uniformly random older one. Each burnt vertex, breadth first, burns a
// geometric number of its unburnt out-neighbours and of its unburnt in-neighbours, chosen
// uniformly. The new vertex links to all that burnt. Directions are dropped at the end.
#pragma once
#include <cheeger/generators/detail/checks.hpp>
#include <cheeger/generators/detail/forest_fire_graph.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/support/progress.hpp>

#include <cstddef>
#include <cstdint>

namespace cheeger {

/// Options of forest_fire().
struct forest_fire_options {
  std::size_t vertices = 10'000;  ///< The number of vertices.
  /// The forward burning probability, in [0, 1). A burnt vertex burns forward / (1 - forward)
  /// out-neighbours on average. High probabilities give a nearly complete graph.
  double forward = 0.35;
  /// The same for in-neighbours. It is a probability, and not a ratio to `forward`.
  double backward = 0.32;
  std::uint64_t seed = 1;                     ///< The same seed gives the same graph everywhere.
  std::size_t max_edges = default_max_edges;  ///< A graph with more edges is refused.
  progress_callback progress{};               ///< Follows the growth, and can stop it.
};

/// Grows a connected graph by the forest fire model. Vertices are numbered in order of arrival.
/// @throws std::invalid_argument if a probability is out of its range.
/// @throws std::length_error as soon as it is plain that the graph would pass `max_edges`.
/// @throws stopped_error if `progress` stops it.
/// @cost O(n + m) memory, and about that time unless the graph is nearly complete.
[[nodiscard]] inline csr_graph<> forest_fire(const forest_fire_options& options) {
  const auto check = [](const char* name, double p) {
    detail::check_option(p >= 0 && p < 1, "forest_fire", name, p, "at least 0 and below 1");
  };
  check("forward", options.forward);
  check("backward", options.backward);
  return detail::grow_by_fires(options).build();
}

}  // namespace cheeger
