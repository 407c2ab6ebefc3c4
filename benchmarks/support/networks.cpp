#include "support/networks.hpp"

#include <cheeger/generators/forest_fire.hpp>
#include <cheeger/io/edge_list.hpp>
#include <cheeger/support/error.hpp>

#include <algorithm>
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
      return std::get<graph>(cheeger::read_edge_list(file, {.weighted = false}).graph);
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

}  // namespace bench
