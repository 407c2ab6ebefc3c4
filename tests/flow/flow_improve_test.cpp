#include <cheeger/flow/flow_improve.hpp>
#include <cheeger/flow/max_flow.hpp>
#include <cheeger/flow/mqi.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numeric>
#include <set>
#include <stdexcept>
#include <vector>

#include "support/cut_oracle.hpp"
#include "support/graphs.hpp"

namespace {

/// The objective of both methods, counted from the list of edges.
struct improvement_quotient {
  improvement_quotient(const test::edge_list& edges, const auto& start, double locality)
      : list(&edges), in_start(oracle::flags(edges.vertices, start)) {
    const auto count = oracle::count_cut(edges, start);
    penalty = count.volume / count.rest + locality;
  }

  [[nodiscard]] double reward(std::size_t u) const { return in_start[u] ? 1 : -penalty; }

  [[nodiscard]] double of(const auto& members) const {
    const std::vector<bool> inside = oracle::flags(list->vertices, members);
    double cut = 0;
    double denominator = 0;
    double volume = 0;
    for (const auto& [u, v, weight] : list->edges) {
      if (inside[u] != inside[v]) cut += weight;
      for (const std::size_t end : {u, v}) {
        if (inside[end]) denominator += reward(end) * weight;
        if (inside[end] && in_start[end]) volume += weight;
      }
    }
    return denominator > 1e-13 * volume ? cut / denominator
                                        : std::numeric_limits<double>::infinity();
  }

  const test::edge_list* list;
  std::vector<bool> in_start;
  double penalty = 0;
};

/// Checks the search from a random set against all sets. Returns whether it added a vertex.
template <class Model>
bool check_improvement_by_enumeration(const test::edge_list& list, std::uint64_t seed,
                                      cheeger::flow_improve_workspace& work, double error = 1e-9) {
  using vertex = typename Model::vertex;
  const std::uint64_t all = (std::uint64_t{1} << list.vertices) - 1;
  const std::uint64_t given = cheeger::random_stream(seed).fork(1).below(all);
  const auto members = test::members_of<vertex>(given);
  const auto count = oracle::count_cut(list, members);
  if (std::isinf(count.conductance()) || count.volume == doctest::Approx(count.rest)) return false;
  const auto start = test::members_of<vertex>(count.volume > count.rest ? given ^ all : given);

  const double locality = std::vector{0.0, 0.05, 0.0, 0.5}[seed % 4];
  const Model model(list);
  const auto found = locality == 0 ? cheeger::flow_improve(model.graph, members, work)
                                   : cheeger::local_flow_improve(model.graph, members, work,
                                                                 {.locality = locality});
  const improvement_quotient quotient(list, start, locality);
  double least = count.conductance();
  for (std::uint64_t set = 1; set < all; ++set) {
    least = std::min(least, quotient.of(test::members_of<vertex>(set)));
  }
  CHECK(quotient.of(found.members) <= least * (1 + error));
  CHECK(found == cheeger::measure(model.graph, found.members));
  CHECK(found.conductance <= cheeger::conductance(model.graph, start));
  return !std::ranges::includes(start, found.members);
}

/// A cycle of cliques, worked out on demand, that notes whose edges are read.
struct watched_necklace {
  static constexpr int bead = 6;
  int beads = 0;
  std::set<int>* read = nullptr;
};

}  // namespace

template <>
struct cheeger::graph_traits<watched_necklace> {
  static constexpr int bead = watched_necklace::bead;
  static int num_vertices(const watched_necklace& g) { return g.beads * bead; }
  static int total_volume(const watched_necklace& g) { return g.beads * bead * bead; }
  static int degree(const watched_necklace& /*g*/, int /*u*/) { return bead; }

  struct row : std::vector<arc<int, int>> {
    [[nodiscard]] auto begin() const {
      read->insert(owner);
      return vector::begin();
    }
    int owner = 0;
    std::set<int>* read = nullptr;
  };

  /// Half of a clique's vertices are joined to the next clique, and half to the one before.
  static row neighbors(const watched_necklace& g, int u) {
    row list;
    list.owner = u;
    list.read = g.read;
    for (int v = u - u % bead; v < u - u % bead + bead; ++v) {
      if (v != u) list.push_back({v, 1});
    }
    const int step = u % bead < bead / 2 ? -bead / 2 : bead / 2;
    list.push_back({(u + step + num_vertices(g)) % num_vertices(g), 1});
    return list;
  }
};

TEST_CASE_TEMPLATE("flow improvement finds the best of all sets", Model, CHEEGER_GRAPH_MODELS) {
  cheeger::flow_improve_workspace work;
  int grown = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    const auto list = test::random_edges<typename Model::weight>(
        {.max_vertices = 10, .connected = seed % 3 != 0, .seed = seed});
    grown += check_improvement_by_enumeration<Model>(list, seed, work) ? 1 : 0;
  }
  CHECK(grown > 20);
}

TEST_CASE("flow improvement takes weights of any scale, and of many scales") {
  cheeger::flow_improve_workspace work;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    cheeger::random_stream random(seed);
    auto list = test::random_edges({.max_vertices = 9, .connected = true, .seed = seed});
    for (auto& e : list.edges) e.weight = 1e9 + random.below(3);
    check_improvement_by_enumeration<test::integer_view>(list, seed, work, 1e-10);
    for (auto& e : list.edges) e.weight = 1e-200 * (1 + random.below(3));
    check_improvement_by_enumeration<test::decimal_csr>(list, seed, work);
    for (auto& e : list.edges) e.weight = std::pow(10.0, 8 * random.uniform() - 4);
    check_improvement_by_enumeration<test::decimal_csr>(list, seed, work);
  }
}

TEST_CASE("a minimum cut of the whole graph cannot better a flow improvement") {
  cheeger::flow_improve_workspace work;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    const auto list = seed % 2 == 0 ? test::grid(12 + seed, 15)
                                    : test::random_edges<double>({200, 400, true, seed});
    std::vector<int> start(10 + 2 * seed);
    std::iota(start.begin(), start.end(), 40);
    const double locality = 0.1 * static_cast<double>(seed % 3);
    const auto found = cheeger::local_flow_improve(test::make_csr<int, double>(list), start, work,
                                                   {.locality = locality});
    const improvement_quotient quotient(list, start, locality);
    const double best = quotient.of(found.members);

    const auto g = test::make_csr<int, double>(list);
    auto network = list;
    const std::size_t source = network.vertices++;
    const std::size_t sink = network.vertices++;
    for (std::size_t u = 0; u < list.vertices; ++u) {
      const double reward = best * quotient.reward(u) * cheeger::degree(g, u);
      network.edges.push_back({u, reward > 0 ? source : sink, std::abs(reward)});
    }
    const auto flow = cheeger::max_flow(test::make_csr<std::size_t, double>(network),
                                        std::vector{source}, std::vector{sink});
    CHECK(flow.value == doctest::Approx(best * cheeger::volume(g, start)).epsilon(1e-9));
  }
}

TEST_CASE("local_flow_improve reads the same few vertices however large the graph is") {
  const std::vector start{55, 60, 61, 62, 63, 64, 66, 67, 68, 69, 70, 71};
  const auto vertices_read = [&](int beads) {
    std::set<int> read;
    const auto found =
        cheeger::local_flow_improve(watched_necklace{beads, &read}, start, {.locality = 0.25});
    CHECK(found.members == std::vector{60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71});
    return read;
  };
  const auto read = vertices_read(10'000);
  CHECK(read.size() > start.size());
  CHECK(read.size() <= 5 * start.size());
  CHECK(read == vertices_read(100'000));
}

TEST_CASE("flow improvement keeps a set that nothing beats, and is MQI at a high locality") {
  const auto g = test::make_csr<int>(test::barbell());
  CHECK(cheeger::flow_improve(g, std::vector{2, 1, 0}).members == std::vector{0, 1, 2});
  CHECK(cheeger::flow_improve(g, std::vector{0, 1}).members == std::vector{0, 1, 2});
  CHECK(cheeger::local_flow_improve(g, std::vector{0, 1}, {.locality = 1e12}).members ==
        std::vector{0, 1});
}

TEST_CASE("flow improvement fills a long path") {
  std::vector<int> start(50'000);
  std::iota(start.begin(), start.end(), 10);
  const auto found = cheeger::flow_improve(test::make_csr<int>(test::path(200'000)), start);
  CHECK(found.size() == 50'010);
  CHECK(found.cut == 1);
}

TEST_CASE("flow improvement needs two sides and a locality in range") {
  const auto g = test::make_csr<int>(test::barbell());
  CHECK_THROWS_AS((void)cheeger::flow_improve(g, std::vector<int>{}), std::invalid_argument);
  CHECK_THROWS_AS((void)cheeger::flow_improve(g, std::vector{0, 1, 2, 3, 4, 5}),
                  std::invalid_argument);
  CHECK_THROWS_AS((void)cheeger::flow_improve(g, std::vector{6}), std::out_of_range);
  for (const double locality : {-0.1, 1e13, std::nan("")}) {
    CHECK_THROWS_WITH((void)cheeger::local_flow_improve(g, std::vector{0}, {.locality = locality}),
                      doctest::Contains("locality must be from 0"));
  }
}
