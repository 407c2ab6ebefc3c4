// The fragments that wait to be taken apart, the removals so far, and their one order.
//
// Components do not affect each other, so each is taken apart on its own, at any time. The log
// notes which removal each one had to wait for, and replays them by betweenness at the end.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/hierarchy/detail/betweenness/fragment.hpp>

#include <algorithm>
#include <cstddef>
#include <set>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// The edge of highest priority is removed next. A strong edge stays longer than a weak one.
[[nodiscard]] inline double priority_of(double betweenness, double weight, bool lengths) {
  return lengths ? betweenness : betweenness / weight;
}

/// The rule for ties: of the edges within a relative 1e-10 of the highest, the least id wins.
class highest_edge {
 public:
  void clear() {
    near_.clear();
    threshold_ = 0;
  }

  [[nodiscard]] bool is_near(double priority) const { return priority >= threshold_; }

  /// `place` is for the caller to find the edge by.
  void offer(double priority, node id, std::size_t place) {
    near_.push_back({priority, id, place});
    threshold_ = std::max(threshold_, priority * (1 - 1e-10));
  }

  [[nodiscard]] std::size_t winner() const {
    return std::ranges::min(near_, {},
                            [&](const entry& e) { return is_near(e.priority) ? e.id : no_node; })
        .place;
  }

 private:
  struct entry {
    double priority;
    node id;
    std::size_t place;
  };

  std::vector<entry> near_;
  double threshold_ = 0;
};

struct pending_fragment {
  fragment part;
  node after;  ///< The edge whose removal left it, or no_node for a component of the graph.
};

/// Appends the connected parts that are left of these edges once the edge `after` has been removed.
inline void add_fragments(std::vector<pending_fragment>& pending, node nodes,
                          std::span<const fragment_edge> edges, node after = no_node) {
  if (edges.empty()) return;
  for (fragment& part : fragments_of(nodes, edges)) pending.push_back({std::move(part), after});
}

/// How long fragments will take, for progress and for sharing out the work: in seconds on one
/// thread. The constants fit social networks of a few thousand nodes.
class time_forecast {
 public:
  time_forecast(bool lengths, std::size_t sample)
      : slowness_(lengths ? 40 : 1), sample_(static_cast<double>(sample)) {}

  [[nodiscard]] double operator()(double nodes, std::size_t edges) const {
    const auto m = static_cast<double>(edges);
    const double exact = 5e-11 * nodes * m * m;
    return slowness_ * (sample_ > 0 ? std::min(exact, 2e-6 * sample_ * m) : exact);
  }

  [[nodiscard]] double operator()(const pending_fragment& work) const {
    return (*this)(work.part.nodes, work.part.edges.size());
  }

  [[nodiscard]] double operator()(std::span<const pending_fragment> work) const {
    double sum = 0;
    for (const pending_fragment& one : work) sum += (*this)(one);
    return sum;
  }

  /// Makes the forecasts shares of the time for this work.
  void scale_to(std::span<const pending_fragment> all) {
    if (!all.empty()) slowness_ /= (*this)(all);
  }

 private:
  double slowness_;
  double sample_;
};

/// Threads may record different edges at once.
class removal_log {
 public:
  explicit removal_log(std::size_t edges) : after_(edges), betweenness_(edges) {}

  /// Returns the id.
  node record(node after, node id, double betweenness) {
    after_[id] = after;
    betweenness_[id] = betweenness;
    return id;
  }

  [[nodiscard]] double betweenness(node id) const { return betweenness_[id]; }

  /// The ids, each time the edge of highest priority among those that are next in their component.
  [[nodiscard]] std::vector<node> in_order(std::span<const fragment_edge> edges,
                                           bool lengths) const {
    std::vector<node> first_follower(edges.size(), no_node);
    std::vector<node> next_follower(edges.size(), no_node);
    std::set<std::pair<double, node>> due;  // By falling priority, then by rising id.
    const auto make_due = [&](node id) {
      due.emplace(-priority_of(betweenness_[id], edges[id].weight, lengths), id);
    };
    for (node id = 0; id < edges.size(); ++id) {
      if (after_[id] == no_node) {
        make_due(id);
      } else {
        next_follower[id] = std::exchange(first_follower[after_[id]], id);
      }
    }
    std::vector<node> order;
    order.reserve(edges.size());
    highest_edge highest;
    while (!due.empty()) {
      highest.clear();
      for (auto e = due.begin(); e != due.end() && highest.is_near(-e->first);
           e = due.upper_bound({e->first, no_node})) {
        highest.offer(-e->first, e->second, e->second);
      }
      const node id = order.emplace_back(static_cast<node>(highest.winner()));
      due.erase({-priority_of(betweenness_[id], edges[id].weight, lengths), id});
      for (node f = first_follower[id]; f != no_node; f = next_follower[f]) make_due(f);
    }
    return order;
  }

 private:
  std::vector<node> after_;
  std::vector<double> betweenness_;
};

}  // namespace cheeger::detail
