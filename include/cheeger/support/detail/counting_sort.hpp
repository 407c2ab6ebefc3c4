// Counting sort, which is how edges get into compressed rows and vertices into groups.
#pragma once
#include <cheeger/support/detail/large_arrays.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// Gives each item its position, and leaves the items to the caller: count() each, call
/// prefix_sum(), and then place() each. Rows fill from the back, so that one array serves as the
/// counts, the cursors and the offsets. Placing the items in reverse keeps their order in a row.
template <class Offset = std::size_t>
class counting_sort {
 public:
  explicit counting_sort(std::size_t keys) : offsets_(vector_in_huge_pages<Offset>(keys + 1)) {}

  /// Makes room for one more key while counting, and returns it.
  std::size_t add_key() {
    offsets_.push_back(0);
    return offsets_.size() - 2;
  }

  void count(std::integral auto key, Offset items = 1) {
    offsets_[static_cast<std::size_t>(key)] += items;
  }

  /// Returns the number of items.
  Offset prefix_sum() {
    std::partial_sum(offsets_.begin(), offsets_.end(), offsets_.begin());
    return offsets_.back();
  }

  /// Takes the last free positions in the key's row, and returns the first of them.
  Offset place(std::integral auto key, Offset items = 1) {
    return offsets_[static_cast<std::size_t>(key)] -= items;
  }

  /// A placement misses the cache twice. This fetches the cursor of a key that is far ahead, and
  /// the position of one that is half as far, whose cursor has arrived by now.
  [[gnu::always_inline]] void prefetch(std::size_t far_key, std::size_t near_key,
                                       const auto* items) const {
    __builtin_prefetch(&offsets_[far_key]);
    __builtin_prefetch(items + (std::max(offsets_[near_key], Offset{1}) - 1));
  }

  /// Once all items are placed, row k runs from offsets[k] to offsets[k + 1].
  [[nodiscard]] std::vector<Offset> offsets() && { return std::move(offsets_); }

 private:
  std::vector<Offset> offsets_;
};

template <class Index>
struct sorted_indices {
  std::vector<Index> order;
  std::vector<Index> offsets;  ///< Those with key k are from offsets[k] to offsets[k + 1].
};

/// The indices below `count` by rising key_of(index), which is below `keys`. The sort is stable.
template <class Index>
[[nodiscard]] sorted_indices<Index> sort_by_key(std::size_t count, std::size_t keys, auto key_of) {
  counting_sort<Index> rows(keys);
  for (Index i = 0; i < count; ++i) rows.count(key_of(i));
  std::vector<Index> order(rows.prefix_sum());
  for (auto i = static_cast<Index>(count); i-- > 0;) order[rows.place(key_of(i))] = i;
  return {std::move(order), std::move(rows).offsets()};
}

}  // namespace cheeger::detail
