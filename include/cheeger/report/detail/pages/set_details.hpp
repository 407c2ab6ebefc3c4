// What the report of a profile tells of each set: its members, pieces, coherence and a drawing.
// Coherence and drawings are for small sets, so that they cost little beside the search.
#pragma once
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/report/detail/drawing/set_writer.hpp>
#include <cheeger/report/detail/pages/html_page.hpp>
#include <cheeger/scores/coherence.hpp>
#include <cheeger/scores/detail/inner_cut.hpp>
#include <cheeger/structure/whiskers.hpp>
#include <cheeger/support/detail/marker.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/executor.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// A set as runs of rising vertices: one for each piece, or one for them all.
using member_runs = std::vector<std::vector<std::size_t>>;

/// The members of many sets: each name once, and a set as the gaps between its members' places
/// among the names. That is about a byte for a member of a large set.
struct member_lists {
  std::string names;              ///< Markup, with the names that the sets need.
  std::vector<std::string> sets;  ///< For each, a JSON array of packed runs.
  std::size_t most = 0;           ///< No set lists more members.
  bool in_part = false;           ///< Some set has more.

  [[nodiscard]] std::size_t bytes() const {
    std::size_t sum = names.size();
    for (const std::string& set : sets) sum += set.size();
    return sum;
  }
};

/// Calls visit(run) until `most` members have been seen.
inline void for_each_listed(const member_runs& runs, std::size_t most, const auto& visit) {
  for (const auto& run : runs) {
    if (most == 0) return;
    const auto listed = std::span(run).first(std::min(most, run.size()));
    visit(listed);
    most -= listed.size();
  }
}

[[nodiscard]] inline member_lists list_first_members(std::span<const member_runs> sets,
                                                     const node_names& names, std::size_t most) {
  std::vector<std::size_t> place(names.size());
  for (const member_runs& set : sets) {
    for_each_listed(set, most, [&](auto run) {
      for (const std::size_t u : run) place[u] = 1;
    });
  }
  std::vector<std::size_t> named;
  for (std::size_t u = 0; u < place.size(); ++u) {
    if (std::exchange(place[u], named.size()) != 0) named.push_back(u);
  }
  member_lists lists{
      hidden_lines("names", named.size(), [&](std::size_t i) { return names[named[i]]; }),
      {},
      most};
  for (const member_runs& set : sets) {
    std::vector<std::string> runs;
    for_each_listed(set, most, [&](auto run) {
      runs.push_back(packed(run.size(), [&](std::size_t i) {
        return place[run[i]] - (i == 0 ? 0 : place[run[i - 1]]);
      }));
    });
    lists.sets.push_back(json_array(runs));
  }
  return lists;
}

/// A curve's sets hold about ten times as many members as its largest, so no more of one could fit.
[[nodiscard]] constexpr std::size_t most_members_listed(std::size_t budget) {
  return std::max<std::size_t>(budget / 20, 10'000);
}

/// Lists every member if that fits. Otherwise the largest sets list only their first.
[[nodiscard]] inline member_lists list_members(std::span<const member_runs> sets,
                                               const node_names& names, std::size_t budget) {
  const auto listed = [&](std::size_t most) {
    std::size_t count = 0;
    for (const member_runs& set : sets) {
      for_each_listed(set, most, [&](auto run) { count += run.size(); });
    }
    return count;
  };
  for (std::size_t most = std::min(names.size(), most_members_listed(budget));; most /= 2) {
    if (listed(most) > budget) continue;  // A member takes at least a byte.
    if (most > 0 && listed(most / 2) == listed(most)) continue;
    member_lists lists = list_first_members(sets, names, most);
    lists.in_part = listed(most) < listed(names.size());
    if (most == 0 || lists.bytes() <= budget) return lists;
  }
}

inline constexpr std::size_t most_drawn = 60;
inline constexpr std::size_t most_measured = 1000;
/// A larger set is listed as one run, whose gaps are shorter than those within its pieces.
inline constexpr std::size_t most_listed_by_piece = 10'000;

struct by_size_and_members {
  bool operator()(const auto* a, const auto* b) const {
    return a->size() != b->size() ? a->size() < b->size() : a->members < b->members;
  }
};

/// Each set is held with whether it is the best of a curve.
template <class Vertex, class Volume>
using distinct_sets = std::map<const profile_point<Vertex, Volume>*, bool, by_size_and_members>;

template <class Vertex, class Volume>
[[nodiscard]] distinct_sets<Vertex, Volume> sets_of_graph(
    const profile_result<Vertex, Volume>& result) {
  distinct_sets<Vertex, Volume> sets;
  for (const auto& found : result.curves) {
    if (found.null != 0 || found.points.empty()) continue;
    for (const auto& set : found.points) sets.emplace(&set, false);
    sets[&found.points.best()] = true;
  }
  return sets;
}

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

  [[nodiscard]] std::vector<set_details> describe(
      const distinct_sets<vertex_t<G>, volume_t<G>>& sets, const executor& workers) const {
    const std::vector listed(sets.begin(), sets.end());
    std::vector<set_details> details(sets.size());
    std::vector<workspace> work(workers.workers());
    workers.for_each(sets.size(), [&](std::size_t item, std::size_t worker) {
      const std::size_t i = sets.size() - 1 - item;  // The longest first, to finish together.
      const auto [set, is_best] = listed[i];
      details[i] = describe_one(*set, is_best ? 5 : 1, work[worker]);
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
    return draw_set(induce<node, unweighted>(g_, members, work.position), degrees);
  }

  const G& g_;
  std::size_t most_kept_;
  renumbering<node> rank_;  ///< Each vertex's place in a breadth-first order of the part.
  std::size_t vertices_ = 0;
  std::size_t arcs_ = 0;
};

}  // namespace cheeger::detail
