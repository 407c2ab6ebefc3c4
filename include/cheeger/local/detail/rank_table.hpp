// What PageRank and the heat kernel share: a unit of mass starts on the seeds, and what each vertex
// keeps of it is its rank.
#pragma once
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/detail/marker.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cmath>
#include <concepts>
#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace cheeger::detail {

inline void check_tolerance(double tolerance, std::string_view caller) {
  require(tolerance > 0 && std::isfinite(tolerance), caller,
          ": tolerance must be positive and finite, got ", tolerance);
}

/// The ranks of one query, and the vertices that its mass has touched.
class rank_table {
 public:
  /// Clears only what the last query touched, and touches the seeds.
  template <undirected_graph G>
  void start(const G& g, span_of<G> seeds, std::string_view caller) {
    require(!seeds.empty(), caller, ": no seed was given");
    mark_members(g, seeds, is_seed_, caller);
    for (const std::size_t u : touched_) cells_[u] = {};
    touched_.clear();
    support_.clear();
    if (cells_.size() < cheeger::num_vertices(g)) cells_.resize(cheeger::num_vertices(g));
    seed_count_ = seeds.size();
    seed_volume_ = 0;
    for (const auto u : seeds) {
      require(cheeger::num_neighbors(g, u) > 0, caller, ": seed ", u, " has no edges");
      touch(g, at(u));
      seed_volume_ += degree(at(u));
    }
  }

  /// Adds to the rank of u, which is about to push. Before its first push it touches its
  /// neighbours, and calls on_touch(v) for the new ones, so that later pushes need not look.
  template <undirected_graph G>
  void add_rank(const G& g, std::size_t u, double mass, const auto& on_touch) {
    if (cells_[u].rank == 0) add_to_support(g, u, on_touch);
    cells_[u].rank += mass;
  }

  void clear_ranks() {
    for (const std::size_t u : support_) cells_[u].rank = 0;
    support_.clear();
  }

  /// The vertices that the table has room for.
  [[nodiscard]] std::size_t capacity() const { return cells_.size(); }
  [[nodiscard]] std::span<const std::size_t> touched() const { return touched_; }
  [[nodiscard]] std::span<const std::size_t> seeds() const { return touched().first(seed_count_); }
  /// The vertices with a positive rank.
  [[nodiscard]] std::span<const std::size_t> support() const { return support_; }
  [[nodiscard]] double seed_volume() const { return seed_volume_; }
  [[nodiscard]] bool is_seed(std::size_t u) const { return is_seed_.contains(u); }
  [[nodiscard]] double rank(std::size_t u) const { return cells_[u].rank; }
  /// Requires a touched vertex.
  [[nodiscard]] double degree(std::size_t u) const { return cells_[u].degree; }
  /// What a seed starts with.
  [[nodiscard]] double share(std::size_t seed) const { return degree(seed) / seed_volume_; }

  /// The support as a list of ranked_vertex.
  template <class Ranked>
  [[nodiscard]] std::vector<Ranked> list() const {
    std::vector<Ranked> ranks;
    ranks.reserve(support_.size());
    for (const std::size_t u : support_) {
      ranks.push_back({static_cast<decltype(Ranked::vertex)>(u), rank(u)});
    }
    return ranks;
  }

 private:
  struct cell {
    double rank = 0;
    double degree = 0;  ///< 0 until the vertex is touched.
  };

  template <undirected_graph G>
  void add_to_support(const G& g, std::size_t u, const auto& on_touch) {
    support_.push_back(u);
    for_each_neighbor(g, u, [&](auto v, auto /*weight*/) {
      if (cells_[at(v)].degree != 0) return;
      touch(g, at(v));
      on_touch(at(v));
    });
  }

  template <undirected_graph G>
  void touch(const G& g, std::size_t u) {
    const auto sum = static_cast<double>(cheeger::degree(g, u));
    if constexpr (std::floating_point<volume_t<G>>) {
      require(std::isnormal(sum), "the weights at vertex ", u, " sum to ", sum,
              ", which is too extreme to divide by");
    }
    touched_.push_back(u);
    cells_[u].degree = sum;
  }

  std::vector<cell> cells_;
  std::vector<std::size_t> touched_;
  std::vector<std::size_t> support_;
  marker is_seed_;
  std::size_t seed_count_ = 0;
  double seed_volume_ = 0;
};

}  // namespace cheeger::detail
