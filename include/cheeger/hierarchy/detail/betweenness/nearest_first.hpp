// The queue of Dijkstra's search, as a tournament among all the nodes. Each operation walks one
// whole path to the root, so unlike a heap's its branches do not depend on the distances.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

namespace cheeger::detail {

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

}  // namespace cheeger::detail
