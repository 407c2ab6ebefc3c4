// The mean distance, in edges, between vertices that a path joins. Weights play no part.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/measures/detail/distance_search.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cheeger {

/// Options of summarize_distances().
struct distance_options {
  std::size_t exact_up_to = 5000;  ///< Up to this many vertices with edges, the result is exact.
  /// Sources to draw above that, at least 1. More are slower and more precise.
  std::size_t samples = 256;
  std::uint64_t seed = 1;        ///< Chooses the sampled sources.
  cheeger::executor executor{};  ///< Shares out the searches. The result is the same on any.
};

/// The result of summarize_distances().
struct distance_summary {
  double mean = 0;          ///< The mean over the pairs that a path joins, or 0 without edges.
  std::size_t longest = 0;  ///< The diameter or, if sampled, a lower bound on it.
  std::size_t sources = 0;  ///< The number of vertices that were searched from.
  bool sampled = false;     ///< Whether the sources were a sample, so that the mean is an estimate.
};

/// The mean and the longest distance, from every vertex of a small graph or a sample of a large
/// one.
/// @throws std::invalid_argument if `samples` is 0.
/// @cost O(sources * m) time at worst, and up to 64 times less when distances are short. O(n)
/// memory for each thread.
template <undirected_graph G>
[[nodiscard]] distance_summary summarize_distances(const G& g,
                                                   const distance_options& options = {}) {
  constexpr double long_distance = 50;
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
    sources.shrink_to_fit();
  }

  const auto first = detail::plain_search(g).run(std::span(sources).first(1));
  const auto all =
      first.length > long_distance * first.pairs
          ? detail::search_from_all(detail::plain_search(g), sources, options.executor)
          : detail::search_from_all(detail::bit_parallel_search(g), sources, options.executor);
  return {all.length / all.pairs, all.longest, sources.size(), sampled};
}

}  // namespace cheeger
