// Which rounds of search a graph has had. A round's random stream is keyed by a seed and by its
// number, so this is all that merging and resuming need to repeat none and to miss none.
#pragma once
#include <cheeger/support/executor.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <tuple>
#include <vector>

namespace cheeger {

/// No round has this number or a higher one.
inline constexpr std::size_t round_limit = 2'000'000'000;

/// All of a seed's rounds that are dealt to a shard and have a number below `end`.
struct dealt_rounds {
  std::uint64_t seed = 1;
  cheeger::shard shard{};
  std::size_t end = 0;

  bool operator==(const dealt_rounds&) const = default;
};

class round_ledger {
 public:
  void add(const dealt_rounds& done) {
    insert(done);
    if (!done.shard.is_whole()) join_shards(done.seed, done.shard.count);
    const std::size_t whole = end_of(done.seed, {});
    std::vector<std::size_t> beyond;
    for (const dealt_rounds& entry : entries_) {
      if (entry.seed == done.seed && entry.end > whole) beyond.push_back(entry.shard.count);
    }
    // The shards of one count go all together, so that none of them seems to be missing.
    std::erase_if(entries_, [&](const dealt_rounds& entry) {
      return entry.seed == done.seed && !entry.shard.is_whole() &&
             std::ranges::find(beyond, entry.shard.count) == beyond.end();
    });
  }

  [[nodiscard]] std::span<const dealt_rounds> entries() const { return entries_; }

  [[nodiscard]] bool contains(std::uint64_t seed, std::size_t round) const {
    return std::ranges::any_of(entries_, [&](const dealt_rounds& entry) {
      return entry.seed == seed && round < entry.end && entry.shard.owns(round);
    });
  }

  /// The first of a shard's rounds that is not done.
  [[nodiscard]] std::size_t next(std::uint64_t seed, shard part) const {
    std::size_t round = part.first_from(std::max(end_of(seed, {}), end_of(seed, part)));
    while (contains(seed, round)) round += part.count;
    return round;
  }

  /// Above the number of every round of the seed.
  [[nodiscard]] std::size_t end(std::uint64_t seed) const {
    std::size_t end = 0;
    for (const dealt_rounds& entry : entries_) {
      if (entry.seed == seed) end = std::max(end, entry.end);
    }
    return end;
  }

  /// How many rounds. Where shards of two counts may overlap, only the larger lot is counted.
  [[nodiscard]] std::size_t size() const {
    std::size_t rounds = 0;
    std::size_t most = 0;
    for_each_lot([&](std::span<const dealt_rounds> lot, bool starts_seed) {
      const std::size_t whole = end_of(lot.front().seed, {});
      if (starts_seed) rounds += most = whole;
      std::size_t sum = whole;
      for (const auto& [seed, part, end] : lot) {
        sum += (part.first_from(std::max(end, whole)) - part.first_from(whole)) / part.count;
      }
      rounds += std::max(sum, most) - most;
      most = std::max(sum, most);
    });
    return rounds;
  }

  /// The shards that are absent, though others of their count are here.
  [[nodiscard]] std::vector<shard> missing_shards() const {
    std::vector<shard> missing;
    for_each_lot([&](std::span<const dealt_rounds> lot, bool /*starts_seed*/) {
      const std::size_t whole = end_of(lot.front().seed, {});
      const std::size_t end = std::ranges::max(lot, {}, &dealt_rounds::end).end;
      for (shard part{0, lot.front().shard.count}; part.index < part.count; ++part.index) {
        const bool had_work = whole == 0 || part.first_from(whole) < end;
        if (had_work && end_of(lot.front().seed, part) == 0) missing.push_back(part);
      }
    });
    return missing;
  }

  bool operator==(const round_ledger&) const = default;

 private:
  static auto key(const dealt_rounds& entry) {
    return std::tuple(entry.seed, entry.shard.count, entry.shard.index);
  }

  void insert(const dealt_rounds& done) {
    const auto place = std::ranges::lower_bound(entries_, key(done), {}, key);
    if (place != entries_.end() && key(*place) == key(done)) {
      place->end = std::max(place->end, done.end);
    } else if (done.end > 0) {
      entries_.insert(place, done);
    }
  }

  [[nodiscard]] std::size_t end_of(std::uint64_t seed, shard part) const {
    const auto sought = key({seed, part});
    const auto place = std::ranges::lower_bound(entries_, sought, {}, key);
    return place != entries_.end() && key(*place) == sought ? place->end : 0;
  }

  /// Up to the first gap, the shards' rounds are those of one whole run.
  void join_shards(std::uint64_t seed, std::size_t count) {
    const std::size_t whole = end_of(seed, {});
    std::size_t gap = round_limit;
    for (shard part{0, count}; part.index < count; ++part.index) {
      const std::size_t end = end_of(seed, part);
      if (end == 0 && whole == 0) return;  // Every shard of a first run does a round.
      gap = std::min(gap, part.first_from(std::max(end, whole)));
    }
    insert({seed, {}, gap});
  }

  /// A lot is the entries of one seed and count.
  void for_each_lot(const auto& visit) const {
    for (auto first = entries_.begin(); first != entries_.end();) {
      const auto last = std::find_if(first, entries_.end(), [&](const dealt_rounds& entry) {
        return entry.seed != first->seed || entry.shard.count != first->shard.count;
      });
      visit({first, last}, first == entries_.begin() || (first - 1)->seed != first->seed);
      first = last;
    }
  }

  std::vector<dealt_rounds> entries_;  ///< By seed, count and index.
};

}  // namespace cheeger
