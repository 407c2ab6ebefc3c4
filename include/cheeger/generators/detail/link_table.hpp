// Models in which each vertex, as it arrives, makes a fixed number of links: their state, and the
// two that grow from a clique, preferential attachment and copying.
#pragma once
#include <cheeger/generators/detail/checks.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/support/detail/counting_sort.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// One row of targets for each vertex. The rows lie end to end, and a slot is a place in them.
class link_table {
 public:
  link_table(std::size_t vertices, std::size_t links)
      : vertices_(vertices), links_(links), targets_(vertices * links) {}

  [[nodiscard]] std::span<node> row(std::size_t v) {
    return std::span(targets_).subspan(v * links_, links_);
  }
  [[nodiscard]] const node& operator[](std::size_t slot) const { return targets_[slot]; }

  /// Each of the first links + 1 vertices links to the others, in rising order.
  void start_with_clique() {
    for (node v = 0; v <= links_; ++v) {
      for (node i = 0; i < links_; ++i) row(v)[i] = i < v ? i : i + 1;
    }
  }

  /// The simple graph of the links to older vertices. A vertex's neighbours are its own targets and
  /// then those that chose it, in order of arrival, so this takes one pass where graph_builder
  /// takes three.
  [[nodiscard]] csr_graph<> into_graph() && {
    constexpr std::size_t lead = 32;
    counting_sort rows(vertices_);
    for (node v = 0; v < vertices_; ++v) rows.count(v, keep_older(v));
    for (const node u : targets_) {
      if (u != no_node) rows.count(u);
    }
    std::vector<node> heads(rows.prefix_sum());
    std::size_t slot = targets_.size();
    for (auto v = static_cast<node>(vertices_); v-- > 0;) {
      for (std::size_t i = 0; i < links_; ++i) {
        if (--slot >= 2 * lead) {
          rows.prefetch(std::min(targets_[slot - 2 * lead], v), std::min(targets_[slot - lead], v),
                        heads.data());
        }
        const node u = targets_[slot];
        if (u == no_node) continue;
        heads[rows.place(u)] = v;
        heads[rows.place(v)] = u;
      }
    }
    return {std::move(rows).offsets(), std::move(heads)};
  }

 private:
  /// Leaves v's distinct older targets in rising order, then no_node. Returns their number.
  std::size_t keep_older(node v) {
    const std::span<node> targets = row(v);
    std::size_t older = 0;
    for (const node u : targets) {
      targets[older] = u;
      older += static_cast<std::size_t>(u < v);
    }
    sort_row(targets.first(older));
    std::size_t kept = 0;
    node last = no_node;
    for (const node u : targets.first(older)) {
      targets[kept] = u;
      kept += static_cast<std::size_t>(u != last);
      last = u;
    }
    std::ranges::fill(targets.subspan(kept), no_node);
    return kept;
  }

  /// Rows are short and in random order, so a sort without branches is much the faster.
  static void sort_row(std::span<node> targets) {
    constexpr std::size_t short_row = 32;
    if (targets.size() > short_row) return std::sort(targets.begin(), targets.end());
    for (std::size_t end = 1; end < targets.size(); ++end) {
      const node inserted = std::exchange(targets[end], no_node);
      node before = 0;
      for (node& placed : targets.first(end + 1)) {
        const node least = std::max(before, inserted);
        before = placed;
        placed = std::min(before, least);
      }
    }
  }

  std::size_t vertices_;
  std::size_t links_;
  std::vector<node> targets_;
};

/// The edges of a clique of links + 1 vertices, and `links` more for each later vertex.
[[nodiscard]] constexpr std::size_t edges_from_clique(std::size_t vertices, std::size_t links) {
  return vertices * links - links * (links + 1) / 2;
}

void check_growth_from_clique(const char* model, const auto& options) {
  const std::size_t edges = edges_from_clique(options.vertices, options.links);
  check_links(model, "links", options.links, edges, options);
}

/// A uniformly random end of an edge is a vertex drawn in proportion to its degree (Batagelj and
/// Brandes, 2005). Only the older end is stored, since the slot tells the newer one.
inline link_table attach_by_degree(std::size_t vertices, std::size_t links, std::uint64_t seed) {
  link_table table(vertices, links);
  table.start_with_clique();          // Its rows hold both ends of its edges.
  std::vector<bool> taken(vertices);  // By the vertex that is arriving.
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
      while (taken[target]) target = draw(retries, v);
      taken[target] = true;
    }
    for (const node target : table.row(v)) taken[target] = false;
  }
  return table;
}

inline link_table copy_links(std::size_t vertices, std::size_t links, double beta,
                             std::uint64_t seed) {
  link_table table(vertices, links);
  table.start_with_clique();
  std::vector<bool> taken(vertices);  // By the vertex that is arriving.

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
      if (targets[i] != no_node) taken[targets[i]] = true;
    }
    for (node& target : targets) {
      if (target != no_node) continue;
      target = random.below(static_cast<node>(v));
      while (taken[target]) target = random.below(static_cast<node>(v));
      taken[target] = true;
    }
    for (const node target : targets) taken[target] = false;
  }
  return table;
}

}  // namespace cheeger::detail
