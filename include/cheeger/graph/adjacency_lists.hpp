// Nested vectors as a graph: `vector<vector<int>>`, or `vector<vector<pair<int, double>>>`.
// Include this header and pass them to any call. Each edge must be listed at both ends.
#pragma once
#include <cheeger/graph/graph_traits.hpp>

#include <concepts>
#include <cstddef>
#include <vector>

namespace cheeger {

/// @cond
template <class Entry>
struct graph_traits<std::vector<std::vector<Entry>>> {
  using graph = std::vector<std::vector<Entry>>;
  static std::size_t num_vertices(const graph& g) { return g.size(); }
  static const std::vector<Entry>& neighbors(const graph& g, std::integral auto u) {
    return g[detail::at(u)];
  }
};
/// @endcond

}  // namespace cheeger
