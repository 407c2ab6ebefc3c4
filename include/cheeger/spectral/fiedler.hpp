// The Fiedler vector of the normalised Laplacian, and the best cut along it. By Cheeger's
// inequality no set has a conductance below half the eigenvalue, and this cut has at most the root
// of twice it. Link cheeger::spectral, which brings Eigen and Spectra.
#pragma once
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/local/sweep_cut.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/spectral/detail/lowest_mode.hpp>
#include <cheeger/spectral/detail/pass_budget.hpp>
#include <cheeger/support/detail/progress_meter.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/progress.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace cheeger {

struct fiedler_options {
  double tolerance = 1e-3;  ///< Of the residual, as a share of the eigenvalue. From 1e-10 to 0.1.
  std::size_t passes = 20'000;  ///< Over the graph, at most. Up to 32 times as many if it is small.
  std::uint64_t seed = 1;
  cheeger::executor executor{};
  progress_callback progress{};  ///< A stopped call has not converged.
};

template <class Vertex, class Volume>
struct fiedler_result {
  double eigenvalue = 0;  ///< Never below the true one.
  double residual = 0;    ///< How far above it may be, once converged.
  bool converged = false;
  std::vector<Vertex> vertices;   ///< Of the largest component, by falling value.
  std::vector<double> values;     ///< They solve L x = eigenvalue D x, with x^T D x = 1.
  community<Vertex, Volume> cut;  ///< The best run of first vertices, and the lesser side.
};

/// Of the largest component. It takes about 25 / sqrt(eigenvalue) passes over the graph; if those
/// are not allowed, the vector is the best so far. Throws std::invalid_argument if there is no
/// edge.
template <undirected_graph G>
[[nodiscard]] fiedler_result<vertex_t<G>, volume_t<G>> fiedler(
    const G& g, const fiedler_options& options = {}) {
  using detail::node;
  detail::require(options.tolerance >= 1e-10 && options.tolerance <= 0.1,
                  "fiedler: tolerance must be from 1e-10 to 0.1, got ", options.tolerance);
  const auto vertex_of = cheeger::largest_component(g);
  detail::require(vertex_of.size() > 1, "the graph has no edge, so it has no Fiedler vector");
  const auto graph = detail::make_working_graph(g, vertex_of);
  detail::progress_meter meter(options.progress);
  detail::pass_budget budget(options.passes, vertex_of.size() + graph.heads().size(), meter);
  detail::mode found = detail::mode_search(graph, options.executor, budget)
                           .run(random_stream(options.seed), options.tolerance);

  std::vector<double>& x = found.vector;
  std::vector<node> order(x.size());
  std::iota(order.begin(), order.end(), node{0});
  for (const node u : order) x[u] /= std::sqrt(static_cast<double>(cheeger::degree(graph, u)));
  std::ranges::stable_sort(order, [&](node u, node v) { return x[u] > x[v]; });
  const std::size_t prefix = std::max<std::size_t>(cheeger::sweep_cut(graph, order).size, 1);
  const auto side = cheeger::lesser_side(graph, std::span(order).first(prefix));
  const bool flipped = !std::ranges::binary_search(side.members, order.front());
  if (flipped) std::ranges::reverse(order);

  fiedler_result<vertex_t<G>, volume_t<G>> result{
      found.value, found.residual, found.converged, {}, {}, {}};
  for (const node u : order) {
    result.vertices.push_back(vertex_of[u]);
    result.values.push_back(flipped ? -x[u] : x[u]);
  }
  result.cut = cheeger::measure(g, std::span(result.vertices).first(side.size()));
  return result;
}

}  // namespace cheeger
