// The sizes of a graph's whiskers, beside those that its degrees alone would give.
// Leskovec, Lang, Dasgupta and Mahoney, "Community Structure in Large Networks", 2008.
#pragma once
#include <cheeger/generators/rewire.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/structure/whiskers.hpp>
#include <cheeger/support/detail/progress_meter.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/progress.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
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

/// Counts the whiskers of each size, in g and in rewired copies of the component that holds its
/// core. The result is the same on any executor. A csr_graph that is moved in is freed before the
/// copies are made.
/// @cost O(n + m) time for each copy. The memory is that of rewire() for each copy under way.
template <class Graph, undirected_graph G = std::remove_cvref_t<Graph>>
[[nodiscard]] whisker_comparison compare_whiskers(Graph&& g, const whisker_options& options = {}) {
  auto parts = cheeger::find_whiskers(g);
  whisker_comparison result{parts.size_distribution(), {}};
  if (options.nulls == 0) return result;
  auto members = std::move(parts.core);
  members.insert(members.end(), parts.members.vertices.begin(), parts.members.vertices.end());
  parts = {};
  csr_graph_for<G> component = cheeger::induced_subgraph(g, std::exchange(members, {}));
  detail::free_if_moved(std::forward<Graph>(g));

  std::vector<std::optional<rewired_whiskers>> nulls(options.nulls);
  detail::progress_meter meter(options.progress);
  options.executor.for_each(nulls.size(), [&](std::size_t i, std::size_t /*worker*/) {
    if (meter.stopped()) return;
    const auto advance = [&, before = 0.0](double done) mutable {
      return meter.advance((done - std::exchange(before, done)) /
                           static_cast<double>(nulls.size()));
    };
    const auto copy = nulls.size() == 1
                          ? detail::rewired_copy(std::move(component), options.seed, i, advance)
                          : detail::rewired_copy(component, options.seed, i, advance);
    if (copy.stopped) return;
    nulls[i] = {cheeger::find_whiskers(copy.graph).size_distribution(), copy.moved};
  });
  for (auto& finished : nulls) {
    if (finished) result.nulls.push_back(std::move(*finished));
  }
  result.stopped = result.nulls.size() < options.nulls;
  return result;
}

}  // namespace cheeger
