// Finds a cluster in a sparse matrix of similarities, in place.
#include <cheeger/interop/eigen.hpp>
#include <cheeger/local/local_community.hpp>

#include <Eigen/SparseCore>

#include <cmath>
#include <exception>
#include <iostream>
#include <vector>

int main() try {
  const Eigen::VectorXd points{{0.0, 0.4, 0.9, 2.5, 2.8, 3.1, 3.7}};
  Eigen::SparseMatrix<double> similarity(points.size(), points.size());
  for (int i = 0; i < points.size(); ++i) {
    for (int j = 0; j < points.size(); ++j) {
      const double distance = std::abs(points[i] - points[j]);
      if (distance < 2) similarity.insert(i, j) = std::exp(-distance);
    }
  }

  const auto graph = cheeger::eigen_view(similarity);  // It skips the diagonal.
  const std::vector seeds{0};
  const auto found = cheeger::local_community(graph, seeds);
  for (const int i : found.members) std::cout << points[i] << '\n';
  std::cout << "conductance " << found.conductance << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
