// The Girvan-Newman tree of a network, cut where its modularity is highest.
#include <cheeger/generators/forest_fire.hpp>
#include <cheeger/hierarchy/analyze_tree.hpp>

#include <iostream>

int main() try {
  const auto result = cheeger::analyze_tree(cheeger::forest_fire({.vertices = 100}));
  const cheeger::tree_analysis& analysis = result.graph;
  std::cout << analysis.cut.branches.size() << " groups have modularity "
            << analysis.modularity.best() << ", and node 0 is in group " << analysis.cut.group_of[0]
            << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
