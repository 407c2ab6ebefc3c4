// From one level of a multilevel method to the next: cluster the nodes, and contract the clusters.
//
// Each node in turn joins the neighbouring cluster with the highest gain. This is the moving phase
// of Louvain (Blondel et al., J. Stat. Mech. 2008) and, at resolution 0, size-constrained label
// propagation (Meyerhenke, Sanders and Schulz, SEA 2014).
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/detail/counting_sort.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numeric>
#include <span>
#include <stdexcept>
#include <type_traits>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// A graph and its nodes' volumes, both borrowed.
template <class Weight>
struct level_view {
  const working_graph<Weight>& graph;
  std::span<const weight_sum_t<Weight>> volumes;

  [[nodiscard]] node size() const { return static_cast<node>(volumes.size()); }
};

/// A graph whose nodes stand for groups of vertices.
template <class Weight>
struct level {
  working_graph<Weight> graph;
  /// Each node's volume in the whole graph, which counts the edges inside the node too.
  std::vector<weight_sum_t<Weight>> volumes;

  [[nodiscard]] node size() const { return static_cast<node>(volumes.size()); }
  [[nodiscard]] level_view<Weight> view() const { return {graph, volumes}; }
};

[[nodiscard]] inline std::vector<node> nodes_below(std::size_t count) {
  std::vector<node> nodes(count);
  std::iota(nodes.begin(), nodes.end(), node{0});
  return nodes;
}

/// Whether a coarse graph is too big to keep while the next is made; that is then contracted from
/// the fine graph instead. A social network keeps most of its edges for several levels.
[[nodiscard]] bool is_bulky(const auto& coarse, const auto& fine) {
  return coarse.heads().size() > std::max<std::size_t>(3'000'000, fine.heads().size() / 4);
}

/// Edges between groups are counted in 32 bits, which halves the memory that a pass reads.
template <class Weight>
using coarse_weight_t = std::conditional_t<std::floating_point<Weight>, double, std::uint32_t>;

/// Nodes put into clusters numbered from 0.
struct clustering {
  std::vector<node> cluster_of;
  node count = 0;

  /// Takes a clustering of the clusters.
  void coarsen(const clustering& next) {
    for (node& c : cluster_of) c = next.cluster_of[c];
    count = next.count;
  }
};

/// Adds up weights by key, and lists the keys in the order in which they came.
template <class Volume>
class weight_tally {
 public:
  explicit weight_tally(std::size_t keys) : weights_(keys), keys_(keys + 1) {}

  void add(node key, Volume weight) {
    keys_[count_] = key;  // Always written and seldom kept: a branch here is unpredictable.
    count_ += weights_[key] == 0 ? 1U : 0U;
    weights_[key] += weight;
  }

  [[nodiscard]] Volume operator[](node key) const { return weights_[key]; }

  /// Calls visit(key, weight) for each key, and empties the tally.
  template <class Visit>
  void drain(Visit&& visit) {
    for (const node key : std::span(keys_).first(std::exchange(count_, 0))) {
      visit(key, std::exchange(weights_[key], 0));
    }
  }

 private:
  std::vector<Volume> weights_;
  std::vector<node> keys_;
  std::size_t count_ = 0;
};

/// The level with one node for each cluster. Time O(n + m).
template <class Weight>
[[nodiscard]] level<coarse_weight_t<Weight>> contract(const working_graph<Weight>& graph,
                                                      std::span<const weight_sum_t<Weight>> volumes,
                                                      const clustering& clusters) {
  using volume = weight_sum_t<Weight>;
  if constexpr (std::same_as<Weight, unweighted>) {
    constexpr std::size_t limit = std::numeric_limits<std::uint32_t>::max();
    require<std::length_error>(graph.heads().size() / 2 <= limit, "the graph has ",
                               graph.heads().size() / 2,
                               " edges, and the limit without weights is ", limit);
  }
  const auto& cluster_of = clusters.cluster_of;
  const auto members =
      sort_by_key<node>(cluster_of.size(), clusters.count, [&](node u) { return cluster_of[u]; });

  std::vector<volume> coarse_volumes(clusters.count);
  row_writer<node, coarse_weight_t<Weight>> rows(clusters.count, graph.heads().size());
  weight_tally<volume> tally(clusters.count);
  for (node c = 0, i = 0; c < clusters.count; ++c) {
    for (; i < members.offsets[c + 1]; ++i) {
      coarse_volumes[c] += volumes[members.order[i]];
      for_each_neighbor(graph, members.order[i],
                        [&](node v, volume weight) { tally.add(cluster_of[v], weight); });
    }
    tally.drain([&](node other, volume weight) {
      if (other != c) rows.add(other, weight);
    });
    rows.end_row();
  }
  return {std::move(rows).finish(), std::move(coarse_volumes)};
}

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
