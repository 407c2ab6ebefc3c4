// Hands the search a set of your own, and shows what it makes of it.
#include <cheeger/cheeger.hpp>

#include <cstdint>
#include <iostream>
#include <numeric>
#include <vector>

int main() try {
  const auto graph = cheeger::forest_fire({.vertices = 2000});
  std::vector<std::uint32_t> newest(150);
  std::iota(newest.begin(), newest.end(), 1850U);

  cheeger::profile<std::uint32_t, std::int64_t> own;
  own.add(graph, newest);
  const auto result = cheeger::community_profile(graph, {.rounds = cheeger::effort::fast}, own);
  std::cout << "Ours has conductance " << own.best().conductance << ", and the best of its size "
            << result.at(cheeger::curve::best).find(newest.size())->conductance << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
