// Which rounds of search a graph has had. A round's random stream is keyed by a seed and by its
// number, so this is all that merging and resuming need to repeat none and to miss none.
#pragma once
#include <cheeger/support/executor.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// No round has this number or a higher one.
inline constexpr std::size_t round_limit = 2'000'000'000;

/// All of a seed's rounds that belong to a shard and have a number below `end`.
struct shard_rounds {
  std::uint64_t seed = 1;
  cheeger::shard shard{};
  std::size_t end = 0;

  bool operator==(const shard_rounds&) const = default;
};

class round_set {
 public:
  void add(const shard_rounds& done) {
    insert(done);
    if (!done.shard.is_whole()) join_shards(done.seed, done.shard.count);
    const std::size_t whole = end_of(done.seed, {});
    std::vector<std::size_t> beyond;
    for (const shard_rounds& entry : entries_) {
      if (entry.seed == done.seed && entry.end > whole) beyond.push_back(entry.shard.count);
    }
    // The shards of one count go all together, so that none of them seems to be missing.
    std::erase_if(entries_, [&](const shard_rounds& entry) {
      return entry.seed == done.seed && !entry.shard.is_whole() &&
             std::ranges::find(beyond, entry.shard.count) == beyond.end();
    });
  }

  [[nodiscard]] std::span<const shard_rounds> entries() const { return entries_; }

  [[nodiscard]] bool contains(std::uint64_t seed, std::size_t round) const {
    return std::ranges::any_of(entries_, [&](const shard_rounds& entry) {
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
    for (const shard_rounds& entry : entries_) {
      if (entry.seed == seed) end = std::max(end, entry.end);
    }
    return end;
  }

  /// How many rounds. Where shards of two counts may overlap, only the larger total counts.
  [[nodiscard]] std::size_t size() const {
    std::map<sharding, std::size_t> totals;
    std::map<std::uint64_t, std::size_t> largest;  // By seed.
    for (const auto& [seed, part, end] : entries_) {
      const std::size_t whole = end_of(seed, {});
      std::size_t& total = totals[{seed, part.count}];
      total += (part.first_from(std::max(end, whole)) - part.first_from(whole)) / part.count;
      largest[seed] = std::max(largest[seed], whole + total);
    }
    std::size_t rounds = 0;
    for (const auto& [seed, total] : largest) rounds += total;
    return rounds;
  }

  /// The shards that are absent, though others of their count are here.
  [[nodiscard]] std::vector<shard> missing_shards() const {
    std::map<sharding, std::size_t> ends;
    for (const auto& [seed, part, end] : entries_) {
      ends[{seed, part.count}] = std::max(ends[{seed, part.count}], end);
    }
    std::vector<shard> missing;
    for (const auto& [run, end] : ends) {
      const auto [seed, count] = run;
      const std::size_t whole = end_of(seed, {});
      for (shard part{0, count}; part.index < count; ++part.index) {
        const bool had_work = whole == 0 || part.first_from(whole) < end;
        if (had_work && end_of(seed, part) == 0) missing.push_back(part);
      }
    }
    return missing;
  }

  bool operator==(const round_set&) const = default;

 private:
  using sharding = std::pair<std::uint64_t, std::size_t>;  ///< A seed, and a number of shards.

  static auto key(const shard_rounds& entry) {
    return std::tuple(entry.seed, entry.shard.count, entry.shard.index);
  }

  void insert(const shard_rounds& done) {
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

  std::vector<shard_rounds> entries_;  ///< By seed, count and index.
};

/// The graph or a rewired copy, and the rounds that it has had.
struct searched_graph {
  /// With `copy`, what it was rewired by. Both are 0 for the graph itself.
  std::uint64_t seed = 0;
  std::size_t copy = 0;
  std::uint64_t hash = 0;  ///< Of its edges, and of the order of its vertices.
  bool unchanged = false;  ///< No swap of edges was possible.
  round_set rounds{};
  double moved = 1;  ///< The share of the graph's edges that the copy lacks.
  /// False for a weighted copy that the first release saved. It cannot be made again, so its sets
  /// are neither counted nor improved, but kept as they were saved.
  bool keeps_strengths = true;

  bool operator==(const searched_graph&) const = default;
};

/// The graph and then its copies, indexed like a curve's `null`.
using search_history = std::vector<searched_graph>;

[[nodiscard]] inline round_set rounds_of_graph(const search_history& history) {
  return history.empty() ? round_set() : history.front().rounds;
}

/// A shard does at least one round, even if fewer were asked for than there are shards.
[[nodiscard]] inline std::size_t end_of_rounds(std::size_t asked, shard part) {
  return std::max(asked, part.index + 1);
}

}  // namespace cheeger::detail
