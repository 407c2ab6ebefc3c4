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

  explicit disjoint_sets(item count) : parent_(count), size_(count, 1) {
    std::iota(parent_.begin(), parent_.end(), item{0});
  }

  item root(item i) {
    while (parent_[i] != i) i = parent_[i] = parent_[parent_[i]];
    return i;
  }

  item size(item i) { return size_[root(i)]; }

  void join(item a, item b) {
    a = root(a);
    b = root(b);
    if (a == b) return;
    if (size_[a] < size_[b]) std::swap(a, b);
    parent_[b] = a;
    size_[a] += size_[b];
  }

 private:
  std::vector<item> parent_;
  std::vector<item> size_;
};

}  // namespace cheeger::detail
