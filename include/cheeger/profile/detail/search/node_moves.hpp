// The moves that work on single nodes, greedily or by minimum cuts, and the scratch space that
// every move is given.
#pragma once
#include <cheeger/flow/detail/nested_cuts.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/local/sweep_cut.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/partition/detail/bisection.hpp>
#include <cheeger/partition/detail/clustering.hpp>
#include <cheeger/profile/detail/best_per_bin.hpp>
#include <cheeger/profile/detail/curves/layered_order.hpp>
#include <cheeger/profile/detail/curves/piece_sweep.hpp>
#include <cheeger/profile/detail/search/cluster_linker.hpp>
#include <cheeger/profile/detail/search/greedy_set.hpp>
#include <cheeger/profile/detail/search/node_list.hpp>
#include <cheeger/profile/detail/search_round.hpp>
#include <cheeger/support/detail/marker.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// A size times a factor, rounded down.
[[nodiscard]] inline std::size_t scaled(std::size_t size, double factor) {
  return static_cast<std::size_t>(static_cast<double>(size) * factor);
}

/// A series of minimum cuts, in which each node's reward is lambda * degree + bonus.
struct reward_schedule {
  double lambda;
  double first_bonus;
  double step;             ///< How much the bonus falls from each cut to the next.
  std::size_t least_size;  ///< The series ends at a set this small.
};

/// One thread's scratch space, and the steps that moves are made of.
template <class Weight>
class move_workspace {
 public:
  using volume = weight_sum_t<Weight>;

  explicit move_workspace(const working_graph<Weight>& on) : graph(&on), region(on), greedy(on) {}

  /// Adds neighbours to the region, breadth first, with about this share of its volume and a few
  /// nodes more. Hubs would use up that room, and are passed over.
  void add_neighbors(double share) {
    const double mean_degree =
        static_cast<double>(total_volume(*graph)) / static_cast<double>(num_vertices(*graph));
    const double room = share * region.volume() + 10 * mean_degree;
    const double most = region.volume() + room;
    for (std::size_t i = 0; i < region.size() && region.volume() < most; ++i) {
      for_each_neighbor(*graph, region.nodes()[i], [&](node v, volume /*weight*/) {
        if (region.volume() < most && static_cast<double>(degree(*graph, v)) <= room / 4) {
          region.add(v);
        }
      });
    }
  }

  /// Whether the region is small enough for minimum cuts. Larger ones get greedy moves instead.
  [[nodiscard]] bool fits_min_cuts() const {
    if (!is_large(*graph)) return true;
    std::size_t arcs = 0;
    for (const node u : region.nodes()) arcs += num_neighbors(*graph, u);
    const std::size_t allowed = std::max(6 * graph->heads().size(), 110 * num_vertices(*graph));
    return bytes_to_cut(region.size(), arcs) <= allowed;
  }

  /// Finds the region's subsets of least cut - rewards exactly, and offers them and the sets
  /// between. A bonus for each node is what makes them good for their size, and not only for their
  /// volume. Returns an order whose prefixes they are.
  std::span<const node> offer_min_cuts(const reward_schedule& rewards,
                                       best_per_bin<volume>& found) {
    constexpr int max_steps = 12;
    const bool frees_scratch = should_free_scratch(region.size());
    if (frees_scratch) greedy = greedy_set(*graph);
    cuts_.assign(*graph, region.nodes());
    cuts_.shrink(*graph, region.nodes(), [&](node /*u*/, volume degree) {
      return rewards.lambda * static_cast<double>(degree) + rewards.first_bonus;
    });
    for (int step = 1; step < max_steps && cuts_.remaining().size() > rewards.least_size; ++step) {
      cuts_.shrink(*graph, region.nodes(), [&](auto...) { return -rewards.step; });
    }
    order_.assign(*graph, region.nodes(), cuts_, 1, [&](std::size_t size, auto change) {
      return cost_per_node(change, size, rewards.lambda);
    });
    if (frees_scratch) cuts_ = {};
    found.offer_prefixes(order_.nodes(), order_.scores());
    return order_.nodes();
  }

  /// Offers the connected pieces of every prefix.
  void offer_pieces(std::span<const node> order, best_and_connected<Weight>& found) {
    pieces_.offer_pieces(*graph, order, found.connected);
    if (should_free_scratch(order.size())) pieces_ = {};
  }

  const working_graph<Weight>* graph;
  node_list<Weight> region;
  greedy_set<Weight> greedy;
  cluster_linker<Weight> linker;

 private:
  /// Whether each step on a set of this size should free its scratch space for the next.
  [[nodiscard]] bool should_free_scratch(std::size_t size) const {
    return is_large(*graph) && size > num_vertices(*graph) / 8;
  }

  nested_cuts<volume> cuts_;
  layered_order<Weight> order_;
  piece_sweep<Weight> pieces_;
};

/// What a move is given. It reads the records from before its batch, and offers sets to `found`.
template <class Weight>
struct move_context {
  move_workspace<Weight>& work;
  const best_and_connected<Weight>& records;
  best_and_connected<Weight>& found;
  random_stream random;
  bool wants_connected;  ///< Otherwise connected sets are only a means to the best ones.

  /// The lambda for moves from a set with this score, which is mostly its ratio. Near half of the
  /// graph's volume, more nodes fit only if their degrees are low, so there lambda may be negative.
  /// A set past half stands for its complement, and a positive lambda keeps it past half.
  double lambda_for(cut_ratio<weight_sum_t<Weight>> score) {
    if (is_over_half(score.volume, total_volume(*work.graph))) return between(0, 3);
    const bool near_half = 5 * score.volume > 2 * total_volume(*work.graph);
    return score.value() * (near_half ? between(-0.5, 1) : 1);
  }

  /// Uniform between two numbers.
  double between(double low, double high) { return low + (high - low) * random.uniform(); }
};

struct greedy_options {
  int passes;
  bool track_connected = true;  ///< Whether the connected pieces of the sets are offered too.
};

/// Grows a set above its size and shrinks it below, less far in each pass. That trades its worst
/// nodes for better ones, and fills the bins nearby.
template <class Weight>
void grow_and_shrink(move_context<Weight>& c, std::span<const node> members,
                     greedy_options options) {
  greedy_set<Weight>& greedy = c.work.greedy;
  greedy.start(members);
  const auto score = greedy.score();
  double amplitude = c.between(0.2, 0.6);
  for (int i = 0; i < options.passes; ++i) {
    const double lambda = c.lambda_for(score);
    greedy.grow(scaled(members.size(), 1 + amplitude) + 4, lambda, c.found.best);
    if (options.track_connected && i == 0) c.work.offer_pieces(greedy.order(), c.found);
    greedy.shrink(scaled(members.size(), 1 / (1 + amplitude)), lambda, c.found.best);
    amplitude *= 0.75;
  }
  if (options.track_connected) c.work.offer_pieces(greedy.order(), c.found);
}

/// Finds the best boundary near that of a set, by minimum cuts on the set and its neighbours.
template <class Weight>
void refine_by_min_cuts(move_context<Weight>& c, std::span<const node> members,
                        cut_ratio<weight_sum_t<Weight>> score) {
  c.work.region.assign(members);
  c.work.add_neighbors(c.between(0.2, 0.6));
  if (!c.work.fits_min_cuts()) return grow_and_shrink(c, members, {.passes = 2});
  const double cut_per_node = static_cast<double>(score.cut) / static_cast<double>(members.size());
  const reward_schedule rewards{score.value(), 0.2 * cut_per_node, 0.25 * cut_per_node,
                                members.size() * 2 / 3};
  c.work.offer_pieces(c.work.offer_min_cuts(rewards, c.found.best), c.found);
}

/// Starts afresh from a bisection, which finds large cuts that no local step leads to.
template <class Weight>
void start_from_bisection(move_context<Weight>& c) {
  const working_graph<Weight>& graph = *c.work.graph;
  const bool by_count = c.random.chance(0.5);
  const bisection_plan plan{.share = c.between(0.15, 0.5),
                            .tolerance = 0.2,
                            .tries = 4,
                            .seed = c.random.bits(),
                            .by_count = by_count};
  std::vector<node> nodes = std::move(bisect_part(graph, graph, plan)[1]);
  c.work.region.assign(nodes);
  if (c.work.region.share() > 0.5) nodes = c.records.best.complement(nodes);
  grow_and_shrink(c, nodes, {.passes = 3});
}

/// Sweeps the nodes by degree. No set of a given volume has more nodes than those of least degree,
/// so this reaches every size that the profile has.
template <class Weight>
void sweep_by_degree(move_context<Weight>& c) {
  const working_graph<Weight>& graph = *c.work.graph;
  std::vector<node> order = nodes_below(num_vertices(graph));
  std::ranges::stable_sort(order, {}, [&](node u) { return degree(graph, u); });
  std::vector<cut_ratio<weight_sum_t<Weight>>> scores;
  scores.reserve(order.size());
  marker inside;
  for_each_prefix(graph, order, inside, [&](auto score) {
    scores.push_back(score);
    return true;
  });
  c.found.best.offer_prefixes(order, scores);
  if (c.wants_connected) c.work.offer_pieces(order, c.found);
}

}  // namespace cheeger::detail
