#include <cheeger/generators/growth_models.hpp>
#include <cheeger/generators/swiss_roll.hpp>
#include <cheeger/graph/builder.hpp>
#include <cheeger/graph/components.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numbers>
#include <numeric>
#include <stdexcept>
#include <utility>
#include <vector>

namespace {

using grown_graph = cheeger::csr_graph<>;

/// The builder sorts rows, mirrors edges and drops loops and repeats, so only a sound graph
/// returns.
bool survives_rebuilding(const grown_graph& g) {
  cheeger::graph_builder<> builder(cheeger::num_vertices(g));
  for (std::uint32_t u = 0; u < cheeger::num_vertices(g); ++u) {
    for (const std::uint32_t v : cheeger::neighbors(g, u)) builder.add_edge(u, v);
  }
  return builder.build() == g;
}

std::uint64_t mark_of_growth(const grown_graph& g) {
  std::uint64_t mark = 0;
  for (const std::uint32_t head : g.heads()) mark = mark * 1'000'003 + head;
  return mark;
}

double grown_degree(const grown_graph& g, std::uint32_t u) {
  return static_cast<double>(cheeger::degree(g, u));
}

double share_of_degree(const grown_graph& g, double degree) {
  double count = 0;
  for (std::uint32_t u = 0; u < cheeger::num_vertices(g); ++u) {
    count += grown_degree(g, u) == degree ? 1 : 0;
  }
  return count / static_cast<double>(cheeger::num_vertices(g));
}

double grown_edge(const grown_graph& g, std::uint32_t u, std::uint32_t v) {
  return static_cast<double>(std::ranges::count(cheeger::neighbors(g, u), v));
}

double mean_over_seeds(std::uint64_t runs, const auto& measure) {
  double sum = 0;
  for (std::uint64_t seed = 0; seed < runs; ++seed) sum += measure(seed);
  return sum / static_cast<double>(runs);
}

doctest::Approx within_share(double share, double expected) {
  return doctest::Approx(expected).epsilon(share).scale(0);
}

double arc_on_sphere_of_area_1(const cheeger::detail::space_point& a,
                               const cheeger::detail::space_point& b) {
  const double cosine = std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
  return std::acos(std::clamp(cosine, -1.0, 1.0)) / std::sqrt(4 * std::numbers::pi);
}

/// The model as its definition reads, on the generator's points but with other draws.
grown_graph plain_geometric_attachment(const cheeger::geometric_attachment_options& options,
                                       const std::vector<cheeger::detail::space_point>& points) {
  cheeger::random_stream random(~options.seed);
  const double radius = options.radius.value_or(0);
  const double angle = std::min(radius * std::sqrt(4 * std::numbers::pi), std::numbers::pi);
  const double area = (1 - std::cos(angle)) / 2;
  std::vector<std::size_t> degrees(options.vertices);
  cheeger::graph_builder<> builder(options.vertices);
  for (std::size_t v = 0; v < options.vertices; ++v) {
    std::vector<std::size_t> ends;
    for (std::size_t u = 0; u < v; ++u) {
      if (arc_on_sphere_of_area_1(points[u], points[v]) > radius) continue;
      ends.insert(ends.end(), degrees[u], u);
    }
    const double range = std::max(static_cast<double>(ends.size()),
                                  options.alpha * static_cast<double>(options.links * v) * area);
    for (std::size_t i = 0; i < options.links; ++i) {
      const auto end = static_cast<std::size_t>(random.uniform() * range);
      const std::size_t u = end < ends.size() ? ends[end] : v;
      ++degrees[u];
      ++degrees[v];
      builder.add_edge(u, v);
    }
  }
  return builder.build();
}

std::vector<cheeger::detail::space_point> points_of_growth(
    const cheeger::geometric_attachment_options& options) {
  std::vector<cheeger::detail::space_point> points;
  for (const auto& position : cheeger::detail::arrival_positions(options.vertices, options.seed))
    points.push_back(position.point());
  return points;
}

}  // namespace

TEST_CASE("growth from a clique gives each later vertex its number of different links") {
  for (const std::size_t vertices : {10U, 60U}) {
    for (const std::size_t links : {std::size_t{1}, std::size_t{3}, vertices - 2, vertices - 1}) {
      CAPTURE(links);
      for (const auto& g :
           {cheeger::preferential_attachment({.vertices = vertices, .links = links}),
            cheeger::copying_model({.vertices = vertices, .links = links, .beta = 0}),
            cheeger::copying_model({.vertices = vertices, .links = links, .beta = 0.5}),
            cheeger::copying_model({.vertices = vertices, .links = links, .beta = 1})}) {
        REQUIRE(cheeger::num_vertices(g) == vertices);
        CHECK(survives_rebuilding(g));
        for (std::uint32_t v = 0; v < vertices; ++v) {
          const auto older =
              std::ranges::count_if(cheeger::neighbors(g, v), [&](auto u) { return u < v; });
          CHECK(static_cast<std::size_t>(older) == std::min(std::size_t{v}, links));
        }
      }
    }
  }
  const auto g = cheeger::preferential_attachment({.vertices = 10, .links = 3});
  CHECK(cheeger::num_edges(g) == 24);
  CHECK(cheeger::degree(g, 9) == 3);
  CHECK(cheeger::connected_components(g).size() == 1);
}

TEST_CASE("preferential attachment draws different targets in proportion to degree") {
  // Vertex 4 meets degrees 3, 3, 2 and 2. It draws vertex 3 first, or after a 3, or after the 2.
  const double exact = 0.2 + 0.6 * 2 / 7 + 0.2 * 2 / 8;
  const double found = mean_over_seeds(20'000, [](std::uint64_t seed) {
    return grown_edge(cheeger::preferential_attachment({.vertices = 5, .seed = seed}), 4, 3);
  });
  CHECK(found == within_share(0.025, exact));
}

TEST_CASE("preferential attachment follows its degree law") {
  const auto g = cheeger::preferential_attachment({.vertices = 100'000, .links = 2});
  for (const double k : {2, 3, 4, 6, 10}) {
    CHECK(share_of_degree(g, k) == within_share(0.01 * k, 12 / (k * (k + 1) * (k + 2))));
  }
}

TEST_CASE("preferential attachment agrees with igraph's") {
  // Means of 4,000 runs of Barabasi(100, 3, outpref=True, zero_appeal=0, start_from=Full(4)).
  const auto grow = [](std::uint64_t seed) {
    return cheeger::preferential_attachment({.vertices = 100, .links = 3, .seed = seed});
  };
  CHECK(mean_over_seeds(1000, [&](auto seed) { return grown_degree(grow(seed), 0); }) ==
        within_share(0.04, 21.36));
  CHECK(mean_over_seeds(1000, [&](auto seed) { return share_of_degree(grow(seed), 3); }) ==
        within_share(0.01, 0.3872));
}

TEST_CASE("the copying model copies with probability 1 - beta") {
  // No vertex links to 2 yet, so only a random link reaches it.
  const double found = mean_over_seeds(20'000, [](std::uint64_t seed) {
    return grown_edge(
        cheeger::copying_model({.vertices = 4, .links = 1, .beta = 0.6, .seed = seed}), 3, 2);
  });
  CHECK(found == within_share(0.04, 0.6 / 3));
}

TEST_CASE("the copying model follows its degree law") {
  constexpr double links = 2;
  for (const double beta : {0.3, 0.8}) {
    const auto g = cheeger::copying_model({.vertices = 100'000, .links = 2, .beta = beta});
    const auto gain = [&](double in_degree) { return beta * links + (1 - beta) * in_degree; };
    double share = 1 / (1 + gain(0));
    for (const double k : {0, 1, 2, 3, 4}) {
      CHECK(share_of_degree(g, links + k) == within_share(0.015 * (k + 1), share));
      share *= gain(k) / (1 + gain(k + 1));
    }
  }
}

TEST_CASE("the Ravasz-Barabasi graph is what copying level by level gives") {
  std::vector<std::pair<std::size_t, std::size_t>> edges;
  for (std::size_t u = 0; u < 5; ++u) {
    for (std::size_t v = 0; v < u; ++v) edges.emplace_back(u, v);
  }
  std::vector<std::size_t> rim{1, 2, 3, 4};
  for (std::size_t levels = 1, size = 5; levels <= 5; ++levels, size *= 5) {
    cheeger::graph_builder<> builder;
    for (const auto& [u, v] : edges) builder.add_edge(u, v);
    CHECK(cheeger::ravasz_barabasi({.levels = levels}) == builder.build());
    const auto module = edges;
    const auto old_rim = std::exchange(rim, {});
    for (std::size_t shift = size; shift < 5 * size; shift += size) {
      for (const auto& [u, v] : module) edges.emplace_back(u + shift, v + shift);
      for (const std::size_t u : old_rim) edges.emplace_back(0, rim.emplace_back(u + shift));
    }
  }
  const auto g = cheeger::ravasz_barabasi({.levels = 4, .max_edges = 2226});
  CHECK(cheeger::num_edges(g) == 2226);
  CHECK(cheeger::degree(g, 0) == 340);
}

TEST_CASE("geometric attachment links only within the radius") {
  for (const double radius : {0.02, 0.1, 0.5}) {
    const cheeger::geometric_attachment_options options{.vertices = 1500, .radius = radius};
    const auto g = cheeger::geometric_attachment(options);
    const auto points = points_of_growth(options);
    double longest = 0;
    for (std::uint32_t u = 0; u < options.vertices; ++u) {
      for (const std::uint32_t v : cheeger::neighbors(g, u)) {
        longest = std::max(longest, arc_on_sphere_of_area_1(points[u], points[v]));
      }
    }
    CHECK(longest <= radius);
    CHECK(longest > 0.99 * radius);
    CHECK(survives_rebuilding(g));
  }
}

TEST_CASE("the index of the sphere finds the degrees in a cap that brute force finds") {
  for (const double radius : {0.001, 0.03, 0.1, 0.3, 0.6, 0.88, 2.0}) {
    CAPTURE(radius);
    const cheeger::geometric_attachment_options options{.vertices = 600, .radius = radius};
    const auto points = points_of_growth(options);
    cheeger::detail::degree_map map(
        cheeger::detail::arrival_positions(options.vertices, options.seed),
        cheeger::detail::cap_area(radius));
    std::size_t wrong = 0;
    for (std::uint32_t v = 0; v < options.vertices; ++v) {
      std::uint64_t ends = 0;
      for (std::uint32_t u = 0; u < v; ++u) {
        if (arc_on_sphere_of_area_1(points[u], points[v]) <= radius) ends += u + 1;
      }
      const std::uint64_t covered = map.gather(v);
      wrong += covered < ends || map.ends_in_cap() != ends ? 1U : 0U;
      map.arrive(v, v + 1);
    }
    CHECK(wrong == 0);
  }
}

TEST_CASE("geometric attachment agrees with the plain reading of the model") {
  for (const double alpha : {0.0, 2.0, 3.0, 8.0}) {
    for (const double radius : {0.1, 0.4, 1.0}) {
      CAPTURE(alpha);
      CAPTURE(radius);
      double edges = 0;
      double plain_edges = 0;
      double eldest = 0;
      double plain_eldest = 0;
      for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const cheeger::geometric_attachment_options options{
            .vertices = 100, .links = 4, .radius = radius, .alpha = alpha, .seed = seed};
        const auto g = cheeger::geometric_attachment(options);
        const auto plain = plain_geometric_attachment(options, points_of_growth(options));
        edges += static_cast<double>(cheeger::num_edges(g));
        plain_edges += static_cast<double>(cheeger::num_edges(plain));
        for (std::uint32_t u = 0; u < 10; ++u) {
          eldest += grown_degree(g, u);
          plain_eldest += grown_degree(plain, u);
        }
      }
      CHECK(edges == within_share(0.04, plain_edges));
      CHECK(eldest == within_share(0.08, plain_eldest));
    }
  }
}

TEST_CASE("geometric attachment follows its degree law") {
  // A link is made with probability 2 / alpha. Made or not, it counts towards a later link.
  constexpr double alpha = 4;
  const auto g = cheeger::geometric_attachment(
      {.vertices = 30'000, .links = 1, .radius = 0.2, .alpha = alpha});
  CHECK(static_cast<double>(cheeger::num_edges(g)) == within_share(0.02, 30'000 * 2 / alpha));
  // With a loop, a vertex starts at degree 2, and gains none with probability alpha / (alpha + 2).
  CHECK(share_of_degree(g, 0) == within_share(0.03, (1 - 2 / alpha) * alpha / (alpha + 2)));
}

TEST_CASE("the Swiss roll joins the neighbours that brute force finds") {
  for (const std::size_t vertices : {2U, 17U, 500U}) {
    for (const std::size_t k : {1U, 10U, 16U, 90U}) {
      if (k >= vertices) continue;
      const cheeger::swiss_roll_options options{.vertices = vertices, .neighbors = k, .seed = k};
      const cheeger::detail::point_tree tree(
          cheeger::detail::roll_points(vertices, cheeger::random_stream(options.seed)));
      cheeger::graph_builder<> builder;
      for (std::size_t u = 0; u < vertices; ++u) {
        std::vector<std::pair<double, std::size_t>> others;
        for (std::size_t v = 0; v < vertices; ++v) {
          const auto& [a, b] = std::pair(tree.entries()[u].point, tree.entries()[v].point);
          others.emplace_back(std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]), v);
        }
        std::ranges::nth_element(others, others.begin() + static_cast<std::ptrdiff_t>(k));
        for (std::size_t i = 0; i <= k; ++i) builder.add_edge(u, others[i].second);
      }
      CHECK(cheeger::swiss_roll(options) == builder.build());
    }
  }
}

TEST_CASE("the points of the Swiss roll are uniform by area") {
  const auto points = cheeger::detail::roll_points(20'000, cheeger::random_stream(1));
  const auto inner = std::ranges::count_if(
      points, [](const auto& p) { return std::hypot(p[0], p[2]) < 3 * std::numbers::pi; });
  CHECK(static_cast<double>(inner) / 20'000 ==
        within_share(0.03, 0.3763));  // Of the spiral's length.
}

TEST_CASE("a grown graph depends on its seed alone") {
  // On every platform: users store seeds.
  const auto check = [](auto grow, auto options, std::uint64_t mark) {
    options.vertices = 1000;
    CHECK(mark_of_growth(grow(options)) == mark);
    ++options.seed;
    CHECK(mark_of_growth(grow(options)) != mark);
  };
  check(cheeger::preferential_attachment, cheeger::preferential_attachment_options{},
        15187726328317899881U);
  check(cheeger::copying_model, cheeger::copying_model_options{}, 14608145798359869409U);
  check(cheeger::geometric_attachment, cheeger::geometric_attachment_options{},
        6648612657974274777U);
  check(cheeger::swiss_roll, cheeger::swiss_roll_options{}, 2588990384870404506U);
}

TEST_CASE("growth models refuse bad options") {
  using std::invalid_argument;
  for (const std::size_t bad : {0U, 10U, 11U}) {
    CHECK_THROWS_AS((void)cheeger::preferential_attachment({.vertices = 10, .links = bad}),
                    invalid_argument);
    CHECK_THROWS_AS((void)cheeger::copying_model({.vertices = 10, .links = bad}), invalid_argument);
    CHECK_THROWS_AS((void)cheeger::geometric_attachment({.vertices = 10, .links = bad}),
                    invalid_argument);
    CHECK_THROWS_AS((void)cheeger::swiss_roll({.vertices = 10, .neighbors = bad}),
                    invalid_argument);
  }
  for (const double bad : {-0.1, std::numeric_limits<double>::quiet_NaN()}) {
    CHECK_THROWS_AS((void)cheeger::copying_model({.beta = bad}), invalid_argument);
    CHECK_THROWS_AS((void)cheeger::geometric_attachment({.radius = bad}), invalid_argument);
    CHECK_THROWS_AS((void)cheeger::geometric_attachment({.alpha = bad}), invalid_argument);
  }
  CHECK_THROWS_AS((void)cheeger::copying_model({.beta = 1.1}), invalid_argument);
  CHECK_THROWS_AS((void)cheeger::ravasz_barabasi({.levels = 0}), invalid_argument);
  CHECK_THROWS_AS((void)cheeger::ravasz_barabasi({.levels = 14}), invalid_argument);
}

TEST_CASE("growth models refuse a graph past the limit on edges") {
  using std::length_error;
  for (const std::size_t huge : {std::size_t{4'000'000'000}, ~std::size_t{0}}) {
    CHECK_THROWS_AS((void)cheeger::preferential_attachment({.vertices = huge}), length_error);
    CHECK_THROWS_AS((void)cheeger::copying_model({.vertices = huge}), length_error);
    CHECK_THROWS_AS((void)cheeger::geometric_attachment({.vertices = huge}), length_error);
    CHECK_THROWS_AS((void)cheeger::swiss_roll({.vertices = huge}), length_error);
  }
  CHECK_THROWS_AS((void)cheeger::ravasz_barabasi({.levels = 4, .max_edges = 2225}), length_error);
  CHECK_NOTHROW((void)cheeger::copying_model({.vertices = 10, .links = 3, .max_edges = 24}));
  CHECK_THROWS_WITH_AS(
      (void)cheeger::copying_model({.vertices = 10, .links = 3, .max_edges = 23}),
      "copying_model: 10 vertices of 3 links would pass the limit of 23 edges; max_edges sets it",
      length_error);
}
