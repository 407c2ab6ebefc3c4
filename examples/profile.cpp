// The community profile of a generated network, from one #include.
#include <cheeger/cheeger.hpp>

#include <iostream>

int main() try {
  const auto graph = cheeger::forest_fire({.vertices = 2000});
  const auto result = cheeger::community_profile(graph, {.executor = cheeger::threads()});
  for (const auto& set : result.at(cheeger::curve::best)) {
    std::cout << set.size() << " nodes: conductance " << set.conductance << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
