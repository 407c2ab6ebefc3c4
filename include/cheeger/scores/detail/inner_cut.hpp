// The least conductance of any cut of a connected graph: exact if it is small, and otherwise the
// best of its bridges and of MQI on both halves of a few bisections.
#pragma once
#include <cheeger/flow/detail/nested_cuts.hpp>
#include <cheeger/flow/mqi.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/partition/bisect.hpp>
#include <cheeger/partition/detail/level.hpp>
#include <cheeger/scores/detail/every_cut.hpp>
#include <cheeger/structure/detail/depth_first_forest.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace cheeger {

/// Sets of up to this many vertices have every inner cut tried.
inline constexpr std::size_t exact_inner_cut_limit = 16;

namespace detail {

template <class Weight>
class inner_cut_search {
 public:
  /// Requires a connected graph of two nodes or more.
  [[nodiscard]] double least_conductance(working_graph<Weight> graph) {
    const std::size_t n = num_vertices(graph);
    best_ = {1, 1};  // Of any single node.
    if (n <= exact_inner_cut_limit) {
      for_every_cut(graph, [&](node_mask /*set*/, const cut_sums<volume>& sums) {
        best_ = std::min(best_, ratio{sums.cut, std::min(sums.inside, sums.outside)});
      });
      return best_.value();
    }
    level<Weight> whole{std::move(graph), std::vector<volume>(n)};
    for (node u = 0; u < n; ++u) whole.volumes[u] = degree(whole.graph, u);
    try_bridges(whole.graph);
    for (const bisect_options& options : std::span(rounds).first(rounds_for(n))) {
      try_halves(whole.graph, bisect_level(whole.view(), options));
    }
    return best_.value();
  }

 private:
  using volume = weight_sum_t<Weight>;
  using ratio = cut_ratio<volume>;

  /// A dense set is best cut in the middle, which a bisection with room to stray would leave.
  static constexpr std::array<bisect_options, 4> rounds{{
      {.share = 0.4, .tolerance = 0.3, .tries = 2, .seed = 1},
      {.share = 0.5, .tolerance = 0.03, .tries = 2, .seed = 2},
      {.share = 0.45, .tolerance = 0.15, .tries = 2, .seed = 3},
      {.share = 0.25, .tolerance = 0.4, .tries = 2, .seed = 4},
  }};

  /// A large graph's best cut seldom straddles a bisection, so more rounds would find it again.
  static std::size_t rounds_for(std::size_t nodes) {
    if (nodes <= 2000) return rounds.size();
    return nodes <= 20'000 ? 2 : 1;
  }

  void offer(const working_graph<Weight>& graph, std::span<const node> members) {
    mark_members(graph, members, inside_, "coherence");
    const ratio score = measure_marked(graph, members, inside_);
    best_ = std::min(best_, ratio{score.cut, lesser_volume(graph, score.volume, inside_)});
  }

  /// The best cut of a network is often a bridge, and a low bar leaves MQI little to do.
  void try_bridges(const working_graph<Weight>& graph) {
    const depth_first_forest forest(graph);
    std::vector<volume> below(forest.size());
    std::vector<node> sizes(forest.size(), 1);
    ratio record{1, 0};
    node top = no_node;
    for (node place = forest.size(); place-- > 1;) {
      const node parent = forest.parent(place);
      below[place] += degree(graph, forest.vertex(place));
      below[parent] += below[place];
      sizes[parent] += sizes[place];
      if (!forest.is_below_bridge(place)) continue;
      ratio score{0, std::min(below[place], total_volume(graph) - below[place])};
      for_each_neighbor(graph, forest.vertex(place), [&](node v, volume weight) {
        if (v == forest.vertex(parent)) score.cut = weight;
      });
      if (score < record) {
        record = score;
        top = place;
      }
    }
    if (top == no_node) return;
    region_.resize(sizes[top]);
    for (node i = 0; i < sizes[top]; ++i) region_[i] = forest.vertex(top + i);
    offer(graph, region_);
  }

  void try_halves(const working_graph<Weight>& graph, const sides& side) {
    for (const unsigned half : {1U, 0U}) {
      region_.clear();
      for (node u = 0; u < side.size(); ++u) {
        if (side[u] == half) region_.push_back(u);
      }
      if (half == 1) offer(graph, region_);
      cuts_.assign(graph, region_);
      const std::vector<node> subset = run_mqi(graph, region_, 1.0, best_, cuts_, [] {});
      if (!subset.empty()) offer(graph, subset);
    }
  }

  ratio best_;
  std::vector<node> region_;
  marker inside_;
  nested_cuts<volume> cuts_;
};

}  // namespace detail
}  // namespace cheeger
