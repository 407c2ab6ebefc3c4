// Profiles a ring, whose best set is half of it.
#include <cheeger/generators/regular_graphs.hpp>
#include <cheeger/profile/community_profile.hpp>
#include <cheeger/support/executor.hpp>

#include <iostream>

int main() try {
  const auto ring = cheeger::cycle_graph(40);
  const auto result = cheeger::community_profile(ring, {.executor = cheeger::threads(2)});
  const auto& best = result.at(cheeger::curve::best).best();
  std::cout << best.size() << " nodes, cut " << best.cut << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
