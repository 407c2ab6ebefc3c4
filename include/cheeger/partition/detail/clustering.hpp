// Clusters for coarsening: each node in turn joins the neighbouring cluster with the highest gain.
// This is the moving phase of Louvain (Blondel et al., J. Stat. Mech. 2008) and, at resolution 0,
// size-constrained label propagation (Meyerhenke, Sanders and Schulz, SEA 2014).
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/partition/detail/level.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <limits>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

struct clustering_options {
  /// The gain of node u in cluster C is weight(u, C) - resolution * volume(u) * volume(C).
  double resolution = 0;
  double max_volume = std::numeric_limits<double>::infinity();
  int passes = 2;
};

/// Shuffles blocks, and the nodes within each: random enough, and kind to the cache.
[[nodiscard]] inline std::vector<node> scattered_order(node count, random_stream& random) {
  constexpr node block = 64;
  std::vector<node> blocks = nodes_below((count + block - 1) / block);
  random.shuffle(blocks);
  std::vector<node> order(count);
  std::span<node> rest(order);
  for (const node b : blocks) {
    const auto part = rest.first(std::min(block, count - b * block));
    std::iota(part.begin(), part.end(), b * block);
    random.shuffle(part);
    rest = rest.subspan(part.size());
  }
  return order;
}

/// Numbers the clusters in the order of their first nodes, which keeps neighbours near in memory.
[[nodiscard]] inline clustering number_clusters(std::vector<node> labels) {
  std::vector<node> number(labels.size(), no_node);
  node count = 0;
  for (node& label : labels) {
    if (number[label] == no_node) number[label] = count++;
    label = number[label];
  }
  return {std::move(labels), count};
}

template <class Weight>
[[nodiscard]] clustering find_clusters(const working_graph<Weight>& graph,
                                       std::span<const weight_sum_t<Weight>> volumes,
                                       const clustering_options& options, random_stream& random) {
  using volume = weight_sum_t<Weight>;
  const auto n = static_cast<node>(volumes.size());
  std::vector<node> label = nodes_below(n);
  std::vector<double> cluster_volume(volumes.begin(), volumes.end());
  weight_tally<volume> links(n);

  const auto best_cluster = [&](node u) {
    for_each_neighbor(graph, u, [&](node v, volume weight) { links.add(label[v], weight); });
    const auto own = static_cast<double>(volumes[u]);
    const double penalty = options.resolution * own;
    const double room = options.max_volume - own;
    node best = label[u];
    cluster_volume[best] -= own;
    double best_gain = static_cast<double>(links[best]) - penalty * cluster_volume[best];
    links.drain([&](node c, volume weight) {
      const double gain = static_cast<double>(weight) - penalty * cluster_volume[c];
      if (gain > best_gain && cluster_volume[c] <= room) {
        best = c;
        best_gain = gain;
      }
    });
    cluster_volume[best] += own;
    return best;
  };

  const std::vector<node> order = scattered_order(n, random);
  for (int pass = 0; pass < options.passes; ++pass) {
    node moves = 0;
    for (const node u : order) {
      const node c = best_cluster(u);
      moves += c != label[u] ? 1U : 0U;
      label[u] = c;
    }
    if (moves <= n / 50) break;
  }
  return number_clusters(std::move(label));
}

}  // namespace cheeger::detail
