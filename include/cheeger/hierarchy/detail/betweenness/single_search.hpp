// Brandes' search from one source, for what lane_search cannot do: edges with lengths, and path
// counts too large for a double.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/hierarchy/detail/betweenness/shrinking_graph.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// The queue of Dijkstra's search, as a tournament among all the nodes. Each operation walks one
/// whole path to the root, so unlike a heap's its branches do not depend on the distances.
class nearest_first {
 public:
  /// Makes room for so many nodes. Requires an empty queue.
  void resize(node nodes) {
    first_leaf_ = std::bit_ceil(std::size_t{nodes});
    keys_.resize(2 * first_leaf_, absent);
    winners_.resize(2 * first_leaf_);
  }

  [[nodiscard]] bool empty() const { return keys_[1] == absent; }

  /// Inserts a node, or brings it nearer. Doubles that are not negative order as their bits do.
  void lower(node u, double distance) {
    const auto key = std::bit_cast<std::uint64_t>(distance);
    for (std::size_t i = first_leaf_ + u; i > 0; i /= 2) {
      winners_[i] = pick(key < keys_[i], u, winners_[i]);
      keys_[i] = std::min(key, keys_[i]);
    }
  }

  node pop() {
    const node nearest = winners_[1];
    std::uint64_t key = keys_[first_leaf_ + nearest] = absent;
    node winner = nearest;
    for (std::size_t i = first_leaf_ + nearest; i > 1; i /= 2) {
      winner = pick(keys_[i ^ 1U] < key, winners_[i ^ 1U], winner);
      key = std::min(key, keys_[i ^ 1U]);
      winners_[i / 2] = winner;
      keys_[i / 2] = key;
    }
    return nearest;
  }

 private:
  static constexpr std::uint64_t absent = std::numeric_limits<std::uint64_t>::max();

  /// Compilers would make a branch of the ?: operator.
  static node pick(bool first, node a, node b) { return b ^ ((a ^ b) & -static_cast<node>(first)); }

  std::size_t first_leaf_ = 0;
  std::vector<std::uint64_t> keys_;
  std::vector<node> winners_;
};

/// Paths whose lengths differ by less than this, relatively, are equally short: 0.1 + 0.2 is 0.3.
inline constexpr double length_tolerance = 1e-12;

/// digits * 2^exponent, so that it cannot overflow.
struct path_count {
  double digits = 0;
  int exponent = 0;

  void add(path_count other) {
    constexpr int step = 512;
    if (other.exponent > exponent) std::swap(*this, other);
    digits += other.exponent == exponent ? other.digits
                                         : std::ldexp(other.digits, other.exponent - exponent);
    if (digits > 0x1p512) *this = {std::ldexp(digits, -step), exponent + step};
  }

  [[nodiscard]] double share_of(path_count whole) const {
    const double ratio = digits / whole.digits;
    return exponent == whole.exponent ? ratio : std::ldexp(ratio, exponent - whole.exponent);
  }
};

/// Reuse it between searches, one for each thread.
class single_search {
 public:
  /// Dijkstra's search. Returns the distances.
  const std::vector<double>& search(const shrinking_graph& graph, node source) {
    distances_.assign(graph.size(), std::numeric_limits<double>::infinity());
    paths_.assign(graph.size(), {});
    steps_.clear();
    queue_.resize(graph.size());
    improved_.resize(graph.size());
    tight_.resize(graph.size());
    queue_.lower(source, distances_[source] = 0);
    while (!queue_.empty()) {
      const node u = queue_.pop();
      const auto heads = graph.neighbors(u);
      const auto edges = graph.edges_at(u);
      const double here = distances_[u];
      // Both lists are written always and kept rarely: branches here are hard to predict.
      std::size_t improved = 0;
      std::size_t tight = 0;
      for (node i = 0; i < heads.size(); ++i) {
        const double there = distances_[heads[i]];
        const double length = graph.length(edges[i]);
        improved_[improved] = i;
        tight_[tight] = i;
        improved += here + length < there ? 1U : 0U;
        tight += there + length <= here * (1 + length_tolerance) ? 1U : 0U;
      }
      for (const node i : std::span(improved_).first(improved)) {
        queue_.lower(heads[i], distances_[heads[i]] = here + graph.length(edges[i]));
      }
      path_count paths{u == source ? 1.0 : 0.0, 0};
      for (const node i : std::span(tight_).first(tight)) {
        if (paths_[heads[i]].digits == 0) continue;
        paths.add(paths_[heads[i]]);
        steps_.push_back({heads[i], u, edges[i]});
      }
      paths_[u] = paths;
    }
    return distances_;
  }

  /// Adds to each edge's score the paths from the source that use it, each by its target's weight.
  void add_paths(const shrinking_graph& graph, path_source source, std::span<const double> targets,
                 std::span<double> scores) {
    search(graph, source.from);
    carried_.assign(targets.begin(), targets.end());
    for (std::size_t i = steps_.size(); i-- > 0;) {
      const auto [from, to, edge] = steps_[i];
      const double share = paths_[from].share_of(paths_[to]) * carried_[to];
      carried_[from] += share;
      scores[edge] += source.factor * share;
    }
  }

 private:
  /// The last edge of some shortest paths.
  struct step {
    node from;
    node to;
    node edge;
  };

  std::vector<double> distances_;
  std::vector<path_count> paths_;
  std::vector<step> steps_;  ///< By rising distance of `to`.
  std::vector<double> carried_;
  std::vector<node> improved_;  ///< Places in one node's list: neighbours that it brings nearer,
  std::vector<node> tight_;     ///< and those that lie before it on a shortest path.
  nearest_first queue_;
};

}  // namespace cheeger::detail
