// An order of nodes in which each short run is a tight group. The lanes of a search from such a run
// move nearly in step, so it visits each node on few levels.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/hierarchy/detail/betweenness/shrinking_graph.hpp>
#include <cheeger/support/detail/marker.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cheeger::detail {

/// Of the nodes with mass, which must be connected. Time O(n + m) on most graphs.
[[nodiscard]] inline std::vector<node> order_in_balls(const shrinking_graph& graph,
                                                      std::size_t run) {
  marker seen;
  std::vector<node> queue;
  // Calls meet(u) by rising distance from a node, until that returns false.
  const auto spread = [&](node from, auto&& meet) {
    seen.reset(graph.size());
    seen.insert(from);
    queue.assign(1, from);
    if (!meet(from)) return;
    for (std::size_t next = 0; next < queue.size();) {
      for (const node v : graph.neighbors(queue[next++])) {
        if (seen.insert(v) && !meet(queue.emplace_back(v))) return;
      }
    }
  };
  spread(static_cast<node>(std::ranges::max_element(graph.masses) - graph.masses.begin()),
         [](node /*u*/) { return true; });
  const std::vector<node> inward(queue.rbegin(), queue.rend());

  // From the rim inwards, so that few nodes are left stranded.
  std::vector<node> order;
  std::vector<std::uint8_t> placed(graph.size());
  for (const node centre : inward) {
    if (placed[centre] != 0) continue;
    spread(centre, [&](node u) {
      if (placed[u] != 0) return queue.size() < 64 * run;
      placed[u] = 1;
      order.push_back(u);
      return order.size() % run != 0;
    });
  }
  return order;
}

}  // namespace cheeger::detail
