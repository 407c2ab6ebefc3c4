// Reads the out-edges of a Boost graph as neighbour lists.
#pragma once
#include <cheeger/graph/graph_traits.hpp>

#include <boost/graph/graph_traits.hpp>
#include <boost/property_map/property_map.hpp>

#include <concepts>
#include <cstddef>
#include <iterator>
#include <span>
#include <type_traits>

namespace cheeger {

namespace detail {

/// Boost's functions are found by argument-dependent lookup, as its own algorithms find them. Ours
/// of the same names do not compete, since a bare Boost graph is not an undirected_graph.
template <class Graph, class WeightMap>
struct boost_rows {
  using traits = boost::graph_traits<Graph>;
  using vertex = typename traits::vertex_descriptor;
  static constexpr bool is_weighted = !std::same_as<WeightMap, unweighted>;
  static_assert(std::integral<vertex>, "boost_view: vertices must be integers, as with vecS");

  struct iterator {
    const boost_rows* rows;
    typename traits::out_edge_iterator edge;

    auto operator*() const {
      const vertex head = target(*edge, *rows->graph);
      if constexpr (is_weighted) {
        using weight = typename boost::property_traits<WeightMap>::value_type;
        return arc<vertex, std::remove_cv_t<weight>>{head, get(rows->weights, *edge)};
      } else {
        return head;
      }
    }
    iterator& operator++() {
      ++edge;
      return *this;
    }
    bool operator==(const iterator& other) const { return edge == other.edge; }
  };

  struct out_list {
    const boost_rows* rows;
    vertex u;

    [[nodiscard]] iterator begin() const { return {rows, out_edges(u, *rows->graph).first}; }
    [[nodiscard]] iterator end() const { return {rows, out_edges(u, *rows->graph).second}; }
    [[nodiscard]] std::size_t size() const { return at(out_degree(u, *rows->graph)); }
  };

  [[nodiscard]] std::size_t size() const { return at(num_vertices(*graph)); }

  [[nodiscard]] auto row(vertex u) const {
    if constexpr (!is_weighted && std::contiguous_iterator<typename traits::adjacency_iterator>) {
      const auto [first, last] = adjacent_vertices(u, *graph);
      return std::span<const vertex>(first, last);
    } else {
      return out_list{this, u};
    }
  }

  const Graph* graph;
  WeightMap weights;
};

}  // namespace detail

template <class Graph, class WeightMap>
struct graph_traits<detail::boost_rows<Graph, WeightMap>> {
  using graph = detail::boost_rows<Graph, WeightMap>;
  static std::size_t num_vertices(const graph& g) { return g.size(); }
  static auto neighbors(const graph& g, typename graph::vertex u) { return g.row(u); }
};

}  // namespace cheeger
