// Brandes' search from many sources at once, a vector lane for each.
// Brandes, "A Faster Algorithm for Betweenness Centrality", J. Math. Sociol. 25(2), 2001.
//
// A lane holds two numbers for each node: `paths`, how many shortest paths reach it, and `onward`,
// what each of those goes on to carry. An edge from x to a farther y carries paths(x) * onward(y).
//
// No distances are kept. A level is written only when it is complete, so a plain sum over all the
// neighbours meets just the level before. And both numbers change sign from one level to the next:
// of paths(x) * onward(y) and paths(y) * onward(x), the edge carries the one nearer to 0 if they
// are negative, and nothing if they are positive.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/hierarchy/detail/betweenness/shrinking_graph.hpp>
#include <cheeger/support/detail/vectors.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// Reuse it between searches, one for each thread. Sums run in one order on every instruction set.
class lane_search {
 public:
  static constexpr std::size_t lanes = 16;
  using lane_mask = std::uint32_t;

  struct task {
    const shrinking_graph* graph;
    std::span<const path_source> sources;  ///< At most `lanes`; with a removed edge, half as many.
    std::span<const double> targets;       ///< The weight of each node as the end of a path.
    /// If set, the upper lanes search with this edge put back, and the result is the difference.
    std::optional<node_pair> removed;
    std::span<double> scores;  ///< The result is added to these, one for each edge.
  };

  /// The lanes in which a node lies on one level.
  struct visit {
    node at;
    lane_mask in;
  };

  /// Returns false, and adds nothing, if path counts grow too large for a double.
  bool search(const task& what, vector_width width) {
    task_ = what;
    removed_ = what.removed.value_or(node_pair{no_node, no_node});
    run_vectorized(width, *this);
    return fits_;
  }

  /// Of the latest search.
  [[nodiscard]] std::size_t levels() const { return level_starts_.size() - 1; }
  [[nodiscard]] std::span<const visit> level(std::size_t distance) const {
    return {visits_.data() + level_starts_[distance], visits_.data() + level_starts_[distance + 1]};
  }

  template <std::size_t Bytes>
  [[gnu::always_inline]] void run() {
    begin();
    while (!level(levels() - 1).empty()) {
      find_next_level();
      count_paths<Bytes>(level(levels() - 1));
    }
    fits_ = counts_fit();
    if (!fits_) return;
    for (std::size_t distance = levels() - 1; distance-- > 0;) carry_back<Bytes>(level(distance));
    add_to_edges<Bytes>();
  }

 private:
  struct alignas(64) row {
    std::array<double, lanes> lane;
  };

  static constexpr lane_mask all_lanes = (lane_mask{1} << lanes) - 1;
  static constexpr lane_mask upper_lanes = all_lanes >> lanes / 2 << lanes / 2;
  alignas(64) static constexpr auto lane_bits = [] {
    std::array<std::int64_t, lanes> bits{};
    for (std::size_t i = 0; i < lanes; ++i) bits[i] = std::int64_t{1} << i;
    return bits;
  }();

  /// A row as registers.
  template <std::size_t Bytes>
  struct in_registers {
    using real = typename vector_of<double, Bytes>::type;
    using integer = typename vector_of<std::int64_t, Bytes>::type;
    static constexpr std::size_t width = Bytes / sizeof(double);
    static constexpr std::size_t count = lanes / width;
    real part[count];  // NOLINT(modernize-avoid-c-arrays): std::array would drop the attributes.

    [[gnu::always_inline]] static real* of(row& r) {
      return reinterpret_cast<real*>(r.lane.data());
    }
    [[gnu::always_inline]] static const integer* bits() {
      return reinterpret_cast<const integer*>(lane_bits.data());
    }
  };

  void begin() {
    const node n = task_.graph->size();
    paths_.assign(n + 1, {});  // The last is for padding.
    onward_.assign(n + 1, {});
    pending_.resize(n);
    reached_.assign(n + 1, 0);
    arriving_.assign(n + 1, 0);
    candidates_.resize(std::size_t{n} + 1);
    visits_.clear();
    for (std::size_t i = 0; i < lanes; ++i) {
      // A spare lane repeats the first source, and counts for nothing.
      const std::size_t s = task_.removed ? i % (lanes / 2) : i;
      const bool spare = s >= task_.sources.size();
      const node from = task_.sources[spare ? 0 : s].from;
      factors_.lane[i] = spare ? 0 : task_.sources[s].factor;
      if (reached_[from] == 0) visits_.push_back({from, 0});
      reached_[from] |= lane_mask{1} << i;
      paths_[from].lane[i] = 1;
    }
    for (visit& v : visits_) v.in = reached_[v.at];
    level_starts_.assign({0, visits_.size()});
    open_arcs_ = 2 * task_.graph->edges().size();
  }

  template <class Visit>
  [[gnu::always_inline]] void for_each_padded_neighbor(node u, Visit&& meet) const {
    const auto neighbors = task_.graph->neighbors(u);
    const node* next = neighbors.data();
    do {
#pragma GCC unroll 8
      for (node i = 0; i < shrinking_graph::group; ++i) meet(next[i]);
      next += shrinking_graph::group;
    } while (next < neighbors.data() + neighbors.size());
  }

  /// Lists the next level: spreads the lanes of each node of the last to its neighbours or, when
  /// that is more work, lets each unfinished node collect them.
  void find_next_level() {
    const shrinking_graph& graph = *task_.graph;
    const std::size_t first = visits_.size();
    const std::span frontier = level(levels() - 1);
    std::size_t frontier_arcs = 0;
    for (const visit& v : frontier) {
      frontier_arcs += graph.neighbors(v.at).size();
      open_arcs_ -= reached_[v.at] == all_lanes ? graph.neighbors(v.at).size() : 0;
    }
    node* const listed = candidates_.data();
    lane_mask* const arriving = arriving_.data();
    const lane_mask* const reached = reached_.data();
    std::size_t count = 0;
    const auto arrive = [&](node u, lane_mask in) {
      const lane_mask before = arriving[u];
      arriving[u] = before | (in & ~reached[u]);
      listed[count] = u;
      count += static_cast<std::size_t>(before == 0) & static_cast<std::size_t>(arriving[u] != 0);
    };
    const bool collect = frontier_arcs > (open_arcs_ + graph.size()) / 2;
    reached_.back() = collect ? 0 : all_lanes;  // Padding neither gives lanes nor takes them.
    if (collect) {
      for (node u = 0; u < graph.size(); ++u) {
        if (reached[u] == all_lanes) continue;
        lane_mask in = 0;
        for_each_padded_neighbor(u, [&](node v) { in |= reached[v]; });
        arrive(u, in);
      }
    } else {
      for (const visit& v : frontier)
        for_each_padded_neighbor(v.at, [&, in = v.in](node u) { arrive(u, in); });
    }
    if (task_.removed) {
      arrive(removed_.u, reached[removed_.v] & upper_lanes);
      arrive(removed_.v, reached[removed_.u] & upper_lanes);
    }
    visits_.resize(first + count);
    for (std::size_t i = 0; i < count; ++i) {
      const node u = listed[i];
      visits_[first + i] = {u, arriving[u]};
      reached_[u] |= std::exchange(arriving[u], 0);
    }
    level_starts_.push_back(visits_.size());
  }

  template <std::size_t Bytes>
  [[gnu::always_inline]] void sum_neighbors(row* rows, node u, in_registers<Bytes>& sum) const {
    using regs = in_registers<Bytes>;
    const auto neighbors = task_.graph->neighbors(u);
    const node* next = neighbors.data();
    do {
#pragma GCC unroll 8
      for (std::size_t i = 0; i < regs::count; ++i) {
        sum.part[i] += (regs::of(rows[next[0]])[i] + regs::of(rows[next[1]])[i]) +
                       (regs::of(rows[next[2]])[i] + regs::of(rows[next[3]])[i]);
      }
      next += shrinking_graph::group;
    } while (next < neighbors.data() + neighbors.size());
    if (u != removed_.u && u != removed_.v) return;
    row upper = rows[u ^ removed_.u ^ removed_.v];
    std::fill_n(upper.lane.begin(), lanes / 2, 0);
#pragma GCC unroll 8
    for (std::size_t i = 0; i < regs::count; ++i) sum.part[i] += regs::of(upper)[i];
  }

  template <std::size_t Bytes>
  [[gnu::always_inline]] void count_paths(std::span<const visit> visits) {
    using regs = in_registers<Bytes>;
    for (std::size_t k = 0; k < visits.size(); ++k) {
      const node u = visits[k].at;
      regs sum{};
      sum_neighbors(paths_.data(), u, sum);
      auto* const next = regs::of(pending_[k]);
      const auto* const known = regs::of(paths_[u]);
#pragma GCC unroll 8
      for (std::size_t i = 0; i < regs::count; ++i)
        next[i] = known[i] == 0 ? -sum.part[i] : known[i];
    }
    write_level<Bytes>(visits, paths_);
  }

  template <std::size_t Bytes>
  [[gnu::always_inline]] void write_level(std::span<const visit> visits, std::vector<row>& rows) {
    using regs = in_registers<Bytes>;
    for (std::size_t k = 0; k < visits.size(); ++k) {
      auto* to = regs::of(rows[visits[k].at]);
      const auto* from = regs::of(pending_[k]);
#pragma GCC unroll 8
      for (std::size_t i = 0; i < regs::count; ++i) to[i] = from[i];
    }
  }

  [[nodiscard]] bool counts_fit() const {
    // A level multiplies a count by less than 2^32, so few levels cannot reach the limit.
    constexpr double limit = 0x1p900;
    if (levels() <= 28) return true;
    std::size_t too_large = 0;
    for (const row& r : paths_) {
      for (const double count : r.lane) too_large += std::abs(count) < limit ? 0U : 1U;
    }
    return too_large == 0;
  }

  template <std::size_t Bytes>
  [[gnu::always_inline]] void carry_back(std::span<const visit> visits) {
    using regs = in_registers<Bytes>;
    for (std::size_t k = 0; k < visits.size(); ++k) {
      const auto [u, in] = visits[k];
      regs sum{};
      sum_neighbors(onward_.data(), u, sum);
      const double weight = task_.targets[u];
#pragma GCC unroll 8
      for (std::size_t i = 0; i < regs::count; ++i) {
        const auto own = regs::of(factors_)[i] * weight / regs::of(paths_[u])[i];
        const auto elsewhere = (regs::bits()[i] & std::int64_t{in}) == 0;
        regs::of(pending_[k])[i] = elsewhere ? regs::of(onward_[u])[i] : own - sum.part[i];
      }
    }
    write_level<Bytes>(visits, onward_);
  }

  template <std::size_t Bytes>
  [[gnu::always_inline]] void add_to_edges() {
    using regs = in_registers<Bytes>;
    const double upper_sign = task_.removed ? -1 : 1;
    const auto edges = task_.graph->edges();
    row* const paths = paths_.data();
    row* const onward = onward_.data();
    double* const scores = task_.scores.data();
    for (std::size_t e = 0; e < edges.size(); ++e) {
      const auto [u, v] = edges[e];
      regs carried;
#pragma GCC unroll 8
      for (std::size_t i = 0; i < regs::count; ++i) {
        const auto there = regs::of(paths[u])[i] * regs::of(onward[v])[i];
        const auto back = regs::of(paths[v])[i] * regs::of(onward[u])[i];
        const auto nearer = there > back ? there : back;
        carried.part[i] = nearer < 0 ? nearer : 0;
      }
      scores[e] -= sum_lanes(carried, upper_sign);
    }
  }

  /// Halving adds the same lanes together whatever the width. Its first step can subtract a
  /// source's old share from its new, which leaves exactly 0 where nothing changed.
  template <std::size_t Bytes>
  [[gnu::always_inline]] static double sum_lanes(in_registers<Bytes>& values, double upper_sign) {
    using regs = in_registers<Bytes>;
#pragma GCC unroll 8
    for (std::size_t i = regs::count / 2; i < regs::count; ++i) values.part[i] *= upper_sign;
#pragma GCC unroll 8
    for (std::size_t half = regs::count / 2; half > 0; half /= 2) {
#pragma GCC unroll 8
      for (std::size_t i = 0; i < half; ++i) values.part[i] += values.part[i + half];
    }
    std::array<double, regs::width> sums{};
#pragma GCC unroll 8
    for (std::size_t i = 0; i < regs::width; ++i) sums[i] = values.part[0][i];
#pragma GCC unroll 8
    for (std::size_t half = regs::width / 2; half > 0; half /= 2) {
#pragma GCC unroll 8
      for (std::size_t i = 0; i < half; ++i) sums[i] += sums[i + half];
    }
    return sums[0];
  }

  task task_{};
  node_pair removed_{};  ///< The removed edge.
  bool fits_ = true;
  row factors_{};
  std::vector<row> paths_;
  std::vector<row> onward_;
  std::vector<row> pending_;  ///< The level being worked out, in the order of its visits.
  std::vector<lane_mask> reached_;
  std::vector<lane_mask> arriving_;
  std::vector<node> candidates_;
  std::size_t open_arcs_ = 0;  ///< At the nodes that some lane has yet to reach.
  std::vector<visit> visits_;
  std::vector<std::size_t> level_starts_;
};

}  // namespace cheeger::detail
