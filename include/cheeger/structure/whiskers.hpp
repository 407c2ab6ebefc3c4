// The core, which is the largest 2-edge-connected component, and the whiskers that hang on it.
// Leskovec, Lang, Dasgupta and Mahoney, "Community Structure in Large Networks", 2008.
#pragma once
#include <cheeger/generators/rewire.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/structure/bridges.hpp>
#include <cheeger/structure/detail/depth_first_forest.hpp>
#include <cheeger/support/detail/progress_meter.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/progress.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

namespace cheeger {

/// A piece that remains without the core, and is joined to it by one bridge.
template <class Vertex, class Volume>
struct whisker {
  Vertex root{};      ///< The whisker's end of the bridge.
  Vertex anchor{};    ///< The core's end.
  Volume cut = 0;     ///< The weight of the bridge.
  Volume volume = 0;  ///< The sum of the members' degrees, even where the rest has less.
};

/// How many whiskers have one size.
struct size_count {
  std::size_t size = 0;   ///< A number of vertices.
  std::size_t count = 0;  ///< The number of whiskers with that many.

  /// Compares both fields.
  bool operator==(const size_count&) const = default;
};

/// The result of find_whiskers(). A component that does not hold the core is in neither part.
template <class Vertex, class Volume>
struct whisker_decomposition {
  std::vector<Vertex> core;                       ///< Its vertices, in rising order.
  std::vector<whisker<Vertex, Volume>> whiskers;  ///< In the order of their least vertices.
  vertex_groups<Vertex> members;                  ///< Each whisker's vertices, in rising order.
  std::size_t bridges = 0;                        ///< Their number in the whole graph.

  /// Counts the whiskers of each size that occurs, by rising size.
  [[nodiscard]] std::vector<size_count> size_distribution() const {
    std::vector<std::size_t> counts;
    for (std::size_t i = 0; i < members.size(); ++i) {
      if (counts.size() <= members[i].size()) counts.resize(members[i].size() + 1);
      ++counts[members[i].size()];
    }
    std::vector<size_count> sizes;
    for (std::size_t size = 1; size < counts.size(); ++size) {
      if (counts[size] > 0) sizes.push_back({size, counts[size]});
    }
    return sizes;
  }
};

/// What find_whiskers() returns for a G.
template <class G>
using whisker_decomposition_for = whisker_decomposition<vertex_t<G>, volume_t<G>>;

namespace detail {

template <undirected_graph G>
[[nodiscard]] std::vector<vertex_t<G>> find_core(const G& g, const depth_first_forest& forest) {
  return forest.largest_by(g, forest.bridge_tops(), [](node /*top*/) { return volume_t<G>{0}; });
}

/// Requires a core. The search may have begun in a whisker, which then holds the tree's root.
template <class Vertex>
[[nodiscard]] vertex_groups<Vertex> whisker_members(const depth_first_forest& forest,
                                                    const std::vector<std::uint8_t>& in_core,
                                                    node core_vertex) {
  node root = forest.place_of(core_vertex);
  while (!forest.is_root(root)) root = forest.parent(root);
  const auto is_core = [&](node place) { return in_core[forest.vertex(place)] != 0; };
  auto top = forest.tops([&](node place) {
    return forest.is_root(place) ? place == root : is_core(forest.parent(place));
  });
  for (node place = 0; place < forest.size(); ++place) {
    if (is_core(place)) top[place] = no_node;
  }
  return forest.group_by<Vertex>(top);
}

}  // namespace detail

/// The 2-edge-connected component with the most vertices, in rising order. A tie goes to the one
/// with more volume, then to the one with the least vertex. In a tree it is one vertex.
/// @cost O(n + m) time and memory.
template <undirected_graph G>
[[nodiscard]] std::vector<vertex_t<G>> core(const G& g) {
  return detail::find_core(g, detail::depth_first_forest(g));
}

/// Finds the core, and every whisker with its cut and volume.
/// @cost O(n + m) time and memory.
template <undirected_graph G>
[[nodiscard]] whisker_decomposition_for<G> find_whiskers(const G& g) {
  using detail::node;
  auto forest = std::make_unique<const detail::depth_first_forest>(g);
  whisker_decomposition_for<G> parts;
  parts.core = detail::find_core(g, *forest);
  if (parts.core.empty()) return parts;
  for (node place = 0; place < forest->size(); ++place) {
    parts.bridges += forest->is_below_bridge(place) ? 1U : 0U;
  }

  std::vector<std::uint8_t> in_core(forest->size());
  for (const auto u : parts.core) in_core[detail::at(u)] = 1;
  parts.members =
      detail::whisker_members<vertex_t<G>>(*forest, in_core, static_cast<node>(parts.core.front()));
  forest.reset();  // This makes room, since nearly every vertex may be a whisker.
  parts.whiskers.resize(parts.members.size());
  for (std::size_t i = 0; i < parts.members.size(); ++i) {
    auto& piece = parts.whiskers[i];
    for (const auto u : parts.members[i]) {
      piece.volume += cheeger::degree(g, u);
      for_each_neighbor(g, u, [&](auto v, auto weight) {
        if (in_core[detail::at(v)] != 0) piece = {u, v, weight, piece.volume};
      });
    }
  }
  return parts;
}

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
/// core. `parts` is what find_whiskers(g) gave. The result is the same on any executor. A csr_graph
/// that is moved in is freed before the copies are made.
/// @cost O(n + m) time for each copy. The memory is that of rewire() for each copy under way.
template <class Graph, undirected_graph G = std::remove_cvref_t<Graph>>
[[nodiscard]] whisker_comparison compare_whiskers(Graph&& g, whisker_decomposition_for<G> parts,
                                                  const whisker_options& options) {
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

/// The same for a graph whose whiskers have not been found yet.
/// @cost O(n + m) time for the graph, and again for each copy.
template <class Graph, undirected_graph G = std::remove_cvref_t<Graph>>
[[nodiscard]] whisker_comparison compare_whiskers(Graph&& g, const whisker_options& options = {}) {
  auto parts = cheeger::find_whiskers(g);
  return cheeger::compare_whiskers(std::forward<Graph>(g), std::move(parts), options);
}

}  // namespace cheeger
