// A set of edges for rewiring, in which nearly every operation touches one cache line.
//
// A bucket holds seven edges and a byte of each one's hash, so that one word operation compares
// them all. It counts the edges that had to pass it by, so erasing leaves no tombstone.
#pragma once
#include <cheeger/graph/working_graph.hpp>
#include <cheeger/support/huge_pages.hpp>
#include <cheeger/support/wide_integer.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cheeger::detail {

/// About 21 bytes for each edge.
class edge_set {
 public:
  /// An edge with its place in the table worked out.
  struct key {
    std::uint64_t ends;
    std::size_t home;
    std::uint64_t tag;  ///< Never 0, which marks a free slot.
  };

  explicit edge_set(std::size_t capacity)
      : buckets_(vector_in_huge_pages<bucket>(capacity / mean_load + 1)) {}

  [[nodiscard]] key key_of(node u, node v) const {
    // From a min and a max of the vertices g++ makes a branch, which here is a coin toss.
    const std::uint64_t pair = std::uint64_t{u} << 32U | v;
    const std::uint64_t ends = std::min(pair, std::rotl(pair, 32));
    const uint128 product = uint128{ends} * 0x9e3779b97f4a7c15U;
    const auto hash = static_cast<std::uint64_t>(product ^ (product >> 64U));
    return {ends, static_cast<std::size_t>((uint128{hash} * buckets_.size()) >> 64U),
            (hash & 0xffU) | 0x80U};
  }

  /// Forced inline, because g++ drops a call to a function that only prefetches.
  [[gnu::always_inline]] void prefetch(const key& edge) const {
    __builtin_prefetch(&buckets_[edge.home]);
  }

  [[nodiscard]] bool contains(const key& edge) const {
    std::size_t place = edge.home;
    do {
      const bucket& here = buckets_[place];
      if (here.find(edge) != slots) return true;
      if (here.passed() == 0) break;
      place = after(place);
    } while (place != edge.home);
    return false;
  }

  /// Requires that the edge is absent, and that the set is below its capacity.
  void insert(const key& edge) {
    std::size_t place = edge.home;
    for (; buckets_[place].free_slots() == 0; place = after(place)) {
      if (buckets_[place].passed() != countless) buckets_[place].tags += one_passed;
    }
    bucket& here = buckets_[place];
    const std::size_t slot = first_slot(here.free_slots());
    here.tags |= edge.tag << (8 * slot);
    here.ends[slot] = edge.ends;
  }

  /// Requires that the edge is present.
  void erase(const key& edge) {
    for (std::size_t place = edge.home;; place = after(place)) {
      bucket& here = buckets_[place];
      if (const std::size_t slot = here.find(edge); slot != slots) {
        here.tags ^= edge.tag << (8 * slot);
        return;
      }
      if (here.passed() != countless) here.tags -= one_passed;
    }
  }

 private:
  static constexpr std::size_t slots = 7;
  static constexpr std::size_t mean_load = 3;
  static constexpr std::uint64_t low_bits = 0x0001'0101'0101'0101U;
  static constexpr std::uint64_t high_bits = low_bits << 7U;
  static constexpr std::uint64_t one_passed = std::uint64_t{1} << (8 * slots);
  static constexpr std::uint64_t countless = 0xffU;  ///< A count that gets here stays here.

  static std::size_t first_slot(std::uint64_t flags) {
    return static_cast<std::size_t>(std::countr_zero(flags)) / 8;
  }

  struct alignas(64) bucket {
    std::uint64_t tags = 0;  ///< A byte for each slot, then the count of edges that passed by.
    std::array<std::uint64_t, slots> ends{};

    [[nodiscard]] std::uint64_t passed() const { return tags / one_passed; }
    [[nodiscard]] std::uint64_t free_slots() const { return ~tags & high_bits; }

    /// The slot of the edge, or `slots`.
    [[nodiscard]] std::size_t find(const key& edge) const {
      const std::uint64_t differences = tags ^ (edge.tag * low_bits);
      std::uint64_t alike = (differences - low_bits) & ~differences & high_bits;
      for (; alike != 0; alike &= alike - 1) {
        if (ends[first_slot(alike)] == edge.ends) return first_slot(alike);
      }
      return slots;
    }
  };

  [[nodiscard]] std::size_t after(std::size_t place) const {
    return place + 1 == buckets_.size() ? 0 : place + 1;
  }

  std::vector<bucket> buckets_;
};

}  // namespace cheeger::detail
