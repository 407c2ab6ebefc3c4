// Large arrays that are written at random spend most of their time on page faults and on misses of
// the address cache. Huge pages remove nearly all of both.
#pragma once
#include <cstddef>
#include <memory>
#include <vector>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace cheeger::detail {

/// For the whole huge pages within a block. It is a hint, which Linux may ignore.
inline void ask_for_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
  constexpr std::size_t page = std::size_t{1} << 21U;
  if (std::align(page, page, start, bytes) != nullptr) {
    madvise(start, bytes - bytes % page, MADV_HUGEPAGE);
  }
#endif
}

/// Reserves room in an empty vector.
template <class Item>
void reserve_in_huge_pages(std::vector<Item>& items, std::size_t count) {
  items.reserve(count);
  ask_for_huge_pages(items.data(), count * sizeof(Item));
}

/// As std::vector<Item>(count).
template <class Item>
[[nodiscard]] std::vector<Item> vector_in_huge_pages(std::size_t count) {
  std::vector<Item> items;
  reserve_in_huge_pages(items, count);
  items.resize(count);
  return items;
}

}  // namespace cheeger::detail
