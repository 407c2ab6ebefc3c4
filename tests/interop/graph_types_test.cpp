// Every public algorithm, on each kind of graph that a caller may bring, against csr_graph.
// The types share their vertex and weight types where they can, which keeps the build short.
#include <cheeger/cheeger.hpp>
#include <cheeger/interop/boost.hpp>
#include <cheeger/interop/eigen.hpp>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <doctest/doctest.h>

#include <cstddef>
#include <cstdint>
#include <forward_list>
#include <map>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "support/graphs.hpp"

namespace {

/// A caller's type with none of the optional traits, and lists that have no size.
struct road_map {
  struct road {
    std::size_t to;
    double lanes;
  };
  std::vector<std::forward_list<road>> towns;
};

}  // namespace

template <>
struct cheeger::graph_traits<road_map> {
  static std::size_t num_vertices(const road_map& g) { return g.towns.size(); }
  static const auto& neighbors(const road_map& g, std::size_t u) { return g.towns[u]; }
};

namespace {

/// The numbers in each call's result, in a form that does not depend on the graph's type.
class answer_sheet {
 public:
  void note(const char* call, const auto&... values) { (add(numbers_[call], values), ...); }
  void note_set(const char* call, const auto& set) {
    note(call, set.members, set.cut, set.volume, set.conductance);
  }
  void note_groups(const char* call, const auto& groups) {
    note(call, groups.vertices, groups.offsets);
  }
  void note_graph(const char* call, const auto& g) {
    note(call, g.offsets(), g.heads(), cheeger::total_volume(g));
  }
  void note_edges(const char* call, const auto& edges) {
    for (const auto& edge : edges) note(call, edge.source, edge.target, edge.betweenness);
  }
  void note_profile(const char* call, const auto& result) {
    for (const auto& curve : result.curves) {
      for (const auto& set : curve.points) note_set(call, set);
    }
  }

  void check_against(const answer_sheet& expected) const {
    REQUIRE(numbers_.size() == expected.numbers_.size());
    for (const auto& entry : expected.numbers_) {
      CAPTURE(entry.first);
      CHECK(!entry.second.empty());
      CHECK(numbers_.at(entry.first) == entry.second);
    }
  }

 private:
  static void add(std::vector<double>& numbers, const auto& value) {
    if constexpr (requires { value.begin(); }) {
      for (const auto number : value) numbers.push_back(static_cast<double>(number));
    } else {
      numbers.push_back(static_cast<double>(value));
    }
  }

  std::map<std::string, std::vector<double>> numbers_;
};

template <class G>
void answer_local_calls(const G& g, answer_sheet& sheet) {
  const std::vector<cheeger::vertex_t<G>> set{7, 0, 1, 2, 6, 3};
  const std::vector<cheeger::vertex_t<G>> seed{17};
  sheet.note_set("measure", cheeger::measure(g, set));
  sheet.note_set("lesser_side", cheeger::lesser_side(g, set));
  sheet.note("cut", cheeger::cut(g, set), cheeger::volume(g, set), cheeger::conductance(g, set));
  sheet.note_set("local_community", cheeger::local_community(g, seed));
  for (const auto& [u, rank] : cheeger::personalized_pagerank(g, seed, {0.2, 1e-3}).ranks) {
    sheet.note("personalized_pagerank", u, rank);
  }
  const auto sweep = cheeger::sweep_cut(g, set);
  sheet.note("sweep_cut", sweep.size, sweep.conductance);
  sheet.note_set("mqi", cheeger::mqi(g, set));
  const auto flow = cheeger::max_flow(g, set, seed);
  sheet.note("max_flow", flow.value, flow.sink_side);
  sheet.note_groups("components of a set", cheeger::connected_components(g, set));
  sheet.note_graph("induced_subgraph", cheeger::induced_subgraph(g, set));
  sheet.note("set_svg", cheeger::set_svg(g, set));
  const std::vector<cheeger::vertex_t<G>> side{0, 2, 7};
  sheet.note_graph("project", cheeger::project(g, side));
}

void answer_structure_calls(const auto& g, answer_sheet& sheet) {
  sheet.note("size", cheeger::num_vertices(g), cheeger::num_edges(g), cheeger::total_volume(g));
  sheet.note("find_faults", cheeger::find_faults(g).size());
  sheet.note_groups("connected_components", cheeger::connected_components(g));
  sheet.note("largest_component", cheeger::largest_component(g));
  for (const auto& bridge : cheeger::bridges(g)) sheet.note("bridges", bridge.low, bridge.high);
  sheet.note_groups("blocks", cheeger::blocks(g));
  sheet.note("largest_block", cheeger::largest_block(g));
  sheet.note_groups("two_edge_connected_components", cheeger::two_edge_connected_components(g));
  sheet.note("core", cheeger::core(g));
  const auto parts = cheeger::find_whiskers(g);
  sheet.note_groups("find_whiskers", parts.members);
  for (const auto& whisker : parts.whiskers) sheet.note("whiskers", whisker.cut, whisker.volume);
  const auto degrees = cheeger::summarize_degrees(g);
  sheet.note("summarize_degrees", degrees.greatest, degrees.mean, degrees.isolated, degrees.leaves);
  const auto clustering = cheeger::summarize_clustering(g);
  sheet.note("summarize_clustering", clustering.triangles, clustering.mean_local);
  const auto distances = cheeger::summarize_distances(g);
  sheet.note("summarize_distances", distances.mean, distances.longest);
  sheet.note_graph("rewire", cheeger::rewire(g).graph);
  sheet.note_graph("chung_lu_like", cheeger::chung_lu_like(g));
}

void answer_community_calls(const auto& g, answer_sheet& sheet) {
  using enum cheeger::curve;
  sheet.note_set("bisect", cheeger::bisect(g));
  sheet.note_profile("exact_profile", cheeger::exact_profile(g));
  sheet.note_profile(
      "community_profile",
      cheeger::community_profile(g, {.curves = {best, spectral, flow, whiskers}, .rounds = 1}));
  sheet.note_edges("edge_betweenness", cheeger::edge_betweenness(g));
  const auto removals = cheeger::girvan_newman(g).removals;
  sheet.note_edges("girvan_newman", removals);
  sheet.note("girvan_newman_seconds", cheeger::girvan_newman_seconds(g));
  const cheeger::community_tree tree(g, removals);
  sheet.note("modularity_of_cuts", cheeger::modularity_of_cuts(g, tree).values);
  const auto analysis = cheeger::analyze_tree(g, {.nulls = 1});
  sheet.note("analyze_tree", analysis.graph.cut.group_of, analysis.nulls.at(0).modularity.values);
}

answer_sheet all_answers(const auto& g) {
  answer_sheet sheet;
  answer_local_calls(g, sheet);
  answer_structure_calls(g, sheet);
  answer_community_calls(g, sheet);
  return sheet;
}

/// A grid, two whiskers, a separate edge and a lone vertex.
test::edge_list varied_edges() {
  test::edge_list list = test::grid(3, 4);
  list.vertices = 19;
  list.edges.insert(list.edges.end(), {{11, 12}, {12, 13}, {12, 14}, {13, 14}, {3, 17}, {15, 16}});
  for (test::edge& e : list.edges) e.weight = static_cast<double>(1 + (e.u + 2 * e.v) % 7) / 4;
  return list;
}

auto varied_plain_graph() { return test::plain_csr(varied_edges()).graph; }
auto varied_weighted_graph() { return test::decimal_csr(varied_edges()).graph; }

/// In csr_graph's order, since the order of neighbours may settle ties.
void for_each_varied_arc(const auto& visit) {
  const auto g = varied_weighted_graph();
  for (std::size_t u = 0; u < cheeger::num_vertices(g); ++u) {
    for (const auto [v, weight] : cheeger::neighbors(g, u)) visit(u, v, weight);
  }
}

template <class G>
void check_like_csr_graph(const G& g) {
  static const answer_sheet expected = cheeger::weighted_graph<G>
                                           ? all_answers(varied_weighted_graph())
                                           : all_answers(varied_plain_graph());
  all_answers(g).check_against(expected);
}

template <class Matrix>
Matrix varied_matrix() {
  Matrix matrix(19, 19);
  for_each_varied_arc([&](std::size_t u, std::size_t v, double weight) {
    matrix.insert(static_cast<int>(u), static_cast<int>(v)) = weight;
  });
  return matrix;
}

using boost_rows_graph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                       boost::no_property, std::uint32_t>;

template <class T>
concept takes_sums = requires { cheeger::with_sums(std::declval<T>()); };
template <class T>
concept takes_eigen_view = requires { cheeger::eigen_view(std::declval<T>()); };
template <class T>
concept takes_boost_view = requires { cheeger::boost_view(std::declval<T>()); };

static_assert(takes_sums<road_map&> && !takes_sums<road_map>);
static_assert(takes_eigen_view<Eigen::SparseMatrix<double>&> &&
              !takes_eigen_view<Eigen::SparseMatrix<double>>);
static_assert(takes_boost_view<boost_rows_graph&> && !takes_boost_view<boost_rows_graph>);

}  // namespace

TEST_CASE("every algorithm takes a caller's CSR arrays") {
  const auto owner = varied_weighted_graph();
  const std::vector<int> offsets(owner.offsets().begin(), owner.offsets().end());
  const std::vector<int> heads(owner.heads().begin(), owner.heads().end());
  check_like_csr_graph(cheeger::csr_view(offsets, heads, owner.weights()));
}

TEST_CASE("every algorithm takes nested vectors") {
  std::vector<std::vector<int>> lists(19);
  for_each_varied_arc([&](std::size_t u, std::size_t v, double /*weight*/) {
    lists[u].push_back(static_cast<int>(v));
  });
  check_like_csr_graph(lists);
}

TEST_CASE("every algorithm takes a caller's own type") {
  road_map map{std::vector<std::forward_list<road_map::road>>(19)};
  for_each_varied_arc([&](std::size_t u, std::size_t v, double weight) {
    map.towns[u].push_front({v, weight});
  });
  for (auto& roads : map.towns) roads.reverse();
  check_like_csr_graph(map);
}

TEST_CASE("every algorithm takes an Eigen matrix, however it is stored") {
  auto by_column = varied_matrix<Eigen::SparseMatrix<double>>();
  REQUIRE(!by_column.isCompressed());
  check_like_csr_graph(cheeger::eigen_view(by_column));
  by_column.makeCompressed();
  check_like_csr_graph(cheeger::eigen_view(by_column));

  using row_major = Eigen::SparseMatrix<double, Eigen::RowMajor>;
  auto by_row = varied_matrix<row_major>();
  for (const int u : {0, 5, 17, 18}) by_row.insert(u, u) = -3;
  check_like_csr_graph(cheeger::eigen_view(by_row));
  for (const int v : {2, 3, 18}) by_row.insert(0, v) = 0;
  check_like_csr_graph(cheeger::eigen_view(by_row));
  by_row.makeCompressed();
  check_like_csr_graph(cheeger::eigen_view(
      Eigen::Map<const row_major>(19, 19, by_row.nonZeros(), by_row.outerIndexPtr(),
                                  by_row.innerIndexPtr(), by_row.valuePtr())));
}

TEST_CASE("eigen_view takes an empty matrix, and refuses one that is not square") {
  const Eigen::SparseMatrix<double> empty;
  CHECK(cheeger::num_vertices(cheeger::eigen_view(empty)) == 0);
  const Eigen::SparseMatrix<double> wide(2, 3);
  CHECK_THROWS_WITH_AS((void)cheeger::eigen_view(wide),
                       "eigen_view: the matrix must be square, got 2 by 3", std::invalid_argument);
}

TEST_CASE("every algorithm takes a Boost adjacency_list") {
  boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                        boost::property<boost::edge_weight_t, double>>
      g(19);
  for_each_varied_arc([&](std::size_t u, std::size_t v, double weight) {
    if (u < v) add_edge(u, v, weight, g);
  });
  const auto view = cheeger::boost_view(g, get(boost::edge_weight, g));
  check_like_csr_graph(view);
  CHECK(cheeger::cut(cheeger::boost_view(g), std::vector<std::size_t>{0, 1}) == 3);

  // Unqualified, each library's call finds its own.
  CHECK(num_vertices(view) == num_vertices(g));
  CHECK(degree(cheeger::boost_view(g), 5) == degree(5, g));
}

TEST_CASE("every algorithm takes a Boost compressed_sparse_row_graph") {
  std::vector<std::pair<std::uint32_t, std::uint32_t>> arcs;
  std::vector<double> weights;
  for_each_varied_arc([&](std::size_t u, std::size_t v, double weight) {
    arcs.emplace_back(u, v);
    weights.push_back(weight);
  });
  const boost_rows_graph g(boost::edges_are_sorted, arcs.begin(), arcs.end(), 19);
  check_like_csr_graph(cheeger::boost_view(g));

  const auto weighted = cheeger::boost_view(
      g, boost::make_iterator_property_map(weights.cbegin(), get(boost::edge_index, g)));
  CHECK(cheeger::find_faults(weighted).empty());
  CHECK(cheeger::total_volume(weighted) == cheeger::total_volume(varied_weighted_graph()));
}
