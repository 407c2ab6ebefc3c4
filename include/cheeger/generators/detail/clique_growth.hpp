// The two models that grow from a clique: preferential attachment and copying.
#pragma once
#include <cheeger/generators/detail/checks.hpp>
#include <cheeger/generators/detail/link_table.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cheeger::detail {

/// The targets of the vertex that is arriving, so that it takes none twice.
class taken_targets {
 public:
  explicit taken_targets(std::size_t vertices) : taken_(vertices) {}

  /// False if u was taken already.
  bool take(node u) {
    if (taken_[u]) return false;
    taken_[u] = true;
    return true;
  }

  void release(std::span<const node> targets) {
    for (const node u : targets) taken_[u] = false;
  }

 private:
  std::vector<bool> taken_;
};

/// The edges of a clique of links + 1 vertices, and `links` more for each later vertex.
[[nodiscard]] constexpr std::size_t edges_from_clique(std::size_t vertices, std::size_t links) {
  return vertices * links - links * (links + 1) / 2;
}

void check_growth_from_clique(const char* model, const auto& options) {
  check_links(model, "links", options.links, options.vertices);
  check_edge_limit(edges_from_clique(options.vertices, options.links), options.max_edges, model,
                   ": ", options.vertices, " vertices of ", options.links, " links");
}

/// A uniformly random end of an edge is a vertex drawn in proportion to its degree (Batagelj and
/// Brandes, 2005). Only the older end is stored, since the slot tells the newer one.
inline link_table attach_by_degree(std::size_t vertices, std::size_t links, std::uint64_t seed) {
  link_table table(vertices, links);
  table.start_with_clique();  // Its rows hold both ends of its edges.
  taken_targets taken(vertices);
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
  random_stream first_tries(seed);
  random_stream retries = first_tries.fork(1);
  random_stream lookahead = first_tries;
  const std::size_t lead = 1 + 32 / links;
  for (std::size_t v = links + 1, fetched = v; v < vertices; ++v) {
    for (; fetched < std::min(v + lead, vertices); ++fetched) {
      for (std::size_t i = 0; i < links; ++i) {
        __builtin_prefetch(
            &table[std::min(lookahead.below(ends_before(fetched)), fetched * links)]);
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

inline link_table copy_links(std::size_t vertices, std::size_t links, double beta,
                             std::uint64_t seed) {
  link_table table(vertices, links);
  table.start_with_clique();
  taken_targets taken(vertices);

  // Prototypes have a stream of their own, so that a copy can run ahead and fetch their rows.
  constexpr std::size_t lead = 16;
  random_stream prototypes(seed);
  random_stream random = prototypes.fork(1);
  random_stream lookahead = prototypes;
  for (std::size_t v = links + 1, fetched = v; v < vertices; ++v) {
    for (; fetched < std::min(v + lead, vertices); ++fetched) {
      __builtin_prefetch(table.row(lookahead.below(fetched)).data());
    }
    const std::span<node> targets = table.row(v);
    const std::span<const node> prototype = table.row(prototypes.below(v));
    for (std::size_t i = 0; i < targets.size(); ++i) {
      targets[i] = random.chance(beta) ? no_node : prototype[i];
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

}  // namespace cheeger::detail
