// A copy of a graph in each of the types that the adaptors read.
#pragma once
#include <Eigen/SparseCore>
#include <boost/graph/adjacency_list.hpp>

#include <cstddef>
#include <vector>

#include "support/networks.hpp"

namespace bench {

[[nodiscard]] inline std::vector<std::vector<int>> nested_copy(const graph& g) {
  std::vector<std::vector<int>> lists;
  lists.reserve(cheeger::num_vertices(g));
  for (std::size_t u = 0; u < cheeger::num_vertices(g); ++u) {
    lists.emplace_back(cheeger::neighbors(g, u).begin(), cheeger::neighbors(g, u).end());
  }
  return lists;
}

[[nodiscard]] inline auto boost_lists_copy(const graph& g) {
  boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> copy(
      cheeger::num_vertices(g));
  for_each_edge(g, [&](vertex u, vertex v) { add_edge(u, v, copy); });
  return copy;
}

/// Its entries are weight(u, v).
[[nodiscard]] Eigen::SparseMatrix<double> eigen_copy(const graph& g, bool diagonal, auto weight) {
  const auto n = static_cast<int>(cheeger::num_vertices(g));
  std::vector<Eigen::Triplet<double>> entries;
  for_each_edge(g, [&](vertex u, vertex v) {
    entries.emplace_back(u, v, weight(u, v));
    entries.emplace_back(v, u, weight(u, v));
  });
  for (int u = 0; diagonal && u < n; ++u) entries.emplace_back(u, u, 1.0);
  Eigen::SparseMatrix<double> matrix(n, n);
  matrix.setFromTriplets(entries.begin(), entries.end());
  return matrix;
}

}  // namespace bench
