// The profile of groups that are known beforehand, to set beside the one that a search finds.
#pragma once
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/profile/detail/best_per_bin.hpp>
#include <cheeger/profile/detail/profiled_part.hpp>
#include <cheeger/profile/profile.hpp>
#include <cheeger/profile/size_bins.hpp>

#include <cstddef>
#include <utility>
#include <vector>

namespace cheeger {

struct group_profile_options {
  bool core = false;  ///< Measure in the core, as profile_options::core does.
};

/// The best group in each size bin, measured where community_profile measures: in the largest
/// component, or the core. A group is cut down to that part and counts as the lesser side of its
/// cut, with `complement` set if that is the rest; one that holds none or all of the part is passed
/// over. Time O(n + m + the groups' volumes). Throws std::invalid_argument if the part has no edge
/// or a group repeats a vertex, and std::out_of_range on a vertex that is not in the graph.
template <undirected_graph G>
[[nodiscard]] profile_for<G> group_profile(const G& g, const vertex_groups<vertex_t<G>>& groups,
                                           const group_profile_options& options = {}) {
  using detail::node;
  const auto part = detail::part_to_profile(g, options.core);
  const std::size_t n = part.vertex_of.size();
  detail::renumbering<node> position;
  position.assign(cheeger::num_vertices(g), part.vertex_of);
  detail::best_per_bin_for<detail::working_weight_t<G>> records(n, total_volume(part.graph));
  measure_workspace work;
  std::vector<node> members;
  std::vector<bool> is_complement(records.bins());
  for (std::size_t i = 0; i < groups.size(); ++i) {
    detail::mark_members(g, groups[i], work.inside, "group_profile");
    members.clear();
    for (const auto u : groups[i]) {
      if (position[u] != detail::no_node) members.push_back(position[u]);
    }
    if (members.empty() || members.size() == n) continue;
    auto set = cheeger::measure(part.graph, members, work);
    const bool is_greater =
        !detail::is_lesser_side(set.volume, total_volume(part.graph), set.size(), n);
    // Counted afresh, since a difference of floating volumes can be all rounding error.
    if (is_greater) set = detail::measure_rest(part.graph, work);
    const std::size_t bin = size_bin(set.size());
    // Of two groups that are the sides of one cut, the lesser stands for itself.
    if (records.offer(set.members, {set.cut, set.volume}) ||
        (!is_greater && records[bin].members == set.members)) {
      is_complement[bin] = is_greater;
    }
  }
  profile_for<G> found;
  for (auto& set : part.template publish<volume_t<G>>(std::move(records), {}).release()) {
    set.complement = is_complement[size_bin(set.size())];
    found.offer(std::move(set));
  }
  return found;
}

}  // namespace cheeger
