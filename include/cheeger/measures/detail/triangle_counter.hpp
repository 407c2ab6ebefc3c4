// Counts the triangles at each vertex.
//
// Each edge points to its end with more neighbours, which leaves no vertex more than sqrt(2m) arcs
// and each triangle one corner with two of them. Vertices are renumbered by rank of degree, which
// keeps the busiest together in the cache. Where those are densely joined, as in a clique, their
// triangles are counted 64 at a time in a matrix of bits.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/detail/counting_sort.hpp>
#include <cheeger/support/detail/vectors.hpp>
#include <cheeger/support/executor.hpp>

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cheeger::detail {

/// Counts the bits that two rows share, with the processor's own instruction where it has one.
struct shared_bits {
  std::span<const std::uint64_t> row;
  const std::uint64_t* other;
  std::uint64_t count = 0;

  template <std::size_t Bytes>
  [[gnu::always_inline]] void run() {
    std::uint64_t sum = 0;
    for (std::size_t i = 0; i < row.size(); ++i) sum += at(std::popcount(row[i] & other[i]));
    count = sum;
  }
};

class triangle_counter {
 public:
  template <undirected_graph G>
  explicit triangle_counter(const G& g)
      : rank_(cheeger::num_vertices(g)), offsets_(rank_.size() + 1), triangles_(rank_.size()) {
    check_working_size(rank_.size());
    const auto degree_of = [&](node u) { return cheeger::num_neighbors(g, u); };
    const std::vector<node> order = sort_by_key<node>(rank_.size(), rank_.size(), degree_of).order;
    for (node rank = 0; rank < order.size(); ++rank) rank_[order[rank]] = rank;
    heads_.resize(cheeger::num_edges(g) + 1);  // Each arc is written before it is judged.
    for (std::size_t rank = 0, kept = 0; rank < order.size(); ++rank) {
      for_each_neighbor(g, order[rank], [&](auto v, auto /*weight*/) {
        heads_[kept] = rank_[at(v)];
        kept += rank < heads_[kept] ? 1U : 0U;
      });
      offsets_[rank + 1] = kept;
    }
  }

  void count(const executor& workers) {
    constexpr std::size_t chunk = 512;
    const std::size_t sparse = first_dense_rank();
    std::vector<std::vector<node>> tallies(workers.workers());
    workers.for_each((sparse + chunk - 1) / chunk, [&](std::size_t item, std::size_t worker) {
      tallies[worker].resize(rank_.size());
      for (std::size_t u = item * chunk; u < std::min(sparse, (item + 1) * chunk); ++u) {
        count_from(u, tallies[worker]);
      }
    });
    if (sparse < rank_.size()) count_dense_part(sparse, workers);
  }

  [[nodiscard]] std::uint64_t triangles_at(std::size_t u) const { return triangles_[rank_[u]]; }

 private:
  [[nodiscard]] std::span<const node> arcs(std::size_t u) const {
    return {heads_.data() + offsets_[u], heads_.data() + offsets_[u + 1]};
  }

  /// A head of u has a tally of one more than its triangles with u. Any other vertex has 0.
  void count_from(std::size_t u, std::span<node> tally) {
    if (arcs(u).size() < 2) return;
    for (const node v : arcs(u)) {
      tally[v] = 1;
      __builtin_prefetch(arcs(v).data());
    }
    std::uint64_t found = 0;
    for (const node v : arcs(u)) {
      node closed = 0;
      for (const node w : arcs(v)) {
        const node hit = tally[w] != 0 ? 1 : 0;
        tally[w] += hit;
        closed += hit;
      }
      tally[v] += closed;
      found += closed;
    }
    add_triangles(u, found);
    for (const node v : arcs(u)) {
      add_triangles(v, tally[v] - 1);
      tally[v] = 0;
    }
  }

  /// The least rank above which an eighth of all pairs are joined, by enough edges to be worth a
  /// matrix. The matrix then takes at most 2 bytes for each edge.
  [[nodiscard]] std::size_t first_dense_rank() const {
    constexpr std::size_t fewest_edges = 512;
    const std::size_t n = rank_.size();
    for (std::size_t first = 0; offsets_[n] - offsets_[first] >= fewest_edges; ++first) {
      if (16 * (offsets_[n] - offsets_[first]) >= (n - first) * (n - first)) return first;
    }
    return n;
  }

  /// The triangles with all corners from that rank on. Each is found from both edges at a corner.
  void count_dense_part(std::size_t first, const executor& workers) {
    const std::size_t size = rank_.size() - first;
    const std::size_t words = (size + 63) / 64;
    std::vector<std::uint64_t> matrix(size * words);
    const auto set = [&](std::size_t u, std::size_t v) {
      matrix[u * words + v / 64] |= std::uint64_t{1} << v % 64;
    };
    for (std::size_t u = 0; u < size; ++u) {
      for (const node v : arcs(first + u)) {
        set(u, v - first);
        set(v - first, u);
      }
    }
    const vector_width width = widest_vectors();
    std::vector twice(workers.workers(), std::vector<std::uint64_t>(size));
    workers.for_each(size, [&](std::size_t u, std::size_t worker) {
      for (const node v : arcs(first + u)) {
        shared_bits shared{{&matrix[u * words], words}, &matrix[(v - first) * words]};
        run_vectorized(width, shared);
        twice[worker][u] += shared.count;
        twice[worker][v - first] += shared.count;
      }
    });
    for (std::size_t u = 0; u < size; ++u) {
      std::uint64_t sum = 0;
      for (const auto& part : twice) sum += part[u];
      add_triangles(first + u, sum / 2);
    }
  }

  void add_triangles(std::size_t u, std::uint64_t found) {
    if (found > 0) triangles_[u].fetch_add(found, std::memory_order_relaxed);
  }

  std::vector<node> rank_;  ///< Of each vertex. All else goes by rank.
  std::vector<std::size_t> offsets_;
  std::vector<node> heads_;
  std::vector<std::atomic<std::uint64_t>> triangles_;
};

}  // namespace cheeger::detail
