// Vertices by falling score, which is the order of a sweep. A radix sort, since comparing would
// cost more than the sweep itself.
#pragma once
#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace cheeger::detail {

template <class Vertex>
class score_order {
 public:
  /// Empties it, and makes room for this many.
  void clear(std::size_t expected = 0) {
    entries_.clear();
    entries_.reserve(expected);
  }

  /// Requires a score that is not negative. Scores that agree to 21 bits may count as tied.
  void add(Vertex u, double score) {
    entries_.push_back(
        {~static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(score) >> 31U), u});
  }

  /// Appends the vertices to `order`. Ties stay as they were added.
  void append_to(std::vector<Vertex>& order) {
    if (entries_.size() <= few) {
      insertion_sort();
    } else {
      radix_sort();
    }
    for (const entry& e : entries_) order.push_back(e.vertex);
  }

 private:
  static constexpr std::size_t few = 48;
  static constexpr std::size_t digits = 4;

  struct entry {
    std::uint32_t key;
    Vertex vertex;

    [[nodiscard]] std::size_t digit(std::size_t place) const { return (key >> (8 * place)) % 256; }
  };

  void insertion_sort() {
    for (auto next = entries_.begin(); next != entries_.end(); ++next) {
      const auto place =
          std::ranges::upper_bound(entries_.begin(), next, next->key, {}, &entry::key);
      std::rotate(place, next, next + 1);
    }
  }

  void radix_sort() {
    std::array<std::array<std::size_t, 256>, digits> starts{};
    for (const entry& e : entries_) {
      for (std::size_t place = 0; place < digits; ++place) ++starts[place][e.digit(place)];
    }
    spare_.resize(entries_.size());
    for (std::size_t place = 0; place < digits; ++place) {
      std::size_t sum = 0;
      for (std::size_t& start : starts[place]) sum += std::exchange(start, sum);
      for (const entry& e : entries_) spare_[starts[place][e.digit(place)]++] = e;
      entries_.swap(spare_);
    }
  }

  std::vector<entry> entries_;
  std::vector<entry> spare_;
};

}  // namespace cheeger::detail
