// Tosses a coin for each pair of vertices, in time for the successes alone: the gaps between them
// are geometric. Batagelj and Brandes, "Efficient generation of large random networks", 2005.
#pragma once
#include <cheeger/generators/detail/checks.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/support/detail/counting_sort.hpp>
#include <cheeger/support/detail/large_arrays.hpp>
#include <cheeger/support/detail/portable_math.hpp>
#include <cheeger/support/random.hpp>

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// Four standard deviations above the mean of a sum of independent coins, or more.
[[nodiscard]] inline double well_above(double mean) { return mean + std::sqrt(16 * mean) + 4; }

/// A graph written in order, each vertex with its higher neighbours, and then mirrored in place.
/// That avoids the sorting and the edge list of graph_builder.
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

/// Exponential variables of mean 1. They are drawn in batches, so that the logarithms overlap.
class exponential_stream {
 public:
  explicit exponential_stream(random_stream random) : random_(random) {}

  double next() {
    if (left_ == 0) refill();
    return batch_[--left_];
  }

 private:
  void refill() {
    for (double& value : batch_) value = 1 - random_.uniform();
    for (double& value : batch_) value = -portable::log(value);
    left_ = batch_.size();
  }

  random_stream random_;
  std::array<double, 64> batch_{};
  std::size_t left_ = 0;
};

/// Good for 2^63 tosses, which is more than any graph has pairs.
class coin_tosses {
 public:
  coin_tosses(double probability, exponential_stream& waits) : waits_(&waits) {
    if (probability > 0) {
      rate_ = -portable::log1p(-probability);
      failures_ahead_ = draw_gap();
    }
  }

  /// Tosses once for each vertex from first to before last, and calls visit(v) on success.
  void toss_for(node first, node last, auto visit) {
    std::uint64_t v = first + failures_ahead_;
    for (; v < last; v += 1 + draw_gap()) visit(static_cast<node>(v));
    failures_ahead_ = v - last;
  }

 private:
  static constexpr std::uint64_t never = std::uint64_t{1} << 63U;

  std::uint64_t draw_gap() {
    const double gap = waits_->next() / rate_;
    return gap < static_cast<double>(never) ? static_cast<std::uint64_t>(gap) : never;
  }

  exponential_stream* waits_;
  double rate_ = 0;
  std::uint64_t failures_ahead_ = never;
};

/// Groups of equal size, with one probability of an edge inside them and one between them.
struct block_model {
  std::size_t groups = 1;
  std::size_t group_size = 0;
  double inside = 0;
  double between = 0;
  std::uint64_t seed = 1;
};

[[nodiscard]] inline double expected_edges(const block_model& model) {
  const std::size_t inner_pairs = model.groups * pairs_among(model.group_size);
  const std::size_t outer_pairs = pairs_among(model.groups * model.group_size) - inner_pairs;
  return portable::times(model.inside, static_cast<double>(inner_pairs)) +
         portable::times(model.between, static_cast<double>(outer_pairs));
}

[[nodiscard]] inline upper_triangle toss_for_pairs(const block_model& model) {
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

[[nodiscard]] csr_graph<> toss_within_limit(const block_model& model, std::size_t max_edges,
                                            const auto&... request) {
  check_edge_limit(expected_edges(model), max_edges, request...);
  upper_triangle triangle = toss_for_pairs(model);
  check_edge_limit(triangle.edges(), max_edges, request...);
  return std::move(triangle).mirrored();
}

}  // namespace cheeger::detail
