// Measures one end of a path: the least that shows that the headers are found.
#include <cheeger/graph/adjacency_lists.hpp>
#include <cheeger/measures/conductance.hpp>

#include <iostream>
#include <vector>

int main() try {
  const std::vector<std::vector<int>> path{{1}, {0, 2}, {1, 3}, {2}};
  const auto end = cheeger::measure(path, std::vector{0, 1});
  std::cout << end.members.size() << " nodes, cut " << end.cut << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
