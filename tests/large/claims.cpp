// The quick claims of docs/reproduction.md, measured as examples/reproduce measures them.
#include <cheeger/generators/chung_lu.hpp>
#include <cheeger/generators/forest_fire.hpp>
#include <cheeger/generators/growth_models.hpp>
#include <cheeger/generators/random_graphs.hpp>
#include <cheeger/generators/regular_graphs.hpp>
#include <cheeger/generators/rewire.hpp>
#include <cheeger/generators/swiss_roll.hpp>
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/hierarchy/analyze_tree.hpp>
#include <cheeger/io/read_graph.hpp>
#include <cheeger/profile/community_profile.hpp>
#include <cheeger/structure/whiskers.hpp>

#include <doctest/doctest.h>

#include <cmath>
#include <cstddef>
#include <string>
#include <variant>

#include "../../examples/reproduce/shape.hpp"
#include "support/real_graphs.hpp"

namespace {

reproduce::shape claimed_shape(const cheeger::csr_graph<>& g,
                               cheeger::curve kind = cheeger::curve::best) {
  return {cheeger::community_profile(g, {.curves = {kind}}), kind};
}

void with_real_graph(const std::string& name, const auto& check) {
  for (const auto& file : test::real_graph_files(1'000'000)) {
    if (file.filename() != name + ".txt.gz") continue;
    CAPTURE(name);
    return check(
        std::get<cheeger::csr_graph<>>(cheeger::read_graph(file, {.weighted = false}).graph));
  }
  test::skip("CHEEGER_DATA_DIR has no " + name);
}

void check_falls(const std::string& name) {
  with_real_graph(name, [](const auto& g) {
    const auto best = claimed_shape(g);
    CHECK(best.slope() < -0.4);
    CHECK(best.rise() == 1);
  });
}

std::size_t longest_whisker(const cheeger::csr_graph<>& g) {
  return cheeger::find_whiskers(g).size_distribution().back().size;
}

}  // namespace

TEST_CASE("claim: grids of dimension d fall with a slope near -1/d, and so does a manifold") {
  const auto slope = [](const auto& g) { return claimed_shape(g).slope(); };
  const auto near = [](double value) { return doctest::Approx(value).scale(0).epsilon(0.3); };
  CHECK(slope(cheeger::path_graph(2'000)) == near(-1));
  CHECK(slope(cheeger::grid_graph({.shape = {70, 70}})) == near(-1.0 / 2));
  CHECK(slope(cheeger::grid_graph({.shape = {20, 20, 20}})) == near(-1.0 / 3));
  CHECK(slope(cheeger::swiss_roll({.vertices = 3'000})) < -0.4);
}

TEST_CASE("claim: random graphs, cliques and preferential attachment have no deep cut") {
  constexpr std::size_t n = 5'000;
  for (const auto& g : {cheeger::gnm({.vertices = n, .edges = 2 * n}),
                        cheeger::gnm({.vertices = n, .edges = 3 * n}),
                        cheeger::gnm({.vertices = n, .edges = 4 * n}), cheeger::clique_graph(60),
                        cheeger::preferential_attachment({.vertices = n, .links = 2})}) {
    CAPTURE(cheeger::num_edges(g));
    const auto best = claimed_shape(g);
    CHECK(best.lowest().y > 0.1);
    CHECK(best.rise() < 1.5);
  }
}

TEST_CASE("claim: the hierarchical and the geometric model fall to the end") {
  for (const auto& g : {cheeger::ravasz_barabasi({.levels = 5}),
                        cheeger::geometric_attachment({.vertices = 2'000})}) {
    const auto best = claimed_shape(g);
    CHECK(best.slope() < -0.15);
    CHECK(best.rise() == 1);
  }
}

TEST_CASE("claim: the deep cuts of a sparse power-law graph are tiny") {
  const auto g = cheeger::chung_lu(cheeger::power_law_weights(
      {.vertices = 10'000, .exponent = 2.5, .mean_degree = 6, .max_degree = 200}));
  const auto connected = claimed_shape(g, cheeger::curve::connected);
  CHECK(connected.lowest().x < 10);
  CHECK(connected.lowest(100).y > 0.2);
}

TEST_CASE("claim: a forest fire dips between 10 and a few hundred nodes, and then rises") {
  for (const double forward : {0.33, 0.35}) {
    CAPTURE(forward);
    const auto g = cheeger::forest_fire({.vertices = 10'000, .forward = forward, .backward = 0.3});
    const auto best = claimed_shape(g);
    CHECK(best.lowest().x >= 10);
    CHECK(best.lowest().x <= 300);
    CHECK(best.rise() > 2);
    CHECK(claimed_shape(cheeger::rewire(g).graph).lowest().y > 10 * best.lowest().y);
  }
}

TEST_CASE("claim: the profile of karate falls") { check_falls("karate"); }
TEST_CASE("claim: the profile of dolphins falls") { check_falls("dolphins"); }
TEST_CASE("claim: the profile of football falls") { check_falls("football"); }
TEST_CASE("claim: the profile of netscience falls") { check_falls("netscience"); }
TEST_CASE("claim: the profile of power falls") { check_falls("power"); }

TEST_CASE("claim: a large network dips and rises, as does its core, unlike its rewired copy") {
  with_real_graph("ca-condmat", [](const auto& g) {
    const auto copy = cheeger::rewire(g).graph;
    const auto real = claimed_shape(g);
    const auto null = claimed_shape(copy);
    CHECK(real.lowest().x >= 10);
    CHECK(real.lowest().x <= 300);
    CHECK(real.rise() > 4);
    CHECK(null.lowest().x <= 10);
    CHECK(null.lowest().y > 10 * real.lowest().y);
    CHECK(longest_whisker(g) > 2 * longest_whisker(copy));
    CHECK(claimed_shape(cheeger::induced_subgraph(g, cheeger::core(g))).rise() > 4);
  });
}

TEST_CASE("claim: community sizes follow an exponent near 0.5 in email") {
  with_real_graph("email-urv", [](const auto& g) {
    const auto found = cheeger::analyze_tree(g, {.nulls = 1, .fit_range = {{2, 200}}});
    const auto exponent = [](const auto& tree) {
      return tree.sizes.fit.value_or(cheeger::power_law{.range = {}, .exponent = 9}).exponent;
    };
    CHECK(std::abs(exponent(found.graph) - 0.5) < 0.1);
    CHECK(exponent(found.nulls.at(0)) < 0.1);
    CHECK(found.graph.strahler.ratio_spread < found.nulls.at(0).strahler.ratio_spread);
  });
}

TEST_CASE("claim: community sizes follow an exponent near 1 among co-authors") {
  with_real_graph("netscience", [](const auto& g) {
    const auto fit = cheeger::analyze_tree(g, {.fit_range = {{2, 60}}}).graph.sizes.fit;
    CHECK(std::abs(fit.value_or(cheeger::power_law{}).exponent - 1) < 0.2);
  });
}
