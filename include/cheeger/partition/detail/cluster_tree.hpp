// Clusters of every scale: modularity clustering at a resolution that falls from level to level,
// contracting as it goes. A well-separated group stays a cluster of its own for several levels.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/partition/detail/clustering.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace cheeger::detail {

template <class Weight>
class cluster_tree {
 public:
  using volume = weight_sum_t<Weight>;

  struct cluster {
    cut_ratio<volume> score;
    node size = 0;
    node first = 0;  ///< Its members are a run of the tree's order.
    node parent = no_node;
  };

  /// Calls on_level(level, ids, clusters) on the way up: the level's node i is clusters[ids[i]].
  /// The tree ends there if that returns false.
  template <class OnLevel>
  cluster_tree(const working_graph<Weight>& graph, random_stream random, OnLevel&& on_level) {
    std::vector<volume> degrees(num_vertices(graph));
    for (node u = 0; u < degrees.size(); ++u) degrees[u] = degree(graph, u);
    // Clusters grow to about this volume. Each tree starts at a random point of the first step.
    constexpr double step = 3;
    double scale = 6 * typical(degrees, random) * (1 + (step - 1) * random.uniform());
    clustering of_nodes = find_clusters(graph, degrees, {.resolution = 1 / scale}, random);
    auto current = contract(graph, degrees, of_nodes);
    leaf_of_ = of_nodes.cluster_of;
    std::vector<node> ids = nodes_below(current.size());
    clusters_.resize(ids.size());
    for (const node c : leaf_of_) ++clusters_[c].size;
    while (true) {
      for (node i = 0; i < ids.size(); ++i) {
        clusters_[ids[i]].score = {degree(current.graph, i), current.volumes[i]};
      }
      if (ids.size() < 2 || !on_level(current, ids, clusters())) break;
      if (scale > 4 * static_cast<double>(total_volume(graph))) break;
      // Widely spread weights would otherwise take many levels that hardly shrink.
      scale = std::max(scale * step, typical(current.volumes, random));
      const clustering next =
          find_clusters(current.graph, current.volumes, {.resolution = 1 / scale}, random);
      ids = add_parents(ids, next);
      if (is_bulky(current.graph, graph)) {
        of_nodes.coarsen(next);
        current = {};
        current = contract(graph, degrees, of_nodes);
      } else {
        current = contract(current.graph, current.volumes, next);
      }
    }
    lay_out();
  }

  /// Children come before their parents, and no two have the same members.
  [[nodiscard]] std::span<const cluster> clusters() const { return clusters_; }
  [[nodiscard]] const cluster& operator[](node id) const { return clusters_[id]; }

  [[nodiscard]] std::span<const node> members(node id) const {
    return std::span(order_).subspan(clusters_[id].first, clusters_[id].size);
  }

  /// The smallest cluster that holds a node of the graph.
  [[nodiscard]] node leaf_of(node u) const { return leaf_of_[u]; }

 private:
  /// About the upper quartile. Unlike the mean, it cannot be moved by a few heavy nodes.
  static double typical(const std::vector<volume>& volumes, random_stream& random) {
    std::vector<volume> sample(64);
    for (volume& v : sample) v = volumes[random.below(volumes.size())];
    std::ranges::sort(sample);
    return static_cast<double>(sample[48]);
  }

  /// Returns the ids of the next level. A cluster that stays alone keeps its own.
  std::vector<node> add_parents(const std::vector<node>& ids, const clustering& next) {
    std::vector<node> children(next.count);
    for (const node c : next.cluster_of) ++children[c];
    std::vector<node> parents(next.count, no_node);
    for (node i = 0; i < ids.size(); ++i) {
      node& parent = parents[next.cluster_of[i]];
      if (children[next.cluster_of[i]] == 1) {
        parent = ids[i];
        continue;
      }
      if (parent == no_node) {
        parent = static_cast<node>(clusters_.size());
        clusters_.emplace_back();
      }
      clusters_[ids[i]].parent = parent;
      clusters_[parent].size += clusters_[ids[i]].size;
    }
    return parents;
  }

  void lay_out() {
    std::vector<node> next(clusters_.size());
    node next_root = 0;
    for (std::size_t id = clusters_.size(); id-- > 0;) {
      cluster& c = clusters_[id];
      node& place = c.parent == no_node ? next_root : next[c.parent];
      next[id] = c.first = place;
      place += c.size;
    }
    order_.resize(leaf_of_.size());
    for (node u = 0; u < order_.size(); ++u) order_[next[leaf_of_[u]]++] = u;
  }

  std::vector<cluster> clusters_;
  std::vector<node> leaf_of_;
  std::vector<node> order_;
};

}  // namespace cheeger::detail
