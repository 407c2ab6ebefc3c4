// Phrases that several findings share.
#pragma once
#include <cheeger/report/finding.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cmath>
#include <cstddef>
#include <string>
#include <vector>

namespace cheeger::detail {

/// Such as "77 nodes and 254 weighted edges".
[[nodiscard]] inline std::string nodes_and_edges(std::size_t nodes, std::size_t edges,
                                                 bool weighted) {
  return concat(counted(nodes, "node"), " and ",
                counted(edges, weighted ? "weighted edge" : "edge"));
}

/// A lower bound to three digits, rounded down so that it stays one.
[[nodiscard]] inline std::string rounded_down(double value) {
  if (value <= 0) return "0";
  const double unit = std::pow(10, std::floor(std::log10(value)) - 2);
  return significant(std::floor(value / unit * (1 + 1e-15)) * unit);
}

/// Figures within this factor of one another are about the same.
inline constexpr double about_the_same = 1.05;

/// Such as "2.4 times as high", to follow a figure that is `ratio` times another.
[[nodiscard]] inline std::string times_as_high(double ratio) {
  if (1 / ratio >= about_the_same) return concat(significant(1 / ratio, 2), " times lower");
  if (ratio >= about_the_same) return concat(significant(ratio, 2), " times as high");
  return "about the same";
}

/// What a rewired copy has in common with the graph.
[[nodiscard]] inline std::string kept_by_rewiring(bool weighted) {
  return weighted ? "the same degrees and nearly the same strengths" : "the same degrees";
}

inline constexpr const char* nothing_to_rewire =
    "No two edges can be swapped, so the rewired copy is the graph itself.";

/// Such as "a, b and c".
[[nodiscard]] inline std::string listed_in_words(const std::vector<std::string>& items) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 < items.size() ? ", " : " and ";
    text += items[i];
  }
  return text;
}

}  // namespace cheeger::detail
