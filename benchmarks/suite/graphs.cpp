#include "graphs.hpp"

#include <cheeger/generators/chung_lu.hpp>
#include <cheeger/generators/forest_fire.hpp>
#include <cheeger/generators/random_graphs.hpp>
#include <cheeger/generators/regular_graphs.hpp>
#include <cheeger/generators/swiss_roll.hpp>
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/io/read_graph.hpp>

#include <algorithm>
#include <functional>
#include <map>
#include <utility>
#include <variant>

#include "support/random_weights.hpp"

namespace suite {
namespace {

const std::map<std::string, std::function<any_graph(std::uint64_t)>>& models() {
  using seed_type = std::uint64_t;
  static const std::map<std::string, std::function<any_graph(seed_type)>> by_name{
      {"forest-fire",
       [](seed_type seed) { return cheeger::forest_fire({.vertices = 5000, .seed = seed}); }},
      {"power-law",
       [](seed_type seed) {
         return cheeger::chung_lu(cheeger::power_law_weights({.vertices = 5000}), {.seed = seed});
       }},
      {"planted",
       [](seed_type seed) {
         return cheeger::planted_partition({.groups = 40,
                                            .group_size = 50,
                                            .inside = 0.15,
                                            .between = 0.001,
                                            .seed = seed})
             .graph;
       }},
      {"grid",
       [](seed_type /*seed*/) {
         return cheeger::grid_graph({.shape = {40, 60}});
       }},
      {"weighted-roll", [](seed_type seed) {
         return bench::with_random_weights(cheeger::swiss_roll({.vertices = 2000, .seed = seed}));
       }}};
  return by_name;
}

named_graph largest_part(const std::string& name, const any_graph& whole,
                         const cheeger::node_names& names) {
  return std::visit(
      [&](const auto& g) -> named_graph {
        std::vector<vertex> order = cheeger::largest_component(g);
        cheeger::detail::require(order.size() > 1, name, ": the graph has no edge");
        std::ranges::sort(order);
        any_graph part = cheeger::induced_subgraph(g, order);
        const auto inside = std::ssize(order);
        for (vertex u = 0; u < names.size(); ++u) {
          if (!std::binary_search(order.begin(), order.begin() + inside, u)) order.push_back(u);
        }
        return {name, std::move(part), names.select(order)};
      },
      whole);
}

}  // namespace

std::vector<std::string> generated_names() {
  std::vector<std::string> names;
  for (const auto& model : models()) names.push_back(model.first);
  return names;
}

named_graph generate(const std::string& name, std::uint64_t seed) {
  const any_graph whole = models().at(name)(seed);
  return largest_part(name, whole, cheeger::node_names::numbered(count_vertices(whole)));
}

named_graph load(const std::filesystem::path& file, const cheeger::read_options& options) {
  const cheeger::network read = cheeger::read_graph(file, options);
  const std::filesystem::path unzipped = file.extension() == ".gz" ? file.stem() : file;
  return largest_part(unzipped.stem().string(), read.graph, read.names);
}

}  // namespace suite
