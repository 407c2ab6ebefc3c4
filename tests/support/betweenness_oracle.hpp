// Edge betweenness and Girvan-Newman from their definitions, over a table of all pairs.
#pragma once
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <utility>
#include <vector>

#include "support/graphs.hpp"

namespace oracle {

class shortest_paths {
 public:
  shortest_paths(const test::edge_list& list, bool lengths)
      : lengths_(lengths),
        distance_(list.vertices, row(list.vertices, far)),
        count_(list.vertices, row(list.vertices)) {
    for (std::size_t s = 0; s < list.vertices; ++s) {
      distance_[s][s] = 0;
      for (std::size_t pass = 0; pass < list.vertices; ++pass) {
        for (const test::edge& e : list.edges) {
          distance_[s][e.u] = std::min(distance_[s][e.u], distance_[s][e.v] + length(e));
          distance_[s][e.v] = std::min(distance_[s][e.v], distance_[s][e.u] + length(e));
        }
      }
      for (std::size_t pass = 0; pass < list.vertices; ++pass) {
        row next(list.vertices);
        next[s] = 1;
        for (const test::edge& e : list.edges) {
          if (same(distance_[s][e.u] + length(e), distance_[s][e.v])) next[e.v] += count_[s][e.u];
          if (same(distance_[s][e.v] + length(e), distance_[s][e.u])) next[e.u] += count_[s][e.v];
        }
        if (std::exchange(count_[s], next) == next) break;
      }
    }
  }

  [[nodiscard]] double betweenness(const test::edge& e) const {
    double sum = 0;
    for (std::size_t s = 0; s < count_.size(); ++s) {
      for (std::size_t t = 0; t < count_.size(); ++t) {
        if (same(distance_[s][e.u] + length(e) + distance_[e.v][t], distance_[s][t])) {
          sum += count_[s][e.u] * count_[e.v][t] / count_[s][t];
        }
      }
    }
    return sum;
  }

 private:
  using row = std::vector<double>;
  static constexpr double far = std::numeric_limits<double>::infinity();

  static bool same(double a, double b) { return std::abs(a - b) < 1e-9; }
  [[nodiscard]] double length(const test::edge& e) const { return lengths_ ? e.weight : 1; }

  bool lengths_;
  std::vector<row> distance_;
  std::vector<row> count_;
};

/// The edges in the order removed, each with its betweenness in place of its weight.
inline std::vector<test::edge> girvan_newman(test::edge_list list, bool lengths) {
  for (test::edge& e : list.edges) e = {std::min(e.u, e.v), std::max(e.u, e.v), e.weight};
  std::ranges::sort(list.edges, {}, [](const test::edge& e) { return std::pair(e.u, e.v); });
  std::vector<test::edge> removals;
  while (!list.edges.empty()) {
    const shortest_paths paths(list, lengths);
    std::vector<double> urgency;
    urgency.reserve(list.edges.size());
    for (const test::edge& e : list.edges)
      urgency.push_back(paths.betweenness(e) / (lengths ? 1 : e.weight));
    const double bar = std::ranges::max(urgency) * (1 - 1e-10);
    const auto place =
        list.edges.begin() +
        (std::ranges::find_if(urgency, [&](double x) { return x >= bar; }) - urgency.begin());
    removals.push_back({place->u, place->v, paths.betweenness(*place)});
    list.edges.erase(place);
  }
  return removals;
}

}  // namespace oracle
