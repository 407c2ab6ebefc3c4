// What a page holds. web/tests uses the pages in a browser.
#include <cheeger/hierarchy/analyze_tree.hpp>
#include <cheeger/profile/community_profile.hpp>
#include <cheeger/profile/exact_profile.hpp>
#include <cheeger/report/profile_page.hpp>
#include <cheeger/report/tree_page.hpp>
#include <cheeger/support/executor.hpp>

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <cstddef>
#include <stdexcept>
#include <string>
#include <vector>

#include "report/svg_checks.hpp"
#include "support/graphs.hpp"

namespace {

nlohmann::json data_of_page(const std::string& page) {
  const std::size_t start = page.find('{', page.find("id='data'"));
  return nlohmann::json::parse(page.substr(start, page.find("</script>", start) - start));
}

}  // namespace

TEST_CASE("packed numbers need no escaping in JSON or HTML") {
  const std::vector<std::size_t> numbers{0, 31, 32, 32 + 29, 1025};
  CHECK(cheeger::detail::packed(5, [&](std::size_t i) { return numbers[i]; }) == "\"_~?`!`@?`\"");
  const std::string all = cheeger::detail::packed(5000, [](std::size_t i) { return i; });
  CHECK(all.find_first_of("\\<&\"", 1) == all.size() - 1);
}

TEST_CASE("member lists cut the largest sets short only to keep a budget") {
  const auto names = cheeger::node_names::numbered(1000, 1000);
  std::vector<cheeger::detail::member_runs> sets{{{998}, {3}}, {{}}};
  for (std::size_t u = 0; u < 900; ++u) sets[1][0].push_back(u);
  const auto whole = cheeger::detail::list_members(sets, names, 100'000);
  CHECK(!whole.in_part);
  CHECK(test::count_in_svg(whole.names, "\n") == 901 + 1);
  CHECK(!cheeger::detail::list_members(sets, names, whole.bytes()).in_part);
  for (const std::size_t budget : {whole.bytes() - 1, std::size_t{1000}, std::size_t{100}}) {
    const auto part = cheeger::detail::list_members(sets, names, budget);
    CHECK(part.in_part);
    CHECK(part.bytes() <= budget);
    CHECK(part.bytes() > budget / 2);
    CHECK(part.names.find("\n1998\n") != std::string::npos);
  }
  CHECK(cheeger::detail::list_members(sets, names, 0).most == 0);
}

TEST_CASE("the page of a profile keeps its budget, and is the same on any threads") {
  const auto g = test::make_csr(test::grid(6, 8));
  const auto names = cheeger::node_names::numbered(48);
  const auto result = cheeger::community_profile(g, {.rounds = 1, .nulls = 1});
  const std::string page = cheeger::profile_html(g, names, result);
  CHECK(page == cheeger::profile_html(g, names, result, {.executor = cheeger::threads(3)}));
  const auto data = data_of_page(page);
  CHECK(data["curves"].size() == 4);
  CHECK(test::count_in_svg(page, "<template") == data["sets"].size());
  CHECK(data["sets"].size() < 2 * result.curves[0].points.size());
  CHECK(!data["curves"][2]["points"][0].contains("set"));
  CHECK(page.find("id='in-part'") == std::string::npos);

  const std::string small = cheeger::profile_html(g, names, result, {.set_bytes = 300});
  CHECK(small.find("<template") == std::string::npos);
  CHECK(small.find("id='in-part'") != std::string::npos);
  CHECK_THROWS_AS((void)cheeger::profile_html(g, cheeger::node_names::numbered(5), result),
                  std::invalid_argument);
}

TEST_CASE("the page of a core's profile measures and draws within the core") {
  auto list = test::cycle(6);
  list.vertices = 12;
  for (std::size_t u = 0; u < 6; ++u) list.edges.push_back({u, u + 6});
  const auto g = test::make_csr(list);
  const auto names = cheeger::node_names::numbered(12);
  const auto result = cheeger::community_profile(g, {.rounds = 1, .core = true});
  const std::string page = cheeger::profile_html(g, names, result, {.core = true});
  CHECK(page.find("6 edges in the core, which leaves out 6 nodes") != std::string::npos);
  CHECK(data_of_page(page)["sets"].back()["coherence"] == doctest::Approx(3));
  const auto of_whole = cheeger::community_profile(g, {.rounds = 1});
  CHECK_THROWS_AS((void)cheeger::profile_html(g, names, of_whole, {.core = true}),
                  std::invalid_argument);
}

TEST_CASE_TEMPLATE("a page measures sets within the largest component of any graph", Model,
                   CHEEGER_GRAPH_MODELS) {
  auto list = test::barbell();
  list.vertices = 9;
  list.edges.push_back({6, 7});
  const Model model(list);
  const auto result = cheeger::exact_profile(model.graph);
  const std::string page =
      cheeger::profile_html(model.graph, cheeger::node_names::numbered(9), result);
  CHECK(page.find("edges in the largest component, which leaves out 3 nodes") != std::string::npos);
  CHECK(page.find("6 nodes and 7 ") != std::string::npos);
  CHECK(data_of_page(page)["sets"].back()["coherence"] == doctest::Approx(7));
}

TEST_CASE("users' text on a page is never markup") {
  const std::string hostile = "<hostile {{picture}} '\"\n\xFF";
  const auto g = test::make_csr(test::barbell());
  cheeger::node_names names;
  std::vector<std::string> listed;
  for (const char c : std::string("abcdef")) names.push_back(listed.emplace_back(c + hostile));
  const cheeger::page_origin origin{hostile, hostile};
  for (const std::string& page :
       {cheeger::profile_html(g, names, cheeger::community_profile(g, {.rounds = 1}),
                              {.title = hostile, .origin = origin}),
        cheeger::tree_html(cheeger::analyze_tree(g),
                           {.plot = {.title = hostile, .names = listed, .groups = {{hostile, {0}}}},
                           .origin = origin})}) {
    CHECK(page.find("<hostile") == std::string::npos);
    CHECK(page.find('\xFF') == std::string::npos);
    CHECK(page.find("a&lt;hostile {{picture}} &#39;&quot; &#65533;\n") != std::string::npos);
    CHECK(data_of_page(page).is_object());
  }
}
