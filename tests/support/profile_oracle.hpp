// What must hold of any profile, checked from the list of edges.
#pragma once
#include <cheeger/profile/profile.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>

#include "support/cut_oracle.hpp"
#include "support/graphs.hpp"

namespace oracle {

/// Recounts every point of a profile of a connected graph.
inline void check_profile(const test::edge_list& list, const auto& profile) {
  std::size_t last_bin = 0;
  for (const auto& point : profile) {
    CAPTURE(point.size());
    const auto near = [](double value) {
      return doctest::Approx(value).epsilon(1e-9).scale(1e-300);
    };
    const cut_count count = count_cut(list, point.members);
    CHECK(static_cast<double>(point.cut) == near(count.cut));
    CHECK(static_cast<double>(point.volume) == near(count.volume));
    CHECK(point.conductance == near(count.conductance()));
    CHECK(point.pieces == count_pieces(list, point.members));
    CHECK(std::ranges::adjacent_find(point.members, std::greater_equal{}) == point.members.end());
    CHECK(cheeger::size_bin(point.size()) > last_bin);
    last_bin = cheeger::size_bin(point.size());
  }
}

/// Whether `lower` has every bin of `upper`, and is nowhere above it.
inline bool lies_below(const auto& lower, const auto& upper) {
  return std::ranges::all_of(upper, [&](const auto& point) {
    const auto* other = lower.find(point.size());
    return other != nullptr && other->conductance <= point.conductance * (1 + 1e-12);
  });
}

}  // namespace oracle
