#include <cheeger/extern_templates.hpp>
#include <cheeger/profile/community_profile.hpp>
#include <cheeger/profile/exact_profile.hpp>
#include <cheeger/support/detail/progress_meter.hpp>

#include <doctest/doctest.h>

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <set>
#include <stdexcept>
#include <type_traits>
#include <utility>
#include <vector>

#include "support/cut_oracle.hpp"
#include "support/graphs.hpp"
#include "support/profile_oracle.hpp"

namespace {

/// A cycle with random chords, so connected and without communities, in which each run of vertices
/// between two `ends` has `inner` chords of its own for each vertex, of this weight.
struct planting {
  std::size_t vertices;
  std::vector<std::size_t> ends;
  std::size_t inner;
  double weight = 1;

  [[nodiscard]] test::edge_list edges(std::uint64_t seed) const {
    cheeger::random_stream random(seed);
    test::edge_list list = test::cycle(vertices);
    std::set<std::pair<std::size_t, std::size_t>> taken;
    for (const auto& e : list.edges) taken.emplace(e.u, e.v);
    const auto add_chords = [&](std::size_t from, std::size_t to, std::size_t each, double w) {
      for (std::size_t i = 0; i < each * (to - from); ++i) {
        const std::size_t u = from + random.below(to - from);
        const std::size_t v = from + random.below(to - from);
        if (u != v && taken.insert(std::minmax(u, v)).second) list.edges.push_back({u, v, w});
      }
    };
    for (std::size_t i = 1; i < ends.size(); ++i) add_chords(ends[i - 1], ends[i], inner, weight);
    add_chords(0, vertices, 2, 1);
    return list;
  }
};

std::vector<std::uint32_t> vertex_run(std::size_t from, std::size_t to) {
  std::vector<std::uint32_t> members(to - from);
  std::iota(members.begin(), members.end(), static_cast<std::uint32_t>(from));
  return members;
}

template <class Weight>
cheeger::detail::best_and_connected<Weight> search_directly(
    const cheeger::csr_graph<std::uint32_t, Weight>& g, std::uint64_t seed) {
  const cheeger::detail::best_per_bin_for<Weight> empty(num_vertices(g), total_volume(g));
  cheeger::detail::best_and_connected<Weight> records{empty, empty};
  cheeger::detail::best_search<Weight> search(g, true, {});
  const cheeger::executor serial;
  cheeger::detail::progress_meter meter({});
  for (std::size_t round = 0; round < cheeger::effort::standard; ++round) {
    search.run({round, cheeger::random_stream(seed).fork(round), &serial, &meter, 0}, records);
  }
  return records;
}

}  // namespace

TEST_CASE_TEMPLATE("the search all but meets the exact profile of small graphs", Weight,
                   cheeger::unweighted, double) {
  // It runs directly, since community_profile would enumerate these graphs.
  std::size_t points = 0;
  std::size_t met = 0;
  for (std::uint64_t seed = 0; seed < 34; ++seed) {
    CAPTURE(seed);
    const std::size_t n = 4 + seed / 2;
    const auto g = test::make_csr<std::uint32_t, Weight>(test::random_edges<Weight>(
        {.min_vertices = n, .max_vertices = n, .connected = true, .seed = seed}));
    const auto found = search_directly(g, seed);
    for (const auto& exact : cheeger::exact_profile(g).curves) {
      const auto& records = exact.kind == cheeger::curve::best ? found.best : found.connected;
      for (const auto& point : exact.points) {
        const double ours =
            records[point.size()].members.empty() ? 2 : records[point.size()].score.value();
        CHECK(ours >= point.conductance * (1 - 1e-12));
        // Nearer to half, the best set of a size is the answer to a subset-sum puzzle.
        if (5 * point.volume > 2 * total_volume(g)) continue;
        ++points;
        met += ours <= point.conductance * (1 + 1e-12) ? 1U : 0U;
      }
    }
  }
  CHECK(100 * met >= 97 * points);
}

TEST_CASE("the profile of up to 20 nodes is exact") {
  const auto g = test::make_csr(
      test::random_edges({.min_vertices = 20, .max_vertices = 20, .connected = true}));
  CHECK(cheeger::community_profile(g).curves == cheeger::exact_profile(g).curves);
}

TEST_CASE_TEMPLATE("the search finds sets planted in a random graph", Weight, cheeger::unweighted,
                   double) {
  // With weights the sets have few edges of their own, and only those weights give them away.
  const bool weighted = std::is_same_v<Weight, double>;
  const planting plan{5000, {0, 30, 230, 930}, weighted ? 2U : 8U, weighted ? 7.5 : 1};
  const auto list = plan.edges(1);
  const auto found =
      cheeger::community_profile(test::make_csr<std::uint32_t, Weight>(list), {.rounds = 2});
  const auto is_met = [&](cheeger::curve kind, const std::vector<std::uint32_t>& planted) {
    return found.at(kind).find(planted.size())->conductance <=
           oracle::conductance(list, planted) * 1.001;
  };
  for (std::size_t i = 1; i < plan.ends.size(); ++i) {
    CAPTURE(i);
    CHECK(is_met(cheeger::curve::connected, vertex_run(plan.ends[i - 1], plan.ends[i])));
  }
  CHECK(is_met(cheeger::curve::best, vertex_run(0, 230)));
}

TEST_CASE("the best sets are unions of far pieces, and the connected ones are not") {
  test::edge_list list = planting{600, {}, 0}.edges(2);
  for (std::size_t i = 0; i < 8; ++i) {  // Cliques of 6 that hang on two edges each.
    const std::size_t first = list.vertices;
    list.vertices += 6;
    for (const auto& e : test::clique(6).edges) list.edges.push_back({first + e.u, first + e.v});
    list.edges.insert(list.edges.end(), {{70 * i, first}, {70 * i + 30, first + 1}});
  }
  const auto found = cheeger::community_profile(test::make_csr(list), {.rounds = 1});
  const auto* all_eight = found.at(cheeger::curve::best).find(48);
  CHECK(all_eight->conductance == 1.0 / 16);
  CHECK(all_eight->pieces == 8);
  CHECK(found.at(cheeger::curve::connected).find(48)->conductance > 0.1);
}

TEST_CASE("a caller's sets are kept, and improved on") {
  const auto g = test::make_csr(planting{1500, {}, 0}.edges(3));
  const auto deep =
      cheeger::community_profile(g, {.curves = {cheeger::curve::best}, .rounds = 4, .seed = 9});
  const cheeger::profile_options quick{.curves = {cheeger::curve::best}, .rounds = 1};
  const auto& start = deep.at(cheeger::curve::best);
  REQUIRE_FALSE(
      oracle::lies_below(cheeger::community_profile(g, quick).at(cheeger::curve::best), start));
  const auto resumed = cheeger::community_profile(g, quick, start);
  CHECK(oracle::lies_below(resumed.at(cheeger::curve::best), start));
  CHECK_FALSE(oracle::lies_below(start, resumed.at(cheeger::curve::best)));
}

TEST_CASE("a profile takes the lesser side of a caller's set") {
  const auto g = test::make_csr<int>(test::path(7));
  cheeger::profile<int, std::int64_t> own;
  CHECK(own.add(g, std::vector{1, 2, 3, 4, 5}));
  CHECK(own.best().members == std::vector{0, 6});
  CHECK(own.best().pieces == 2);
  CHECK(own.add(g, std::vector{0, 1}));
  CHECK_FALSE(own.add(g, std::vector{2, 3}));
  CHECK(own.add(g, std::vector{6}));
  CHECK_THROWS_AS((void)cheeger::community_profile(test::make_csr<int>(test::path(3)), {}, own),
                  std::out_of_range);
}
