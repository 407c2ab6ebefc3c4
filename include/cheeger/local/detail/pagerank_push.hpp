// The push method for personalised PageRank. A vertex is active while its residual is over a limit.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/local/detail/rank_table.hpp>
#include <cheeger/support/detail/large_arrays.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace cheeger::detail {

inline void check_teleport(double teleport, std::string_view caller) {
  require(teleport >= 1e-6 && teleport <= 1, caller, ": teleport must be from 1e-6 to 1, got ",
          teleport);
}

/// The teleport at which the plain walk has the ranks of a lazy one. Its pushes leave no residual.
[[nodiscard]] inline double plain_teleport(double lazy) { return 2 * lazy / (1 + lazy); }

/// The residual of one query, which can be carried on to ever smaller tolerances.
class pagerank_push {
 public:
  /// Shares a residual of 1 among the seeds. The teleport is the plain walk's.
  void start(const rank_table& ranks, double teleport) {
    teleport_ = teleport;
    tolerance_ = 0;
    if (slack_.size() < ranks.capacity()) {
      active_.make_room(ranks.capacity() + 1);
      next_.make_room(ranks.capacity() + 1);
      slack_.resize(ranks.capacity());
    }
    for (const std::size_t u : ranks.seeds()) slack_[u] = limit(ranks, u) - ranks.share(u);
  }

  /// Pushes, first come first served, until no residual is above tolerance * degree.
  template <undirected_graph G>
  void refine(const G& g, rank_table& ranks, double tolerance) {
    const double teleport = teleport_;
    double* const slack = slack_.data();
    for (std::size_t waiting = set_tolerance(ranks, tolerance); waiting > 0;) {
      std::swap(active_, next_);
      std::size_t* last = next_.data();
      for (const std::size_t u : std::span(active_.data(), waiting)) {
        const double mass = residual(ranks, u);
        slack[u] = limit(ranks, u);
        ranks.add_rank(g, u, teleport * mass, [&](std::size_t v) { slack[v] = limit(ranks, v); });
        const double share = (1 - teleport) / ranks.degree(u) * mass;
        for_each_neighbor(g, u, [&](auto v, auto weight) {
          const double before = slack[at(v)];
          const double after = before - share * static_cast<double>(weight);
          slack[at(v)] = after;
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
  /// The residual that u may keep. The 1e-300 stops a subnormal residual, which rounding no longer
  /// shrinks, from circling for ever. The cap of 2 is above every residual, and keeps the digits of
  /// small ones.
  [[nodiscard]] double limit(const rank_table& ranks, std::size_t u) const {
    return std::min(tolerance_ * ranks.degree(u) + 1e-300, 2.0);
  }
  [[nodiscard]] double residual(const rank_table& ranks, std::size_t u) const {
    return limit(ranks, u) - slack_[u];
  }

  /// Queues the vertices that it makes active, and returns how many.
  std::size_t set_tolerance(const rank_table& ranks, double tolerance) {
    for (const std::size_t u : ranks.touched()) slack_[u] = residual(ranks, u);
    tolerance_ = tolerance;
    std::size_t waiting = 0;
    for (const std::size_t u : ranks.touched()) {
      slack_[u] = limit(ranks, u) - slack_[u];
      next_[waiting] = u;
      waiting += slack_[u] < 0 ? 1U : 0U;
    }
    return waiting;
  }

  double teleport_ = 1;
  double tolerance_ = 0;
  /// The limit less the residual: all that a push reads of a neighbour, which becomes active when
  /// this changes sign.
  std::vector<double> slack_;
  /// The two queues are never cleared, so a small query touches little of them.
  scratch_array<std::size_t> active_;
  scratch_array<std::size_t> next_;
};

}  // namespace cheeger::detail
