#include "engines.hpp"

#include <cheeger/extern_templates.hpp>
#include <cheeger/hierarchy/analyze_tree.hpp>
#include <cheeger/io/read_graph.hpp>
#include <cheeger/io/read_table.hpp>
#include <cheeger/profile/community_profile.hpp>
#include <cheeger/scores/score_groups.hpp>
#include <cheeger/support/executor.hpp>

#include <utility>
#include <variant>

namespace reproduce {

graph read_graph(const std::filesystem::path& file) {
  return std::get<graph>(cheeger::read_graph(file, {.weighted = false}).graph);
}

node_groups read_groups(const std::filesystem::path& file,
                        const std::filesystem::path& graph_file) {
  const auto names = cheeger::read_graph(graph_file, {.weighted = false}).names;
  return cheeger::read_groups(file, names, {.layout = cheeger::groups_layout::lines}).members;
}

profile profile_of(const graph& g, std::vector<curve> curves) {
  const bool large = cheeger::num_edges(g) > 500'000;
  return cheeger::community_profile(
      g, {.curves = std::move(curves),
          .rounds = large ? cheeger::effort::fast : cheeger::effort::standard,
          .executor = cheeger::threads()});
}

std::vector<cheeger::set_scores> scores_of(const graph& g, const node_groups& groups) {
  return cheeger::score_groups(g, groups, {.executor = cheeger::threads()}).groups;
}

cheeger::tree_analysis tree_of(const graph& g) {
  return cheeger::analyze_tree(g, {.executor = cheeger::threads()}).graph;
}

}  // namespace reproduce
