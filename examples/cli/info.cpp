// cheeger info: what was read, and the figures that describe the whole graph.
#include <cheeger/graph/components.hpp>
#include <cheeger/measures/clustering.hpp>
#include <cheeger/measures/degrees.hpp>
#include <cheeger/measures/distances.hpp>
#include <cheeger/structure/blocks.hpp>
#include <cheeger/structure/whiskers.hpp>
#include <cheeger/support/executor.hpp>

#include <algorithm>
#include <cstddef>
#include <variant>

#include "commands.hpp"
#include "input.hpp"
#include "output.hpp"

namespace cli {

namespace {

void add_size(const auto& g, const cheeger::network& network, facts& summary) {
  summary["nodes"] = cheeger::num_vertices(g);
  summary["edges"] = cheeger::num_edges(g);
  summary["weighted"] = network.weighted();
  summary["total_weight"] = cheeger::total_volume(g) / 2;
  summary["self_loops_dropped"] = network.summary.self_loops;
  summary["zero_weights_dropped"] = network.summary.zero_weights;
  summary["repeated_pairs_merged"] = network.summary.merged_pairs;
  const auto components = cheeger::connected_components(g);
  summary["components"] = components.size();
  std::size_t largest = 0;
  for (std::size_t i = 0; i < components.size(); ++i)
    largest = std::max(largest, components[i].size());
  summary["largest_component_nodes"] = largest;
}

void add_statistics(const auto& g, const info_command& command, facts& summary) {
  const auto degrees = cheeger::summarize_degrees(g);
  summary["isolated_nodes"] = degrees.isolated;
  summary["least_degree"] = degrees.least;
  summary["median_degree"] = degrees.median;
  summary["mean_degree"] = degrees.mean;
  summary["greatest_degree"] = degrees.greatest;
  const cheeger::executor workers = cheeger::threads(command.threads);
  const auto clustering = cheeger::summarize_clustering(g, {.executor = workers});
  summary["triangles"] = clustering.triangles;
  summary["mean_clustering"] = clustering.mean_local;
  summary["transitivity"] = clustering.transitivity;
  const auto distances =
      cheeger::summarize_distances(g, {.seed = command.seed, .executor = workers});
  summary["mean_distance"] = distances.mean;
  summary["longest_distance"] = distances.longest;
  summary["distances_sampled"] = distances.sampled;
}

void add_structure(const auto& g, facts& summary) {
  const auto parts = cheeger::find_whiskers(g);
  const auto sizes = parts.size_distribution();
  summary["bridges"] = parts.bridges;
  summary["core_nodes"] = parts.core.size();
  summary["largest_block_nodes"] = cheeger::largest_block(g).size();
  summary["whiskers"] = parts.whiskers.size();
  summary["largest_whisker_nodes"] = sizes.empty() ? 0 : sizes.back().size;
}

}  // namespace

void run(const info_command& command) {
  const cheeger::network network = read_network(command.input);
  facts summary;
  const auto describe = [&](const auto& g) {
    add_size(g, network, summary);
    add_statistics(g, command, summary);
    add_structure(g, summary);
  };
  std::visit(describe, network.graph);
  print(summary, command.json);
}

}  // namespace cli
