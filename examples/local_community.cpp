// The communities around some vertices. With a workspace, a query costs only what it touches.
#include <cheeger/generators/forest_fire.hpp>
#include <cheeger/local/local_community.hpp>

#include <iostream>
#include <vector>

int main() try {
  const auto graph = cheeger::forest_fire({.vertices = 2000});
  cheeger::local_workspace workspace;
  for (const auto seed : {500U, 1000U, 1500U}) {
    const auto found = cheeger::local_community(graph, std::vector{seed}, workspace);
    std::cout << "Around " << seed << ": " << found.members.size() << " nodes, conductance "
              << found.conductance << '\n';
  }

  const auto larger = cheeger::local_community(
      graph, std::vector{500U}, workspace, {.method = cheeger::local_method::heat, .size = 100});
  for (const auto& [size, conductance] : larger.profile) {
    if (size % 50 == 0)
      std::cout << "The best sweep cut of " << size << ": " << conductance << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
