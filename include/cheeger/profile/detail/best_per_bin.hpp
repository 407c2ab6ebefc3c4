// The profile as the searches keep it: cheap to test a candidate against, with unsorted sets.
// The best set so far in a bin is its record. To offer a set is to keep it if it beats the record.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/measures/detail/cut_sums.hpp>
#include <cheeger/profile/profile.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// Distinct vertices as a list or as a bitmap, whichever is smaller, for sets that are not in use.
/// Together, the sets of one curve have about four times as many members as the graph has vertices.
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

/// The best set so far in each size bin of one connected working graph.
template <class Volume>
class best_per_bin {
 public:
  using ratio = cut_ratio<Volume>;

  struct record {
    ratio score{1, 0};          ///< To be beaten strictly.
    std::vector<node> members;  ///< The lesser side. Empty if the score came without its set.
  };

  /// A cut, seen from its lesser side.
  struct side {
    std::size_t bin;
    ratio score;
    bool is_complement;
  };

  best_per_bin(std::size_t vertices, Volume total_volume)
      : vertices_(vertices), total_volume_(total_volume), records_(size_bin(vertices) + 1) {}

  /// A copy with the same scores to beat and no sets, for one work item to fill. If it packs its
  /// sets to save memory, `members` stays empty, and only unpack() lists them.
  [[nodiscard]] best_per_bin scores_only(bool packs = false) const {
    best_per_bin copy(vertices_, total_volume_);
    if (packs) copy.packed_.resize(bins());
    for (std::size_t bin = 0; bin < bins(); ++bin) copy.records_[bin].score = records_[bin].score;
    return copy;
  }

  /// As best_and_connected::curves, so that one batch serves either.
  [[nodiscard]] std::array<best_per_bin*, 1> curves() { return {this}; }

  [[nodiscard]] std::size_t bins() const { return records_.size(); }
  [[nodiscard]] const record& operator[](std::size_t bin) const { return records_[bin]; }
  [[nodiscard]] record& operator[](std::size_t bin) { return records_[bin]; }

  [[nodiscard]] bool has_set(std::size_t bin) const {
    return !records_[bin].members.empty() || (!packed_.empty() && !packed_[bin].empty());
  }

  /// Moves a bin's record here. Either both pack their sets, or neither does.
  void take(std::size_t bin, best_per_bin& from) {
    records_[bin] = std::move(from.records_[bin]);
    if (!packed_.empty()) packed_[bin] = std::move(from.packed_[bin]);
  }

  /// A copy of a bin's record, with its set listed.
  [[nodiscard]] record unpack(std::size_t bin) const {
    return packed_.empty() ? records_[bin] : record{records_[bin].score, packed_[bin].members()};
  }

  /// Becomes equal to another, whether or not either packs its sets. A record gives way only to
  /// another score, so those with the same score are not copied.
  void update_from(const best_per_bin& other) {
    for (std::size_t bin = 0; bin < bins(); ++bin) {
      const auto [cut, volume] = records_[bin].score;
      if (other[bin].score.cut == cut && other[bin].score.volume == volume) continue;
      records_[bin] = other.unpack(bin);
      if (!packed_.empty())
        packed_[bin] = packed_set<node>(std::exchange(records_[bin].members, {}));
    }
  }

  /// The highest bin with a set, or 0.
  [[nodiscard]] std::size_t last_bin() const {
    std::size_t bin = bins() - 1;
    while (bin > 0 && records_[bin].members.empty()) --bin;
    return bin;
  }

  /// The part of the graph's volume that a set with this score has.
  [[nodiscard]] double share(ratio score) const {
    return static_cast<double>(score.volume) / static_cast<double>(total_volume_);
  }

  [[nodiscard]] side lesser_side(std::size_t size, ratio score) const {
    if (is_lesser_side(score.volume, total_volume_, size, vertices_)) {
      return {size_bin(size), score, false};
    }
    return {size_bin(vertices_ - size), {score.cut, total_volume_ - score.volume}, true};
  }

  [[nodiscard]] bool is_record(const side& candidate) const {
    return candidate.score < records_[candidate.bin].score && candidate.bin != 0;
  }

  /// Whether a set of this size and score, or its complement, would be kept.
  [[nodiscard]] bool is_record(std::size_t size, ratio score) const {
    return is_record(lesser_side(size, score));
  }

  /// Keeps either side of a cut if it beats its bin, and returns whether it did.
  bool offer(std::span<const node> members, ratio score) {
    const side candidate = lesser_side(members.size(), score);
    if (!is_record(candidate)) return false;
    record& kept = records_[candidate.bin];
    kept.score = candidate.score;
    if (!packed_.empty()) {
      packed_[candidate.bin] = candidate.is_complement ? packed_set<node>(complement(members))
                                                       : packed_set<node>(members);
    } else if (candidate.is_complement) {
      kept.members = complement(members);
    } else {
      kept.members.assign(members.begin(), members.end());
    }
    return true;
  }

  /// Offers every prefix of an order; scores[i] is that of the first skipped + i + 1 nodes. Only
  /// the best prefix of each bin is copied.
  void offer_prefixes(std::span<const node> order, std::span<const ratio> scores,
                      std::size_t skipped = 0) {
    side best{0, {1, 0}, false};
    std::size_t best_size = 0;
    const auto offer_best = [&] {
      if (best_size > 0) offer(order.first(best_size), scores[best_size - skipped - 1]);
    };
    for (std::size_t size = skipped + 1; size <= skipped + scores.size(); ++size) {
      const side candidate = lesser_side(size, scores[size - skipped - 1]);
      if (!is_record(candidate)) continue;
      if (candidate.bin != best.bin) offer_best();
      if (candidate.bin != best.bin || candidate.score < best.score) {
        best = candidate;
        best_size = size;
      }
    }
    offer_best();
  }

  [[nodiscard]] std::vector<node> complement(std::span<const node> members) const {
    std::vector<std::uint8_t> inside(vertices_);
    for (const node u : members) inside[u] = 1;
    std::vector<node> rest;
    rest.reserve(vertices_ - members.size());
    for (node u = 0; u < vertices_; ++u) {
      if (inside[u] == 0) rest.push_back(u);
    }
    return rest;
  }

 private:
  std::size_t vertices_;
  Volume total_volume_;
  std::vector<record> records_;
  std::vector<packed_set<node>> packed_;  ///< For each bin, or for none.
};

template <class Weight>
using best_per_bin_for = best_per_bin<weight_sum_t<Weight>>;

/// The records among all sets, and among connected sets.
template <class Weight>
struct best_and_connected {
  best_per_bin_for<Weight> best;
  best_per_bin_for<Weight> connected;

  [[nodiscard]] auto curves() { return std::array{&best, &connected}; }
  [[nodiscard]] best_and_connected scores_only(bool packs) const {
    return {best.scores_only(packs), connected.scores_only(packs)};
  }
};

}  // namespace cheeger::detail
