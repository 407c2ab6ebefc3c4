#include <cheeger/generators/forest_fire.hpp>
#include <cheeger/graph/components.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <stdexcept>
#include <vector>

namespace {

/// The model as its definition reads: draw a count, shuffle the unburnt, and burn that many.
std::size_t edges_of_plain_fire(const cheeger::forest_fire_options& options) {
  using lists = std::vector<std::vector<std::size_t>>;
  auto random = cheeger::random_stream(options.seed).fork(1);
  lists out(options.vertices);
  lists in(options.vertices);
  std::size_t edges = 0;
  for (std::size_t v = 1; v < options.vertices; ++v) {
    std::vector<std::size_t> fire{random.below(v)};
    const auto spread = [&](std::vector<std::size_t> list, double probability) {
      std::size_t count = 0;
      while (random.chance(probability)) ++count;
      std::erase_if(list, [&](std::size_t u) { return std::ranges::count(fire, u) > 0; });
      random.shuffle(list);
      list.resize(std::min(count, list.size()));
      fire.insert(fire.end(), list.begin(), list.end());
    };
    for (std::size_t next = 0; next < fire.size();) {
      const std::size_t u = fire[next++];
      spread(out[u], options.forward);
      spread(in[u], options.backward);
    }
    for (const std::size_t u : fire) in[u].push_back(v);
    out[v] = fire;
    edges += fire.size();
  }
  return edges;
}

}  // namespace

TEST_CASE("a forest fire that never spreads grows a tree") {
  const auto g = cheeger::forest_fire({.vertices = 500, .forward = 0, .backward = 0});
  CHECK(cheeger::num_edges(g) == 499);
  CHECK(cheeger::connected_components(g).size() == 1);
  CHECK(cheeger::num_vertices(cheeger::forest_fire({.vertices = 0})) == 0);
  CHECK(cheeger::num_vertices(cheeger::forest_fire({.vertices = 1})) == 1);
}

TEST_CASE("the backward probability of a forest fire is not a ratio") {
  constexpr std::uint64_t runs = 10'000;
  std::size_t triangles = 0;
  for (std::uint64_t seed = 0; seed < runs; ++seed) {
    const auto g =
        cheeger::forest_fire({.vertices = 3, .forward = 0.4, .backward = 0.2, .seed = seed});
    triangles += cheeger::num_edges(g) - 2;
  }
  CHECK(triangles > 2850);
  CHECK(triangles < 3150);
}

TEST_CASE("a forest fire has as many edges as the plain reading of the model") {
  double fast = 0;
  double plain = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const cheeger::forest_fire_options options{
        .vertices = 40, .forward = 0.55, .backward = 0.4, .seed = seed};
    fast += static_cast<double>(cheeger::num_edges(cheeger::forest_fire(options)));
    plain += static_cast<double>(edges_of_plain_fire(options));
  }
  CHECK(fast == doctest::Approx(plain).epsilon(0.05));
}

TEST_CASE("a forest fire depends on its seed alone") {
  const auto g = cheeger::forest_fire({.vertices = 1000, .seed = 0});
  CHECK(cheeger::num_edges(g) == 3784);  // On every platform: users store seeds.
  CHECK(g == cheeger::forest_fire({.vertices = 1000, .seed = 0}));
  CHECK(g != cheeger::forest_fire({.vertices = 1000, .seed = 1}));
}

TEST_CASE("a forest fire refuses a bad probability") {
  for (const double bad : {1.0, -0.1, std::numeric_limits<double>::quiet_NaN()}) {
    CHECK_THROWS_AS((void)cheeger::forest_fire({.forward = bad}), std::invalid_argument);
    CHECK_THROWS_AS((void)cheeger::forest_fire({.backward = bad}), std::invalid_argument);
  }
}

TEST_CASE("a wild forest fire is nearly complete, and ends at the limit on edges") {
  cheeger::forest_fire_options options{.vertices = 300, .forward = 0.9, .backward = 0.9};
  const std::size_t edges = cheeger::num_edges(cheeger::forest_fire(options));
  CHECK(edges > 300 * 299 / 2 * 9 / 10);
  options.max_edges = edges;
  CHECK(cheeger::num_edges(cheeger::forest_fire(options)) == edges);
  options.max_edges = edges - 1;
  CHECK_THROWS_AS((void)cheeger::forest_fire(options), std::length_error);
  CHECK_THROWS_WITH_AS(
      (void)cheeger::forest_fire({.vertices = 100'000, .forward = 0.9, .backward = 0.9}),
      doctest::Contains("limit of 100000000 edges"), std::length_error);
}

TEST_CASE("a stopped forest fire throws, and says how far it came") {
  CHECK_THROWS_WITH_AS(
      (void)cheeger::forest_fire({.progress = [](double done) { return done < 0.1; }}),
      "forest_fire: stopped after 1024 of 10000 vertices", cheeger::stopped_error);
  CHECK(cheeger::forest_fire({.vertices = 600, .progress = [](double) { return true; }}) ==
        cheeger::forest_fire({.vertices = 600}));
}
