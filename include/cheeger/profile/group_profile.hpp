// The profile of groups that are known beforehand, to set beside the one that a search finds.
#pragma once
#include <cheeger/graph/components.hpp>
#include <cheeger/profile/detail/profiled_part.hpp>
#include <cheeger/profile/profile.hpp>

namespace cheeger {

/// The options of group_profile.
struct group_profile_options {
  bool core = false;  ///< Measure in the core, as profile_options::core does.
};

/// The best group in each size bin, measured where community_profile measures: in the largest
/// component, or the core. A group is cut down to that part and counts as the lesser side of its
/// cut, with `complement` set if that is the rest; one that holds none or all of the part is passed
/// over.
/// @throws std::invalid_argument if the part has no edge, or a group repeats a vertex.
/// @throws std::out_of_range if a vertex is not in the graph.
/// @cost O(n + m + the groups' volumes).
template <undirected_graph G>
[[nodiscard]] profile_for<G> group_profile(const G& g, const vertex_groups<vertex_t<G>>& groups,
                                           const group_profile_options& options = {}) {
  return detail::best_groups(g, detail::part_to_profile(g, options.core), groups);
}

}  // namespace cheeger
