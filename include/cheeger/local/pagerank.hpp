// Approximate personalised PageRank, by pushing residual mass along edges.
// Andersen, Chung and Lang, "Local Graph Partitioning using PageRank Vectors", FOCS 2006.
// Time O(1 / (teleport * tolerance)) without weights, plus O(n) when the workspace has to grow.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/support/error.hpp>
#include <cheeger/support/marker.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace cheeger {

/// A plain walk always moves along an edge. A lazy one stays where it is half of the time.
enum class walk : std::uint8_t { lazy, plain };

struct pagerank_options {
  double teleport = 0.01;   ///< The chance, at each step, of going back to the seeds: 1e-6 to 1.
  double tolerance = 1e-5;  ///< No rank falls short by more than this times the vertex's degree.
  cheeger::walk walk = walk::lazy;
};

template <class Vertex>
struct ranked_vertex {
  Vertex vertex;
  double rank;
};

template <class Vertex>
struct pagerank_result {
  std::vector<ranked_vertex<Vertex>> ranks;  ///< The positive ones, in the order first pushed.
  double residual = 0;                       ///< The mass not yet placed: 1 less the ranks' sum.
};

namespace detail {

/// The teleport at which the plain walk has the same ranks. Its pushes leave nothing behind.
[[nodiscard]] inline double plain_teleport(double teleport, walk kind, std::string_view caller) {
  require(teleport >= 1e-6 && teleport <= 1, caller, ": teleport must be from 1e-6 to 1, got ",
          teleport);
  return kind == walk::lazy ? 2 * teleport / (1 + teleport) : teleport;
}

inline void check_tolerance(double tolerance, std::string_view caller) {
  require(tolerance > 0 && std::isfinite(tolerance), caller,
          ": tolerance must be positive and finite, got ", tolerance);
}

/// Rank and residual of one query, which can be carried on to ever smaller tolerances.
class push_state {
 public:
  /// Shares a residual of 1 among the seeds by degree, and returns their volume.
  template <undirected_graph G>
  double start(const G& g, vertex_span<G> seeds, std::string_view caller) {
    require(!seeds.empty(), caller, ": no seed was given");
    mark_members(g, seeds, seeds_, caller);
    clear(cheeger::num_vertices(g));
    double volume = 0;
    for (const auto u : seeds) {
      require(cheeger::num_neighbors(g, u) > 0, caller, ": seed ", u, " has no edges");
      touch(g, at(u));
      volume += cells_[at(u)].degree;
    }
    for (const std::size_t u : touched_) room_[u] -= cells_[u].degree / volume;
    return volume;
  }

  /// Pushes, first come first served, until no residual is above tolerance * degree.
  template <undirected_graph G>
  void refine(const G& g, double teleport, double tolerance) {
    for (std::size_t waiting = set_tolerance(tolerance); waiting > 0;) {
      due_.swap(next_);
      double* const room = room_.data();
      std::size_t* last = next_.data();
      for (const std::size_t u : std::span(due_).first(waiting)) {
        if (cells_[u].rank == 0) admit(g, u);
        const double mass = residual(u);
        room[u] = limit(u);
        cells_[u].rank += teleport * mass;
        const double share = (1 - teleport) / cells_[u].degree * mass;
        for_each_neighbor(g, u, [&](auto v, auto weight) {
          const double before = room[at(v)];
          const double after = before - share * static_cast<double>(weight);
          room[at(v)] = after;
          *last = at(v);  // Written always and kept rarely: a branch here is hard to predict.
          last +=
              (std::bit_cast<std::uint64_t>(before) ^ std::bit_cast<std::uint64_t>(after)) >> 63U;
        });
      }
      waiting = static_cast<std::size_t>(last - next_.data());
    }
  }

  /// The vertices with a positive rank.
  [[nodiscard]] std::span<const std::size_t> support() const { return support_; }
  [[nodiscard]] double rank(std::size_t u) const { return cells_[u].rank; }
  [[nodiscard]] bool is_seed(std::size_t u) const { return seeds_.contains(u); }
  /// Requires a vertex of the support.
  [[nodiscard]] double rank_per_degree(std::size_t u) const { return rank(u) / cells_[u].degree; }

  [[nodiscard]] double residual() const {
    double sum = 0;
    for (const std::size_t u : touched_) sum += residual(u);
    return sum;
  }

 private:
  struct cell {
    double rank = 0;
    double degree = 0;  ///< 0 until the vertex is touched.
  };

  /// The residual that u may keep. The floor stops a subnormal one, which rounding no longer
  /// shrinks, from circling. None reaches the ceiling, which keeps the digits of small ones.
  [[nodiscard]] double limit(std::size_t u) const {
    return std::min(tolerance_ * cells_[u].degree + 1e-300, 2.0);
  }
  [[nodiscard]] double residual(std::size_t u) const { return limit(u) - room_[u]; }

  void clear(std::size_t vertices) {
    for (const std::size_t u : touched_) cells_[u] = {};
    touched_.clear();
    support_.clear();
    tolerance_ = 0;
    if (cells_.size() >= vertices) return;
    room_.resize(vertices);
    due_.resize(vertices + 1);
    next_.resize(vertices + 1);
    cells_.resize(vertices);
  }

  /// Queues the vertices that it makes due, and returns how many.
  std::size_t set_tolerance(double tolerance) {
    for (const std::size_t u : touched_) room_[u] = residual(u);
    tolerance_ = tolerance;
    std::size_t waiting = 0;
    for (const std::size_t u : touched_) {
      room_[u] = limit(u) - room_[u];
      next_[waiting] = u;
      waiting += room_[u] < 0 ? 1U : 0U;
    }
    return waiting;
  }

  /// Prepares the first push from u, so that the many later ones need not look for new vertices.
  template <undirected_graph G>
  void admit(const G& g, std::size_t u) {
    support_.push_back(u);
    for_each_neighbor(g, u, [&](auto v, auto /*weight*/) {
      if (cells_[at(v)].degree == 0) touch(g, at(v));
    });
  }

  template <undirected_graph G>
  void touch(const G& g, std::size_t u) {
    const auto sum = static_cast<double>(cheeger::degree(g, u));
    if constexpr (std::floating_point<volume_t<G>>) {
      require(std::isnormal(sum), "PageRank: the weights at vertex ", u, " sum to ", sum,
              ", which is too extreme to divide by");
    }
    touched_.push_back(u);
    cells_[u].degree = sum;
    room_[u] = limit(u);
  }

  double tolerance_ = 0;
  /// The limit less the residual: all that a push reads of a neighbour, which falls due just when
  /// this changes sign.
  std::vector<double> room_;
  std::vector<cell> cells_;
  std::vector<std::size_t> touched_;
  std::vector<std::size_t> support_;
  std::vector<std::size_t> due_;
  std::vector<std::size_t> next_;
  marker seeds_;
};

}  // namespace detail

/// Reuse it between calls, one for each thread, so that a call costs only what it touches.
struct pagerank_workspace {
  detail::push_state push;
};

/// The share of its time that a walk spends at each vertex, if it keeps going back to a seed chosen
/// in proportion to degree. Each rank is below the exact one by 0 to tolerance * degree, so none
/// may be positive. Throws std::invalid_argument on a bad option, no seeds, or a seed that is
/// repeated or has no edges, and std::out_of_range on one that is not a vertex.
template <undirected_graph G>
[[nodiscard]] pagerank_result<vertex_t<G>> personalized_pagerank(
    const G& g, vertex_span<G> seeds, pagerank_workspace& work,
    const pagerank_options& options = {}) {
  constexpr std::string_view caller = "personalized_pagerank";
  const double teleport = detail::plain_teleport(options.teleport, options.walk, caller);
  detail::check_tolerance(options.tolerance, caller);
  work.push.start(g, seeds, caller);
  work.push.refine(g, teleport, options.tolerance);
  pagerank_result<vertex_t<G>> result{.ranks = {}, .residual = work.push.residual()};
  result.ranks.reserve(work.push.support().size());
  for (const std::size_t u : work.push.support()) {
    result.ranks.push_back({static_cast<vertex_t<G>>(u), work.push.rank(u)});
  }
  return result;
}

template <undirected_graph G>
[[nodiscard]] pagerank_result<vertex_t<G>> personalized_pagerank(
    const G& g, vertex_span<G> seeds, const pagerank_options& options = {}) {
  pagerank_workspace work;
  return cheeger::personalized_pagerank(g, seeds, work, options);
}

}  // namespace cheeger
