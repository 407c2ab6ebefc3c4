// Depth, and the order of the entrants by it.
//
// An entrant's depth on a graph is the geometric mean, over size bins, of its least conductance
// over the least that any entrant found. The bins depend on the graph alone, and one without a set
// counts as conductance 1, which no set exceeds. So leaving a set out never helps.
#pragma once
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "verifier.hpp"

namespace suite {

/// The best set in each bin, floor(10 log10 size).
using binned_sets = std::map<int, counted_set>;

/// How one entrant did, on one graph or over all.
struct standing {
  std::string entrant;
  std::optional<double> seconds{};  ///< Of CPU time. Unknown for sets that came without it.
  binned_sets best{};
  std::string fault{};  ///< If not empty, why it is not ranked.
  double depth = 1;
  std::size_t missed = 0;  ///< Bins in which it has no set and another has.
  std::size_t rank = 0;    ///< From 1, and shared by equal depths. 0 after a fault.

  // Loops go through these: clang-tidy 16 may never end on one that reads an optional itself.
  [[nodiscard]] bool is_timed() const { return seconds.has_value(); }
  [[nodiscard]] double seconds_or(double otherwise) const { return seconds.value_or(otherwise); }
  void set_seconds(double taken) { seconds = taken; }
};

[[nodiscard]] inline int bin_of(std::size_t size) {
  return static_cast<int>(std::floor(10 * std::log10(static_cast<double>(size))));
}

[[nodiscard]] inline binned_sets best_in_bins(const std::vector<counted_set>& sets) {
  binned_sets best;
  for (const counted_set& set : sets) {
    counted_set& kept = best.try_emplace(bin_of(set.size), set).first->second;
    if (set.conductance < kept.conductance) kept = set;
  }
  return best;
}

/// The whole bins between 10 nodes and half of the graph, or from 1 node if there is none.
[[nodiscard]] inline std::vector<int> scored_bins(std::size_t vertices) {
  std::vector<int> bins;
  const int ragged = bin_of(vertices / 2 + 1);
  for (std::size_t size = ragged > bin_of(10) ? 10 : 1; bin_of(size) < ragged; ++size) {
    if (bins.empty() || bins.back() != bin_of(size)) bins.push_back(bin_of(size));
  }
  return bins;
}

inline void assign_ranks(std::vector<standing>& table) {
  for (standing& row : table) {
    const auto ahead = std::ranges::count_if(table, [&](const standing& other) {
      return other.fault.empty() && other.depth < row.depth * (1 - 1e-9);
    });
    row.rank = row.fault.empty() ? static_cast<std::size_t>(ahead) + 1 : 0;
  }
}

/// Fills in the depths and ranks on a graph of so many vertices. The rows keep their order.
inline void rank_on_graph(std::vector<standing>& table, std::size_t vertices) {
  const std::vector<int> bins = scored_bins(vertices);
  for (const int bin : bins) {
    const auto has_set = [&](const standing& row) {
      return row.fault.empty() && row.best.contains(bin);
    };
    const auto conductance = [&](const standing& row) {
      return has_set(row) ? row.best.at(bin).conductance : 1;
    };
    if (std::ranges::none_of(table, has_set)) continue;
    double least = 1;
    for (const standing& row : table) least = std::min(least, conductance(row));
    for (standing& row : table) {
      row.depth *= std::pow(conductance(row) / least, 1 / static_cast<double>(bins.size()));
      row.missed += has_set(row) ? 0U : 1U;
    }
  }
  assign_ranks(table);
}

/// One graph's table. Row i is the same entrant in every heat.
struct heat {
  std::string graph;
  std::vector<standing> table;
};

/// Geometric means of depth, and sums of the rest. A fault on one graph counts for all.
[[nodiscard]] inline std::vector<standing> rank_overall(const std::vector<heat>& heats) {
  std::vector<standing> overall;
  for (std::size_t i = 0; i < heats.front().table.size(); ++i) {
    standing sum{.entrant = heats.front().table[i].entrant};
    double seconds = 0;
    bool timed = true;
    for (const heat& run : heats) {
      const standing& row = run.table[i];
      sum.depth *= std::pow(row.depth, 1 / static_cast<double>(heats.size()));
      sum.missed += row.missed;
      seconds += row.seconds_or(0);
      timed = timed && row.is_timed();
      if (sum.fault.empty() && !row.fault.empty())
        sum.fault = cheeger::detail::concat("on ", run.graph, ", ", row.fault);
    }
    if (timed) sum.set_seconds(seconds);
    overall.push_back(sum);
  }
  assign_ranks(overall);
  return overall;
}

/// The rows' numbers by rank, then by time. Those without a rank come last.
[[nodiscard]] inline std::vector<std::size_t> ranked_order(const std::vector<standing>& table) {
  std::multimap<std::tuple<bool, std::size_t, double>, std::size_t> sorted;
  for (std::size_t i = 0; i < table.size(); ++i) {
    sorted.insert({{table[i].rank == 0, table[i].rank, table[i].seconds_or(HUGE_VAL)}, i});
  }
  std::vector<std::size_t> order;
  order.reserve(table.size());
  for (const auto& entry : sorted) order.push_back(entry.second);
  return order;
}

}  // namespace suite
