// Scratch arrays that empty in constant time, so that a local query never pays for the whole graph.
#pragma once
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cheeger::detail {

/// A set of small integers.
class marker {
 public:
  /// Empties the set and makes room for keys below `size`.
  void reset(std::size_t size) {
    if (++now_ == 0) {
      stamps_.clear();
      now_ = 1;
    }
    if (stamps_.size() < size) stamps_.resize(size);
  }

  [[nodiscard]] bool contains(std::integral auto key) const {
    return stamps_[static_cast<std::size_t>(key)] == now_;
  }

  /// Returns whether the key is new.
  bool insert(std::integral auto key) {
    const bool is_new = !contains(key);
    stamps_[static_cast<std::size_t>(key)] = now_;
    return is_new;
  }

  void erase(std::integral auto key) { stamps_[static_cast<std::size_t>(key)] = 0; }

 private:
  std::vector<std::uint32_t> stamps_;
  std::uint32_t now_ = 0;
};

}  // namespace cheeger::detail
