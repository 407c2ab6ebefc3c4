// Which records the moves of a round start from.
#pragma once
#include <cheeger/profile/detail/best_per_bin.hpp>
#include <cheeger/profile/size_bins.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <vector>

namespace cheeger::detail {

/// The relative gap in size between the records that are taken. Every bin counts alike in a
/// profile, so small sets, which are quick to work on, are taken more closely than large ones.
struct spacing {
  double usual;  ///< At a sixteenth of the graph's volume; it grows with the root of the volume.
  double widest;
};

/// Bins that have a record, from the largest down, with a random start.
template <class Volume>
[[nodiscard]] std::vector<std::size_t> spaced_bins(const best_per_bin<Volume>& records,
                                                   spacing gaps, random_stream& random) {
  std::vector<std::size_t> bins;
  std::optional<double> next;
  for (std::size_t bin = records.bins(); bin-- > 2;) {
    if (records[bin].members.empty()) continue;
    const double share = records.share(records[bin].score);
    const double gap =
        std::clamp(gaps.usual * std::sqrt(16 * share), 0.3 * gaps.usual, gaps.widest);
    const auto end = static_cast<double>(bin_start(bin + 1));
    if (!next) next = end / (1 + gap * random.uniform());
    if (static_cast<double>(bin_start(bin)) > *next) continue;
    bins.push_back(bin);
    next = std::min(*next, end) / (1 + gap);
  }
  return bins;
}

/// The bins at the profile's local minima. The record of each is well below that of a somewhat
/// smaller size, which a subset of it may therefore beat, and no slightly larger record is better.
template <class Volume>
[[nodiscard]] std::vector<std::size_t> local_minima(const best_per_bin<Volume>& records) {
  constexpr std::size_t least_size = 8;
  std::vector<std::size_t> bins;
  for (std::size_t bin = least_size; bin < records.bins(); ++bin) {
    if (records[bin].members.empty()) continue;
    const std::size_t size = bin_start(bin);
    const auto score = records[bin].score;
    const cut_ratio<Volume> well_above{21 * score.cut, 20 * score.volume};
    bool is_minimum = false;
    for (std::size_t other = size_bin(size - size / 3); other < bin; ++other) {
      is_minimum = is_minimum || well_above < records[other].score;
    }
    const std::size_t last = std::min(records.bins() - 1, size_bin(size + size / 5));
    for (std::size_t other = bin + 1; other <= last; ++other) {
      is_minimum = is_minimum && !(records[other].score < score);
    }
    if (is_minimum) bins.push_back(bin);
  }
  return bins;
}

/// A random bin whose record has nearly half of the volume, if any has.
template <class Volume>
[[nodiscard]] std::optional<std::size_t> bin_near_half(const best_per_bin<Volume>& records,
                                                       random_stream& random) {
  std::vector<std::size_t> bins;
  for (std::size_t bin = 0; bin < records.bins(); ++bin) {
    if (records.share(records[bin].score) > 0.3) bins.push_back(bin);
  }
  if (bins.empty()) return std::nullopt;
  return bins[random.below(bins.size())];
}

}  // namespace cheeger::detail
