// Every call that takes an executor, under ThreadSanitizer, which fails a case that races.
#include <cheeger/generators/forest_fire.hpp>
#include <cheeger/generators/random_graphs.hpp>
#include <cheeger/generators/regular_graphs.hpp>
#include <cheeger/hierarchy/edge_betweenness.hpp>
#include <cheeger/hierarchy/girvan_newman.hpp>
#include <cheeger/measures/clustering.hpp>
#include <cheeger/measures/distances.hpp>
#include <cheeger/profile/community_profile.hpp>
#include <cheeger/profile/conductance_bound.hpp>
#include <cheeger/profile/detail/search_round.hpp>
#include <cheeger/report/profile_page.hpp>
#include <cheeger/scores/score_groups.hpp>
#include <cheeger/spectral/fiedler.hpp>
#include <cheeger/support/executor.hpp>

#include <doctest/doctest.h>

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <thread>
#include <tuple>
#include <vector>

#include "scores/score_oracle.hpp"
#include "support/graphs.hpp"

namespace {

/// Also fails if the input is too small for the call to share out any work.
void check_same_on_threads(const auto& call) {
  const auto pool = cheeger::threads(4);
  std::size_t shared_loops = 0;
  const cheeger::executor counting(pool.workers(), [&](const cheeger::executor::job& job) {
    ++shared_loops;
    pool.for_each(pool.workers(), [&](std::size_t /*item*/, std::size_t /*worker*/) { job(); });
  });
  CHECK((call(counting) == call(cheeger::executor{})));
  CHECK(shared_loops > 0);
}

/// The count is a plain number, since no two workers may be in a callback at once.
cheeger::progress_callback stop_at_call(std::size_t last) {
  return [last, calls = std::size_t{0}](double /*done*/) mutable { return ++calls < last; };
}

void check_every_curve_on_threads(const auto& g, std::size_t rounds) {
  using enum cheeger::curve;
  check_same_on_threads([&](const cheeger::executor& on) {
    const cheeger::profile_options options{.curves = {best, connected, spectral, flow, whiskers},
                                           .rounds = rounds,
                                           .nulls = 1,
                                           .executor = on};
    return cheeger::community_profile(g, options).curves;
  });
}

auto weighted_graph_to_share() {
  return test::make_csr<std::uint32_t, double>(test::random_edges<double>(
      {.min_vertices = 80, .max_vertices = 80, .connected = true, .seed = 3}));
}

}  // namespace

TEST_CASE("no race: every curve of a profile, with a rewired copy") {
  check_every_curve_on_threads(cheeger::forest_fire({.vertices = 150}), 2);
  check_every_curve_on_threads(weighted_graph_to_share(), 1);
}

TEST_CASE("no race: the page of a profile") {
  const auto g = cheeger::forest_fire({.vertices = 50});
  const auto names = cheeger::node_names::numbered(50);
  const auto result =
      cheeger::community_profile(g, {.curves = {cheeger::curve::spectral}, .rounds = 1});
  check_same_on_threads([&](const cheeger::executor& on) {
    return cheeger::profile_html(g, names, result, {.executor = on});
  });
}

// The spectral code shares out blocks of 2^17 arcs, and few passes over those can be afforded here.
TEST_CASE("no race: the first passes towards a Fiedler vector") {
  const auto g = cheeger::gnm({.vertices = 600, .edges = 90'000});
  check_same_on_threads([&](const cheeger::executor& on) {
    return cheeger::fiedler(g, {.executor = on, .progress = stop_at_call(2)}).values;
  });
}

TEST_CASE("no race: the bound of a clique") {
  const auto g = cheeger::clique_graph(512);
  check_same_on_threads([&](const cheeger::executor& on) {
    const double eigenvalue =
        cheeger::conductance_bound(g, {.executor = on}).eigenvalue.value_or(0);
    CHECK(eigenvalue > 0.99);
    return eigenvalue;
  });
}

TEST_CASE("no race: betweenness, and the removals with a table, without one and by sample") {
  check_same_on_threads([&](const cheeger::executor& on) {
    return cheeger::edge_betweenness(weighted_graph_to_share(), {.lengths = true, .executor = on});
  });
  const auto g = test::make_csr(test::grid(10, 12));
  for (cheeger::girvan_newman_options options :
       {cheeger::girvan_newman_options{}, {.table_bytes = 0}, {.sample = 16}}) {
    check_same_on_threads([&](const cheeger::executor& on) {
      options.executor = on;
      return cheeger::girvan_newman(g, options);
    });
  }
}

TEST_CASE("no race: the scores of groups") {
  const auto g = cheeger::forest_fire({.vertices = 100});
  const auto groups = test::random_groups<std::uint32_t>(100, 40, cheeger::random_stream(1));
  check_same_on_threads([&](const cheeger::executor& on) {
    return cheeger::score_groups(g, groups, {.executor = on}).groups;
  });
}

TEST_CASE("no race: clustering and distances") {
  const auto g = cheeger::forest_fire({.vertices = 7000, .forward = 0.3, .backward = 0.2});
  check_same_on_threads([&](const cheeger::executor& on) {
    const auto found = cheeger::summarize_clustering(g, {.executor = on});
    return std::tuple(found.triangles, found.mean_local);
  });
  check_same_on_threads([&](const cheeger::executor& on) {
    const auto found = cheeger::summarize_distances(g, {.executor = on});
    return std::tuple(found.mean, found.longest);
  });
}

TEST_CASE("no race: a callback stops the threads") {
  const auto g = cheeger::forest_fire({.vertices = 200});
  const auto groups = test::random_groups<std::uint32_t>(200, 40, cheeger::random_stream(1));
  const auto pool = cheeger::threads(4);
  CHECK(cheeger::community_profile(g, {.executor = pool, .progress = stop_at_call(20)}).stopped);
  CHECK(cheeger::girvan_newman(g, {.executor = pool, .progress = stop_at_call(20)}).stopped);
  CHECK(cheeger::score_groups(g, groups, {.executor = pool, .progress = stop_at_call(8)}).stopped);
}

TEST_CASE("no race: tasks throw at once, and the pool then runs nested loops") {
  const auto pool = cheeger::threads(4);
  std::atomic<std::size_t> started = 0;
  const auto throw_together = [&](std::size_t /*item*/, std::size_t /*worker*/) {
    ++started;
    while (started < pool.workers()) std::this_thread::yield();
    throw std::runtime_error("failed");
  };
  CHECK_THROWS_WITH(pool.for_each(9, throw_together), "failed");

  std::vector<int> runs(64);
  pool.for_each(8, [&](std::size_t row, std::size_t /*worker*/) {
    pool.for_each(8, [&](std::size_t column, std::size_t /*worker*/) { ++runs[8 * row + column]; });
  });
  CHECK(runs == std::vector<int>(64, 1));
}

TEST_CASE("no race: the scratch budget of two workers allows one move over the whole graph") {
  cheeger::detail::scratch_budget budget(2);
  int moves = 0;
  cheeger::threads(4).for_each(200, [&](std::size_t /*item*/, std::size_t /*worker*/) {
    const cheeger::detail::scratch_budget::reservation reserved(budget, 1);
    const int before = moves;
    std::this_thread::yield();
    moves = before + 1;
  });
  CHECK(moves == 200);
}
