// A Boost.Graph adjacency_list or compressed_sparse_row_graph as a graph, without a copy.
// Link cheeger::boost.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/summed_view.hpp>
#include <cheeger/interop/detail/boost_rows.hpp>

#include <utility>

namespace cheeger {

/// A view of g, which is weighted if you pass a property map of its edges. A directed type, such as
/// the compressed one, must hold each edge in both directions. The graph must outlive the view and
/// stay as it is.
/// @cost O(n) time, or O(n + m) time and a number for each vertex with weights.
template <class Graph, class WeightMap = unweighted>
[[nodiscard]] auto boost_view(const Graph& g, WeightMap weights = {}) {
  return summed_view(detail::boost_rows<Graph, WeightMap>{&g, std::move(weights)});
}

/// A temporary graph is refused, since the view would outlive it.
template <class Graph, class WeightMap = unweighted>
void boost_view(const Graph&& g, WeightMap weights = {}) = delete;

}  // namespace cheeger
