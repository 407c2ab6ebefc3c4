#include <cheeger/profile/detail/curves/pagerank_sweep.hpp>
#include <cheeger/profile/detail/curves/spectral_search.hpp>
#include <cheeger/support/detail/progress_meter.hpp>
#include <cheeger/support/executor.hpp>

#include <doctest/doctest.h>

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "support/cut_oracle.hpp"
#include "support/graphs.hpp"
#include "support/pagerank_oracle.hpp"

namespace {

template <class Weight = cheeger::unweighted>
auto spectral_records(const test::edge_list& list, std::size_t rounds,
                      const cheeger::executor& workers = {},
                      const cheeger::progress_callback& progress = {}) {
  const auto g = test::make_csr<cheeger::detail::node, Weight>(list);
  cheeger::detail::best_per_bin_for<Weight> records(list.vertices, cheeger::total_volume(g));
  cheeger::detail::progress_meter meter(progress);
  cheeger::detail::spectral_search<Weight> search(g);
  for (std::size_t index = 0; index < rounds; ++index) {
    search.run({index, cheeger::random_stream(index), &workers, &meter, 1}, records);
  }
  return records;
}

/// Returns how many sets there are.
std::size_t recount_spectral_records(const test::edge_list& list, const auto& records) {
  std::size_t sets = 0;
  for (std::size_t bin = 0; bin < records.bins(); ++bin) {
    const auto& [score, members] = records[bin];
    if (members.empty()) continue;
    ++sets;
    CHECK(cheeger::size_bin(members.size()) == bin);
    CHECK(score.value() / oracle::conductance(list, members) == doctest::Approx(1));
  }
  return sets;
}

}  // namespace

TEST_CASE_TEMPLATE("a sweep's ranks lack only the PageRank of its residual", Weight,
                   cheeger::unweighted, double) {
  using cheeger::detail::node;
  const cheeger::executor serial;
  cheeger::detail::progress_meter meter({});
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    const auto list = test::random_edges<Weight>({.connected = true, .seed = seed});
    const auto g = test::make_csr<node, Weight>(list);
    cheeger::detail::best_per_bin_for<Weight> found(list.vertices, cheeger::total_volume(g));
    cheeger::detail::pagerank_sweep<Weight> sweep(g);
    for (const node start : {0U, 1U}) {
      sweep.run(start, 11 + seed, {0, cheeger::random_stream(0), &serial, &meter, 1}, found);
      auto missing = oracle::pagerank(list, std::array{start}, sweep.teleport, 0);
      double placed = 0;
      sweep.for_each_touched([&](node u, double rank, double residual) {
        placed += rank;
        missing[u] -= rank;
        const auto from_u = oracle::pagerank(list, std::array{u}, sweep.teleport, 0);
        for (std::size_t v = 0; v < list.vertices; ++v) missing[v] -= residual * from_u[v];
      });
      CHECK(placed >= sweep.teleport * 0.99);
      for (const double error : missing) CHECK(std::abs(error) < 0.02 * sweep.teleport);
    }
  }
}

TEST_CASE_TEMPLATE("every spectral record has the conductance that it claims", Weight,
                   cheeger::unweighted, double) {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    const auto list = test::random_edges<Weight>({.connected = true, .seed = seed});
    CHECK(recount_spectral_records(list, spectral_records<Weight>(list, 1)) > 0);
  }
}

TEST_CASE("the spectral search finds each run of cliques in a chain of them") {
  test::edge_list chain{120, {}};
  for (std::size_t u = 1; u < chain.vertices; ++u) {
    if (u % 10 == 0) chain.edges.push_back({u - 1, u});
    for (std::size_t v = u - u % 10; v < u; ++v) chain.edges.push_back({v, u});
  }
  const auto records = spectral_records(chain, 3);
  for (std::size_t size = 10; size <= 60; size += 10) CHECK(records[size].score.cut == 1);
}

TEST_CASE("one spectral round covers every size, and more rounds improve on it") {
  const auto grid = test::grid(40, 40);
  const auto first = spectral_records(grid, 1);
  const auto later = spectral_records(grid, 3);
  std::size_t improved = 0;
  for (std::size_t bin = 1; bin <= cheeger::size_bin(750); ++bin) {
    CHECK_FALSE(first[bin].members.empty());
    CHECK_FALSE(first[bin].score < later[bin].score);
    improved += later[bin].score < first[bin].score ? 1U : 0U;
  }
  CHECK(improved > 0);
}

TEST_CASE("one spectral round reaches the middle of a path, where ranks underflow") {
  const auto records = spectral_records(test::path(20'000), 1);
  CHECK(records[cheeger::size_bin(9'500)].score.value() < 2e-4);
}

TEST_CASE("the spectral search copes with awkward shapes and weights") {
  for (auto list : {test::path(2), test::path(500), test::star(500), test::clique(30)}) {
    CAPTURE(list.edges.size());
    CHECK(recount_spectral_records(list, spectral_records(list, 1)) > 0);
    cheeger::random_stream random(1);
    for (auto& edge : list.edges) edge.weight = std::pow(10.0, random.below(19) - 9);
    CHECK(recount_spectral_records(list, spectral_records<double>(list, 1)) > 0);
  }
}

TEST_CASE("the spectral search gives the same sets on any number of threads") {
  const auto list = test::random_edges<double>(
      {.min_vertices = 500, .max_vertices = 500, .connected = true, .seed = 3});
  const auto serial = spectral_records<double>(list, 2);
  for (const std::size_t count : {2U, 7U}) {
    const auto parallel = spectral_records<double>(list, 2, cheeger::threads(count));
    for (std::size_t bin = 0; bin < serial.bins(); ++bin) {
      CHECK(serial[bin].members == parallel[bin].members);
    }
  }
}

TEST_CASE("a spectral search that is stopped keeps only true sets") {
  const auto grid = test::grid(30, 30);
  const auto stopped = spectral_records(grid, 1, {}, [](double /*done*/) { return false; });
  const auto whole = spectral_records(grid, 1);
  CHECK(recount_spectral_records(grid, stopped) > 0);
  CHECK(whole[20].score < stopped[20].score);
}
