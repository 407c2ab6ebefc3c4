// The model of Chung and Lu: with W the sum of the weights, each pair u, v is an edge independently
// with probability min(1, w_u w_v / W).
#pragma once
#include <cheeger/generators/detail/checks.hpp>
#include <cheeger/generators/detail/coin_tosses.hpp>
#include <cheeger/generators/detail/weight_classes.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/detail/portable_math.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace cheeger {

/// Options of chung_lu() and chung_lu_like().
struct chung_lu_options {
  std::uint64_t seed = 1;                     ///< The same seed gives the same graph everywhere.
  std::size_t max_edges = default_max_edges;  ///< A graph with more edges is refused.
};

/// Options of power_law_weights().
struct power_law_options {
  std::size_t vertices = 10'000;  ///< The number of weights.
  double exponent = 2.5;          ///< The exponent of the degree distribution, above 2.
  double mean_degree = 4;         ///< Positive. The weights' mean nears it as max_degree grows.
  double max_degree = 200;        ///< The first weight. At least mean_degree.
  std::size_t max_edges = default_max_edges;  ///< The limit on vertices times mean_degree / 2.
};

/// A random graph whose expected degrees are close to the weights. Where no probability reaches 1,
/// a vertex of weight w has a mean degree of w (W - w) / W.
/// @throws std::invalid_argument if a weight is negative, or it or the sum is not finite.
/// @throws std::length_error if the expected or the drawn number of edges passes `max_edges`.
/// @cost O(n + m) time and memory.
[[nodiscard]] inline csr_graph<> chung_lu(std::span<const double> weights,
                                          const chung_lu_options& options = {}) {
  detail::check_working_size(weights.size());
  for (std::size_t v = 0; v < weights.size(); ++v) {
    detail::require(weights[v] >= 0 && std::isfinite(weights[v]), "chung_lu: vertex ", v,
                    " has weight ", weights[v], ", which is negative or not finite");
  }
  const detail::weight_classes classes(weights);
  detail::require(std::isfinite(classes.total()), "chung_lu: the sum of the weights is not finite");
  const auto require_room = [&](auto edges) {
    detail::check_edge_limit(edges, options.max_edges, "chung_lu: ", weights.size(),
                             " weights that sum to ", classes.total());
  };
  const double expected = classes.expected_edges();
  require_room(expected);
  detail::upper_triangle triangle(weights.size(), expected);
  classes.draw(triangle, random_stream(options.seed));
  require_room(triangle.edges());
  csr_graph<> by_rank = std::move(triangle).mirrored();
  if (std::ranges::is_sorted(classes.vertices())) return by_rank;
  return detail::renamed(by_rank, classes.vertices());
}

/// A Chung-Lu graph whose weights are the numbers of neighbours in g, whatever g's edges weigh.
/// @throws std::length_error if the expected or the drawn number of edges passes `max_edges`.
/// @cost O(n + m) time and memory.
template <undirected_graph G>
[[nodiscard]] csr_graph<> chung_lu_like(const G& g, const chung_lu_options& options = {}) {
  std::vector<double> weights(cheeger::num_vertices(g));
  for (std::size_t v = 0; v < weights.size(); ++v) {
    weights[v] = static_cast<double>(cheeger::num_neighbors(g, v));
  }
  return chung_lu(weights, options);
}

/// Falling weights for chung_lu() that follow a power law. As in "Community Structure in Large
/// Networks" (2008), they are c i^(-1 / (exponent - 1)) for i from i0, where c sets the mean and i0
/// the largest.
/// @throws std::invalid_argument if an option is out of its range.
/// @throws std::length_error if the mean degree asks for more than `max_edges`.
/// @cost O(n) time and memory.
[[nodiscard]] inline std::vector<double> power_law_weights(const power_law_options& options) {
  using detail::portable::pow;
  const char* const call = "power_law_weights";
  detail::check_option(options.exponent > 2 && std::isfinite(options.exponent), call, "exponent",
                       options.exponent, "finite and above 2");
  detail::check_option(options.mean_degree > 0, call, "mean_degree", options.mean_degree,
                       "above 0");
  detail::check_option(
      options.max_degree >= options.mean_degree && std::isfinite(options.max_degree), call,
      "max_degree", options.max_degree, "finite and at least the mean of ", options.mean_degree);
  const auto n = static_cast<double>(options.vertices);
  detail::check_vertex_limit(options.vertices, options.max_edges, call);
  detail::check_edge_limit(n * options.mean_degree / 2, options.max_edges, call, ": ",
                           options.vertices, " vertices of mean degree ", options.mean_degree);

  const double tail = options.exponent - 1;
  const double scale = (options.exponent - 2) / tail * options.mean_degree;
  const double i0 = detail::portable::times(n, pow(scale / options.max_degree, tail));
  std::vector<double> weights(options.vertices, options.max_degree);
  for (std::size_t k = 1; k < weights.size(); ++k) {
    weights[k] = scale * pow(n / (i0 + static_cast<double>(k)), 1 / tail);
  }
  return weights;
}

}  // namespace cheeger
