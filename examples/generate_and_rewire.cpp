// Grows a network, and shows that its triangles do not follow from its degrees alone.
#include <cheeger/generators/forest_fire.hpp>
#include <cheeger/generators/rewire.hpp>
#include <cheeger/measures/clustering.hpp>

#include <iostream>

int main() try {
  const auto grown = cheeger::forest_fire({.vertices = 2000});
  const auto rewired = cheeger::rewire(grown, {.seed = 7}).graph;
  std::cout << "Clustering is " << cheeger::summarize_clustering(grown).mean_local << ", and "
            << cheeger::summarize_clustering(rewired).mean_local << " after rewiring\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
