#include "support/networks.hpp"

#include <cheeger/generators/forest_fire.hpp>
#include <cheeger/generators/random_graphs.hpp>
#include <cheeger/generators/regular_graphs.hpp>
#include <cheeger/graph/builder.hpp>
#include <cheeger/io/read_graph.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <string_view>
#include <variant>

namespace bench {
namespace {

std::vector<network> generated_networks() {
  std::vector<network> networks;
  for (const std::size_t vertices : {10'000U, 100'000U}) {
    networks.emplace_back(cheeger::detail::concat("forest-fire-", vertices), "", [vertices] {
      return cheeger::forest_fire({.vertices = vertices, .forward = 0.35, .backward = 0.3});
    });
  }
  return networks;
}

std::vector<network> networks_in(const std::filesystem::path& folder) {
  constexpr std::string_view suffix = ".txt.gz";
  std::vector<network> networks;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const std::filesystem::path& file = entry.path();
    const std::string name = file.filename().string();
    if (!name.ends_with(suffix)) continue;
    networks.emplace_back(name.substr(0, name.size() - suffix.size()), file, [file] {
      return std::get<graph>(cheeger::read_graph(file, {.weighted = false}).graph);
    });
  }
  cheeger::detail::require(!networks.empty(), folder.string(), " holds no file NAME", suffix);
  std::ranges::sort(networks, {}, &network::name);
  return networks;
}

}  // namespace

std::vector<network> find_networks() {
  const char* const folder = std::getenv("CHEEGER_DATA_DIR");
  if (folder != nullptr && *folder != '\0') return networks_in(folder);
  std::cerr << "CHEEGER_DATA_DIR is not set: timing generated graphs in place of real ones\n";
  return generated_networks();
}

network sized_network(std::size_t edges) {
  const auto grow = [edges] {
    return cheeger::forest_fire({.vertices = edges / 3, .forward = 0.33, .backward = 0.3});
  };
  return {cheeger::detail::concat(edges, "-edges"), "", grow, edges};
}

std::vector<network> shaped_networks(std::size_t edges) {
  const auto side = static_cast<std::size_t>(std::sqrt(static_cast<double>(edges) / 2));
  const auto joining = [edges](auto partner_of) {
    cheeger::graph_builder<> builder;
    for (std::size_t u = 0; u < edges; ++u) builder.add_edge(u, partner_of(u));
    return builder.build();
  };
  std::vector<network> shapes;
  const auto add = [&](const char* shape, auto make) {
    shapes.emplace_back(cheeger::detail::concat(shape, '-', edges), "", make, edges);
  };
  add("fire", [=] { return sized_network(edges).graph(); });
  add("random", [=] { return cheeger::gnm({.vertices = edges / 3, .edges = edges}); });
  add("grid", [=] { return cheeger::grid_graph({.shape = {side, side}}); });
  add("clique", [=] { return cheeger::clique_graph(2 * side); });
  add("path", [=] { return cheeger::path_graph(edges); });
  add("star", [=] { return joining([=](std::size_t /*u*/) { return edges; }); });
  add("rings", [=] { return joining([](std::size_t u) { return u / 5 * 5 + (u + 1) % 5; }); });
  return shapes;
}

}  // namespace bench
