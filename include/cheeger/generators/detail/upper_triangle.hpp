// A graph written in order, each vertex with its higher neighbours, and then mirrored in place.
// Models that visit pairs in order so avoid the sorting and the edge list of graph_builder.
#pragma once
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/support/detail/counting_sort.hpp>
#include <cheeger/support/detail/large_arrays.hpp>
#include <cheeger/support/random.hpp>

#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// Four standard deviations above the mean of a sum of independent coins, or more.
[[nodiscard]] inline double well_above(double mean) { return mean + std::sqrt(16 * mean) + 4; }

class upper_triangle {
 public:
  /// The counts only reserve room.
  upper_triangle(std::size_t vertices, double expected_edges) {
    reserve_in_huge_pages(row_sizes_, vertices);
    reserve_in_huge_pages(heads_, 2 * static_cast<std::size_t>(well_above(expected_edges)));
  }

  [[nodiscard]] std::size_t edges() const { return heads_.size(); }

  /// Requires a vertex above the row's own, and above the last one added to it.
  void add(node higher) { heads_.push_back(higher); }

  void end_row() {
    row_sizes_.push_back(static_cast<node>(edges() - row_start_));
    row_start_ = edges();
  }

  /// Keeps a uniformly random set of this many edges, by Knuth's selection sampling.
  void thin_to(std::size_t wanted, random_stream random) {
    std::size_t kept = 0;
    std::size_t seen = 0;
    for (node& size : row_sizes_) {
      const std::size_t kept_before = kept;
      for (const std::size_t end = seen + size; seen < end; ++seen) {
        if (random.below(edges() - seen) < wanted - kept) heads_[kept++] = heads_[seen];
      }
      size = static_cast<node>(kept - kept_before);
    }
    heads_.resize(kept);
  }

  /// Neighbour lists come out sorted. Rows fill from the back, so that nothing is overwritten
  /// before it is read.
  [[nodiscard]] csr_graph<> mirrored() && {
    constexpr std::size_t ahead = 24;
    counting_sort rows(row_sizes_.size());
    for (const node v : heads_) rows.count(v);
    for (std::size_t u = 0; u < row_sizes_.size(); ++u) rows.count(u, row_sizes_[u]);
    std::size_t unread = edges();
    heads_.resize(rows.prefix_sum());
    for (auto u = static_cast<node>(row_sizes_.size()); u-- > 0;) {
      node* const own = heads_.data() + rows.place(u, row_sizes_[u]);
      for (std::size_t i = row_sizes_[u]; i-- > 0;) {
        const node v = heads_[--unread];
        if (unread >= 2 * ahead) {
          rows.prefetch(heads_[unread - 2 * ahead], heads_[unread - ahead], heads_.data());
        }
        own[i] = v;
        heads_[rows.place(v)] = u;
      }
    }
    return {std::move(rows).offsets(), std::move(heads_)};
  }

 private:
  std::vector<node> row_sizes_;
  std::vector<node> heads_;
  std::size_t row_start_ = 0;
};

}  // namespace cheeger::detail
