// One level of a multilevel method: a graph whose nodes stand for groups of vertices.
#pragma once
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/detail/counting_sort.hpp>
#include <cheeger/support/detail/require.hpp>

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
  const auto& by_cluster = members.order;

  std::vector<volume> coarse_volumes(clusters.count);
  row_writer<node, coarse_weight_t<Weight>> rows(clusters.count, graph.heads().size());
  weight_tally<volume> tally(clusters.count);
  for (node c = 0, i = 0; c < clusters.count; ++c) {
    for (; i < members.offsets[c + 1]; ++i) {
      coarse_volumes[c] += volumes[by_cluster[i]];
      for_each_neighbor(graph, by_cluster[i],
                        [&](node v, volume weight) { tally.add(cluster_of[v], weight); });
    }
    tally.drain([&](node other, volume weight) {
      if (other != c) rows.add(other, weight);
    });
    rows.end_row();
  }
  return {std::move(rows).finish(), std::move(coarse_volumes)};
}

}  // namespace cheeger::detail
