// G(n,p), G(n,m) and the planted partition. Time O(n + m) at any density, and little memory beyond
// the result. Each throws std::invalid_argument on a bad option, and std::length_error if the
// expected or the drawn number of edges passes max_edges.
#pragma once
#include <cheeger/generators/detail/coin_tosses.hpp>
#include <cheeger/generators/detail/upper_triangle.hpp>
#include <cheeger/generators/edge_limit.hpp>
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/support/detail/portable_math.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>

namespace cheeger {

struct gnp_options {
  std::size_t vertices = 10'000;
  double probability = 0.001;  ///< Of each edge. From 0 to 1.
  std::uint64_t seed = 1;
  std::size_t max_edges = default_max_edges;
};

struct gnm_options {
  std::size_t vertices = 10'000;
  std::size_t edges = 30'000;  ///< At most the number of pairs.
  std::uint64_t seed = 1;
  std::size_t max_edges = default_max_edges;
};

/// The defaults are Girvan and Newman's test: of about 16 neighbours, 4 are in other groups.
struct planted_partition_options {
  std::size_t groups = 4;
  std::size_t group_size = 32;
  double inside = 12.0 / 31;  ///< The probability of each edge within a group.
  double between = 4.0 / 96;  ///< The probability of each other edge.
  std::uint64_t seed = 1;
  std::size_t max_edges = default_max_edges;
};

struct planted_partition_result {
  csr_graph<> graph;
  vertex_groups<std::uint32_t> groups;  ///< Vertex v is in group v / group_size.
};

namespace detail {

inline void check_edge_probability(const char* name, double probability) {
  require(probability >= 0 && probability <= 1, name, " must be from 0 to 1, got ", probability);
}

[[nodiscard]] inline double expected_edges(const planted_partition_options& model) {
  const std::size_t inner_pairs = model.groups * pairs_among(model.group_size);
  const std::size_t outer_pairs = pairs_among(model.groups * model.group_size) - inner_pairs;
  return portable::times(model.inside, static_cast<double>(inner_pairs)) +
         portable::times(model.between, static_cast<double>(outer_pairs));
}

[[nodiscard]] inline upper_triangle toss_for_pairs(const planted_partition_options& model) {
  const auto size = static_cast<node>(model.group_size);
  const auto vertices = static_cast<node>(model.groups * size);
  exponential_stream waits{random_stream(model.seed)};
  coin_tosses inside(model.inside, waits);
  coin_tosses between(model.between, waits);
  upper_triangle triangle(vertices, expected_edges(model));
  const auto add = [&](node v) { triangle.add(v); };
  for (node u = 0, group_end = size; u < vertices; ++u) {
    if (u == group_end) group_end += size;
    inside.toss_for(u + 1, group_end, add);
    between.toss_for(group_end, vertices, add);
    triangle.end_row();
  }
  return triangle;
}

template <class... Parts>
[[nodiscard]] csr_graph<> toss_within_limit(const planted_partition_options& model,
                                            const Parts&... request) {
  check_edge_limit(expected_edges(model), model.max_edges, request...);
  upper_triangle triangle = toss_for_pairs(model);
  check_edge_limit(triangle.edges(), model.max_edges, request...);
  return std::move(triangle).mirrored();
}

[[nodiscard]] inline planted_partition_options as_one_group(const gnp_options& options) {
  return {.groups = 1,
          .group_size = options.vertices,
          .inside = options.probability,
          .between = 0,
          .seed = options.seed,
          .max_edges = options.max_edges};
}

}  // namespace detail

/// Each pair is an edge with the same probability, independently.
[[nodiscard]] inline csr_graph<> gnp(const gnp_options& options) {
  detail::check_edge_probability("gnp: the probability", options.probability);
  detail::check_vertex_limit(options.vertices, options.max_edges, "gnp");
  return detail::toss_within_limit(detail::as_one_group(options), "gnp: ", options.vertices,
                                   " vertices at probability ", options.probability);
}

/// Uniform over the simple graphs with this many vertices and edges.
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
    detail::upper_triangle triangle = detail::toss_for_pairs(detail::as_one_group(
        {.vertices = options.vertices, .probability = probability, .seed = random.bits()}));
    if (triangle.edges() < options.edges) continue;
    triangle.thin_to(options.edges, random);
    return std::move(triangle).mirrored();
  }
}

/// Groups of equal size. Each pair is an edge independently, with one of two probabilities.
[[nodiscard]] inline planted_partition_result planted_partition(
    const planted_partition_options& options) {
  detail::require(options.groups >= 1 && options.group_size >= 1,
                  "planted_partition: the groups and their size must be at least 1, got ",
                  options.groups, " of ", options.group_size);
  detail::check_edge_probability("planted_partition: the probability inside", options.inside);
  detail::check_edge_probability("planted_partition: the probability between", options.between);
  detail::check_vertex_limit(
      static_cast<double>(options.groups) * static_cast<double>(options.group_size),
      options.max_edges, "planted_partition");

  planted_partition_result result;
  result.graph = detail::toss_within_limit(options, "planted_partition: ", options.groups,
                                           " groups of ", options.group_size, " at probabilities ",
                                           options.inside, " and ", options.between);
  result.groups.vertices.resize(options.groups * options.group_size);
  std::iota(result.groups.vertices.begin(), result.groups.vertices.end(), 0U);
  for (std::size_t group = 1; group <= options.groups; ++group) {
    result.groups.offsets.push_back(group * options.group_size);
  }
  return result;
}

}  // namespace cheeger
