// An array that is not filled when it grows, for callers that write before they read.
#pragma once
#include <cstddef>
#include <memory>

namespace cheeger::detail {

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
