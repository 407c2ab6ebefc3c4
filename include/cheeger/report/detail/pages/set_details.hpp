// What the report of a profile tells of each set: its pieces, its coherence and a drawing.
// Coherence and drawings are for small sets, so that they cost little beside the search.
#pragma once
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/report/detail/drawing/set_writer.hpp>
#include <cheeger/report/detail/pages/member_lists.hpp>
#include <cheeger/scores/coherence.hpp>
#include <cheeger/scores/detail/inner_cut.hpp>
#include <cheeger/structure/whiskers.hpp>
#include <cheeger/support/detail/marker.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/executor.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace cheeger::detail {

inline constexpr std::size_t most_drawn = 60;
inline constexpr std::size_t most_measured = 1000;
/// A larger set is listed as one run, whose gaps are shorter than those within its pieces.
inline constexpr std::size_t most_listed_by_piece = 10'000;

template <class Point>
struct set_request {
  const Point* set;
  bool
      featured;  ///< It is the best of a curve, so it is drawn and measured up to 5 times the size.
};

struct set_details {
  member_runs runs;                  ///< Of the caller's vertices, the largest piece first.
  std::vector<std::size_t> largest;  ///< The sizes of the largest few pieces.
  std::optional<double> coherence;
  std::string drawing;  ///< Its dots are in the order of the runs.
};

/// Describes sets of the part of a graph that was profiled, and reads the graph where it is.
template <undirected_graph G>
class set_describer {
 public:
  /// The sets' members will be listed within `budget` bytes.
  set_describer(const G& g, bool core_only, std::size_t budget)
      // One more than can be listed shows that a list is cut short.
      : g_(g), most_kept_(most_members_listed(budget) + 1) {
    const auto members = core_only ? cheeger::connected_components(g, cheeger::core(g)).vertices
                                   : cheeger::largest_component(g);
    check_working_size(members.size());
    rank_.assign(cheeger::num_vertices(g), members);
    vertices_ = members.size();
    for (const vertex u : members) {
      arcs_ += core_only ? neighbors_in_part(u) : cheeger::num_neighbors(g, u);
    }
  }

  [[nodiscard]] std::size_t vertices() const { return vertices_; }
  [[nodiscard]] std::size_t edges() const { return arcs_ / 2; }

  /// The requests are by rising size.
  template <class Point>
  [[nodiscard]] std::vector<set_details> describe(const std::vector<set_request<Point>>& requests,
                                                  const executor& workers) const {
    std::vector<set_details> details(requests.size());
    std::vector<workspace> work(workers.workers());
    workers.for_each(requests.size(), [&](std::size_t item, std::size_t worker) {
      const std::size_t i = requests.size() - 1 - item;  // The longest first, to finish together.
      details[i] = describe_one(*requests[i].set, requests[i].featured ? 5 : 1, work[worker]);
    });
    return details;
  }

 private:
  using vertex = vertex_t<G>;

  struct workspace {
    marker inside;
    renumbering<node> position;
    coherence_workspace coherence;
  };

  [[nodiscard]] std::size_t neighbors_in_part(vertex u) const {
    std::size_t count = 0;
    for_each_neighbor(g_, u,
                      [&](auto v, auto /*weight*/) { count += rank_[v] != no_node ? 1U : 0U; });
    return count;
  }

  /// `allowance` multiplies the sizes up to which a set is measured and drawn.
  [[nodiscard]] set_details describe_one(const auto& set, std::size_t allowance,
                                         workspace& work) const {
    constexpr std::size_t sizes_shown = 6;
    for (const vertex u : set.members) {
      require(at(u) < cheeger::num_vertices(g_) && rank_[u] != no_node,
              "profile_html: a set has the vertex ", u,
              ", which is not in the part that was profiled");
    }
    auto pieces = set.pieces == 1 ? std::vector<std::vector<vertex>>(1, set.members)
                                  : pieces_of(set.members, work);
    set_details details;
    for (std::size_t i = 0; i < std::min(sizes_shown, pieces.size()); ++i) {
      details.largest.push_back(pieces[i].size());
    }
    if (pieces.size() > 1) {
      details.coherence = 0;
    } else if (set.size() <= allowance * most_measured) {
      const auto inner = cohesiveness_of(set.members, work);
      if (inner) details.coherence = quotient(*inner, set.conductance);
    }

    if (set.size() > most_listed_by_piece && pieces.size() > 1) pieces.assign(1, set.members);
    std::vector<vertex> dots;
    for (std::vector<vertex>& piece : pieces) {
      sort_distinct(piece);
      const auto kept = std::span(piece).first(std::min(piece.size(), most_kept_));
      details.runs.emplace_back(kept.begin(), kept.end());
      if (set.size() <= allowance * most_drawn) dots.insert(dots.end(), piece.begin(), piece.end());
    }
    if (!dots.empty()) details.drawing = draw(dots, work);
    return details;
  }

  /// The largest piece is first.
  [[nodiscard]] std::vector<std::vector<vertex>> pieces_of(const std::vector<vertex>& members,
                                                           workspace& work) const {
    mark_members(g_, members, work.inside, "profile_html");
    const auto split = split_marked(g_, members, work.inside);
    std::vector<std::vector<vertex>> pieces(split.size());
    for (std::size_t i = 0; i < split.size(); ++i)
      pieces[i].assign(split[i].begin(), split[i].end());
    std::ranges::stable_sort(pieces, std::greater{},
                             [](const auto& piece) { return piece.size(); });
    return pieces;
  }

  /// The estimate depends on the order of the members, so they are numbered as the search has them.
  [[nodiscard]] std::optional<double> cohesiveness_of(std::vector<vertex> members,
                                                      workspace& work) const {
    std::ranges::sort(members, {}, [&](vertex u) { return rank_[u]; });
    std::vector<node> all(members.size());
    std::iota(all.begin(), all.end(), node{0});
    const auto inner = induce<node, working_weight_t<G>>(g_, members, work.position);
    return cheeger::cohesiveness(inner, all, work.coherence);
  }

  [[nodiscard]] std::string draw(const std::vector<vertex>& members, workspace& work) const {
    std::vector<std::size_t> degrees(members.size());
    std::ranges::transform(members, degrees.begin(),
                           [&](vertex u) { return neighbors_in_part(u); });
    return set_writer(induce<node, unweighted>(g_, members, work.position), degrees).svg();
  }

  const G& g_;
  std::size_t most_kept_;
  renumbering<node> rank_;  ///< Each vertex's place in a breadth-first order of the part.
  std::size_t vertices_ = 0;
  std::size_t arcs_ = 0;
};

}  // namespace cheeger::detail
