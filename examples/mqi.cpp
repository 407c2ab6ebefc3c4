// Improves a set to its best subset, on adjacency lists that are not copied.
#include <cheeger/flow/mqi.hpp>
#include <cheeger/graph/adjacency_lists.hpp>

#include <iostream>
#include <vector>

int main() try {
  // The triangle 0 1 2 hangs by one edge on the clique 3 4 5 6 7.
  const std::vector<std::vector<int>> graph{{1, 2},          {0, 2},       {0, 1, 3},
                                            {2, 4, 5, 6, 7}, {3, 5, 6, 7}, {3, 4, 6, 7},
                                            {3, 4, 5, 7},    {3, 4, 5, 6}};
  const std::vector guess{0, 1, 2, 7};
  const auto best = cheeger::mqi(graph, guess);
  std::cout << "Conductance falls from " << cheeger::conductance(graph, guess) << " to "
            << best.conductance << " with";
  for (const int u : best.members) std::cout << ' ' << u;
  std::cout << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
