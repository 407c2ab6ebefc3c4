// Eigenvalues of a dense normalised Laplacian, by bisection on the signs of Gaussian pivots.
#pragma once
#include <cstddef>
#include <vector>

#include "support/graphs.hpp"

namespace oracle {

/// By Sylvester's law, as many eigenvalues are below t as L - t D has negative pivots.
inline std::size_t eigenvalues_below(const test::edge_list& list, long double t) {
  const std::size_t n = list.vertices;
  std::vector<long double> a(n * n);
  for (const auto& e : list.edges) {
    a[e.u * n + e.v] -= e.weight;
    a[e.v * n + e.u] -= e.weight;
    a[e.u * n + e.u] += (1 - t) * e.weight;
    a[e.v * n + e.v] += (1 - t) * e.weight;
  }
  std::size_t negative = 0;
  for (std::size_t k = 0; k < n; ++k) {
    negative += a[k * n + k] < 0 ? 1U : 0U;
    for (std::size_t i = k + 1; i < n; ++i) {
      const long double factor = a[i * n + k] / a[k * n + k];
      for (std::size_t j = k + 1; j < n; ++j) a[i * n + j] -= factor * a[k * n + j];
    }
  }
  return negative;
}

/// Good to 1e-8: without pivoting, half of the digits go at a repeated eigenvalue.
inline double second_eigenvalue(const test::edge_list& list) {
  long double low = 0;
  long double high = 2.123;  // So that no midpoint is a round number, where a pivot could be 0.
  while (high - low > 1e-13L) {
    const long double middle = (low + high) / 2;
    (eigenvalues_below(list, middle) >= 2 ? high : low) = middle;
  }
  return static_cast<double>(low);
}

}  // namespace oracle
