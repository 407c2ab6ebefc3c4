// Tells whether a changing list holds an edge, nearly always from one cache line.
//
// A bucket holds the numbers of twelve edges and a byte of each one's hash. The list itself
// confirms a match, so an entry lapses when its edge changes. Nothing is erased, which would cost a
// cache miss of its own: the index is refilled from time to time.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/support/detail/large_arrays.hpp>
#include <cheeger/support/detail/vectors.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <span>
#include <vector>

namespace cheeger::detail {

/// Edge i joins ends[2i] and ends[2i + 1]. About 26 bytes for each edge. Only the low bits of i are
/// kept, in a Number, so a match in a longer list tries each edge that has those.
template <std::unsigned_integral Number = std::uint32_t>
class edge_index {
 public:
  /// An edge with its place in the table worked out.
  struct key {
    std::uint64_t ends;
    std::size_t home;
    std::uint8_t tag;
  };

  /// Empty until refill().
  explicit edge_index(std::span<const node> ends)
      : ends_(ends), buckets_(vector_in_huge_pages<bucket>(ends.size() / ends_per_bucket + 1)) {}

  /// Indexes the list as it stands, and leaves room to insert twice as many edges again.
  void refill() {
    constexpr std::size_t lead = 32;
    for (bucket& each : buckets_) each.used = 0;
    std::array<key, lead> queue{};
    const std::size_t edges = ends_.size() / 2;
    for (std::size_t i = 0; i < edges + lead; ++i) {
      key& waiting = queue[i % lead];
      if (i >= lead) insert(waiting, i - lead);
      if (i < edges) waiting = locate(ends_[2 * i], ends_[2 * i + 1]);
    }
  }

  /// Also starts to fetch the edge's bucket.
  [[nodiscard, gnu::always_inline]] key locate(node u, node v) const {
    const std::uint64_t ends = unordered(u, v);
    const uint128 product = uint128{ends} * 0x9e3779b97f4a7c15U;
    const auto hash = static_cast<std::uint64_t>(product ^ (product >> 64U));
    const auto home = static_cast<std::size_t>((uint128{hash} * buckets_.size()) >> 64U);
    __builtin_prefetch(&buckets_[home]);
    return {ends, home, static_cast<std::uint8_t>(hash)};
  }

  [[nodiscard]] bool contains(const key& edge) const {
    for (std::size_t place = edge.home;; place = after(place)) {
      const bucket& here = buckets_[place];
      if (here.may_hold(edge.tag) && holds(here, edge)) return true;
      if (here.used < slots) return false;
    }
  }

  /// Notes that the edge has this number in the list.
  void insert(const key& edge, std::size_t number) {
    std::size_t place = edge.home;
    while (buckets_[place].used == slots) place = after(place);
    bucket& here = buckets_[place];
    const std::size_t slot = here.used++;
    here.tags[slot] = edge.tag;
    here.numbers[slot] = static_cast<Number>(number);
  }

 private:
  static constexpr std::size_t slots = 12;
  static constexpr std::size_t ends_per_bucket = 5;

  struct alignas(64) bucket {
    std::array<std::uint8_t, slots> tags{};
    std::uint32_t used = 0;
    std::array<Number, slots> numbers{};

    /// Compares the first 16 bytes at once, so that bytes which are not tags may match too.
    [[nodiscard]] bool may_hold(std::uint8_t tag) const {
      vector_of<std::uint8_t, 16>::type bytes;
      std::memcpy(&bytes, this, sizeof bytes);
      const auto alike = std::bit_cast<std::array<std::uint64_t, 2>>(bytes == tag);
      return (alike[0] | alike[1]) != 0;
    }
  };

  /// From a min and a max of the vertices g++ makes a branch, which here is a coin toss.
  static std::uint64_t unordered(node u, node v) {
    const std::uint64_t pair = std::uint64_t{u} << 32U | v;
    return std::min(pair, std::rotl(pair, 32));
  }

  [[nodiscard]] bool holds(const bucket& here, const key& edge) const {
    constexpr std::size_t stride = 2 * (std::size_t{std::numeric_limits<Number>::max()} + 1);
    for (std::size_t slot = 0; slot < here.used; ++slot) {
      if (here.tags[slot] != edge.tag) continue;
      for (std::size_t end = 2 * at(here.numbers[slot]); end < ends_.size(); end += stride) {
        if (unordered(ends_[end], ends_[end + 1]) == edge.ends) return true;
      }
    }
    return false;
  }

  [[nodiscard]] std::size_t after(std::size_t place) const {
    return place + 1 == buckets_.size() ? 0 : place + 1;
  }

  std::span<const node> ends_;
  std::vector<bucket> buckets_;
};

}  // namespace cheeger::detail
