// Preferential attachment: Barabasi and Albert, "Emergence of Scaling in Random Networks", 1999.
//
// A uniformly random end of an edge is a vertex drawn in proportion to its degree (Batagelj and
// Brandes, 2005). Only the older end is stored, since the slot tells the newer one.
#pragma once
#include <cheeger/generators/detail/link_table.hpp>
#include <cheeger/generators/edge_limit.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace cheeger {

struct preferential_attachment_options {
  std::size_t vertices = 10'000;
  std::size_t links = 2;  ///< Of each new vertex. At least 1, and below `vertices`.
  std::uint64_t seed = 1;
  std::size_t max_edges = default_max_edges;
};

namespace detail {

inline link_table attach_by_degree(const preferential_attachment_options& options) {
  const std::size_t links = options.links;
  link_table table(options.vertices, links);
  table.start_with_clique();  // Its rows hold both ends of its edges.
  taken_targets taken(options.vertices);
  const auto ends_before = [&](std::size_t v) { return 2 * edges_from_clique(v, links); };
  const auto draw = [&](random_stream& random, std::size_t v) {
    const std::size_t stored = v * links;
    const std::size_t end = random.below(ends_before(v));
    // Both are worked out, so that the choice needs no branch.
    const node older = table[std::min(end, stored - 1)];
    const auto newer = static_cast<node>(links + 1 + (end - stored) / links);
    return older ^ ((older ^ newer) & (0U - static_cast<node>(end >= stored)));
  };

  // First tries have a stream of their own, so that a copy can run ahead and fetch their slots.
  random_stream first_tries(options.seed);
  random_stream retries = first_tries.fork(1);
  random_stream scout = first_tries;
  const std::size_t lead = 1 + 32 / links;
  for (std::size_t v = links + 1, scouted = v; v < options.vertices; ++v) {
    for (; scouted < std::min(v + lead, options.vertices); ++scouted) {
      for (std::size_t i = 0; i < links; ++i) {
        __builtin_prefetch(&table[std::min(scout.below(ends_before(scouted)), scouted * links)]);
      }
    }
    for (node& target : table.row(v)) {
      target = draw(first_tries, v);
      while (!taken.take(target)) target = draw(retries, v);
    }
    taken.release(table.row(v));
  }
  return table;
}

}  // namespace detail

/// Starts from a clique of links + 1 vertices. Each new vertex draws older ones in proportion to
/// their degree until it has `links` different ones. Vertices are numbered in order of arrival.
/// Throws std::invalid_argument on a bad `links`, and std::length_error past max_edges.
[[nodiscard]] inline csr_graph<> preferential_attachment(
    const preferential_attachment_options& options) {
  detail::check_growth_from_clique("preferential_attachment", options);
  return detail::attach_by_degree(options).into_graph();
}

}  // namespace cheeger
