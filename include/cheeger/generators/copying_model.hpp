// The copying model: Kumar and others, "Stochastic Models for the Web Graph", FOCS 2000.
#pragma once
#include <cheeger/generators/detail/link_table.hpp>
#include <cheeger/generators/edge_limit.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

namespace cheeger {

struct copying_model_options {
  std::size_t vertices = 50'000;
  std::size_t links = 2;  ///< Of each new vertex. At least 1, and below `vertices`.
  double beta = 0.05;     ///< The probability that a link is random, and not copied.
  std::uint64_t seed = 1;
  std::size_t max_edges = default_max_edges;
};

namespace detail {

inline link_table copy_links(const copying_model_options& options) {
  link_table table(options.vertices, options.links);
  table.start_with_clique();
  taken_targets taken(options.vertices);

  // Prototypes have a stream of their own, so that a copy can run ahead and fetch their rows.
  constexpr std::size_t lead = 16;
  random_stream prototypes(options.seed);
  random_stream random = prototypes.fork(1);
  random_stream scout = prototypes;
  for (std::size_t v = options.links + 1, scouted = v; v < options.vertices; ++v) {
    for (; scouted < std::min(v + lead, options.vertices); ++scouted) {
      __builtin_prefetch(table.row(scout.below(scouted)).data());
    }
    const std::span<node> targets = table.row(v);
    const std::span<const node> prototype = table.row(prototypes.below(v));
    for (std::size_t i = 0; i < targets.size(); ++i) {
      targets[i] = random.chance(options.beta) ? no_node : prototype[i];
      if (targets[i] != no_node) taken.take(targets[i]);
    }
    for (node& target : targets) {
      while (target == no_node) {
        const node u = random.below(static_cast<node>(v));
        if (taken.take(u)) target = u;
      }
    }
    taken.release(targets);
  }
  return table;
}

}  // namespace detail

/// Starts from a clique of links + 1 vertices. Each new vertex picks a uniformly random older one,
/// and copies each of its links with probability 1 - beta. Its other links go to uniformly random
/// older vertices that it has not yet linked to. Vertices are numbered in order of arrival.
/// Throws std::invalid_argument on a bad option, and std::length_error past max_edges.
[[nodiscard]] inline csr_graph<> copying_model(const copying_model_options& options) {
  detail::require(options.beta >= 0 && options.beta <= 1,
                  "copying_model: beta must be from 0 to 1, got ", options.beta);
  detail::check_growth_from_clique("copying_model", options);
  return detail::copy_links(options).into_graph();
}

}  // namespace cheeger
