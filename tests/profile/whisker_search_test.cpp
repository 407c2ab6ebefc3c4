#include <cheeger/profile/detail/curves/whisker_search.hpp>
#include <cheeger/support/detail/progress_meter.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "support/cut_oracle.hpp"
#include "support/graphs.hpp"

namespace {

constexpr double no_union = std::numeric_limits<double>::infinity();

/// A graph with whiskers that are known because they were put there.
struct whiskered_graph {
  test::edge_list list;
  std::vector<std::vector<std::size_t>> whiskers;
};

/// A cycle that outweighs its whiskers: random connected graphs of up to `largest` vertices.
template <class Weight>
whiskered_graph grow_whiskers(std::size_t count, std::size_t largest, std::uint64_t seed) {
  cheeger::random_stream random(seed);
  const std::size_t core = 8 * count * largest + 3;
  whiskered_graph made{test::cycle(core), {}};
  for (std::size_t i = 0; i < count; ++i) {
    const auto piece = test::random_edges<Weight>(
        {.min_vertices = 1, .max_vertices = largest, .connected = true, .seed = random.bits()});
    const std::size_t first = made.list.vertices;
    for (const auto& [u, v, weight] : piece.edges) {
      made.list.edges.push_back({first + u, first + v, weight});
    }
    const double cut = std::floating_point<Weight> ? 0.1 + 2 * random.uniform() : 1;
    made.list.edges.push_back({random.below(core), first, cut});
    auto& members = made.whiskers.emplace_back();
    while (members.size() < piece.vertices) members.push_back(made.list.vertices++);
  }
  return made;
}

/// The least cut / volume in each bin, over every union.
std::vector<double> enumerate_unions(const whiskered_graph& made) {
  struct total {
    std::size_t size;
    double cut;
    double volume;
  };
  std::vector<double> least(cheeger::size_bin(made.list.vertices) + 1, no_union);
  std::vector<total> unions{{0, 0, 0}};
  for (const auto& members : made.whiskers) {
    const auto count = oracle::count_cut(made.list, members);
    for (const total& rest : std::vector(unions)) {
      const total both{rest.size + members.size(), rest.cut + count.cut,
                       rest.volume + count.volume};
      double& record = least[cheeger::size_bin(both.size)];
      record = std::min(record, both.cut / both.volume);
      unions.push_back(both);
    }
  }
  return least;
}

template <class Weight>
auto bag_of_whiskers(const test::edge_list& list) {
  const auto graph = test::make_csr<cheeger::detail::node, Weight>(list);
  cheeger::detail::best_per_bin_for<Weight> records(list.vertices, cheeger::total_volume(graph));
  const cheeger::executor serial;
  cheeger::detail::progress_meter meter({});
  for (std::size_t round = 0; round < 2; ++round) {
    cheeger::detail::search_whiskers(
        graph, {round, cheeger::random_stream(round), &serial, &meter, 0.5}, records);
  }
  return records;
}

}  // namespace

TEST_CASE_TEMPLATE("the bag of whiskers is the best union in every bin", Weight,
                   cheeger::unweighted, double) {
  for (std::uint64_t seed = 0; seed < 48; ++seed) {
    CAPTURE(seed);
    const auto made = grow_whiskers<Weight>(seed % 13, seed % 4 == 0 ? 40 : 5, seed);
    const auto expected = enumerate_unions(made);
    const auto records = bag_of_whiskers<Weight>(made.list);
    for (std::size_t bin = 1; bin < records.bins(); ++bin) {
      CAPTURE(bin);
      const auto& [score, members] = records[bin];
      REQUIRE(members.empty() == (expected[bin] == no_union));
      if (members.empty()) continue;
      CHECK(cheeger::size_bin(members.size()) == bin);
      CHECK(score.value() == doctest::Approx(expected[bin]).epsilon(1e-12));
      CHECK(oracle::conductance(made.list, members) == doctest::Approx(score.value()));
    }
  }
}

TEST_CASE("the bag skips a whisker with over half the volume") {
  auto list = test::cycle(4);
  list.vertices = 7;
  list.edges.insert(list.edges.end(), {{0, 4}, {4, 5, 100}, {1, 6}});
  const auto records = bag_of_whiskers<double>(list);
  CHECK(records[1].members == std::vector<cheeger::detail::node>{6});
  for (std::size_t bin = 2; bin < records.bins(); ++bin) CHECK(records[bin].members.empty());
}

TEST_CASE("where the best union has over half the volume, the bag takes one that has less") {
  auto list = test::cycle(4);
  list.vertices = 10;
  list.edges.insert(list.edges.end(), {{0, 4}, {4, 5, 10}, {1, 6}, {6, 7, 9}, {2, 8}, {8, 9}});
  const auto records = bag_of_whiskers<double>(list);
  CHECK(records[2].score.value() == doctest::Approx(1.0 / 21));
  REQUIRE(records[4].members.size() == 4);
  CHECK(std::ranges::min(records[4].members) >= 4);
  CHECK(records[4].score.value() <= 2.0 / 22);
  CHECK(records[6].members.empty());
}
