// What personalized_pagerank() and heat_kernel() return.
#pragma once
#include <vector>

namespace cheeger {

/// A vertex that a diffusion reached.
template <class Vertex>
struct ranked_vertex {
  Vertex vertex;  ///< Its index in the graph.
  double rank;    ///< Its share of the mass that started on the seeds.
};

/// The sparse vector of ranks that a diffusion gives.
template <class Vertex>
struct diffusion_result {
  std::vector<ranked_vertex<Vertex>> ranks;  ///< The positive ones, in the order first pushed.
  double residual = 0;                       ///< The mass not yet placed: 1 less the ranks' sum.
};

}  // namespace cheeger
