// The limit on a generated graph, so that a slip in a parameter is an error and not a full memory.
#pragma once
#include <cheeger/support/error.hpp>

#include <cstddef>
#include <stdexcept>

namespace cheeger {

inline constexpr std::size_t default_max_edges = 100'000'000;

namespace detail {

/// Throws std::length_error if there are too many edges. Their number may be an expectation, or a
/// product too large for an integer. `request` names the model and its size: "gnp: ", n, "
/// vertices".
template <class Count, class... Parts>
void check_edge_limit(Count edges, std::size_t max_edges, const Parts&... request) {
  require<std::length_error>(static_cast<double>(edges) <= static_cast<double>(max_edges),
                             request..., " would pass the limit of ", max_edges, " edges");
}

}  // namespace detail
}  // namespace cheeger
