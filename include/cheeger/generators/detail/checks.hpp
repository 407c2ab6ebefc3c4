// Checks of the generators' options, so that a slip in one is an error and not a full memory.
#pragma once
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <stdexcept>

namespace cheeger::detail {

/// Throws std::length_error if there are too many edges. Their number may be an expectation, or a
/// product too large for an integer. `request` begins the message with the model and its size.
template <class Count, class... Parts>
void check_edge_limit(Count edges, std::size_t max_edges, const Parts&... request) {
  require<std::length_error>(static_cast<double>(edges) <= static_cast<double>(max_edges),
                             request..., " would pass the limit of ", max_edges, " edges; ",
                             option_name{"max_edges"}, " sets it");
}

/// Vertices take memory even without edges. There may be as many as a tree within the limit has,
/// and a limit below the default does not lower that.
template <class Count>
void check_vertex_limit(Count vertices, std::size_t max_edges, const char* model) {
  const std::size_t limit = std::clamp(max_edges, default_max_edges, std::size_t{no_node} - 2) + 1;
  const auto count = static_cast<double>(vertices);
  if (count <= static_cast<double>(limit)) return;
  constexpr double exact_below = 1e15;
  fail<std::length_error>(model, count < exact_below ? ": " : ": at least ",
                          static_cast<std::uint64_t>(std::min(count, exact_below)),
                          " vertices would pass the limit of ", limit, ", which grows with ",
                          option_name{"max_edges"});
}

/// Requires a number of vertices that is within the limit.
[[nodiscard]] constexpr std::size_t pairs_among(std::size_t vertices) {
  return vertices * (vertices - 1) / 2;
}

}  // namespace cheeger::detail
