// G(n,p), G(n,m) and the planted partition.
#pragma once
#include <cheeger/generators/detail/checks.hpp>
#include <cheeger/generators/detail/coin_tosses.hpp>
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>

namespace cheeger {

/// Options of gnp().
struct gnp_options {
  std::size_t vertices = 10'000;              ///< The number of vertices.
  double probability = 0.001;                 ///< The probability of each edge, from 0 to 1.
  std::uint64_t seed = 1;                     ///< The same seed gives the same graph everywhere.
  std::size_t max_edges = default_max_edges;  ///< A graph with more edges is refused.
};

/// Options of gnm().
struct gnm_options {
  std::size_t vertices = 10'000;              ///< The number of vertices.
  std::size_t edges = 30'000;                 ///< The number of edges: at most the number of pairs.
  std::uint64_t seed = 1;                     ///< The same seed gives the same graph everywhere.
  std::size_t max_edges = default_max_edges;  ///< A graph with more edges is refused.
};

/// Options of planted_partition(). The defaults are Girvan and Newman's test, in which 4 of a
/// vertex's 16 neighbours are in other groups, on average.
struct planted_partition_options {
  std::size_t groups = 4;                     ///< The number of groups, at least 1.
  std::size_t group_size = 32;                ///< The vertices in each group, at least 1.
  double inside = 12.0 / 31;                  ///< The probability of each edge within a group.
  double between = 4.0 / 96;                  ///< The probability of each other edge.
  std::uint64_t seed = 1;                     ///< The same seed gives the same graph everywhere.
  std::size_t max_edges = default_max_edges;  ///< A graph with more edges is refused.
};

/// The result of planted_partition().
struct planted_partition_result {
  csr_graph<> graph;                    ///< The random graph.
  vertex_groups<std::uint32_t> groups;  ///< Vertex v is in group v / group_size.
};

/// A graph in which each pair is an edge with the same probability, independently.
/// @throws std::invalid_argument if an option is out of its range.
/// @throws std::length_error if the expected or the drawn number of edges passes `max_edges`.
/// @cost O(n + m) time at any density, and little memory beyond the result.
[[nodiscard]] inline csr_graph<> gnp(const gnp_options& options) {
  detail::check_probability("gnp", "probability", options.probability);
  detail::check_vertex_limit(options.vertices, options.max_edges, "gnp");
  return detail::toss_within_limit(
      {.group_size = options.vertices, .inside = options.probability, .seed = options.seed},
      options.max_edges, "gnp: ", options.vertices, " vertices at probability ",
      options.probability);
}

/// A uniformly random simple graph with this many vertices and edges.
/// @throws std::invalid_argument if an option is out of its range.
/// @throws std::length_error if the graph would pass `max_edges`.
/// @cost O(n + m) time at any density, and little memory beyond the result.
[[nodiscard]] inline csr_graph<> gnm(const gnm_options& options) {
  detail::check_vertex_limit(options.vertices, options.max_edges, "gnm");
  const std::size_t pairs = detail::pairs_among(options.vertices);
  detail::require(options.edges <= pairs, "gnm: ", options.vertices, " vertices have at most ",
                  pairs, " edges, got ", options.edges);
  detail::check_edge_limit(options.edges, options.max_edges, "gnm: ", options.edges, " edges");

  // Given its size, G(n,p) is uniform, and so is a uniform part of it. Draw one a little too large.
  const double ample = detail::well_above(static_cast<double>(options.edges));
  const double probability = ample / std::max(ample, static_cast<double>(pairs));
  for (random_stream random(options.seed);;) {
    detail::upper_triangle triangle = detail::toss_for_pairs(
        {.group_size = options.vertices, .inside = probability, .seed = random.bits()});
    if (triangle.edges() < options.edges) continue;
    triangle.thin_to(options.edges, random);
    return std::move(triangle).mirrored();
  }
}

/// A graph of equal groups, and those groups. Each pair is an edge independently, with one
/// probability inside a group and another between groups.
/// @throws std::invalid_argument if an option is out of its range.
/// @throws std::length_error if the expected or the drawn number of edges passes `max_edges`.
/// @cost O(n + m) time at any density, and little memory beyond the result.
[[nodiscard]] inline planted_partition_result planted_partition(
    const planted_partition_options& options) {
  detail::require(options.groups >= 1 && options.group_size >= 1,
                  "planted_partition: the groups and their size must be at least 1, got ",
                  options.groups, " of ", options.group_size);
  detail::check_probability("planted_partition", "inside", options.inside);
  detail::check_probability("planted_partition", "between", options.between);
  detail::check_vertex_limit(
      static_cast<double>(options.groups) * static_cast<double>(options.group_size),
      options.max_edges, "planted_partition");

  planted_partition_result result;
  result.graph = detail::toss_within_limit(
      {options.groups, options.group_size, options.inside, options.between, options.seed},
      options.max_edges, "planted_partition: ", options.groups, " groups of ", options.group_size,
      " at probabilities ", options.inside, " and ", options.between);
  result.groups.vertices.resize(options.groups * options.group_size);
  std::iota(result.groups.vertices.begin(), result.groups.vertices.end(), 0U);
  for (std::size_t group = 1; group <= options.groups; ++group) {
    result.groups.offsets.push_back(group * options.group_size);
  }
  return result;
}

}  // namespace cheeger
