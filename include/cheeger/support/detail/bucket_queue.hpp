// A priority queue that trades exact order for constant time: keys within about 3% may swap.
#pragma once
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// A bucket for each sign, exponent and five leading digits of a float, so it suits any scale of
/// keys. The highest comes out first, and within a bucket the latest.
class bucket_queue {
 public:
  using item = std::uint32_t;
  static constexpr item none = std::numeric_limits<item>::max();

  /// Empties the queue, in the time that filling it took, and makes room for items below `items`.
  void reset(std::size_t items) {
    for (const entry& e : entries_) bucket_of_[e.id] = no_bucket;
    entries_.clear();
    if (bucket_of_.size() < items) bucket_of_.resize(items, no_bucket);
    used_.fill(0);
    used_words_.fill(0);
  }

  /// Inserts the item, or changes its key. An entry that this outdates is skipped when it is met.
  void set(item id, float key) {
    const auto bits = std::bit_cast<std::uint32_t>(key);
    const auto bucket = static_cast<std::uint16_t>((key < 0 ? ~bits : bits | 0x80000000U) >> 18U);
    if (bucket_of_[id] == bucket) return;
    if (entries_.size() > bucket_of_.size() + bucket_of_.size() / 2 + few_entries) drop_outdated();
    link(id, bucket);
  }

  /// Removes and returns a highest item, or returns `none`.
  item pop() {
    for (std::size_t group = used_words_.size(); group > 0;) {
      if (used_words_[group - 1] == 0) {
        --group;
        continue;
      }
      const std::size_t word = 64 * (group - 1) + highest_bit(used_words_[group - 1]);
      const std::size_t bucket = 64 * word + highest_bit(used_[word]);
      const entry e = entries_[latest_[bucket]];
      latest_[bucket] = e.next;
      if (e.next == none) used_[word] ^= bit(bucket);
      if (used_[word] == 0) used_words_[group - 1] ^= bit(word);
      if (bucket_of_[e.id] == bucket) {
        bucket_of_[e.id] = no_bucket;
        return e.id;
      }
    }
    return none;
  }

 private:
  struct entry {
    item id;
    item next;  ///< The entry before it in its bucket.
  };

  static constexpr std::size_t buckets = 1U << 14U;
  static constexpr std::size_t few_entries = 1U << 18U;
  static constexpr std::uint16_t no_bucket = buckets;

  static std::uint64_t bit(std::size_t index) { return std::uint64_t{1} << index % 64; }
  static std::size_t highest_bit(std::uint64_t word) {
    return static_cast<std::size_t>(63 - std::countl_zero(word));
  }

  void link(item id, std::uint16_t bucket) {
    bucket_of_[id] = bucket;
    const bool was_used = (used_[bucket / 64U] & bit(bucket)) != 0;
    const auto place = static_cast<item>(entries_.size());
    entries_.push_back({id, was_used ? latest_[bucket] : none});
    latest_[bucket] = place;
    used_[bucket / 64U] |= bit(bucket);
    used_words_[bucket / 4096U] |= bit(bucket / 64U);
  }

  /// Keeps each item's latest entry, in the same order, so that memory goes by the items and not by
  /// the changes.
  void drop_outdated() {
    std::vector<std::pair<item, std::uint16_t>> live;
    for (std::size_t place = entries_.size(); place-- > 0;) {
      const item id = entries_[place].id;
      if (bucket_of_[id] != no_bucket)
        live.emplace_back(id, std::exchange(bucket_of_[id], no_bucket));
    }
    reset(0);
    for (std::size_t i = live.size(); i-- > 0;) link(live[i].first, live[i].second);
  }

  std::vector<entry> entries_;
  std::vector<std::uint16_t> bucket_of_;
  std::vector<item> latest_ = std::vector<item>(buckets);  ///< Valid where the bucket is used.
  std::array<std::uint64_t, buckets / 64> used_{};
  std::array<std::uint64_t, buckets / 4096> used_words_{};
};

}  // namespace cheeger::detail
