// Approximate personalised PageRank, by pushing residual mass along edges.
// Andersen, Chung and Lang, "Local Graph Partitioning using PageRank Vectors", FOCS 2006.
// Time O(1 / (teleport * tolerance)) without weights, plus O(n) when the workspace has to grow.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/local/diffusion.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/detail/scratch_array.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace cheeger {

/// A plain walk always moves along an edge. A lazy one stays where it is half of the time.
enum class walk : std::uint8_t { lazy, plain };

struct pagerank_options {
  double teleport = 0.01;   ///< The chance, at each step, of going back to the seeds: 1e-6 to 1.
  double tolerance = 1e-5;  ///< No rank falls short by more than this times the vertex's degree.
  cheeger::walk walk = walk::lazy;
};

namespace detail {

/// The teleport at which the plain walk has the same ranks. Its pushes leave nothing behind.
[[nodiscard]] inline double plain_teleport(double teleport, walk kind, std::string_view caller) {
  require(teleport >= 1e-6 && teleport <= 1, caller, ": teleport must be from 1e-6 to 1, got ",
          teleport);
  return kind == walk::lazy ? 2 * teleport / (1 + teleport) : teleport;
}

/// The residual of one query, which can be carried on to ever smaller tolerances.
class pagerank_push {
 public:
  /// Shares a residual of 1 among the seeds. The teleport is the plain walk's.
  void start(const rank_table& ranks, double teleport) {
    teleport_ = teleport;
    tolerance_ = 0;
    if (room_.size() < ranks.capacity()) {
      due_.make_room(ranks.capacity() + 1);
      next_.make_room(ranks.capacity() + 1);
      room_.resize(ranks.capacity());
    }
    for (const std::size_t u : ranks.seeds()) room_[u] = limit(ranks, u) - ranks.share(u);
  }

  /// Pushes, first come first served, until no residual is above tolerance * degree.
  template <undirected_graph G>
  void refine(const G& g, rank_table& ranks, double tolerance) {
    const double teleport = teleport_;
    double* const room = room_.data();
    for (std::size_t waiting = set_tolerance(ranks, tolerance); waiting > 0;) {
      std::swap(due_, next_);
      std::size_t* last = next_.data();
      for (const std::size_t u : std::span(due_.data(), waiting)) {
        const double mass = residual(ranks, u);
        room[u] = limit(ranks, u);
        ranks.settle(g, u, teleport * mass, [&](std::size_t v) { room[v] = limit(ranks, v); });
        const double share = (1 - teleport) / ranks.degree(u) * mass;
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

  [[nodiscard]] double residual(const rank_table& ranks) const {
    double sum = 0;
    for (const std::size_t u : ranks.touched()) sum += residual(ranks, u);
    return sum;
  }

  /// The rank that a touched vertex would have after one more push from it.
  [[nodiscard]] double next_rank(const rank_table& ranks, std::size_t u) const {
    return ranks.rank(u) + teleport_ * std::max(0.0, residual(ranks, u));
  }

 private:
  /// The residual that u may keep. The floor stops a subnormal one, which rounding no longer
  /// shrinks, from circling. None reaches the ceiling, which keeps the digits of small ones.
  [[nodiscard]] double limit(const rank_table& ranks, std::size_t u) const {
    return std::min(tolerance_ * ranks.degree(u) + 1e-300, 2.0);
  }
  [[nodiscard]] double residual(const rank_table& ranks, std::size_t u) const {
    return limit(ranks, u) - room_[u];
  }

  /// Queues the vertices that it makes due, and returns how many.
  std::size_t set_tolerance(const rank_table& ranks, double tolerance) {
    for (const std::size_t u : ranks.touched()) room_[u] = residual(ranks, u);
    tolerance_ = tolerance;
    std::size_t waiting = 0;
    for (const std::size_t u : ranks.touched()) {
      room_[u] = limit(ranks, u) - room_[u];
      next_[waiting] = u;
      waiting += room_[u] < 0 ? 1U : 0U;
    }
    return waiting;
  }

  double teleport_ = 1;
  double tolerance_ = 0;
  /// The limit less the residual: all that a push reads of a neighbour, which falls due just when
  /// this changes sign.
  std::vector<double> room_;
  scratch_array<std::size_t> due_;  ///< Not filled, so a small query touches little of the queues.
  scratch_array<std::size_t> next_;
};

}  // namespace detail

/// Reuse it between calls, one for each thread, so that a call costs only what it touches.
struct pagerank_workspace {
  detail::rank_table ranks;
  detail::pagerank_push push;
};

/// The share of its time that a walk spends at each vertex, if it keeps going back to a seed chosen
/// in proportion to degree. Each rank is below the exact one by 0 to tolerance * degree, so none
/// may be positive. Throws std::invalid_argument on a bad option, no seeds, or a seed that is
/// repeated or has no edges, and std::out_of_range on one that is not a vertex.
template <undirected_graph G>
[[nodiscard]] diffusion_result<vertex_t<G>> personalized_pagerank(
    const G& g, vertex_span<G> seeds, pagerank_workspace& work,
    const pagerank_options& options = {}) {
  constexpr std::string_view caller = "personalized_pagerank";
  const double teleport = detail::plain_teleport(options.teleport, options.walk, caller);
  detail::check_tolerance(options.tolerance, caller);
  work.ranks.start(g, seeds, caller);
  work.push.start(work.ranks, teleport);
  work.push.refine(g, work.ranks, options.tolerance);
  return work.ranks.result<vertex_t<G>>(work.push.residual(work.ranks));
}

template <undirected_graph G>
[[nodiscard]] diffusion_result<vertex_t<G>> personalized_pagerank(
    const G& g, vertex_span<G> seeds, const pagerank_options& options = {}) {
  pagerank_workspace work;
  return cheeger::personalized_pagerank(g, seeds, work, options);
}

}  // namespace cheeger
