// Breadth-first searches that add up distances.
//
// One search serves 64 sources, a bit each. A small frontier pushes its bits to its neighbours;
// when it is large, every unfinished vertex pulls them in. Where distances are long, the sources
// seldom reach a vertex together, and a plain search from each is faster.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/executor.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

struct distance_totals {
  double pairs = 0;
  double length = 0;
  std::size_t longest = 0;
};

template <undirected_graph G>
class plain_search {
 public:
  static constexpr std::size_t width = 1;

  explicit plain_search(const G& g) : g_(&g) {}

  /// Requires one source.
  distance_totals run(std::span<const node> sources) {
    seen_.resize(cheeger::num_vertices(*g_));
    queue_.resize(seen_.size());
    std::uint8_t* const seen = seen_.data();
    node* const queue = queue_.data();
    queue[0] = sources[0];
    seen[sources[0]] = 1;
    std::size_t reached = 1;
    std::size_t distance = 0;
    std::uint64_t length = 0;
    for (std::size_t next = 0, layer_end = 1; next < reached; ++next) {
      if (next == layer_end) {
        ++distance;
        layer_end = reached;
      }
      length += distance;
      for_each_neighbor(*g_, queue[next], [&](auto v, auto /*weight*/) {
        if (seen[at(v)] != 0) return;
        seen[at(v)] = 1;
        queue[reached++] = static_cast<node>(v);
        prefetch_neighbors(*g_, v);
      });
    }
    for (const node u : std::span(queue, reached)) seen[u] = 0;
    return {static_cast<double>(reached - 1), static_cast<double>(length), distance};
  }

 private:
  const G* g_;
  std::vector<std::uint8_t> seen_;
  std::vector<node> queue_;
};

template <undirected_graph G>
class bit_parallel_search {
 public:
  static constexpr std::size_t width = 64;

  explicit bit_parallel_search(const G& g) : g_(&g), edges_(cheeger::num_edges(g)) {}

  /// Requires from 1 to `width` distinct sources.
  distance_totals run(std::span<const node> sources) {
    const std::size_t n = cheeger::num_vertices(*g_);
    states_.assign(n, {.missing = ~std::uint64_t{0} >> (width - sources.size())});
    arrived_.resize(n);
    touched_.resize(n + 1);
    frontier_.assign(sources.begin(), sources.end());
    for (std::size_t i = 0; i < sources.size(); ++i) {
      arrived_[sources[i]] = std::uint64_t{1} << i;
      states_[sources[i]].missing ^= arrived_[sources[i]];
    }
    distance_totals totals;
    for (std::size_t distance = 1; !frontier_.empty(); ++distance) {
      const std::size_t touched = is_frontier_large() ? pull() : push();
      const auto pairs = static_cast<double>(advance(touched));
      totals.pairs += pairs;
      totals.length += pairs * static_cast<double>(distance);
      if (pairs > 0) totals.longest = distance;
    }
    return totals;
  }

 private:
  /// Whether it has over half of the ends of edges: pushing one costs about as much as pulling two.
  [[nodiscard]] bool is_frontier_large() const {
    std::size_t ends = 0;
    for (const node u : frontier_) ends += cheeger::num_neighbors(*g_, u);
    return ends > edges_;
  }

  /// This and pull() list in `touched_` the vertices at which a source arrives, and count them.
  std::size_t push() {
    std::size_t count = 0;
    for (const node u : frontier_) {
      const std::uint64_t bits = arrived_[u];
      for_each_neighbor(*g_, u, [&](auto v, auto /*weight*/) { deliver(at(v), bits, count); });
    }
    return count;
  }

  std::size_t pull() {
    std::size_t count = 0;
    for (std::size_t u = 0; u < states_.size(); ++u) {
      if (states_[u].missing == 0) continue;
      std::uint64_t bits = 0;
      for_each_neighbor(*g_, u, [&](auto v, auto /*weight*/) { bits |= arrived_[at(v)]; });
      deliver(u, bits, count);
    }
    return count;
  }

  void deliver(std::size_t v, std::uint64_t bits, std::size_t& count) {
    const std::uint64_t before = states_[v].arriving;
    const std::uint64_t after = before | (bits & states_[v].missing);
    states_[v].arriving = after;
    touched_[count] = static_cast<node>(v);
    count += (before == 0 ? 1U : 0U) & (after != 0 ? 1U : 0U);
  }

  /// Makes the touched vertices the frontier, and counts the arrivals.
  std::uint64_t advance(std::size_t touched) {
    for (const node u : frontier_) arrived_[u] = 0;
    frontier_.assign(touched_.data(), touched_.data() + touched);
    std::uint64_t pairs = 0;
    for (const node u : frontier_) {
      arrived_[u] = std::exchange(states_[u].arriving, 0);
      states_[u].missing ^= arrived_[u];
      pairs += at(std::popcount(arrived_[u]));
    }
    return pairs;
  }

  struct state {
    std::uint64_t missing = 0;   ///< The sources that have yet to reach a vertex.
    std::uint64_t arriving = 0;  ///< Those that reach it in this step.
  };

  const G* g_;
  std::size_t edges_;
  std::vector<state> states_;
  std::vector<std::uint64_t> arrived_;  ///< The sources that reached a vertex in the last step.
  std::vector<node> frontier_;
  std::vector<node> touched_;
};

template <class Search>
[[nodiscard]] distance_totals search_from_all(const Search& prototype,
                                              std::span<const node> sources,
                                              const executor& workers) {
  std::vector<distance_totals> batches((sources.size() - 1) / Search::width + 1);
  std::vector<Search> searches(workers.workers(), prototype);
  workers.for_each(batches.size(), [&](std::size_t batch, std::size_t worker) {
    const auto rest = sources.subspan(batch * Search::width);
    batches[batch] = searches[worker].run(rest.first(std::min(rest.size(), Search::width)));
  });
  distance_totals all;
  for (const auto& [pairs, length, longest] : batches) {
    all = {all.pairs + pairs, all.length + length, std::max(all.longest, longest)};
  }
  return all;
}

}  // namespace cheeger::detail
