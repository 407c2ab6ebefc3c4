// A copy of our graph in each peer's own type, with the same vertex numbers.
#pragma once
#include <cheeger/graph/graph_traits.hpp>

#include <cstddef>
#include <vector>

#include "support/networks.hpp"

#ifdef CHEEGER_HAVE_IGRAPH
#include <igraph.h>
#endif
#ifdef CHEEGER_HAVE_METIS
#include <metis.h>
#endif
#ifdef CHEEGER_HAVE_NETWORKIT
#include <networkit/graph/Graph.hpp>
#endif

namespace bench {

#ifdef CHEEGER_HAVE_IGRAPH
class igraph_copy {
 public:
  explicit igraph_copy(const graph& g) {
    std::vector<igraph_int_t> ends;
    for_each_edge(g, [&](vertex u, vertex v) { ends.insert(ends.end(), {u, v}); });
    const auto view = igraph_vector_int_view(ends.data(), static_cast<igraph_int_t>(ends.size()));
    igraph_create(&graph_, &view, static_cast<igraph_int_t>(cheeger::num_vertices(g)), false);
  }
  igraph_copy(const igraph_copy&) = delete;
  igraph_copy& operator=(const igraph_copy&) = delete;
  ~igraph_copy() { igraph_destroy(&graph_); }

  [[nodiscard]] const igraph_t* get() const { return &graph_; }

 private:
  igraph_t graph_{};
};

/// The edges of the graph that make(&g) makes.
std::size_t igraph_edges(const auto& make) {
  igraph_t g;
  make(&g);
  const auto edges = static_cast<std::size_t>(igraph_ecount(&g));
  igraph_destroy(&g);
  return edges;
}
#endif

#ifdef CHEEGER_HAVE_METIS
struct metis_copy {
  explicit metis_copy(const graph& g)
      : vertices(static_cast<idx_t>(cheeger::num_vertices(g))),
        offsets(g.offsets().begin(), g.offsets().end()),
        heads(g.heads().begin(), g.heads().end()) {}

  idx_t vertices;
  std::vector<idx_t> offsets;
  std::vector<idx_t> heads;
};
#endif

#ifdef CHEEGER_HAVE_NETWORKIT
inline NetworKit::Graph networkit_copy(const graph& g) {
  NetworKit::Graph copy(cheeger::num_vertices(g));
  for_each_edge(g, [&](vertex u, vertex v) { copy.addEdge(u, v); });
  return copy;
}
#endif

}  // namespace bench
