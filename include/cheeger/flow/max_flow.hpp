// The maximum flow between two sets of vertices, and a minimum cut that proves it.
#pragma once
#include <cheeger/flow/detail/flow_network.hpp>
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/support/detail/marker.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cstddef>
#include <vector>

namespace cheeger {

/// The value of a maximum flow, and a minimum cut.
template <class Vertex, class Volume>
struct max_flow_result {
  Volume value = 0;               ///< Of the flow, which is also the weight of the cut.
  std::vector<Vertex> sink_side;  ///< The smallest sink side of any minimum cut, in rising order.
};

/// The maximum flow from the sources to the sinks. Weights are capacities, in either direction.
/// @throws std::invalid_argument if a vertex is repeated, or is both a source and a sink.
/// @throws std::out_of_range if a source or a sink is not a vertex.
/// @cost O(n^3) time at worst, and near O(m) on networks. O(n + m) memory.
template <undirected_graph G>
[[nodiscard]] max_flow_result<vertex_t<G>, volume_t<G>> max_flow(const G& g,
                                                                 const vertex_span<G>& sources,
                                                                 const vertex_span<G>& sinks) {
  detail::marker is_source;
  detail::marker is_sink;
  detail::mark_members(g, sources, is_source, "max_flow");
  detail::mark_members(g, sinks, is_sink, "max_flow");
  std::vector<vertex_t<G>> between;
  for (std::size_t u = 0; u < cheeger::num_vertices(g); ++u) {
    detail::require(!is_source.contains(u) || !is_sink.contains(u), "max_flow: vertex ", u,
                    " is both a source and a sink");
    if (!is_source.contains(u) && !is_sink.contains(u)) {
      between.push_back(static_cast<vertex_t<G>>(u));
    }
  }

  detail::flow_network<volume_t<G>> network;
  network.assign(g, between, 1);
  for (detail::node u = 0; u < between.size(); ++u) {
    network.add_supply(u, -network.excess(u));
    for_each_neighbor(g, between[u], [&](auto v, auto weight) {
      if (is_source.contains(v)) network.add_supply(u, weight);
      if (is_sink.contains(v)) network.add_supply(u, -weight);
    });
  }
  network.drain();

  std::vector<vertex_t<G>> side(sinks.begin(), sinks.end());
  for (const detail::node u : network.remaining()) side.push_back(between[u]);
  detail::sort_distinct(side);
  return {cheeger::cut(g, side), side};
}

}  // namespace cheeger
