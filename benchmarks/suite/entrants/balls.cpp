// The example to copy: breadth-first balls round 100 random vertices.
#include <cheeger/support/random.hpp>

#include "suite/entrant.hpp"

const suite::entrant balls("balls", [](const auto& g, auto& found, std::uint64_t seed) {
  cheeger::random_stream random(seed);
  const auto n = static_cast<suite::vertex>(cheeger::num_vertices(g));
  for (int ball = 0; ball < 100; ++ball) {
    std::vector order{random.below(n)};
    std::vector<bool> seen(n);
    seen[order[0]] = true;
    for (std::size_t next = 0; next < order.size(); ++next) {
      cheeger::for_each_neighbor(g, order[next], [&](auto v, auto /*weight*/) {
        if (!seen[v]) order.push_back(v);
        seen[v] = true;
      });
    }
    found.sweep(order);  // Or found.add(members), for one set.
  }
});
