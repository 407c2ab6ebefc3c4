#include "engines.hpp"

#include <cheeger/hierarchy/analyze_tree.hpp>
#include <cheeger/io/edge_list.hpp>
#include <cheeger/profile/community_profile.hpp>
#include <cheeger/support/thread_pool.hpp>

#include <utility>
#include <variant>

namespace reproduce {

graph read_graph(const std::filesystem::path& file) {
  return std::get<graph>(cheeger::read_edge_list(file, {.weighted = false}).graph);
}

profile profile_of(const graph& g, std::vector<curve> curves) {
  const bool large = cheeger::num_edges(g) > 500'000;
  return cheeger::community_profile(
      g, {.curves = std::move(curves),
          .rounds = large ? cheeger::effort::fast : cheeger::effort::standard,
          .executor = cheeger::threads()});
}

cheeger::tree_analysis tree_of(const graph& g) {
  return cheeger::analyze_tree(g, {.splitting = {.executor = cheeger::threads()}}).graph;
}

}  // namespace reproduce
