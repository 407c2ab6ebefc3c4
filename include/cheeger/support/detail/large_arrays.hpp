// Large arrays that cost less than a plain vector. One that is written at random spends most of its
// time on page faults and on misses of the address cache, and huge pages remove nearly all of both.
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

/// An array that is not filled when it grows, for callers that write before they read.
template <class Item>
class scratch_array {
 public:
  /// The contents are then unspecified.
  void make_room(std::size_t size) {
    if (size <= room_) return;
    room_ = 0;
    items_.reset();
    items_ = std::make_unique_for_overwrite<storage>(size);
    room_ = size;
  }

  [[nodiscard]] Item* data() const { return items_.get(); }
  [[nodiscard]] Item& operator[](std::size_t i) const { return items_[i]; }

 private:
  using storage = Item[];  // NOLINT(modernize-avoid-c-arrays): a vector would fill it.

  std::unique_ptr<storage> items_;
  std::size_t room_ = 0;
};

}  // namespace cheeger::detail
