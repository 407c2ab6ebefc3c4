// Scores the quarters of a grid, and compares a set that a search finds with them.
#include <cheeger/cheeger.hpp>

#include <cstdint>
#include <iostream>

int main() try {
  const auto graph = cheeger::grid_graph({.shape = {20, 20}});
  cheeger::vertex_groups<std::uint32_t> quarters;
  for (const std::uint32_t corner : {0U, 10U, 200U, 210U}) {
    for (std::uint32_t i = 0; i < 100; ++i)
      quarters.vertices.push_back(corner + i / 10 * 20 + i % 10);
    quarters.end_group();
  }

  const auto scores = cheeger::score_groups(graph, quarters);
  std::cout << "Modularity " << scores.modularity.value_or(0) << '\n';
  for (const cheeger::set_scores& quarter : scores.groups) {
    std::cout << "Conductance " << quarter.conductance.value_or(1) << ", coherence "
              << quarter.coherence.value_or(0) << '\n';
  }
  if (const auto match = cheeger::best_match(cheeger::bisect(graph).members, quarters, 400)) {
    std::cout << "A half holds " << match->recall << " of quarter " << match->group << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
