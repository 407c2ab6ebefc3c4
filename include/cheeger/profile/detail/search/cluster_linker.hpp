// Grows a connected set by good clusters nearby, with the paths that lead to them: a
// prize-collecting Steiner tree, by shortest paths. Single nodes would never cross such a gap.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/partition/detail/cluster_tree.hpp>
#include <cheeger/partition/detail/clustering.hpp>
#include <cheeger/profile/detail/search/node_list.hpp>
#include <cheeger/support/detail/bucket_queue.hpp>
#include <cheeger/support/detail/marker.hpp>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace cheeger::detail {

/// Reuse it between sets, one for each thread.
template <class Weight>
class cluster_linker {
 public:
  /// Grows a connected set towards this size, by clusters no larger than it is.
  void extend(const working_graph<Weight>& graph, const cluster_tree<Weight>& tree, double lambda,
              std::size_t size, node_list<Weight>& set) {
    graph_ = &graph;
    tree_ = &tree;
    set_ = &set;
    lambda_ = lambda;
    const std::size_t largest = set_->size();
    paths_.resize(num_vertices(*graph_));
    reached_.reset(paths_.size());
    queue_.reset(paths_.size());
    overlapping_.reset(tree_->clusters().size());
    work_ = 0;
    start_paths_from(0);
    const std::size_t most_work = 3 * work_ + 3000;
    while (work_ < most_work && set_->size() < size && set_->share() < 0.5) {
      const node u = queue_.pop();
      if (u == bucket_queue::none) break;
      if (set_->contains(u)) continue;
      const node prize = best_cluster_at(u, largest);
      if (prize == no_node) {
        scan(u, paths_[u].cost);
        continue;
      }
      const std::size_t before = set_->size();
      for (node v = u; set_->add(v);) v = paths_[v].from;
      set_->add(tree_->members(prize));
      start_paths_from(before);
    }
  }

 private:
  /// The cheapest known way from the set to a node.
  struct path {
    double cost;  ///< In cut - lambda * volume, with the node itself.
    node from;
    coarse_weight_t<Weight> weight;  ///< Of the last edge.
  };

  /// The cluster around u that lowers the objective most, or no_node if none gains nearly as much
  /// as the path to u costs.
  [[nodiscard]] node best_cluster_at(node u, std::size_t largest) const {
    const node from = paths_[u].from;
    double least = 2.0 * paths_[u].weight - (set_->contains(from) ? 0 : 0.7 * paths_[from].cost);
    node best = no_node;
    for (node id = tree_->leaf_of(u); id != no_node; id = (*tree_)[id].parent) {
      const auto& cluster = (*tree_)[id];
      if (overlapping_.contains(id) || cluster.size > largest) break;
      const double cost = cost_per_node(cluster.score, 1, lambda_);
      if (cost < least) {
        least = cost;
        best = id;
      }
    }
    return best;
  }

  /// Makes the set's nodes from this position on into starts of paths.
  void start_paths_from(std::size_t first) {
    for (const node u : set_->nodes().subspan(first)) {
      scan(u, 0);
      for (node id = tree_->leaf_of(u); id != no_node && overlapping_.insert(id);)
        id = (*tree_)[id].parent;
    }
  }

  void scan(node u, double cost) {
    work_ += num_neighbors(*graph_, u);
    for_each_neighbor(*graph_, u, [&](node v, auto weight) {
      if (set_->contains(v)) return;
      const auto w = static_cast<double>(weight);
      const double own = (1 - lambda_) * static_cast<double>(degree(*graph_, v)) - 2 * w;
      const double total = cost + std::max(w / 10, own);
      if (!reached_.insert(v) && total >= paths_[v].cost) return;
      paths_[v] = {total, u, static_cast<coarse_weight_t<Weight>>(weight)};
      queue_.set(v, static_cast<float>(-total));
    });
  }

  const working_graph<Weight>* graph_ = nullptr;
  const cluster_tree<Weight>* tree_ = nullptr;
  node_list<Weight>* set_ = nullptr;
  double lambda_ = 0;
  std::size_t work_ = 0;
  std::vector<path> paths_;
  marker reached_;
  marker overlapping_;  ///< Clusters that meet the set.
  bucket_queue queue_;
};

}  // namespace cheeger::detail
