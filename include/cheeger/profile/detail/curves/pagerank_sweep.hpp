// One step of the spectral curve: the personalised PageRank of one seed, pushed under a falling
// tolerance until it spans a given number of arcs, then swept.
//
// Unlike the public push it over-relaxes, so residuals take either sign, and it finds the active
// nodes by scanning the nodes it has touched, which leaves one addition for each arc. Counting arcs
// in place of volume bounds its time whatever the weights: O(target), or less.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/local/detail/score_order.hpp>
#include <cheeger/local/sweep_cut.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/profile/detail/best_per_bin.hpp>
#include <cheeger/profile/detail/search_round.hpp>
#include <cheeger/support/detail/marker.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <type_traits>
#include <vector>

namespace cheeger::detail {

/// The best set in the later part of a sweep: a sign of what a wider sweep would find.
struct sweep_outcome {
  double conductance = std::numeric_limits<double>::infinity();
  node least_member = no_node;  ///< Sweeps that agree on it have most likely found the same set.
};

/// Aligned, so that the counters of two workers never share a cache line.
template <class Weight>
class alignas(64) pagerank_sweep {
 public:
  /// The teleport of the plain walk.
  static constexpr double teleport = 1e-4;

  explicit pagerank_sweep(const working_graph<Weight>& graph)
      : graph_(&graph),
        residual_(num_vertices(graph)),
        is_touched_(num_vertices(graph)),
        entries_(num_vertices(graph) + 1) {}

  /// Offers the sweep's prefixes to `found`. A node with more than `target` arcs is never pushed.
  sweep_outcome run(node seed, std::size_t target, const search_round& round,
                    best_per_bin_for<Weight>& found) {
    if (num_neighbors(*graph_, seed) > target) return {};
    start(seed, target);
    push_until_wide(round);
    if (!is_wide_enough()) push_outwards(round);
    if (round.meter->stopped()) return {};
    sweep(round);
    found.offer_prefixes(order_, scores_);
    return outcome();
  }

  /// Calls visit(node, rank, residual) for each node that the last run touched.
  void for_each_touched(const auto& visit) const {
    for (const entry& e : touched()) visit(e.u, teleport * e.flow * e.degree, residual_[e.u]);
  }

 private:
  /// Only weights need the range of a double.
  using real = std::conditional_t<std::floating_point<Weight>, double, float>;
  using ratio = cut_ratio<weight_sum_t<Weight>>;

  static constexpr std::size_t work_per_arc = 40;
  static constexpr std::size_t work_between_polls = 1U << 20U;

  struct entry {
    node u;
    real degree;
    real flow;  ///< The mass pushed from it, over its degree: in proportion to rank / degree.
  };

  [[nodiscard]] std::span<const entry> touched() const { return {entries_.data(), touched_}; }
  [[nodiscard]] entry new_entry(node u) const {
    return {u, static_cast<real>(degree(*graph_, u)), 0};
  }

  void start(node seed, std::size_t target) {
    for (const entry& e : touched()) {
      residual_[e.u] = 0;
      is_touched_[e.u] = 0;
    }
    entries_[0] = new_entry(seed);
    residual_[seed] = 1;
    is_touched_[seed] = 1;
    touched_ = 1;
    target_ = target;
    // Once the support is nearly everything, further passes cannot widen it.
    span_limit_ = std::min(2 * target, graph_->heads().size() * 9 / 10);
    span_ = 0;
    steps_ = 0;
  }

  /// Counts work, and now and then asks whether to go on.
  bool spend(std::size_t work, const search_round& round) {
    unpolled_ += work;
    if (unpolled_ < work_between_polls) return true;
    unpolled_ = 0;
    return round.advance();
  }

  [[nodiscard]] bool is_wide_enough() const {
    return 10 * span_ >= 7 * target_ || span_ > span_limit_;
  }

  void push_until_wide(const search_round& round) {
    constexpr real least_tolerance = std::numeric_limits<real>::min() * real{1e6};
    real tolerance = real{0.25} / entries_[0].degree;
    for (std::size_t work = 0; work <= work_per_arc * target_ && !round.meter->stopped();) {
      const std::size_t pushed = pass(tolerance, round);
      work += pushed + touched_ / 4 + 1;
      if (span_ > span_limit_) return;
      if (2 * pushed > span_) continue;  // Not yet converged at this tolerance.
      if (is_wide_enough() || tolerance < least_tolerance) return;
      const double reached = static_cast<double>(span_) / static_cast<double>(target_);
      tolerance *= static_cast<real>(std::max(0.4, reached));
    }
  }

  /// On a long, thin graph the work runs out first. Then one push from each further node, however
  /// little it holds, reaches the larger sizes. Ranks that underflow tie, in breadth-first order.
  void push_outwards(const search_round& round) {
    for (std::size_t next = 0; next < touched_ && !is_wide_enough(); ++next) {
      entry& e = entries_[next];
      if (e.flow != 0 || !add_to_support(e.u)) continue;
      if (residual_[e.u] > 0) push(e, 1);
      e.flow = std::max(e.flow, std::numeric_limits<real>::min());
      if (!spend(num_neighbors(*graph_, e.u), round)) return;
    }
  }

  /// The best factor is 2 / (1 + sqrt(2 * gap)), and the support's spectral gap is about the
  /// inverse of the steps that the walk has spent in it.
  [[nodiscard]] real relaxation() const {
    const double root = std::sqrt(std::max(1.0, steps_));
    return static_cast<real>(std::min(1.95, 2 * root / (root + 1)));
  }

  /// Pushes from each active node, those touched on the way included. Returns the arcs used.
  std::size_t pass(real tolerance, const search_round& round) {
    const real factor = relaxation();
    std::size_t pushed = 0;
    std::array<entry*, 32> active{};  // Picked out a few at a time, which needs no branch.
    for (std::size_t next = 0; next < touched_;) {
      std::size_t count = 0;
      for (const std::size_t end = std::min(touched_, next + active.size()); next < end; ++next) {
        entry& e = entries_[next];
        active[count] = &e;
        count += std::abs(residual_[e.u]) > tolerance * e.degree ? 1U : 0U;
      }
      std::size_t arcs = 0;
      for (entry* const e : std::span(active).first(count)) {
        if (e->flow != 0 || add_to_support(e->u)) arcs += push(*e, factor);
      }
      pushed += arcs;
      if (!spend(arcs, round)) break;
    }
    return pushed;
  }

  /// Takes a node into the support if there is room, and touches its neighbours.
  bool add_to_support(node u) {
    const std::size_t arcs = num_neighbors(*graph_, u);
    if (arcs > target_ || span_ > 2 * target_) return false;
    span_ += arcs;
    std::uint8_t* const is_touched = is_touched_.data();
    entry* const first = entries_.data() + touched_;
    entry* last = first;
    for_each_neighbor(*graph_, u, [&](node v, auto /*weight*/) {
      last->u = v;
      last += 1 - is_touched[v];
      is_touched[v] = 1;
    });
    for (entry* e = first; e != last; ++e) *e = new_entry(e->u);
    touched_ += static_cast<std::size_t>(last - first);
    return true;
  }

  std::size_t push(entry& from, real factor) {
    real* const residual = residual_.data();
    const real mass = factor * residual[from.u];
    const real flow = mass / from.degree;
    residual[from.u] -= mass;
    from.flow += flow;
    steps_ += mass;
    const real share = flow * static_cast<real>(1 - teleport);
    for_each_neighbor(*graph_, from.u, [&](node v, auto weight) {
      residual[v] += share * static_cast<real>(weight);
    });
    return num_neighbors(*graph_, from.u);
  }

  void sweep(const search_round& round) {
    sorter_.clear();
    for (const entry& e : touched()) {
      // Part of one more push, which costs nothing here and damps the over-relaxation's
      // oscillation.
      const real flow = e.flow + static_cast<real>(0.6) * residual_[e.u] / e.degree;
      if (e.flow > 0) sorter_.add(e.u, std::max(real{0}, flow));
    }
    order_.clear();
    sorter_.append_to(order_);
    scores_.clear();
    // What a sweep leaves for last is the whiskers far from the seed. Their union is no compact set
    // around a seed, which is what this curve is there to show.
    const auto last_volume = total_volume(*graph_) - total_volume(*graph_) / 4;
    for_each_prefix(*graph_, order_, inside_, [&](ratio score) {
      const std::size_t arcs = num_neighbors(*graph_, order_[scores_.size()]);
      scores_.push_back(score);
      return score.volume < last_volume && spend(arcs, round);
    });
  }

  [[nodiscard]] sweep_outcome outcome() const {
    sweep_outcome best;
    std::size_t size = 0;
    for (std::size_t i = order_.size() / 10; i < scores_.size(); ++i) {
      if (is_over_half(scores_[i].volume, total_volume(*graph_))) break;
      if (scores_[i].value() >= best.conductance) continue;
      best.conductance = scores_[i].value();
      size = i + 1;
    }
    if (size > 0) best.least_member = std::ranges::min(std::span(order_).first(size));
    return best;
  }

  const working_graph<Weight>* graph_;
  std::vector<real> residual_;
  std::vector<std::uint8_t> is_touched_;
  std::vector<entry> entries_;  ///< The first `touched_` are in use, in the order first touched.
  std::size_t touched_ = 0;
  std::size_t target_ = 0;
  std::size_t span_ = 0;  ///< The arcs of the support.
  std::size_t span_limit_ = 0;
  double steps_ = 0;  ///< All the mass pushed.
  std::size_t unpolled_ = 0;

  score_order<node> sorter_;
  std::vector<node> order_;
  std::vector<ratio> scores_;
  marker inside_;
};

}  // namespace cheeger::detail
