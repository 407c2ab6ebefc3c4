// What to ask of girvan_newman, and what it answers.
#pragma once
#include <cheeger/support/executor.hpp>
#include <cheeger/support/progress.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace cheeger {

/// An edge with its betweenness: the shortest paths that use it, over unordered pairs of vertices.
template <class Vertex>
struct scored_edge {
  Vertex source;  ///< The lower end.
  Vertex target;
  double betweenness;
  bool operator==(const scored_edge&) const = default;
};

struct girvan_newman_options {
  /// Weights are lengths of edges. Otherwise they are strengths: paths count hops, and the edge to
  /// go is the one with the highest betweenness divided by its weight.
  bool lengths = false;
  /// If not 0, large components are split on betweenness estimated from this many sources.
  std::size_t sample = 0;
  std::uint64_t seed = 1;  ///< Of the sample.
  /// The most memory for a table of distances. Larger components go without, more slowly.
  std::size_t table_bytes = std::size_t{1} << 30U;
  cheeger::executor executor{};
  /// Told an estimate of the share of the time that has passed.
  progress_callback progress{};
};

template <class Vertex>
struct girvan_newman_result {
  /// Every edge in the order removed, with its betweenness at that moment, not divided by a weight.
  std::vector<scored_edge<Vertex>> removals;
  bool approximate = false;  ///< Some removals were chosen from a sample.
  bool stopped = false;      ///< By the progress callback. There are then no removals.
  bool operator==(const girvan_newman_result&) const = default;
};

}  // namespace cheeger
