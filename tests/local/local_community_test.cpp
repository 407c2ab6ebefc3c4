#include <cheeger/local/local_community.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <vector>

#include "support/cut_oracle.hpp"
#include "support/graphs.hpp"

namespace {

using seed_list = std::vector<std::uint32_t>;

/// A cycle that is never stored, and counts the lists read from it.
struct watched_cycle {
  std::uint32_t vertices;
  mutable std::size_t reads = 0;
};

}  // namespace

template <>
struct cheeger::graph_traits<watched_cycle> {
  static std::size_t num_vertices(const watched_cycle& g) { return g.vertices; }
  static std::size_t total_volume(const watched_cycle& g) { return 2 * num_vertices(g); }
  static seed_list neighbors(const watched_cycle& g, std::uint32_t u) {
    ++g.reads;
    return {(u + 1) % g.vertices, (u + g.vertices - 1) % g.vertices};
  }
};

TEST_CASE_TEMPLATE("a local community holds its seeds and is no worse than they are", Model,
                   CHEEGER_GRAPH_MODELS) {
  cheeger::local_workspace work;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    const auto list = test::random_edges<typename Model::weight>(
        {.min_vertices = 4, .connected = true, .seed = seed});
    const Model model(list);
    const auto seeds = test::members_of<typename Model::vertex>(1 + seed % 14);
    const auto found = cheeger::local_community(model.graph, seeds, work);
    const auto count = oracle::count_cut(list, found.members);
    CHECK(std::ranges::includes(found.members, seeds));
    CHECK(found.conductance == doctest::Approx(count.conductance()));
    CHECK(found.conductance <= oracle::conductance(list, seeds) + 1e-12);
    CHECK((found.members == seeds || count.volume <= count.rest + 1e-9));
  }
}

TEST_CASE("the community of a barbell's end is its triangle, whatever the loops and the scale") {
  for (const double scale : {1e-12, 0.1, 1.0, 1e12}) {
    auto list = test::barbell();
    list.edges.insert(list.edges.end(), {{0, 0}, {2, 2}});
    for (auto& edge : list.edges) edge.weight = scale;
    const auto found =
        cheeger::local_community(test::make_csr<std::uint32_t, double>(list), seed_list{0});
    CHECK(found.members == seed_list{0, 1, 2});
    CHECK(found.conductance == doctest::Approx(1.0 / 7));
  }
}

TEST_CASE("a small component is its own community") {
  const auto g = test::make_csr({7, {{0, 1}, {0, 2}, {1, 2}, {3, 4}, {3, 5}, {4, 5}}});
  CHECK(cheeger::local_community(g, seed_list{0}).members == seed_list{0, 1, 2});
  CHECK(cheeger::local_community(g, seed_list{0}).conductance == 0);
  CHECK_THROWS_WITH((void)cheeger::local_community(g, seed_list{6}),
                    "local_community: seed 6 has no edges");
}

TEST_CASE("a seed that is never due a push is returned alone") {
  const auto star = test::make_csr(test::star(100));
  const auto found = cheeger::local_community(star, seed_list{0}, {.tolerance = 0.1});
  CHECK(found.members == seed_list{0});
  CHECK(found.conductance == 1);
  CHECK_THROWS_AS((void)cheeger::local_community(star, seed_list{0}, {.tolerance = 0}),
                  std::invalid_argument);
  CHECK_THROWS_AS((void)cheeger::local_community(star, seed_list{0}, {.teleport = 2}),
                  std::invalid_argument);
}

TEST_CASE("tied ranks on a cycle give one fixed arc") {
  const auto found = cheeger::local_community(test::make_csr(test::cycle(8)), seed_list{0},
                                              {.teleport = 0.2, .tolerance = 1e-12});
  CHECK(found.members == seed_list{0, 1, 2, 7});
  CHECK(found.conductance == 0.25);
}

TEST_CASE("a local query reads as much of a large graph as of a small one") {
  const watched_cycle small{1'000};
  const watched_cycle large{100'000};
  CHECK(cheeger::local_community(small, seed_list{500}) ==
        cheeger::local_community(large, seed_list{500}));
  CHECK(small.reads == large.reads);
}
