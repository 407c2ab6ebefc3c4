// How good can a set be? The Fiedler cut from above, and a proven bound from below.
#include <cheeger/generators/forest_fire.hpp>
#include <cheeger/profile/conductance_bound.hpp>
#include <cheeger/spectral/fiedler.hpp>

#include <iostream>

int main() {
  const auto g = cheeger::forest_fire({.vertices = 300});
  const auto found = cheeger::fiedler(g).cut;
  const auto bound = cheeger::conductance_bound(g);
  std::cout << found.size() << " vertices have conductance " << found.conductance
            << ", and no set of that size has less than " << bound.find(found.size())->conductance
            << '\n';
}
