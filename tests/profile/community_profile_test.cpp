#include <cheeger/profile/community_profile.hpp>
#include <cheeger/support/executor.hpp>

#include <doctest/doctest.h>

#include <cmath>
#include <cstdint>
#include <stdexcept>
#include <vector>

#include "support/graphs.hpp"
#include "support/profile_oracle.hpp"

namespace {

using cheeger::curve;

std::vector<curve> every_curve() {
  return {curve::best, curve::connected, curve::spectral, curve::flow, curve::whiskers};
}

test::edge_list profiled_network(std::uint64_t seed) {
  return test::random_edges<double>(
      {.min_vertices = 200, .max_vertices = 300, .connected = true, .seed = seed});
}

}  // namespace

TEST_CASE_TEMPLATE("every point of every curve is true", Model, CHEEGER_GRAPH_MODELS) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    const auto list = test::random_edges<typename Model::weight>(
        {.max_vertices = 60, .connected = true, .seed = seed});
    const auto result = cheeger::community_profile(
        Model(list).graph, {.curves = every_curve(), .rounds = 1, .seed = seed});
    REQUIRE(result.curves.size() == 5);
    CHECK(result.edges == list.edges.size());
    CHECK_FALSE(result.at(curve::connected).empty());
    for (const auto& found : result.curves) {
      CAPTURE(found.name());
      oracle::check_profile(list, found.points);
      CHECK(oracle::lies_below(result.at(curve::best), found.points));
    }
    for (const auto& point : result.at(curve::connected)) CHECK(point.pieces == 1);
  }
}

TEST_CASE("points stay true with weights from 1e-9 to 1e9") {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    CAPTURE(seed);
    auto list = test::random_edges({.max_vertices = 80, .connected = true, .seed = seed});
    cheeger::random_stream random(seed);
    for (auto& e : list.edges) e.weight = std::pow(10.0, 18 * random.uniform() - 9);
    const auto result = cheeger::community_profile(test::make_csr<std::uint32_t, double>(list),
                                                   {.curves = every_curve(), .rounds = 1});
    for (const auto& found : result.curves) oracle::check_profile(list, found.points);
  }
}

TEST_CASE("a profile is the same on any number of threads, and differs by seed") {
  const auto g = test::make_csr<std::uint32_t, double>(profiled_network(3));
  cheeger::profile_options options{.curves = every_curve(), .rounds = 2, .nulls = 1, .seed = 0};
  const auto serial = cheeger::community_profile(g, options);
  CHECK(serial.curves.size() == 10);
  for (const std::size_t count : {2U, 7U}) {
    options.executor = cheeger::threads(count);
    CHECK(cheeger::community_profile(g, options).curves == serial.curves);
  }
  options.seed = 1;
  CHECK(cheeger::community_profile(g, options).curves != serial.curves);
}

TEST_CASE("more rounds never give a higher curve, and a stopped run can be replayed") {
  const auto g = test::make_csr(profiled_network(4));
  const auto stopped = cheeger::community_profile(
      g,
      {.curves = every_curve(), .rounds = 5, .progress = [](double done) { return done < 0.5; }});
  CHECK(stopped.stopped);
  REQUIRE(stopped.rounds == 2);
  CHECK(cheeger::community_profile(g, {.curves = every_curve(), .rounds = 2}).curves ==
        stopped.curves);
  const auto longer = cheeger::community_profile(g, {.curves = every_curve(), .rounds = 3});
  for (const curve kind : every_curve())
    CHECK(oracle::lies_below(longer.at(kind), stopped.at(kind)));
}

TEST_CASE("a run that is ended by the clock can be replayed, with its null") {
  const auto g = test::make_csr(test::grid(5, 5));
  auto timed = cheeger::community_profile(g, {.seconds = 0.02, .nulls = 1});
  for (int seconds = 1; timed.rounds == 0; seconds *= 4) {  // On a very slow machine.
    timed = cheeger::community_profile(g, {.seconds = seconds, .nulls = 1});
  }
  CHECK_FALSE(timed.stopped);
  CHECK(cheeger::community_profile(g, {.rounds = timed.rounds, .nulls = 1}).curves == timed.curves);
}

TEST_CASE("a profile is of the largest component, or of its core") {
  test::edge_list list{12, {{0, 1}, {2, 3}, {3, 4}, {4, 5}, {2, 5}, {5, 6}, {6, 7}}};
  const auto g = test::make_csr(list);
  const auto whole = cheeger::community_profile(g);
  CHECK(whole.vertices == 6);
  CHECK(whole.at(curve::best).best().members == std::vector<std::uint32_t>{6, 7});
  const auto core = cheeger::community_profile(g, {.core = true});
  CHECK(core.vertices == 4);
  CHECK(core.at(curve::best).best().conductance == 0.5);
  CHECK_THROWS_AS((void)core.at(curve::flow), std::out_of_range);
}

TEST_CASE("a null keeps the degrees, and says when no swap was possible") {
  const auto g = test::make_csr(test::grid(12, 12));
  const auto result = cheeger::community_profile(g, {.rounds = 1, .nulls = 2});
  CHECK(result.nulls == 2);
  CHECK(result.curves.back().name() == "connected/null2");
  CHECK(result.at(curve::best, 1) != result.at(curve::best, 2));
  CHECK(result.at(curve::best, 1).best().conductance >
        2 * result.at(curve::best).best().conductance);
  for (const auto& point : result.at(curve::best, 1)) {
    CHECK(point.volume == cheeger::volume(g, point.members));
  }
  CHECK(result.unchanged_nulls == 0);
  CHECK(cheeger::community_profile(test::make_csr(test::star(5)), {.nulls = 1}).unchanged_nulls ==
        1);
}

TEST_CASE("community_profile refuses bad options and graphs without a profile") {
  const auto tree = test::make_csr(test::path(5));
  for (const auto& options :
       std::vector<cheeger::profile_options>{{.curves = {}},
                                             {.curves = {curve::flow, curve::flow}},
                                             {.rounds = 0},
                                             {.seconds = -1},
                                             {.seconds = std::nan("")},
                                             {.core = true}}) {
    CHECK_THROWS_AS((void)cheeger::community_profile(tree, options), std::invalid_argument);
  }
  CHECK_THROWS_AS((void)cheeger::community_profile(test::make_csr({3, {}})), std::invalid_argument);
}

TEST_CASE("the flow curve finds the ends of a long grid at every length") {
  const auto result =
      cheeger::community_profile(test::make_csr(test::grid(6, 100)), {.curves = {curve::flow}});
  for (const std::size_t size : {60U, 150U, 290U}) {
    const auto* point = result.at(curve::flow).find(size);
    REQUIRE(point != nullptr);
    CHECK(point->cut <= 8);
  }
}
