// The kernels on graphs that are too large for the brute-force oracles.
#include "support/real_graphs.hpp"

#include <cheeger/flow/mqi.hpp>
#include <cheeger/generators/rewire.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/partition/bisect.hpp>
#include <cheeger/profile/community_profile.hpp>
#include <cheeger/structure/bridges.hpp>
#include <cheeger/structure/whiskers.hpp>
#include <cheeger/support/random.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace {

using real_graph = cheeger::csr_graph<>;

/// Pritchard and Thurimella's method, which needs no depth-first search: send a random label round
/// the cycle that each edge outside a spanning tree closes. Only bridges are left with none.
std::vector<cheeger::bridge<std::uint32_t>> bridges_by_cycle_labels(const real_graph& g) {
  const std::size_t n = cheeger::num_vertices(g);
  std::vector<std::uint32_t> order{0};
  std::vector<std::size_t> parent(n, n);
  parent[0] = 0;
  std::vector<std::uint64_t> label(n);
  cheeger::random_stream random(1);
  for (std::size_t i = 0; i < order.size(); ++i) {
    const std::uint32_t u = order[i];
    for (const std::uint32_t v : cheeger::neighbors(g, u)) {
      if (parent[v] == n) {
        parent[v] = u;
        order.push_back(v);
      } else if (u < v && parent[u] != v) {
        const std::uint64_t cycle = random.below(std::uint64_t{1} << 63U);
        label[u] ^= cycle;
        label[v] ^= cycle;
      }
    }
  }
  std::vector<cheeger::bridge<std::uint32_t>> found;
  for (std::size_t i = order.size() - 1; i > 0; --i) {
    const std::uint32_t u = order[i];
    const auto above = static_cast<std::uint32_t>(parent[u]);
    if (label[u] == 0) found.push_back({std::min(u, above), std::max(u, above)});
    label[above] ^= label[u];
  }
  std::sort(found.begin(), found.end());
  return found;
}

}  // namespace

TEST_CASE("real graphs: the bridges are the edges on no cycle") {
  test::for_each_real_graph(600'000, [](const real_graph& g) {
    auto found = cheeger::bridges(g);
    std::sort(found.begin(), found.end());
    CHECK(found == bridges_by_cycle_labels(g));
  });
}

TEST_CASE("real graphs: all but the core lies in whiskers that hang on one edge") {
  test::for_each_real_graph(600'000, [](const real_graph& g) {
    const auto parts = cheeger::find_whiskers(g);
    CHECK(parts.core.size() + parts.members.vertices.size() == cheeger::num_vertices(g));
    CHECK(cheeger::cut(g, parts.core) == parts.whiskers.size());
    cheeger::measure_workspace work;
    for (std::size_t i = 0; i < parts.whiskers.size(); ++i) {
      const auto recounted = cheeger::measure(g, parts.members[i], work);
      CHECK(recounted.cut == 1);
      CHECK(recounted.volume == parts.whiskers[i].volume);
    }
  });
}

TEST_CASE("real graphs: MQI on a bisection is as good as each whisker in it") {
  test::for_each_real_graph(100'000, [](const real_graph& g) {
    const auto half = cheeger::bisect(g, {.share = 0.45});
    const auto inside_half = [&](std::uint32_t u) {
      return std::ranges::binary_search(half.members, u);
    };
    const auto best = cheeger::mqi(g, half.members);
    CHECK(best == cheeger::measure(g, best.members));
    CHECK(best.conductance <= half.conductance);
    CHECK(std::ranges::all_of(best.members, inside_half));
    const auto whiskers = cheeger::find_whiskers(g).members;
    for (std::size_t i = 0; i < whiskers.size(); ++i) {
      if (!std::ranges::all_of(whiskers[i], inside_half)) continue;
      CHECK(best.conductance <= cheeger::conductance(g, whiskers[i]));
    }
  });
}

TEST_CASE("real graphs: rewiring moves the edges and keeps the degrees") {
  test::for_each_real_graph(100'000, [](const real_graph& g) {
    const auto rewired = cheeger::rewire(g).graph;
    CHECK(std::ranges::equal(rewired.offsets(), g.offsets()));
    CHECK(rewired != g);
  });
}

TEST_CASE("real graphs: every point of a profile recounts, and none lies below best") {
  using cheeger::curve;
  test::for_each_real_graph(25'000, [](const real_graph& g) {
    const auto result = cheeger::community_profile(
        g,
        {.curves = {curve::best, curve::connected, curve::spectral, curve::flow, curve::whiskers},
         .rounds = 1});
    CHECK(!result.at(curve::connected).empty());
    for (const auto& found : result.curves) {
      for (const auto& set : found.points) {
        CHECK(set == cheeger::measure(g, set.members));
        const auto* const best = result.at(curve::best).find(set.size());
        REQUIRE(best != nullptr);
        CHECK(best->conductance <= set.conductance);
      }
    }
  });
}
