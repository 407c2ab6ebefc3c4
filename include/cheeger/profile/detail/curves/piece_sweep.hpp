// Every connected piece of every prefix of an order, scored in one pass with a union-find.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/profile/detail/best_per_bin.hpp>
#include <cheeger/support/detail/disjoint_sets.hpp>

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
    sets_.reset(static_cast<node>(order.size()));
    next_.resize(order.size());
    pieces_.resize(order.size());
    best_.assign(found.bins(), {});
    for (node i = 0; i < order.size(); ++i) {
      const node root = add(graph, order, i);
      const piece& grown = pieces_[root];
      const node size = sets_.size(root);
      const auto side = found.lesser_side(size, grown.score);
      if (!side.is_complement && found.is_record(side) &&
          grown.score < best_[side.bin].first.score) {
        best_[side.bin] = {grown, size};
      }
    }
    for (const auto& [best, size] : best_) {
      members_.resize(size);
      for (node k = 0, i = best.first; k < size; ++k, i = next_[i]) members_[k] = order[i];
      if (size > 0) found.offer(members_, best.score);
    }
  }

 private:
  using volume = weight_sum_t<Weight>;

  /// Its members are a run of the list `next_`. Lists join end to end, so later joins keep the run.
  struct piece {
    cut_ratio<volume> score{1, 0};
    node first = 0;
    node last = 0;
  };

  /// Joins order[i] to the pieces of its earlier neighbours, and returns the root of the union.
  node add(const working_graph<Weight>& graph, std::span<const node> order, node i) {
    const volume own = degree(graph, order[i]);
    node root = i;
    pieces_[i] = {{own, own}, i, i};
    volume inward = 0;
    for_each_neighbor(graph, order[i], [&](node v, volume weight) {
      const node j = position_[v];
      if (j >= i) return;
      inward += weight;
      if (sets_.parent(j) != root) root = join(sets_.root(j), root);
    });
    pieces_[root].score.cut -= 2 * inward;
    return root;
  }

  /// Takes two roots, and returns the one that remains.
  node join(node a, node b) {
    if (a == b) return a;
    const node root = sets_.join(a, b);
    piece& kept = pieces_[root];
    const piece& joined = pieces_[root == a ? b : a];
    next_[kept.last] = joined.first;
    kept.last = joined.last;
    kept.score.cut += joined.score.cut;
    kept.score.volume += joined.score.volume;
    return root;
  }

  renumbering<node> position_;
  disjoint_sets sets_;  ///< Of positions in the order.
  std::vector<node> next_;
  std::vector<piece> pieces_;
  std::vector<std::pair<piece, node>> best_;  ///< The best piece of each bin, and its size.
  std::vector<node> members_;
};

}  // namespace cheeger::detail
