#include <cheeger/flow/max_flow.hpp>
#include <cheeger/flow/mqi.hpp>
#include <cheeger/generators/regular_graphs.hpp>
#include <cheeger/graph/adjacency_lists.hpp>
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/local/heat_kernel.hpp>
#include <cheeger/local/local_community.hpp>
#include <cheeger/local/pagerank.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/scores/agreement.hpp>

#include <doctest/doctest.h>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <ranges>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

using default_span = cheeger::vertex_span<cheeger::csr_graph<>>;
using own_vertices = std::vector<std::uint32_t>;

static_assert(!std::convertible_to<std::vector<double>, default_span>);
static_assert(!std::convertible_to<std::vector<bool>, default_span>);
static_assert(!std::convertible_to<std::string, default_span>);
static_assert(!std::convertible_to<int, default_span>);

}  // namespace

TEST_CASE("every call takes a set as a braced list") {
  const auto g = cheeger::path_graph(12);
  const own_vertices first{0};
  const own_vertices two{0, 1};
  CHECK(cheeger::measure(g, {0}) == cheeger::measure(g, first));
  CHECK(cheeger::measure(g, {0, 1}) == cheeger::measure(g, two));
  CHECK(cheeger::volume(g, {}) == 0);
  CHECK(cheeger::mqi(g, {0, 1, 5}).members == two);
  CHECK(cheeger::induced_subgraph(g, {0, 1, 2}) == cheeger::path_graph(3));
  CHECK(cheeger::max_flow(g, {0}, {10, 11}).value == 1);
  CHECK(cheeger::local_community(g, {0}).members == cheeger::local_community(g, first).members);
  CHECK(cheeger::personalized_pagerank(g, {0, 1}).residual ==
        cheeger::personalized_pagerank(g, two).residual);
  CHECK(cheeger::heat_kernel(g, {0}).residual == cheeger::heat_kernel(g, first).residual);
  CHECK(cheeger::measure(g, {0, two.size() - 1}).members == two);
  const auto all = cheeger::connected_components(g, {0, 1, 5});
  CHECK(cheeger::best_match({5}, all).value_or(cheeger::group_match{}).group == 1);
}

TEST_CASE("a set can be any range of integers") {
  const auto g = cheeger::path_graph(12);
  const own_vertices own{1, 2, 3};
  const auto expected = cheeger::measure(g, own);
  const short plain[] = {3, 1, 2};  // NOLINT(modernize-avoid-c-arrays)
  CHECK(cheeger::measure(g, plain) == expected);
  CHECK(cheeger::measure(g, std::set{1, 2, 3}) == expected);
  CHECK(cheeger::measure(g, std::vector<std::size_t>{1, 2, 3}) == expected);
  CHECK(cheeger::measure(g, std::array{1, 2, 3}) == expected);
  CHECK(cheeger::measure(g, std::views::iota(1, 4)) == expected);
  CHECK(cheeger::measure(g, std::views::iota(1, 12) |
                                std::views::filter([](int u) { return u < 4; })) == expected);
  CHECK(cheeger::measure(g, {own.data(), own.size()}) == expected);
  CHECK(cheeger::measure(g, {own.begin(), own.end()}) == expected);
}

TEST_CASE("a range of the graph's own vertices is borrowed, and a converted one is kept alive") {
  const own_vertices own{1, 2, 3};
  CHECK(default_span(own).data() == own.data());
  CHECK(default_span(std::span(own).subspan(1)).data() == &own[1]);
  default_span copy;
  {
    default_span converted = {4, 5};
    copy = converted;
    converted = std::set{6};
  }
  CHECK(own_vertices(copy.begin(), copy.end()) == own_vertices{4, 5});
}

TEST_CASE("a vertex that does not fit the graph's type never wraps round") {
  const auto g = cheeger::path_graph(12);
  CHECK_THROWS_WITH_AS((void)cheeger::measure(g, {-1}), "vertex -1 is not from 0 to 4294967295",
                       std::out_of_range);
  CHECK_THROWS_AS((void)cheeger::measure(g, {std::int64_t{1} << 32U}), std::out_of_range);
  CHECK_THROWS_AS((void)cheeger::mqi(g, std::set{-(std::int64_t{1} << 32U)}), std::out_of_range);
  CHECK_THROWS_AS((void)cheeger::local_community(g, {12}), std::out_of_range);
  const std::vector<std::vector<std::int8_t>> narrow{{1}, {0}};
  CHECK(cheeger::cut(narrow, {1}) == 1);
  CHECK_THROWS_AS((void)cheeger::cut(narrow, {257}), std::out_of_range);
  CHECK_THROWS_AS((void)cheeger::cut(narrow, std::vector<std::int8_t>{-1}), std::out_of_range);
}
