// What a caller's graph must be: the concepts, the checker, and the sums that keep a query local.
#include <cheeger/graph/adjacency_lists.hpp>
#include <cheeger/graph/check.hpp>
#include <cheeger/graph/csr_view.hpp>
#include <cheeger/graph/summed_view.hpp>
#include <cheeger/local/local_community.hpp>

#include <doctest/doctest.h>

#include <cstddef>
#include <limits>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace {

struct lacks_traits {};
struct lacks_count {};
struct lacks_neighbors {};

/// A weighted cycle that counts how often a list is read.
struct counted_cycle {
  int vertices = 0;
  mutable int reads = 0;
};

}  // namespace

template <>
struct cheeger::graph_traits<lacks_count> {};

template <>
struct cheeger::graph_traits<lacks_neighbors> {
  [[maybe_unused]] static int num_vertices(const lacks_neighbors& /*g*/) { return 0; }
};

template <>
struct cheeger::graph_traits<counted_cycle> {
  static int num_vertices(const counted_cycle& g) { return g.vertices; }
  static std::vector<std::pair<int, int>> neighbors(const counted_cycle& g, int u) {
    ++g.reads;
    return {{(u + 1) % g.vertices, 3}, {(u + g.vertices - 1) % g.vertices, 3}};
  }
};

namespace {

template <class Entry>
using lists_of = std::vector<std::vector<Entry>>;

// Each type stops at the requirement that names its fault, which is the one that a compiler prints.
static_assert(!cheeger::has_graph_traits<lacks_traits>);
static_assert(cheeger::has_graph_traits<lacks_count> && !cheeger::has_num_vertices<lacks_count>);
static_assert(cheeger::has_num_vertices<lacks_neighbors> &&
              !cheeger::has_neighbors<lacks_neighbors>);
static_assert(cheeger::has_neighbors<lists_of<double>> &&
              !cheeger::neighbors_are_integers_or_weighted_pairs<lists_of<double>>);
static_assert(!cheeger::undirected_graph<lists_of<std::pair<double, int>>>);
static_assert(!cheeger::undirected_graph<lists_of<std::pair<int, std::string>>>);

// A call's signature must be valid for any type, or clang never comes to its constraints.
static_assert(std::is_class_v<cheeger::community_for<lacks_traits>> &&
              std::is_class_v<cheeger::vertex_span<lacks_neighbors>>);

void check_first_fault(const auto& g, cheeger::fault kind, const std::string& message) {
  const auto faults = cheeger::find_faults(g);
  REQUIRE(!faults.empty());
  CHECK(faults[0].kind == kind);
  CHECK(faults[0].message == message);
  CHECK(message.starts_with("vertex " + std::to_string(faults[0].vertex)));
  CHECK_THROWS_WITH_AS(cheeger::check_graph(g), ("check_graph: " + message).c_str(),
                       std::invalid_argument);
}

lists_of<std::pair<int, double>> edge_weighing(double there, double back) {
  return {{{1, there}}, {{0, back}}};
}

}  // namespace

TEST_CASE("the checker names each kind of fault") {
  using enum cheeger::fault;
  using lists = lists_of<int>;
  check_first_fault(lists{{1}, {0, 2}}, out_of_range,
                    "vertex 1 lists 2, which is not in a graph of 2 vertices");
  check_first_fault(lists{{-1}, {}}, out_of_range,
                    "vertex 0 lists -1, which is not in a graph of 2 vertices");
  check_first_fault(lists{{1}, {1, 0}}, loop, "vertex 1 lists 1, which is itself");
  check_first_fault(lists{{1, 2, 1}, {0}, {0}}, repeated, "vertex 0 lists 1 more than once");
  check_first_fault(lists{{}, {2}, {1, 0}}, asymmetric, "vertex 2 lists 0, but 0 does not list 2");
  check_first_fault(lists{{1}, {2}, {1}}, asymmetric, "vertex 0 lists 1, but 1 does not list 0");
  check_first_fault(edge_weighing(2, 0.5), asymmetric,
                    "vertex 0 lists 1 with weight 2, but 1 lists 0 with weight 0.5");
  check_first_fault(edge_weighing(-2, -2), not_positive,
                    "vertex 0 lists 1 with weight -2, which is not positive");
  check_first_fault(edge_weighing(0, 0), not_positive,
                    "vertex 0 lists 1 with weight 0, which is not positive");
  check_first_fault(edge_weighing(std::numeric_limits<double>::infinity(), 1), not_finite,
                    "vertex 0 lists 1 with weight inf, which is not finite");
  check_first_fault(edge_weighing(std::numeric_limits<double>::quiet_NaN(), 1), not_finite,
                    "vertex 0 lists 1 with weight nan, which is not finite");
}

TEST_CASE("the checker passes sound graphs, and lists faults up to its limit") {
  CHECK_NOTHROW(cheeger::check_graph(lists_of<int>{}));
  CHECK_NOTHROW(cheeger::check_graph(lists_of<int>{{2, 1}, {0}, {0}, {}}));
  const lists_of<int> loops{{0}, {1}, {2}};
  CHECK(cheeger::find_faults(loops).size() == 3);
  CHECK(cheeger::find_faults(loops, 2).size() == 2);
}

TEST_CASE("csr_view refuses offsets that fall, which no checker could read") {
  const std::vector offsets{0, 3, 2};
  const std::vector heads{1, 0};
  CHECK_THROWS_WITH(cheeger::csr_view(offsets, heads), "CSR arrays: offset 2 falls from 3 to 2");
}

TEST_CASE("with_sums keeps a local query local") {
  const counted_cycle cycle{.vertices = 5000};
  const std::vector seed{2500};
  const cheeger::local_options options{.tolerance = 1e-3, .teleport = 0.2};
  const auto expected = cheeger::local_community(cycle, seed, options);
  CHECK(cycle.reads >= cycle.vertices);

  const auto view = cheeger::with_sums(cycle);
  cycle.reads = 0;
  CHECK(cheeger::total_volume(view) == 30'000);
  CHECK(cheeger::degree(view, 9) == 6);
  CHECK(cycle.reads == 0);
  CHECK((cheeger::local_community(view, seed, options) == expected));
  CHECK(cycle.reads < cycle.vertices / 10);
}
