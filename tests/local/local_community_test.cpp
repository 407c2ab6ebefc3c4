#include <cheeger/generators/random_graphs.hpp>
#include <cheeger/local/local_community.hpp>
#include <cheeger/local/pagerank.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <vector>

#include "support/cut_oracle.hpp"
#include "support/graphs.hpp"

namespace {

using seed_list = std::vector<std::uint32_t>;

constexpr std::array local_methods{cheeger::local_method::pagerank, cheeger::local_method::heat};

seed_list seed_run(std::uint32_t first, std::size_t count) {
  seed_list run(count);
  std::iota(run.begin(), run.end(), first);
  return run;
}

/// Each copy's last vertex is joined to the next copy's first.
test::edge_list ring_of(const test::edge_list& part, std::size_t copies) {
  test::edge_list ring{copies * part.vertices, {}};
  for (std::size_t first = 0; first < ring.vertices; first += part.vertices) {
    for (const test::edge& e : part.edges) ring.edges.push_back({first + e.u, first + e.v});
    ring.edges.push_back({first + part.vertices - 1, (first + part.vertices) % ring.vertices});
  }
  return ring;
}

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
  for (std::uint64_t seed = 0; seed < 90; ++seed) {
    CAPTURE(seed);
    const auto list = test::random_edges<typename Model::weight>(
        {.min_vertices = 4, .connected = true, .seed = seed});
    const Model model(list);
    const auto seeds = test::members_of<typename Model::vertex>(1 + seed % 14);
    cheeger::local_options options{.method = local_methods[seed % 2]};
    if (seed % 3 == 1) options.tolerance = 1e-3;
    const auto found = cheeger::local_community(model.graph, seeds, work, options);
    CHECK((found == cheeger::local_community(model.graph, seeds, options)));
    const auto count = oracle::count_cut(list, found.members);
    CHECK(std::ranges::includes(found.members, seeds));
    CHECK(found.conductance == doctest::Approx(count.conductance()));
    CHECK(found.conductance <= oracle::conductance(list, seeds) + 1e-12);
    CHECK((found.members == seeds || count.volume <= count.rest + 1e-9));
  }
}

TEST_CASE_TEMPLATE("one diffusion gives the profile and the best prefix of its ranks", Model,
                   test::plain_csr, test::decimal_csr) {
  using vertex = typename Model::vertex;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    const auto list = test::random_edges<typename Model::weight>(
        {.min_vertices = 6, .connected = true, .seed = seed});
    const Model model(list);
    const std::vector<vertex> seeds{0};
    const cheeger::local_method method = local_methods[seed % 2];
    auto ranks = method == cheeger::local_method::heat
                     ? cheeger::heat_kernel(model.graph, seeds, {10, 1e-3}).ranks
                     : cheeger::personalized_pagerank(model.graph, seeds, {0.01, 1e-3}).ranks;
    const auto height = [&](const auto& entry) {
      const auto degree = static_cast<double>(cheeger::degree(model.graph, entry.vertex));
      return entry.vertex == 0 ? 1e9 : entry.rank / degree;
    };
    std::ranges::sort(ranks, std::ranges::greater{}, height);

    const auto found =
        cheeger::local_community(model.graph, seeds, {.method = method, .tolerance = 1e-3});
    std::vector<vertex> prefix;
    for (const auto& entry : ranks) {
      prefix.push_back(entry.vertex);
      const auto count = oracle::count_cut(list, prefix);
      if (count.volume > count.rest + 1e-9) break;
      if (height(ranks.at(prefix.size())) > height(entry) * (1 - 1e-5)) continue;  // A tie.
      REQUIRE(found.profile.size() >= prefix.size());
      CHECK(found.profile[prefix.size() - 1].size == prefix.size());
      CHECK(found.profile[prefix.size() - 1].conductance == doctest::Approx(count.conductance()));
      CHECK(found.conductance <= count.conductance() + 1e-12);
    }
    CHECK(2 * static_cast<double>(found.volume) <=
          static_cast<double>(cheeger::total_volume(model.graph)) + 1e-9);
  }
}

TEST_CASE_TEMPLATE("a fitted set's sums follow its members as they come and go", Model,
                   CHEEGER_GRAPH_MODELS) {
  cheeger::detail::fitted_set set;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    const auto list = test::random_edges<typename Model::weight>(
        {.min_vertices = 4, .connected = true, .seed = seed});
    const Model model(list);
    // A volume of 1 for the seeds leaves the weights as they are.
    set.start(model.graph, test::members_of<typename Model::vertex>(3), 1.0,
              cheeger::total_volume(model.graph));
    cheeger::random_stream random(seed);
    for (int move = 0; move < 9; ++move) {
      const std::size_t u = 2 + random.below(list.vertices - 2);
      set.toggle(u, set.toggled(model.graph, u));
    }
    cheeger::detail::set_sums counted;
    for (const auto& [u, v, weight] : list.edges) {
      counted.volume += (set.contains(u) ? weight : 0) + (set.contains(v) ? weight : 0);
      if (!set.contains(u) || !set.contains(v)) continue;
      counted.inner += 2 * weight;
      counted.squares += 2 * weight * weight;
      counted.from_seeds += (u < 2 ? weight : 0) + (v < 2 ? weight : 0);
    }
    CHECK(set.sums().volume == doctest::Approx(counted.volume));
    CHECK(set.sums().inner == doctest::Approx(counted.inner));
    CHECK(set.sums().squares == doctest::Approx(counted.squares));
    CHECK(set.sums().from_seeds == doctest::Approx(counted.from_seeds));
  }
}

TEST_CASE("the default stops at the seed's clique, though longer arcs of the ring cut better") {
  for (const std::uint32_t size : {4U, 12U, 60U}) {
    const auto g = test::make_csr(ring_of(test::clique(size), 12));
    for (const auto method : local_methods) {
      for (const std::uint32_t seed : {size, size + 1}) {
        CAPTURE(seed);
        const auto found = cheeger::local_community(g, seed_list{seed}, {.method = method});
        CHECK(found.members == seed_run(size, size));
        REQUIRE(found.profile.size() > size);
        CHECK(found.profile[size - 1] == cheeger::sweep_point{size, found.conductance});
      }
    }
  }
}

TEST_CASE("the default recovers planted groups") {
  const auto planted = cheeger::planted_partition(
      {.groups = 10, .group_size = 50, .inside = 14.0 / 49, .between = 3.0 / 450});
  cheeger::local_workspace work;
  for (const auto method : local_methods) {
    std::size_t exact = 0;
    for (std::uint32_t seed = 0; seed < 500; seed += 25) {
      const auto found =
          cheeger::local_community(planted.graph, seed_list{seed}, work, {.method = method});
      seed_list misplaced;
      std::ranges::set_symmetric_difference(found.members, seed_run(seed / 50 * 50, 50),
                                            std::back_inserter(misplaced));
      CHECK(misplaced.size() <= 2);
      exact += misplaced.empty() ? 1U : 0U;
    }
    CHECK(exact >= 15);
  }
}

TEST_CASE("weights alone reveal a community in a complete graph, at any scale") {
  for (const double scale : {1e-200, 1.0, 1e200}) {
    auto list = test::clique(40);
    for (auto& edge : list.edges) edge.weight = scale * (edge.u / 8 == edge.v / 8 ? 1 : 0.1);
    const auto g = test::make_csr<std::uint32_t, double>(list);
    for (const auto method : local_methods) {
      CHECK(cheeger::local_community(g, seed_list{19}, {.method = method}).members ==
            seed_run(16, 8));
    }
  }
}

TEST_CASE("a target size is met where nothing stands out, and bends to a set that does") {
  const auto cycle = test::make_csr(test::cycle(400));
  const auto grids = test::make_csr(ring_of(test::grid(6, 6), 8));
  for (const auto method : local_methods) {
    const auto arc = cheeger::local_community(cycle, seed_list{9}, {.method = method, .size = 30});
    CHECK(arc.size() == 30);
    CHECK(arc.profile.size() == 60);
    for (const std::size_t size : {25U, 45U}) {
      cheeger::local_options options{.method = method, .size = size};
      if (method == cheeger::local_method::heat) options.time = 40;  // To warm the far corner.
      CHECK(cheeger::local_community(grids, seed_list{50}, options).members == seed_run(36, 36));
    }
  }
  CHECK(cheeger::local_community(cycle, seed_list{9}, {.size = 5000}).size() == 200);
  CHECK(cheeger::local_community(cycle, seed_list{9}, {.size = 1}).members == seed_list{9});
}

TEST_CASE("local_community refuses options that do not go together") {
  const auto g = test::make_csr(test::barbell());
  CHECK_THROWS_WITH((void)cheeger::local_community(g, seed_list{0, 1}, {.size = 1}),
                    "local_community: a size of 1 cannot hold the 2 seeds");
  CHECK_THROWS_WITH((void)cheeger::local_community(g, seed_list{0}, {.time = 1}),
                    "local_community: time is for the heat kernel, not PageRank");
  CHECK_THROWS_WITH((void)cheeger::local_community(
                        g, seed_list{0}, {.method = cheeger::local_method::heat, .teleport = 0.1}),
                    "local_community: teleport is for PageRank, not the heat kernel");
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

TEST_CASE("a seed that never has enough residual to push is returned alone") {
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
                                              {.tolerance = 1e-12, .teleport = 0.2});
  CHECK(found.members == seed_list{0, 1, 2, 7});
  CHECK(found.conductance == 0.25);
}

TEST_CASE("a local query reads as much of a large graph as of a small one") {
  const watched_cycle small{1'000};
  const watched_cycle large{100'000};
  for (const auto method : local_methods) {
    for (const cheeger::local_options& options :
         {cheeger::local_options{.method = method}, {.method = method, .size = 20}}) {
      CHECK(cheeger::local_community(small, seed_list{500}, options) ==
            cheeger::local_community(large, seed_list{500}, options));
    }
  }
  CHECK(small.reads == large.reads);
}
