#include <cheeger/generators/regular_graphs.hpp>
#include <cheeger/report/detail/drawing/set_writer.hpp>
#include <cheeger/report/set_plot.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <stdexcept>
#include <string>
#include <vector>

#include "report/svg_checks.hpp"
#include "support/graphs.hpp"

namespace {

std::size_t lines_of_class(const std::string& svg, const std::string& name) {
  const std::size_t start = svg.find("class='" + name + "'");
  return test::count_in_svg(svg.substr(start, svg.find('>', start) - start), "M");
}

}  // namespace

TEST_CASE_TEMPLATE("set_svg draws each member, inner edge and leaving edge", Model,
                   CHEEGER_GRAPH_MODELS) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    const auto list =
        test::random_edges<typename Model::weight>({.max_vertices = 12, .seed = seed});
    std::vector<typename Model::vertex> members((list.vertices + 1) / 2);
    std::iota(members.rbegin(), members.rend(), typename Model::vertex{0});
    const auto edges_with = [&](int ends_inside) {
      return static_cast<std::size_t>(std::ranges::count_if(list.edges, [&](const test::edge& e) {
        return (e.u < members.size() ? 1 : 0) + (e.v < members.size() ? 1 : 0) == ends_inside;
      }));
    };
    const std::string svg = cheeger::set_svg(Model(list).graph, members);
    CHECK(test::count_in_svg(svg, "<circle") == members.size());
    CHECK(lines_of_class(svg, "inner") == edges_with(2));
    CHECK(lines_of_class(svg, "leaving") == edges_with(1));
    CHECK(test::count_in_svg(svg, "='-") == 0);
  }
}

TEST_CASE("set_svg keeps names as text, and refuses what it cannot draw") {
  const auto g = cheeger::path_graph(cheeger::max_drawn_set + 1);
  std::vector<std::uint32_t> members{0, 1};
  const auto svg = cheeger::set_svg(g, members, {.title = "<b>", .names = {"<b>", "A & B"}});
  CHECK(test::count_in_svg(svg, "<b>") == 0);
  CHECK(test::count_in_svg(svg, "A &amp; B") == 1);
  CHECK_THROWS_AS((void)cheeger::set_svg(g, members, {.names = {"A"}}), std::invalid_argument);
  CHECK_THROWS_AS((void)cheeger::set_svg(g, {}), std::invalid_argument);
  members.resize(cheeger::num_vertices(g));
  std::iota(members.begin(), members.end(), 0U);
  CHECK_THROWS_AS((void)cheeger::set_svg(g, members), std::invalid_argument);
}

TEST_CASE("stress_layout straightens a path") {
  const auto places = cheeger::detail::stress_layout(cheeger::path_graph(20));
  for (std::size_t u = 1; u < places.size(); ++u) {
    CHECK(cheeger::detail::length(places[u] - places[0]) ==
          doctest::Approx(static_cast<double>(u)).epsilon(0.05));
  }
}
