// The mean distance, in edges, between vertices that a path joins. Weights play no part.
//
// One breadth-first search serves 64 sources, a bit each. A small frontier pushes its bits to its
// neighbours; when it is large, every unfinished vertex pulls them in.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/working_graph.hpp>
#include <cheeger/support/error.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace cheeger {

struct distance_options {
  std::size_t exact_up_to = 5000;  ///< With no more vertices that have edges, each is a source.
  std::size_t samples = 256;       ///< Otherwise this many are drawn. At least 1.
  std::uint64_t seed = 1;
  cheeger::executor executor{};
};

struct distance_summary {
  double mean = 0;          ///< 0 for a graph without edges.
  std::size_t longest = 0;  ///< The diameter or, if sampled, a lower bound on it.
  std::size_t sources = 0;
  bool sampled = false;
};

namespace detail {

struct distance_totals {
  double pairs = 0;
  double length = 0;
  std::size_t longest = 0;
};

template <undirected_graph G>
class bit_parallel_search {
 public:
  static constexpr std::size_t width = 64;

  explicit bit_parallel_search(const G& g) : g_(&g) {}

  /// Requires from 1 to `width` distinct sources.
  distance_totals run(std::span<const node> sources) {
    constexpr std::size_t pull_above_one_in = 8;
    const std::size_t n = cheeger::num_vertices(*g_);
    missing_.assign(n, ~std::uint64_t{0} >> (width - sources.size()));
    arrived_.resize(n);
    arriving_.resize(n);
    frontier_.assign(sources.begin(), sources.end());
    for (std::size_t i = 0; i < sources.size(); ++i) {
      missing_[sources[i]] ^= arrived_[sources[i]] = std::uint64_t{1} << i;
    }
    distance_totals totals;
    for (std::size_t distance = 1; !frontier_.empty(); ++distance) {
      const std::size_t touched = frontier_.size() > n / pull_above_one_in ? pull() : push();
      const auto pairs = static_cast<double>(advance(touched));
      totals.pairs += pairs;
      totals.length += pairs * static_cast<double>(distance);
      if (pairs > 0) totals.longest = distance;
    }
    return totals;
  }

 private:
  /// Each of these fills `arriving_`, and returns how many vertices it has listed in `touched_`.
  std::size_t push() {
    touched_.resize(missing_.size() + 1);
    std::size_t count = 0;
    for (const node u : frontier_) {
      const std::uint64_t bits = arrived_[u];
      for_each_neighbor(*g_, u, [&](auto v, auto /*weight*/) {
        touched_[count] = static_cast<node>(v);
        count += arriving_[at(v)] == 0 ? 1U : 0U;
        arriving_[at(v)] |= bits;
      });
    }
    return count;
  }

  std::size_t pull() {
    touched_.resize(missing_.size() + 1);
    std::size_t count = 0;
    for (node u = 0; u < missing_.size(); ++u) {
      if (missing_[u] == 0) continue;
      std::uint64_t bits = 0;
      for_each_neighbor(*g_, u, [&](auto v, auto /*weight*/) { bits |= arrived_[at(v)]; });
      arriving_[u] = bits;
      touched_[count++] = u;
    }
    return count;
  }

  /// Makes a frontier of the touched vertices that got a new bit, and counts those bits.
  std::uint64_t advance(std::size_t touched) {
    for (const node u : frontier_) arrived_[u] = 0;
    std::uint64_t pairs = 0;
    std::size_t kept = 0;
    for (const node u : std::span(touched_).first(touched)) {
      const std::uint64_t bits = std::exchange(arriving_[u], 0) & missing_[u];
      missing_[u] ^= bits;
      arrived_[u] = bits;
      pairs += at(std::popcount(bits));
      touched_[kept] = u;
      kept += bits != 0 ? 1U : 0U;
    }
    frontier_.assign(touched_.data(), touched_.data() + kept);
    return pairs;
  }

  const G* g_;
  std::vector<std::uint64_t> missing_;   ///< The sources that have yet to reach each vertex.
  std::vector<std::uint64_t> arrived_;   ///< Those that reached it in the last step.
  std::vector<std::uint64_t> arriving_;  ///< Those at its neighbours. 0 between steps.
  std::vector<node> frontier_;
  std::vector<node> touched_;
};

}  // namespace detail

/// The same on any number of threads. Time O(sources * m) at worst, and 64 times less when
/// distances are short. Throws std::invalid_argument on a bad option.
template <undirected_graph G>
[[nodiscard]] distance_summary summarize_distances(const G& g,
                                                   const distance_options& options = {}) {
  using search = detail::bit_parallel_search<G>;
  detail::require(options.samples >= 1, "summarize_distances: samples must be at least 1, got ",
                  options.samples);
  detail::check_working_size(cheeger::num_vertices(g));
  std::vector<detail::node> sources;
  for (detail::node u = 0; u < cheeger::num_vertices(g); ++u) {
    if (cheeger::num_neighbors(g, u) > 0) sources.push_back(u);
  }
  if (sources.empty()) return {};
  const bool sampled = sources.size() > std::max(options.exact_up_to, options.samples);
  if (sampled) {
    random_stream(options.seed).shuffle(sources);
    sources.resize(options.samples);
  }

  std::vector<detail::distance_totals> batches((sources.size() - 1) / search::width + 1);
  std::vector<search> searches(options.executor.workers(), search(g));
  options.executor.for_each(batches.size(), [&](std::size_t batch, std::size_t worker) {
    const auto rest = std::span(sources).subspan(batch * search::width);
    batches[batch] = searches[worker].run(rest.first(std::min(rest.size(), search::width)));
  });
  detail::distance_totals all;
  for (const auto& [pairs, length, longest] : batches) {
    all = {all.pairs + pairs, all.length + length, std::max(all.longest, longest)};
  }
  return {all.length / all.pairs, all.longest, sources.size(), sampled};
}

}  // namespace cheeger
