// Groups at random, and the best cut inside a set the slow and obvious way.
#pragma once
#include <cheeger/graph/components.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <vector>

#include "support/cut_oracle.hpp"
#include "support/graphs.hpp"

namespace test {

/// Of every size from empty to full, in no order. They overlap.
template <class Vertex>
cheeger::vertex_groups<Vertex> random_groups(std::size_t vertices, std::size_t count,
                                             cheeger::random_stream random) {
  cheeger::vertex_groups<Vertex> groups;
  std::vector<Vertex> all(vertices);
  for (std::size_t u = 0; u < vertices; ++u) all[u] = static_cast<Vertex>(u);
  while (groups.size() < count) {
    random.shuffle(all);
    std::copy_n(all.begin(), random.below(vertices + 1), std::back_inserter(groups.vertices));
    groups.end_group();
  }
  return groups;
}

}  // namespace test

namespace oracle {

/// Its vertex i is members[i].
inline test::edge_list edges_among(const test::edge_list& list, const auto& members) {
  const auto place = [&](std::size_t u) {
    const auto is_u = [&](auto v) { return static_cast<std::size_t>(v) == u; };
    return static_cast<std::size_t>(std::ranges::find_if(members, is_u) - members.begin());
  };
  test::edge_list inner{members.size(), {}};
  for (const test::edge& e : list.edges) {
    if (std::max(place(e.u), place(e.v)) < members.size()) {
      inner.edges.push_back({place(e.u), place(e.v), e.weight});
    }
  }
  return inner;
}

/// Requires two members or more.
inline double cohesiveness(const test::edge_list& list, const auto& members) {
  if (count_pieces(list, members) > 1) return 0;
  const test::edge_list inner = edges_among(list, members);
  double least = 1;
  for (std::uint64_t set = 1; set >> (inner.vertices - 1) == 0; ++set) {
    least = std::min(least, conductance(inner, test::members_of<int>(set)));
  }
  return least;
}

}  // namespace oracle
