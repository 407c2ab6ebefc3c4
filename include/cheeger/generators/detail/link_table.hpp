// The state of a model in which each vertex, as it arrives, makes a fixed number of links.
#pragma once
#include <cheeger/generators/edge_limit.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cstddef>
#include <numeric>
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
    std::vector<std::size_t> offsets(vertices_ + 1);
    for (node v = 0; v < vertices_; ++v) offsets[v] = keep_older(v);
    for (const node u : targets_) {
      if (u != no_node) ++offsets[u];
    }
    std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
    std::vector<node> heads(offsets.back());
    // Rows fill from the back, so that each offset runs down to the start of its row.
    std::size_t slot = targets_.size();
    for (auto v = static_cast<node>(vertices_); v-- > 0;) {
      for (std::size_t i = 0; i < links_; ++i) {
        if (--slot >= 2 * lead) {
          __builtin_prefetch(&offsets[std::min(targets_[slot - 2 * lead], v)]);
          __builtin_prefetch(heads.data() + offsets[std::min(targets_[slot - lead], v)]);
        }
        const node u = targets_[slot];
        if (u == no_node) continue;
        heads[--offsets[u]] = v;
        heads[--offsets[v]] = u;
      }
    }
    return {std::move(offsets), std::move(heads)};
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
    if (targets.size() > short_row) {
      std::ranges::sort(targets);
      return;
    }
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

inline void check_links(const char* model, const char* name, std::size_t links,
                        std::size_t vertices) {
  require(links >= 1 && links < vertices, model, ": ", name,
          " must be at least 1 and below the number of vertices (", vertices, "), got ", links);
  check_working_size(vertices);
}

/// The edges of a clique of links + 1 vertices, and `links` more for each later vertex.
[[nodiscard]] constexpr std::size_t edges_from_clique(std::size_t vertices, std::size_t links) {
  return vertices * links - links * (links + 1) / 2;
}

void check_growth_from_clique(const char* model, const auto& options) {
  check_links(model, "links", options.links, options.vertices);
  check_edge_limit(edges_from_clique(options.vertices, options.links), options.max_edges, model,
                   ": ", options.vertices, " vertices of ", options.links, " links");
}

}  // namespace cheeger::detail
