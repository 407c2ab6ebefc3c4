// What the report of a profile tells of each set: its pieces, its coherence and a drawing.
// Coherence and drawings are for small sets, so that they cost little beside the search.
#pragma once
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/report/detail/pages/member_lists.hpp>
#include <cheeger/report/set_plot.hpp>
#include <cheeger/scores/coherence.hpp>
#include <cheeger/support/detail/marker.hpp>
#include <cheeger/support/executor.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace cheeger::detail {

inline constexpr std::size_t most_drawn = 60;
inline constexpr std::size_t most_measured = 1000;
/// A larger set is listed as one run, whose gaps are shorter than those within its pieces.
inline constexpr std::size_t most_listed_by_piece = 10'000;

struct set_request {
  std::vector<node> members;  ///< Of the part that was profiled.
  std::size_t pieces = 1;
  bool featured = false;  ///< The best of a curve, on which five times the limits are spent.
};

struct set_details {
  member_runs runs;                  ///< Of the caller's vertices, the largest piece first.
  std::vector<std::size_t> largest;  ///< The sizes of the largest few pieces.
  std::optional<double> coherence;
  std::string drawing;  ///< Its dots are in the order of the runs.
};

/// The largest first.
template <class Weight>
[[nodiscard]] std::vector<std::vector<node>> pieces_of(const working_graph<Weight>& part,
                                                       const set_request& set, marker& inside) {
  if (set.pieces == 1) return {set.members};
  mark_members(part, set.members, inside, "profile_html");
  const auto split = split_marked(part, set.members, inside);
  std::vector<std::vector<node>> pieces(split.size());
  for (std::size_t i = 0; i < split.size(); ++i) pieces[i].assign(split[i].begin(), split[i].end());
  std::ranges::stable_sort(pieces, std::greater{}, [](const auto& piece) { return piece.size(); });
  return pieces;
}

template <class Weight>
[[nodiscard]] set_details describe_set(const working_graph<Weight>& part,
                                       std::span<const std::size_t> vertex_of, set_request set,
                                       std::size_t most_kept, coherence_workspace& work) {
  constexpr std::size_t sizes_told = 6;
  const std::size_t size = set.members.size();
  const std::size_t allowance = set.featured ? 5 : 1;
  auto pieces = pieces_of(part, set, work.inside);
  set_details told;
  for (std::size_t i = 0; i < std::min(sizes_told, pieces.size()); ++i) {
    told.largest.push_back(pieces[i].size());
  }
  if (pieces.size() > 1) {
    told.coherence = 0;
  } else if (size <= allowance * most_measured) {
    told.coherence = cheeger::coherence(part, set.members, work);
  }

  if (size > most_listed_by_piece) pieces = {std::move(set.members)};
  for (const std::vector<node>& piece : pieces) {
    auto& run = told.runs.emplace_back(piece.size());
    std::ranges::transform(piece, run.begin(), [&](node u) { return vertex_of[u]; });
    sort_distinct(run);
    run.resize(std::min(run.size(), most_kept));
    run.shrink_to_fit();
  }
  if (size <= allowance * most_drawn) {
    std::vector<node> dots;
    for (std::vector<node>& piece : pieces) {
      std::ranges::sort(piece, {}, [&](node u) { return vertex_of[u]; });
      dots.insert(dots.end(), piece.begin(), piece.end());
    }
    told.drawing = set_svg(part, dots);
  }
  return told;
}

/// Node u of the part is the caller's vertex_of[u]. The requests are by rising size.
template <class Weight>
[[nodiscard]] std::vector<set_details> describe_sets(const working_graph<Weight>& part,
                                                     std::span<const std::size_t> vertex_of,
                                                     std::vector<set_request> requests,
                                                     std::size_t budget, const executor& workers) {
  // One more than can be listed shows that a list is cut short.
  const std::size_t most_kept = most_members_listed(budget) + 1;
  std::vector<set_details> details(requests.size());
  std::vector<coherence_workspace> work(workers.workers());
  workers.for_each(requests.size(), [&](std::size_t item, std::size_t worker) {
    const std::size_t i = requests.size() - 1 - item;  // The longest first, to finish together.
    details[i] = describe_set(part, vertex_of, std::move(requests[i]), most_kept, work[worker]);
  });
  return details;
}

}  // namespace cheeger::detail
