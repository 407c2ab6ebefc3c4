// cheeger info: what was read, and the figures that describe the whole graph.
#include <cheeger/graph/components.hpp>
#include <cheeger/measures/statistics.hpp>
#include <cheeger/structure/blocks.hpp>
#include <cheeger/structure/whiskers.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/thread_pool.hpp>

#include <variant>

#include "commands.hpp"
#include "input.hpp"
#include "output.hpp"

namespace cli {

namespace {

void tell_size(const auto& g, const cheeger::network& network, facts& told) {
  told["nodes"] = cheeger::num_vertices(g);
  told["edges"] = cheeger::num_edges(g);
  told["weighted"] = network.weighted();
  told["total_weight"] = cheeger::total_volume(g) / 2;
  told["self_loops_dropped"] = network.summary.self_loops;
  told["zero_weights_dropped"] = network.summary.zero_weights;
  told["repeated_pairs_merged"] = network.summary.merged_pairs;
  const auto components = cheeger::connected_components(g);
  told["components"] = components.size();
  told["largest_component_nodes"] = cheeger::detail::largest_group(g, components).size();
}

void tell_statistics(const auto& g, const info_command& command, facts& told) {
  const auto degrees = cheeger::summarize_degrees(g);
  told["isolated_nodes"] = degrees.isolated;
  told["least_degree"] = degrees.least;
  told["median_degree"] = degrees.median;
  told["mean_degree"] = degrees.mean;
  told["greatest_degree"] = degrees.greatest;
  const cheeger::executor workers = cheeger::threads(command.threads);
  const auto clustering = cheeger::summarize_clustering(g, workers);
  told["triangles"] = clustering.triangles;
  told["mean_clustering"] = clustering.mean_local;
  told["transitivity"] = clustering.transitivity;
  const auto distances =
      cheeger::summarize_distances(g, {.seed = command.seed, .executor = workers});
  told["mean_distance"] = distances.mean;
  told["longest_distance"] = distances.longest;
  told["distances_sampled"] = distances.sampled;
}

void tell_structure(const auto& g, facts& told) {
  const auto parts = cheeger::find_whiskers(g);
  const auto sizes = parts.size_distribution();
  told["bridges"] = parts.bridges;
  told["core_nodes"] = parts.core.size();
  told["largest_block_nodes"] = cheeger::largest_block(g).size();
  told["whiskers"] = parts.whiskers.size();
  told["largest_whisker_nodes"] = sizes.empty() ? 0 : sizes.back().size;
}

}  // namespace

void run(const info_command& command) {
  const cheeger::network network = read_network(command.input);
  facts told;
  const auto describe = [&](const auto& g) {
    tell_size(g, network, told);
    tell_statistics(g, command, told);
    tell_structure(g, told);
  };
  std::visit(describe, network.graph);
  print(told, command.json);
}

}  // namespace cli
