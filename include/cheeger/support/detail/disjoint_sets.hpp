// Union-find over small integers.
#pragma once
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace cheeger::detail {

class disjoint_sets {
 public:
  using item = std::uint32_t;

  explicit disjoint_sets(item count = 0) { reset(count); }

  /// Makes each of that many items a set of its own.
  void reset(item count) {
    parent_.resize(count);
    std::iota(parent_.begin(), parent_.end(), item{0});
    size_.assign(count, 1);
  }

  /// Another item of i's set, and mostly its root; or i itself, if that is the root.
  [[nodiscard]] item parent(item i) const { return parent_[i]; }

  item root(item i) {
    while (parent_[i] != i) i = parent_[i] = parent_[parent_[i]];
    return i;
  }

  item size(item i) { return size_[root(i)]; }

  /// Returns the root of the union: that of the larger set, or a's on a tie.
  item join(item a, item b) {
    a = root(a);
    b = root(b);
    if (a == b) return a;
    if (size_[a] < size_[b]) std::swap(a, b);
    parent_[b] = a;
    size_[a] += size_[b];
    return a;
  }

 private:
  std::vector<item> parent_;
  std::vector<item> size_;
};

}  // namespace cheeger::detail
