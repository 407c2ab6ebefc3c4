// Checks what no concept can: that a caller's lists really hold a simple undirected graph.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace cheeger {

/// What can be wrong with an entry of a neighbour list.
enum class fault : std::uint8_t {
  out_of_range,  ///< A neighbour is not a vertex.
  loop,          ///< A vertex lists itself.
  repeated,      ///< A vertex lists a neighbour more than once.
  not_finite,    ///< A weight is infinite or NaN.
  not_positive,  ///< A weight is negative or zero.
  asymmetric,    ///< The other end lacks the edge, or gives it another weight.
};

/// One wrong entry of a neighbour list.
struct graph_fault {
  fault kind = fault::out_of_range;  ///< What is wrong.
  std::size_t vertex = 0;            ///< The vertex whose list holds the entry.
  std::string message;               ///< One line that names the entry.
};

/// Lists up to `limit` faults of g. Entries out of range come first, then the others by vertex.
/// @cost O(n + m log(greatest degree)) time, and a sorted copy of the lists.
template <undirected_graph G>
[[nodiscard]] std::vector<graph_fault> find_faults(const G& g, std::size_t limit = 100) {
  using entry = arc<std::size_t, volume_t<G>>;
  std::vector<graph_fault> faults;
  const auto report = [&](fault kind, std::size_t u, const auto&... parts) {
    if (faults.size() >= limit) return;
    faults.push_back({kind, u, detail::concat("vertex ", u, " lists ", parts...)});
  };
  const std::size_t n = cheeger::num_vertices(g);
  std::vector<entry> entries;
  std::vector<std::size_t> offsets{0};
  const auto row = [&](std::size_t u) {
    return std::span(entries).subspan(offsets[u], offsets[u + 1] - offsets[u]);
  };
  for (std::size_t u = 0; u < n; ++u) {
    for_each_neighbor(g, u, [&](auto v, auto weight) {
      if (detail::at(v) < n) return entries.push_back({detail::at(v), weight});
      report(fault::out_of_range, u, v, ", which is not in a graph of ", n, " vertices");
    });
    offsets.push_back(entries.size());
    std::ranges::stable_sort(row(u), {}, &entry::head);
  }
  for (std::size_t u = 0; u < n; ++u) {
    std::size_t previous = n;
    for (const auto [v, weight] : row(u)) {
      const auto back = std::ranges::lower_bound(row(v), u, {}, &entry::head);
      if (std::exchange(previous, v) == v) {
        report(fault::repeated, u, v, " more than once");
      } else if (u == v) {
        report(fault::loop, u, v, ", which is itself");
      } else if (!std::isfinite(static_cast<double>(weight))) {
        report(fault::not_finite, u, v, " with weight ", weight, ", which is not finite");
      } else if (weight <= 0) {
        report(fault::not_positive, u, v, " with weight ", weight, ", which is not positive");
      } else if (back == row(v).end() || back->head != u) {
        report(fault::asymmetric, u, v, ", but ", v, " does not list ", u);
      } else if (u < v && back->weight != weight) {
        report(fault::asymmetric, u, v, " with weight ", weight, ", but ", v, " lists ", u,
               " with weight ", back->weight);
      }
    }
  }
  return faults;
}

/// Makes sure that g is a simple undirected graph with positive, finite weights.
/// @throws std::invalid_argument if it is not, naming the first fault.
/// @cost That of find_faults().
template <undirected_graph G>
void check_graph(const G& g) {
  const std::vector<graph_fault> faults = cheeger::find_faults(g, 1);
  if (!faults.empty()) detail::fail("check_graph: ", faults.front().message);
}

}  // namespace cheeger
