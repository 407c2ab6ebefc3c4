#include <cheeger/profile/conductance_bound.hpp>
#include <cheeger/profile/exact_profile.hpp>
#include <cheeger/support/detail/progress_meter.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "support/graphs.hpp"
#include "support/spectrum_oracle.hpp"

namespace {

/// As for a graph that is too large to enumerate.
cheeger::profile_bound bound_without_enumeration(const auto& g,
                                                 const cheeger::bound_options& options = {}) {
  const auto graph = cheeger::detail::part_to_profile(g, false).graph;
  return cheeger::detail::bound_search(graph, options.passes, options.seed, options.executor,
                                       options.progress)
      .run();
}

/// A clique with a triangle hanging on a bridge from its first node.
test::edge_list clique_with_whisker(std::size_t size) {
  test::edge_list list = test::clique(size);
  list.vertices += 3;
  list.edges.insert(list.edges.end(),
                    {{0, size}, {size, size + 1}, {size, size + 2}, {size + 1, size + 2}});
  return list;
}

}  // namespace

TEST_CASE_TEMPLATE("no set of a small graph lies below the bound", Weight, cheeger::unweighted,
                   double) {
  std::size_t proven = 0;
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    CAPTURE(seed);
    auto list = test::random_edges<Weight>({.connected = true, .seed = seed});
    if (std::same_as<Weight, double> && seed % 4 == 0) {
      cheeger::random_stream random(seed);
      for (auto& e : list.edges) e.weight = std::pow(10, 18 * random.uniform() - 9);
    }
    const auto g = test::make_csr<std::uint32_t, Weight>(list);
    const auto bound = bound_without_enumeration(g, {.passes = 1 + seed % 3 * 20, .seed = seed});
    if (bound.eigenvalue) CHECK(*bound.eigenvalue <= oracle::second_eigenvalue(list));
    const auto exact = cheeger::exact_profile(g);
    const auto enumerated = cheeger::conductance_bound(g, {.passes = 0});
    for (const auto& set : exact.at(cheeger::curve::best)) {
      CAPTURE(set.size());
      REQUIRE(bound.find(set.size()) != nullptr);
      CHECK(bound.find(set.size())->conductance <= set.conductance);
      CHECK(bound.find(set.size())->conductance > 0);
      proven += bound.proves_optimal(set) ? 1U : 0U;
      CHECK(enumerated.proves_optimal(set));
    }
    for (const auto& set : exact.at(cheeger::curve::connected)) {
      if (enumerated.proves_optimal(set) || bound.proves_optimal(set)) {
        CHECK(set.conductance == doctest::Approx(exact.lowest_at(set.size())->conductance));
      }
    }
  }
  CHECK(proven > 20);
}

TEST_CASE("counting gives the true profile of a path, a cycle and a clique") {
  const auto counted = [](const test::edge_list& list, std::size_t size) {
    const auto bound = cheeger::conductance_bound(test::make_csr(list), {.passes = 0});
    CHECK_FALSE(bound.eigenvalue.has_value());
    return bound.find(size)->conductance;
  };
  CHECK(counted(test::path(400), 7) == 1.0 / 13);
  CHECK(counted(test::cycle(400), 7) == 1.0 / 7);
  CHECK(counted(test::clique(30), 7) == 23.0 / 29);
  CHECK(counted(test::cycle(400), 105) == 1.0 / 112);  // Its bin ends at 112.
}

TEST_CASE("the relaxation is true, and far above the eigenvalue that one whisker drags down") {
  test::edge_list list = clique_with_whisker(12);
  list.edges[list.edges.size() - 4].weight = 0.01;
  const auto g = test::make_csr<std::uint32_t, double>(list);
  const auto bound = bound_without_enumeration(g);
  const auto exact = cheeger::exact_profile(g);
  for (const auto& set : exact.at(cheeger::curve::best)) {
    CHECK(bound.find(set.size())->conductance <= set.conductance);
  }
  CHECK(bound.eigenvalue.value_or(1) < 0.002);
  CHECK(bound.find(7)->conductance > 0.1);
}

TEST_CASE(
    "a bound on the eigenvalue is proved only as far as it is true, after any number of passes") {
  namespace detail = cheeger::detail;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    const auto list = test::random_edges<cheeger::unweighted>(
        {.min_vertices = 8, .max_vertices = 30, .connected = true, .seed = seed});
    const auto g = test::make_csr(list);
    const std::vector<float> shifts(list.vertices, 0.5F);
    const double truth = oracle::second_eigenvalue(list) - 0.5;
    detail::progress_meter meter({});
    detail::pass_budget budget(100, 1, meter);
    const auto found = detail::bracket_least_eigenvalue(detail::deflated_laplacian(g, shifts, {}),
                                                        cheeger::random_stream(seed), 1e-7, budget,
                                                        [&](const detail::eigenvalue_range& range) {
                                                          CHECK(range.lower <= truth + 1e-9);
                                                          CHECK(range.upper >= truth - 1e-9);
                                                          return range.passes >= 60;
                                                        });
    CHECK(found.lower <= truth + 1e-9);
    CHECK(found.lower >= truth - 1e-3);
  }
}
