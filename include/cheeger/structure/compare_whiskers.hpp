// The sizes of a graph's whiskers, beside those that its degrees alone would give.
// Leskovec, Lang, Dasgupta and Mahoney, "Community Structure in Large Networks", 2008.
#pragma once
#include <cheeger/generators/detail/null_model.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/structure/whiskers.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/progress.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace cheeger {

/// Options of compare_whiskers().
struct whisker_options {
  std::size_t nulls = 1;         ///< The number of rewired copies. More give a steadier mean.
  std::uint64_t seed = 1;        ///< A copy depends only on this and on its number.
  cheeger::executor executor{};  ///< Makes copies side by side, each with memory of its own.
  progress_callback progress{};  ///< Follows the rewiring, and can stop it.
};

/// The whiskers of one rewired copy.
struct rewired_whiskers {
  std::vector<size_count> sizes;  ///< The number of whiskers of each size, by rising size.
  double moved = 0;  ///< The share of the edges that moved. Near 0 the copy is a poor null.
};

/// The result of compare_whiskers().
struct whisker_comparison {
  std::vector<size_count> sizes;        ///< The number of whiskers of each size, by rising size.
  std::vector<rewired_whiskers> nulls;  ///< One for each copy that was finished.
  bool stopped = false;  ///< Whether `progress` stopped the call, so that copies are missing.
};

namespace detail {

/// Calls release() when it no longer needs g, which is before its memory peaks.
template <undirected_graph G>
[[nodiscard]] whisker_comparison compare_and_release(const G& g, const whisker_options& options,
                                                     const auto& release) {
  auto parts = cheeger::find_whiskers(g);
  whisker_comparison result{parts.size_distribution(), {}};
  if (options.nulls == 0) return result;
  auto members = std::move(parts.core);
  members.insert(members.end(), parts.members.vertices.begin(), parts.members.vertices.end());
  parts = {};
  auto component = cheeger::induced_subgraph(g, std::exchange(members, {}));
  release();
  const auto describe = [](const auto& copy) {
    return rewired_whiskers{cheeger::find_whiskers(copy.graph).size_distribution(), copy.moved};
  };
  result.nulls = describe_rewired_copies(std::move(component), options, describe);
  result.stopped = result.nulls.size() < options.nulls;
  return result;
}

}  // namespace detail

/// Counts the whiskers of each size, in g and in rewired copies of the component that holds its
/// core. The result is the same on any executor.
/// @cost O(n + m) time for each copy. The memory is that of rewire() for each copy under way.
template <undirected_graph G>
[[nodiscard]] whisker_comparison compare_whiskers(const G& g, const whisker_options& options = {}) {
  return detail::compare_and_release(g, options, [] {});
}

/// The same for a graph that is moved in, whose memory is freed before the copies are made.
template <class Index, class Weight>
[[nodiscard]] whisker_comparison compare_whiskers(csr_graph<Index, Weight>&& g,
                                                  const whisker_options& options = {}) {
  return detail::compare_and_release(g, options, [&] { g = {}; });
}

}  // namespace cheeger
