// The state of a model in which each vertex, as it arrives, makes a fixed number of links.
#pragma once
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/support/detail/counting_sort.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cstddef>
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

inline void check_links(const char* model, const char* name, std::size_t links,
                        std::size_t vertices) {
  require(links >= 1 && links < vertices, model, ": ", option_name{name},
          " must be at least 1 and below the number of vertices (", vertices, "), got ", links);
  check_working_size(vertices);
}

}  // namespace cheeger::detail
