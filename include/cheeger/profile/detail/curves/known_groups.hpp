// The curve of groups that are known beforehand.
#pragma once
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/profile/detail/best_per_bin.hpp>
#include <cheeger/profile/detail/profiled_part.hpp>
#include <cheeger/profile/profile.hpp>

#include <cstddef>
#include <utility>
#include <vector>

namespace cheeger::detail {

template <undirected_graph G>
[[nodiscard]] profile_for<G> best_groups(const G& g, const profiled_part_for<G>& part,
                                         const vertex_groups<vertex_t<G>>& groups) {
  const std::size_t n = part.vertex_of.size();
  const auto position = part.positions(cheeger::num_vertices(g));
  best_per_bin_for<working_weight_t<G>> records(n, total_volume(part.graph));
  measure_workspace work;
  std::vector<bool> is_complement(records.bins());
  for (std::size_t i = 0; i < groups.size(); ++i) {
    mark_members(g, groups[i], work.inside, "group_profile");
    const std::vector<node> members = part.nodes_of(groups[i], position);
    if (members.empty() || members.size() == n) continue;
    auto set = cheeger::measure(part.graph, members, work);
    const bool is_greater = !is_lesser_side(set.volume, total_volume(part.graph), set.size(), n);
    // Counted afresh, since a difference of floating volumes can be all rounding error.
    if (is_greater) set = measure_rest(part.graph, work);
    const std::size_t bin = size_bin(set.size());
    // Of two groups that are the sides of one cut, the lesser stands for itself.
    if (records.offer(set.members, {set.cut, set.volume}) ||
        (!is_greater && records[bin].members == set.members)) {
      is_complement[bin] = is_greater;
    }
  }
  profile_for<G> found;
  for (auto& set : part.template to_profile<volume_t<G>>(std::move(records), {}).release()) {
    set.complement = is_complement[size_bin(set.size())];
    found.offer(std::move(set));
  }
  return found;
}

}  // namespace cheeger::detail
