// The flow curve: bisect the graph again and again at random balance, and run MQI on every part.
// Each set on MQI's way is a candidate, and so is each of its pieces.
#pragma once
#include <cheeger/flow/detail/nested_cuts.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/partition/bisector.hpp>
#include <cheeger/partition/detail/bisection.hpp>
#include <cheeger/partition/detail/clustering.hpp>
#include <cheeger/profile/detail/best_per_bin.hpp>
#include <cheeger/profile/detail/curves/layered_order.hpp>
#include <cheeger/profile/detail/curves/piece_sweep.hpp>
#include <cheeger/profile/detail/search_round.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <utility>
#include <vector>

namespace cheeger::detail {

template <class Weight>
class flow_search {
 public:
  using best_sets = best_per_bin_for<Weight>;

  flow_search(const working_graph<Weight>& graph, const bisector& custom)
      : graph_(&graph), bisector_(&custom) {}

  /// A round is a forest of bisections, with a batch for each depth.
  [[gnu::noinline]] void run(const search_round& round, best_sets& records) {
    workers_.resize(round.workers->workers());
    const auto depths = static_cast<double>(std::bit_width(num_vertices(*graph_)));
    std::vector<part> parts = roots(round.index, records);
    for (std::size_t depth = 0; !parts.empty(); ++depth) {
      std::vector<part> halves(2 * parts.size());
      const auto work = [&](std::size_t i, std::size_t worker, best_sets& found) {
        workspace& own = workers_[worker];
        if (depth > 0 && !search(parts[i], own, records, found)) return;
        auto [left, right] = split(parts[i].nodes, own, round.random.fork(depth).fork(i));
        halves[2 * i] = {std::move(left), parts[i].least_to_split};
        halves[2 * i + 1] = {std::move(right), parts[i].least_to_split};
      };
      const double share = static_cast<double>(depth) < depths ? 1 / depths : 0;
      round.run_batch(*graph_, records, parts.size(), share, work);
      std::erase_if(halves, [](const part& half) { return half.nodes.empty(); });
      parts = std::move(halves);
    }
  }

 private:
  using ratio = typename best_sets::ratio;

  struct workspace {
    renumbering<node> position;
    nested_cuts<weight_sum_t<Weight>> cuts;
    layered_order<Weight> order;
    piece_sweep<Weight> pieces;
  };

  struct part {
    std::vector<node> nodes;
    std::size_t least_to_split = 0;
  };

  /// The parts that a round starts from: the whole graph twice, and a third of the records, whose
  /// halves fill the bins below them.
  [[nodiscard]] std::vector<part> roots(std::size_t round, const best_sets& records) const {
    const std::size_t n = num_vertices(*graph_);
    // A small set lies whole within some part of most trees, but a large one needs many tries. So
    // not every tree goes all the way down.
    const std::array<std::size_t, 3> least_sizes{0, n / 64, n / 512};
    std::vector<node> all = nodes_below(n);
    std::vector<part> parts{
        {all, std::max(least_sizes[round % least_sizes.size()], 3 * smallest_sought)}, {all, n}};
    for (std::size_t bin = smallest_sought + round % 3; bin < records.bins(); bin += 3) {
      const auto& members = records[bin].members;
      if (!members.empty()) parts.push_back({members, members.size()});
    }
    return parts;
  }

  auto split(const std::vector<node>& whole, workspace& own, random_stream random) const {
    // Few tries, since cuts that differ find more than the best cut found again. Balancing by count
    // puts many light nodes on one side, which the largest sizes need.
    const bisection_plan plan{.share = 0.25 + 0.25 * random.uniform(),
                              .tolerance = 0.2,
                              .tries = whole.size() < 200 ? 1 : 2,
                              .seed = random.bits(),
                              .by_count = random.chance(0.5),
                              .custom = bisector_};
    return bisect_members(*graph_, whole, plan, own.position);
  }

  /// Offers the sets on MQI's way, and returns whether the part is worth splitting. MQI starts a
  /// little above the records that it could break; and if it finds nothing below that ratio, no
  /// smaller part will.
  bool search(const part& where, workspace& own, const best_sets& records, best_sets& found) const {
    const std::size_t size = where.nodes.size();
    const ratio nearby = highest(records, size / 4, size);
    const ratio threshold{3 * nearby.cut, 2 * nearby.volume};
    own.cuts.assign(*graph_, where.nodes);
    const std::size_t first_set = own.cuts.score() < threshold ? 0 : 1;  // The part, if it is good.
    const bool promising = !run_mqi(*graph_, where.nodes, 1.0, threshold, own.cuts).empty();
    if (promising) {
      const auto by_ratio = [](std::size_t /*size*/, ratio change) { return change.value(); };
      own.order.assign(*graph_, where.nodes, own.cuts, first_set, by_ratio);
      found.offer_prefixes(own.order.nodes(), own.order.scores());
      own.pieces.offer_pieces(*graph_, own.order.nodes(), found);
    }
    return size >= where.least_to_split &&
           (promising || threshold < highest(records, where.least_to_split / 3, size));
  }

  [[nodiscard]] static ratio highest(const best_sets& records, std::size_t from, std::size_t to) {
    ratio worst{0, 1};
    for (std::size_t bin = size_bin(from); bin <= size_bin(to); ++bin) {
      worst = std::max(worst, records[bin].score);
    }
    return worst;
  }

  /// Smaller sets come only as pieces of larger ones.
  static constexpr std::size_t smallest_sought = 8;

  const working_graph<Weight>* graph_;
  const bisector* bisector_;  ///< Empty for our own.
  std::vector<workspace> workers_;
};

}  // namespace cheeger::detail
