// Every connected piece of every prefix of an order, scored in one pass with a union-find.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/profile/detail/best_per_bin.hpp>

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// Reuse it between orders, one for each thread.
template <class Weight>
class piece_sweep {
 public:
  /// Offers the pieces that are the lesser side of their cut, so only connected sets.
  void offer_pieces(const working_graph<Weight>& graph, std::span<const node> order,
                    best_per_bin_for<Weight>& found) {
    position_.assign(num_vertices(graph), order);
    parent_.resize(order.size());
    next_.resize(order.size());
    pieces_.resize(order.size());
    leaders_.assign(found.bins(), {});
    for (node i = 0; i < order.size(); ++i) {
      const piece& grown = add(graph, order, i);
      const auto side = found.lesser_side(grown.size, grown.score);
      if (!side.is_complement && found.is_record(side) && grown.score < leaders_[side.bin].score) {
        leaders_[side.bin] = grown;
      }
    }
    for (const piece& leader : leaders_) {
      members_.resize(leader.size);
      for (node k = 0, i = leader.first; k < leader.size; ++k, i = next_[i]) members_[k] = order[i];
      if (leader.size > 0) found.offer(members_, leader.score);
    }
  }

 private:
  using volume = weight_sum_t<Weight>;

  /// Its members are a run of the list `next_`. Lists join end to end, so later joins keep the run.
  struct piece {
    cut_ratio<volume> score{1, 0};
    node first = 0;
    node last = 0;
    node size = 0;
  };

  const piece& add(const working_graph<Weight>& graph, std::span<const node> order, node i) {
    const volume own = degree(graph, order[i]);
    node root = parent_[i] = i;
    pieces_[i] = {{own, own}, i, i, 1};
    volume inward = 0;
    for_each_neighbor(graph, order[i], [&](node v, volume weight) {
      const node j = position_[v];
      if (j >= i) return;
      inward += weight;
      if (parent_[j] != root) root = join(root, find(j));
    });
    pieces_[root].score.cut -= 2 * inward;
    return pieces_[root];
  }

  node find(node i) {
    while (parent_[i] != i) i = parent_[i] = parent_[parent_[i]];
    return i;
  }

  node join(node a, node b) {
    if (a == b) return a;
    if (pieces_[a].size <= pieces_[b].size) std::swap(a, b);
    piece& kept = pieces_[a];
    const piece& joined = pieces_[b];
    parent_[b] = a;
    next_[kept.last] = joined.first;
    kept.last = joined.last;
    kept.size += joined.size;
    kept.score.cut += joined.score.cut;
    kept.score.volume += joined.score.volume;
    return a;
  }

  renumbering<node> position_;
  std::vector<node> parent_;
  std::vector<node> next_;
  std::vector<piece> pieces_;
  std::vector<piece> leaders_;  ///< The best in each bin.
  std::vector<node> members_;
};

}  // namespace cheeger::detail
