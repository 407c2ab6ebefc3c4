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

/// Throws std::invalid_argument unless the option is valid. `range` says what it must be.
void check_option(bool is_valid, const char* model, const char* name, auto value,
                  const auto&... range) {
  require(is_valid, model, ": ", option_name{name}, " must be ", range..., ", got ", value);
}

inline void check_probability(const char* model, const char* name, double value) {
  check_option(value >= 0 && value <= 1, model, name, value, "from 0 to 1");
}

/// Throws std::length_error if there are too many edges. Their number may be an expectation, or a
/// product too large for an integer. `request` begins the message with the model and its size.
void check_edge_limit(auto edges, std::size_t max_edges, const auto&... request) {
  require<std::length_error>(static_cast<double>(edges) <= static_cast<double>(max_edges),
                             request..., " would pass the limit of ", max_edges, " edges; ",
                             option_name{"max_edges"}, " sets it");
}

/// Vertices take memory even without edges. There may be as many as a tree within the limit has,
/// and a limit below the default does not lower that.
void check_vertex_limit(auto vertices, std::size_t max_edges, const char* model) {
  const std::size_t limit = std::clamp(max_edges, default_max_edges, std::size_t{no_node} - 2) + 1;
  const auto count = static_cast<double>(vertices);
  if (count <= static_cast<double>(limit)) return;
  constexpr double exact_below = 1e15;
  fail<std::length_error>(model, count < exact_below ? ": " : ": at least ",
                          static_cast<std::uint64_t>(std::min(count, exact_below)),
                          " vertices would pass the limit of ", limit, ", which grows with ",
                          option_name{"max_edges"});
}

/// For a model in which each of options.vertices makes some links, and so at most that many edges.
void check_links(const char* model, const char* name, std::size_t links, std::size_t edges,
                 const auto& options) {
  check_option(links >= 1 && links < options.vertices, model, name, links,
               "at least 1 and below the number of vertices (", options.vertices, ")");
  check_working_size(options.vertices);
  check_edge_limit(edges, options.max_edges, model, ": ", options.vertices, " vertices of ", links,
                   " ", name);
}

/// Requires a number of vertices that is within the limit.
[[nodiscard]] constexpr std::size_t pairs_among(std::size_t vertices) {
  return vertices * (vertices - 1) / 2;
}

}  // namespace cheeger::detail
