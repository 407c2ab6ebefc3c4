// Compact storage for sets that are not in use. Together, the sets of one curve have about four
// times as many members as the graph has vertices.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/profile/profile.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// Distinct vertices as a list or as a bitmap, whichever is smaller.
template <class Vertex>
class packed_set {
 public:
  packed_set() = default;

  explicit packed_set(std::span<const Vertex> members) : size_(members.size()) {
    if (members.empty()) return;
    const std::size_t words = at(std::ranges::max(members)) / 64 + 1;
    if (words * sizeof(std::uint64_t) >= members.size_bytes()) {
      list_.assign(members.begin(), members.end());
      return;
    }
    bitmap_.resize(words);
    for (const Vertex u : members) bitmap_[at(u) / 64] |= std::uint64_t{1} << at(u) % 64;
  }

  [[nodiscard]] bool empty() const { return size_ == 0; }

  /// In rising order, if they were given in that order.
  [[nodiscard]] std::vector<Vertex> members() const {
    std::vector<Vertex> members = list_;
    members.reserve(size_);
    for (std::size_t word = 0; word < bitmap_.size(); ++word) {
      for (std::uint64_t bits = bitmap_[word]; bits != 0; bits &= bits - 1) {
        members.push_back(static_cast<Vertex>(64 * word + at(std::countr_zero(bits))));
      }
    }
    return members;
  }

 private:
  std::size_t size_ = 0;
  std::vector<Vertex> list_;
  std::vector<std::uint64_t> bitmap_;
};

template <class Vertex, class Volume>
class packed_profile {
 public:
  explicit packed_profile(const profile<Vertex, Volume>& sets) {
    for (const auto& set : sets) {
      points_.push_back({{{{}, set.cut, set.volume, set.conductance}, set.pieces, set.complement},
                         packed_set<Vertex>(set.members)});
    }
  }

  [[nodiscard]] profile<Vertex, Volume> unpack() const {
    profile<Vertex, Volume> sets;
    for (const auto& [scores, packed] : points_) {
      auto set = scores;
      set.members = packed.members();
      sets.offer(std::move(set));
    }
    return sets;
  }

 private:
  std::vector<std::pair<profile_point<Vertex, Volume>, packed_set<Vertex>>> points_;
};

}  // namespace cheeger::detail
