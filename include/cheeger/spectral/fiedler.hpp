// The Fiedler vector of the normalised Laplacian, and the best cut along it. By Cheeger's
// inequality no set has a conductance below half the eigenvalue, and this cut has at most the root
// of twice it. Link cheeger::spectral, which brings Eigen and Spectra.
#pragma once
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/local/sweep_cut.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/partition/detail/clustering.hpp>
#include <cheeger/spectral/detail/deflated_laplacian.hpp>
#include <cheeger/spectral/detail/lowest_mode.hpp>
#include <cheeger/support/detail/progress_meter.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/progress.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cheeger {

/// Options of fiedler().
struct fiedler_options {
  /// The residual to reach, as a share of the eigenvalue. From 1e-10 to 0.1; less takes longer.
  double tolerance = 1e-3;
  /// The most passes over the graph. A small graph gets up to 32 times as many.
  std::size_t passes = 20'000;
  std::uint64_t seed = 1;        ///< Chooses the vector from which the iteration starts.
  cheeger::executor executor{};  ///< Shares out each pass. The result does not depend on it.
  progress_callback progress{};  ///< A stopped call returns the best vector so far.
};

/// The second eigenpair of the largest component, and the sweep cut along its vector.
template <class Vertex, class Volume>
struct fiedler_result {
  double eigenvalue = 0;   ///< The vector's Rayleigh quotient, never below the true eigenvalue.
  double residual = 0;     ///< Once converged, `eigenvalue` is at most this much too high.
  bool converged = false;  ///< Whether the residual is within the tolerance.
  bool stopped = false;    ///< The progress callback ended the call, so it has not converged.
  std::vector<Vertex> vertices;   ///< Those of the largest component, by falling value.
  std::vector<double> values;     ///< The vertices' entries x: L x = eigenvalue D x, x^T D x = 1.
  community<Vertex, Volume> cut;  ///< The best prefix of `vertices`, which is the lesser side.
};

/// The Fiedler vector of the largest component, its eigenvalue, and the best cut along it. If the
/// passes run out first, the vector is the best so far and `converged` is false.
/// @throws std::invalid_argument if the graph has no edge, or the tolerance is out of range.
/// @cost About 25 / sqrt(eigenvalue) passes of O(n + m) time each, and O(n + m) memory.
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
  detail::eigenpair found = detail::mode_search(graph, options.executor, budget)
                                .run(random_stream(options.seed), options.tolerance);

  std::vector<double>& x = found.vector;
  std::vector<node> order = detail::nodes_below(x.size());
  for (const node u : order) x[u] /= std::sqrt(static_cast<double>(cheeger::degree(graph, u)));
  std::ranges::stable_sort(order, [&](node u, node v) { return x[u] > x[v]; });
  const std::size_t prefix = std::max<std::size_t>(cheeger::sweep_cut(graph, order).size, 1);
  const auto side = cheeger::lesser_side(graph, std::span(order).first(prefix));
  const bool flipped = !std::ranges::binary_search(side.members, order.front());
  if (flipped) std::ranges::reverse(order);

  fiedler_result<vertex_t<G>, volume_t<G>> result{
      found.value, found.residual, found.converged, meter.stopped(), {}, {}, {}};
  for (const node u : order) {
    result.vertices.push_back(vertex_of[u]);
    result.values.push_back(flipped ? -x[u] : x[u]);
  }
  result.cut = cheeger::measure(g, std::span(result.vertices).first(side.size()));
  return result;
}

}  // namespace cheeger
