// Small graphs for tests: written once as a list of edges, and built in every graph type.
#pragma once
#include <cheeger/graph/adjacency_lists.hpp>
#include <cheeger/graph/builder.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/csr_view.hpp>
#include <cheeger/support/random.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

namespace test {

struct edge {
  std::size_t u = 0;
  std::size_t v = 0;
  double weight = 1;
};

/// A simple graph in the form that the oracles read.
struct edge_list {
  std::size_t vertices = 0;
  std::vector<edge> edges;
};

/// Two triangles and the bridge 2-3.
inline edge_list barbell() { return {6, {{0, 1}, {0, 2}, {1, 2}, {2, 3}, {3, 4}, {3, 5}, {4, 5}}}; }

inline edge_list path(std::size_t vertices) {
  edge_list list{vertices, {}};
  for (std::size_t u = 1; u < vertices; ++u) list.edges.push_back({u - 1, u});
  return list;
}

inline edge_list cycle(std::size_t vertices) {
  edge_list list = path(vertices);
  list.edges.push_back({0, vertices - 1});
  return list;
}

/// The centre is vertex 0.
inline edge_list star(std::size_t leaves) {
  edge_list list{leaves + 1, {}};
  for (std::size_t u = 1; u <= leaves; ++u) list.edges.push_back({0, u});
  return list;
}

inline edge_list clique(std::size_t vertices) {
  edge_list list{vertices, {}};
  for (std::size_t u = 0; u < vertices; ++u) {
    for (std::size_t v = 0; v < u; ++v) list.edges.push_back({v, u});
  }
  return list;
}

inline edge_list grid(std::size_t rows, std::size_t columns) {
  edge_list list{rows * columns, {}};
  for (std::size_t u = 0; u < list.vertices; ++u) {
    if (u % columns != 0) list.edges.push_back({u - 1, u});
    if (u >= columns) list.edges.push_back({u - columns, u});
  }
  return list;
}

struct random_graph_options {
  std::size_t min_vertices = 2;
  std::size_t max_vertices = 12;
  bool connected = false;
  std::uint64_t seed = 0;
};

/// From nearly empty to dense, with weights that a Weight holds: 1, or 1 to 9, or 0.1 to 3.0.
template <class Weight = cheeger::unweighted>
edge_list random_edges(const random_graph_options& options) {
  cheeger::random_stream random(options.seed);
  const std::size_t n =
      options.min_vertices + random.below(options.max_vertices - options.min_vertices + 1);
  const double mean_degree = 6 * random.uniform() * random.uniform();
  edge_list list{n, {}};
  for (std::size_t u = 1; u < n; ++u) {
    const std::size_t parent = options.connected ? random.below(u) : n;
    for (std::size_t v = 0; v < u; ++v) {
      if (v != parent && !random.chance(mean_degree / static_cast<double>(n))) continue;
      double weight = 1;
      if (std::integral<Weight>) weight += random.below(9);
      if (std::floating_point<Weight>) weight = (1 + random.below(30)) / 10.0;
      list.edges.push_back({v, u, weight});
    }
  }
  return list;
}

template <class Index = std::uint32_t, class Weight = cheeger::unweighted>
cheeger::csr_graph<Index, Weight> make_csr(const edge_list& list) {
  cheeger::graph_builder<Index, Weight> builder(list.vertices);
  for (const edge& e : list.edges) {
    if constexpr (std::same_as<Weight, cheeger::unweighted>) {
      builder.add_edge(e.u, e.v);
    } else {
      builder.add_edge(e.u, e.v, static_cast<Weight>(e.weight));
    }
  }
  return builder.build();
}

/// A Model builds a graph of one type from an edge list and keeps it, as `graph`.
template <class Index, class Weight>
struct csr_model {
  using vertex = Index;
  using weight = Weight;
  explicit csr_model(const edge_list& list) : graph(make_csr<Index, Weight>(list)) {}
  cheeger::csr_graph<Index, Weight> graph;
};

template <class Index, class Weight>
struct view_model {
  using vertex = Index;
  using weight = Weight;
  explicit view_model(const edge_list& list)
      : owner(make_csr<Index, Weight>(list)),
        graph(owner.offsets(), owner.heads(), owner.weights()) {}
  cheeger::csr_graph<Index, Weight> owner;
  cheeger::csr_view<std::size_t, Index, Weight> graph;
};

/// Signed vertices, unsorted lists, and none of the optional traits.
struct lists_model {
  using vertex = int;
  using weight = cheeger::unweighted;
  explicit lists_model(const edge_list& list) : graph(list.vertices) {
    for (const edge& e : list.edges) graph[e.u].push_back(static_cast<int>(e.v));
    for (const edge& e : list.edges) graph[e.v].push_back(static_cast<int>(e.u));
  }
  std::vector<std::vector<int>> graph;
};

using plain_csr = csr_model<std::uint32_t, cheeger::unweighted>;
using decimal_csr = csr_model<std::uint64_t, double>;
using integer_view = view_model<std::int32_t, std::int32_t>;

/// For TEST_CASE_TEMPLATE, which takes a list of types.
#define CHEEGER_GRAPH_MODELS \
  test::plain_csr, test::decimal_csr, test::integer_view, test::lists_model

/// The vertices whose bits are set.
template <class Vertex>
std::vector<Vertex> members_of(std::uint64_t bits) {
  std::vector<Vertex> members;
  for (Vertex u = 0; bits != 0; ++u, bits >>= 1U) {
    if ((bits & 1U) != 0) members.push_back(u);
  }
  return members;
}

}  // namespace test
