// The community around some vertices, from sweeps of a diffusion that starts at them.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/local/detail/local_search.hpp>
#include <cheeger/local/sweep_cut.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace cheeger {

/// The diffusion whose ranks are swept.
enum class local_method : std::uint8_t {
  pagerank,  ///< Personalised PageRank, as in personalized_pagerank().
  heat,      ///< The heat kernel, as in heat_kernel().
};

/// Options of local_community().
struct local_options {
  local_method method = local_method::pagerank;  ///< Which diffusion to sweep.
  /// Look for a set of low conductance with about this many vertices: from half to twice as many.
  std::optional<std::size_t> size{};
  /// Diffuse once, to this tolerance. Without a size, take the prefix of least conductance.
  std::optional<double> tolerance{};
  /// For PageRank's lazy walk, from 1e-6 to 1. By default 0.05, or 0.01 with a size or tolerance.
  std::optional<double> teleport{};
  /// For the heat kernel, from 0.001 to 500. By default 3, or 10 with a size or tolerance.
  std::optional<double> time{};
};

/// The set that local_community() chose, and what its sweeps met.
template <class Vertex, class Volume>
struct local_result : community<Vertex, Volume> {
  /// The least conductance that a sweep met at each size, from the seeds' to the last one swept.
  std::vector<sweep_point> profile;

  bool operator==(const local_result&) const = default;  ///< Compares the set and the profile.
};

/// The local_result of a graph of type G.
template <class G>
using local_result_for = local_result<vertex_t<G>, volume_t<G>>;

/// Scratch space for local_community(). Reuse it between calls, one for each thread, so that a call
/// costs only what it touches.
struct local_workspace : detail::local_scratch {};

/// A set that holds the seeds and at most half of the graph's volume, or else the seeds alone. By
/// default it is dense, has a low conductance and keeps most of the seeds' edges. With a size or a
/// tolerance, conductance alone decides.
/// @throws std::invalid_argument on a bad option, no seeds, a seed that is repeated or has no
/// edges, or if no edge lies outside the seeds.
/// @throws std::out_of_range if a seed is not a vertex.
/// @cost Time in proportion to the part of the graph that the diffusion reaches.
template <undirected_graph G>
[[nodiscard]] local_result_for<G> local_community(const G& g, const vertex_span<G>& seeds,
                                                  local_workspace& work,
                                                  const local_options& options = {}) {
  constexpr std::string_view caller = "local_community";
  const detail::local_query query{options.method == local_method::heat, options.size,
                                  options.tolerance};
  work.ranks.start(g, seeds, caller);
  detail::require(options.size.value_or(seeds.size()) >= seeds.size(), caller, ": a size of ",
                  options.size.value_or(0), " cannot hold the ", seeds.size(), " seeds");
  if (options.tolerance) detail::check_tolerance(*options.tolerance, caller);
  if (query.uses_heat) {
    detail::require(!options.teleport, caller, ": teleport is for PageRank, not the heat kernel");
    work.heat.set_time(options.time.value_or(query.by_fit() ? 3 : 10), caller);
  } else {
    detail::require(!options.time, caller, ": time is for the heat kernel, not PageRank");
    const double teleport = options.teleport.value_or(query.by_fit() ? 0.05 : 0.01);
    detail::check_teleport(teleport, caller);
    work.push.start(work.ranks, detail::plain_teleport(teleport));
  }
  auto [members, points] = detail::local_search<G>(g, seeds, work, query).run();
  return {cheeger::measure(g, members, work.measure), std::move(points)};
}

/// The same, with a workspace of its own, which costs O(n) more.
template <undirected_graph G>
[[nodiscard]] local_result_for<G> local_community(const G& g, const vertex_span<G>& seeds,
                                                  const local_options& options = {}) {
  local_workspace work;
  return cheeger::local_community(g, seeds, work, options);
}

}  // namespace cheeger
