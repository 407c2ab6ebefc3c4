// Splits a network into its core and the whiskers that hang on it by one edge.
#include <cheeger/generators/forest_fire.hpp>
#include <cheeger/structure/whiskers.hpp>

#include <iostream>

int main() try {
  const auto parts = cheeger::find_whiskers(cheeger::forest_fire({.vertices = 2000}));
  std::cout << "The core has " << parts.core.size() << " nodes\n";
  for (const auto& [size, count] : parts.size_distribution()) {
    std::cout << "Whiskers of size " << size << ": " << count << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
