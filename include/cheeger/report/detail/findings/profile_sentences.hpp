// The sentences of a profile's finding and of its summary. docs/report.md gives the rules.
#pragma once
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/report/detail/findings/phrases.hpp>
#include <cheeger/report/detail/findings/profile_shape.hpp>
#include <cheeger/report/finding.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/executor.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// The search's curve that reaches lowest, the first on a tie. Null if none has a set.
template <class Vertex, class Volume>
[[nodiscard]] const profile_curve<Vertex, Volume>* lowest_curve(
    const profile_result<Vertex, Volume>& result) {
  const profile_curve<Vertex, Volume>* lowest = nullptr;
  for (const auto& found : result.curves) {
    if (found.null != 0 || found.kind == curve::groups || found.points.empty()) continue;
    if (!lowest || found.points.best().conductance < lowest->points.best().conductance) {
      lowest = &found;
    }
  }
  return lowest;
}

/// The least conductance in the bin of this size, over the rewired copies' curves of this kind.
template <class Vertex, class Volume>
[[nodiscard]] std::optional<double> least_in_copies(const profile_result<Vertex, Volume>& result,
                                                    curve kind, std::size_t size) {
  std::optional<double> least;
  for (const auto& copy : result.curves) {
    if (copy.null == 0 || copy.kind != kind || !result.keeps_strengths(copy.null)) continue;
    if (const auto* set = copy.points.find(size)) {
      least = std::min(set->conductance, least.value_or(set->conductance));
    }
  }
  return least;
}

/// Such as "53 nodes", or "53 nodes in 2 pieces".
[[nodiscard]] std::string nodes_in_pieces(const auto& set) {
  return counted(set.size(), "node") +
         (set.pieces > 1 ? " in " + counted(set.pieces, "piece") : "");
}

/// The ratios between two curves, one for each bin that they share.
class curve_ratios {
 public:
  /// Every single node has conductance 1, so that size says nothing.
  void add(std::size_t size, double ratio) {
    if (size > 1) ratios_.insert(std::ranges::upper_bound(ratios_, ratio), ratio);
  }

  [[nodiscard]] bool empty() const { return ratios_.empty(); }
  [[nodiscard]] double highest() const { return ratios_.back(); }
  [[nodiscard]] double median() const {
    return (ratios_[(ratios_.size() - 1) / 2] + ratios_[ratios_.size() / 2]) / 2;
  }

  /// A median alone would hide that the ratios lie on both sides of 1, so they are counted too.
  [[nodiscard]] std::string describe(std::string_view subject) const {
    if (ratios_.size() == 1) {
      return concat("At the one size compared, ", subject, " is ", times_as_high(median()), '.');
    }
    const auto higher =
        at(std::ranges::count_if(ratios_, [](double r) { return r >= about_the_same; }));
    const auto lower =
        at(std::ranges::count_if(ratios_, [](double r) { return 1 / r >= about_the_same; }));
    std::vector<std::string> counts;
    for (const auto& [words, count] :
         {std::pair("higher at ", higher),
          std::pair("about the same at ", ratios_.size() - higher - lower),
          std::pair("lower at ", lower)}) {
      if (count == 0) continue;
      counts.push_back(
          concat(words, count == ratios_.size() ? "all " : "", counted(count, "size")));
    }
    return concat("Size by size, ", subject, " is ", listed_in_words(counts),
                  ". In the median, it is ", times_as_high(median()), '.');
  }

 private:
  std::vector<double> ratios_;  ///< Rising.
};

template <class Vertex, class Volume>
[[nodiscard]] std::string describe_chance(const profile_result<Vertex, Volume>& result,
                                          const profile_curve<Vertex, Volume>& found) {
  const auto& best = found.points.best();
  if (result.nulls > 0 && result.unchanged_nulls == result.nulls) return nothing_to_rewire;
  curve_ratios ratios;
  for (const auto& set : found.points) {
    if (const auto rewired = least_in_copies(result, found.kind, set.size())) {
      ratios.add(set.size(), *rewired / set.conductance);
    }
  }
  if (ratios.empty()) return "";
  std::size_t copies = 0;
  for (std::size_t null = 1; null <= result.nulls; ++null) {
    copies += result.keeps_strengths(null) ? 1U : 0U;
  }
  std::string text = concat("The graph was compared with ",
                            copies > 1 ? concat(copies, " rewired copies") : "a rewired copy",
                            " with ", kept_by_rewiring(result.weighted),
                            copies > 1 ? ", taking their least conductance at each size. " : ". ");
  if (const auto rewired = least_in_copies(result, found.kind, best.size())) {
    text += concat("At the best set's size, the least conductance after rewiring is ",
                   significant(*rewired), ", which is ", times_as_high(*rewired / best.conductance),
                   ". ");
  }
  return text + ratios.describe("the rewired curve");
}

template <class Vertex, class Volume>
[[nodiscard]] std::string describe_room_below(const profile_bound& bounds,
                                              const profile<Vertex, Volume>& sets) {
  curve_ratios ratios;
  std::size_t proven = 0;
  for (const auto& set : sets) {
    const bound_point* bound = bounds.find(set.size());
    if (bound == nullptr || bound->conductance <= 0) continue;
    ratios.add(set.size(), set.conductance / bound->conductance);
    proven += bounds.proves_optimal(set) ? 1U : 0U;
  }
  if (proven == sets.size()) return "Every point is proven optimal at its size.";
  if (ratios.empty()) return "";
  std::string text;
  if (bounds.proves_optimal(sets.best())) {
    text = "The best set is proven optimal at its size. ";
  } else if (const bound_point* bound = bounds.find(sets.best().size())) {
    text = concat("At the best set's size, no set has a conductance below ",
                  rounded_down(bound->conductance), ". ");
  }
  text += concat("The profile lies above the lower bound by a median factor of ",
                 significant(ratios.median(), 2), ", and by a factor of ",
                 significant(ratios.highest(), 2), " at most, so better sets may exist.");
  if (proven > 0) {
    text += concat(' ', proven, " of ", counted(sets.size(), "point"), proven == 1 ? " is" : " are",
                   " proven optimal.");
  }
  return concat(text, " The chance that the bound is wrong anywhere is at most 1 in ",
                with_commas(at(std::llround(1 / bound_error_chance))), '.');
}

/// The part of the finding that is about one curve, which must have a set.
template <class Vertex, class Volume>
[[nodiscard]] finding describe_curve(const profile_result<Vertex, Volume>& result,
                                     const profile_curve<Vertex, Volume>& found) {
  const auto& best = found.points.best();
  std::vector<shape_point> points;
  for (const auto& set : found.points) {
    // A set of over half the nodes can hold only nodes of low degree, so every profile rises there.
    if (set.size() > std::max(result.vertices / 2, best.size())) continue;
    points.push_back({set.size(), set.conductance, set.pieces > 1});
  }
  finding told{concat("The best set found has ", nodes_in_pieces(best), ", and conductance ",
                      significant(best.conductance), '.')};
  told.add("Shape", shape_reader(points).read());
  told.add("Pieces", describe_pieces(points, best.size()));
  told.add("Against chance", describe_chance(result, found));
  told.add("Room below", describe_room_below(result.bound, found.points));
  return told;
}

/// `found` is the curve to compare the known groups with, or null.
template <class Vertex, class Volume>
[[nodiscard]] std::string describe_groups(const profile_result<Vertex, Volume>& result,
                                          const profile_curve<Vertex, Volume>* found) {
  const auto known = std::ranges::find_if(result.curves, [](const auto& one) {
    return one.kind == curve::groups && !one.points.empty();
  });
  if (known == result.curves.end()) return "";
  const auto& best = known->points.best();
  std::string text = concat(
      "The best known group has ",
      with_commas(best.complement ? result.vertices - best.size() : best.size()), " of the ",
      counted(result.vertices, "node"), ", and conductance ", significant(best.conductance), '.');
  if (best.complement) {
    text += concat(
        " The group is the larger side of its cut, so it is plotted at the size of the other side, "
        "which has ",
        counted(best.size(), "node"), '.');
  }
  curve_ratios ratios;
  for (const auto& group : known->points) {
    if (const auto* set = found != nullptr ? found->points.find(group.size()) : nullptr) {
      ratios.add(group.size(), group.conductance / set->conductance);
    }
  }
  if (ratios.empty()) return text;
  return concat(
      text,
      " The best group of each size was compared with the set that the search found at that size. ",
      ratios.describe("the group's conductance"));
}

/// The least conductance that a bound allows at any size. The bound must have a point.
[[nodiscard]] inline std::string least_of(const profile_bound& bound) {
  return rounded_down(std::ranges::min(bound.points, {}, &bound_point::conductance).conductance);
}

[[nodiscard]] inline std::string describe_bound_alone(const profile_bound& bound) {
  if (bound.points.empty()) return "No search found a set.";
  return concat("No set has a conductance below ", least_of(bound), '.');
}

/// Such as "shards 2-4, 7 of 8 are missing".
[[nodiscard]] inline std::string describe_missing(const std::vector<shard>& missing) {
  std::string list;
  for (std::size_t i = 0; i < missing.size(); ++i) {
    const std::size_t first = missing[i].index;
    while (i + 1 < missing.size() && missing[i + 1].index == missing[i].index + 1) ++i;
    list += concat(list.empty() ? "" : ", ", first + 1);
    if (missing[i].index > first) list += concat('-', missing[i].index + 1);
  }
  return concat(missing.size() == 1 ? "shard " : "shards ", list, " of ", missing.front().count,
                missing.size() == 1 ? " is" : " are", " missing");
}

/// Whether the result has a curve that a search makes. Known groups and the bound need none.
[[nodiscard]] bool was_searched(const auto& result) {
  return std::ranges::any_of(result.curves,
                             [](const auto& found) { return found.kind != curve::groups; });
}

/// `searched` is the graph and then its copies.
[[nodiscard]] inline std::vector<std::string> copy_cautions(
    const std::vector<searched_graph>& searched) {
  if (searched.size() < 2) return {};
  const std::size_t rounds = searched.front().rounds.size();
  std::size_t fewest = rounds;
  std::size_t saved_only = 0;
  double moved = 1;
  for (const searched_graph& on : searched) {
    saved_only += on.keeps_strengths ? 0U : 1U;
    if (!on.keeps_strengths) continue;
    fewest = std::min(fewest, on.rounds.size());
    moved = std::min(moved, on.unchanged ? 0 : on.moved);
  }
  std::vector<std::string> cautions = rewiring_cautions(moved);
  // With three quarters of the rounds, a curve lies less than 1% higher.
  if (4 * fewest < 3 * rounds) {
    cautions.push_back(concat("a rewired copy was searched for only ", fewest, " of the graph's ",
                              rounds, " rounds, so its curve may be too high"));
  }
  if (saved_only > 0) {
    cautions.push_back(concat(
        "an earlier version rewired ", saved_only == 1 ? "copy 1" : concat("copies 1-", saved_only),
        " without keeping the nodes' strengths, which can create communities by itself; "
        "those curves are kept as saved, but the graph is not compared with them",
        saved_only + 1 == searched.size()
            ? " (resuming the search adds a copy that keeps the strengths)"
            : ""));
  }
  return cautions;
}

/// The summary's line for one curve of the graph, without the curve's name.
template <class Vertex, class Volume>
[[nodiscard]] std::string curve_summary(const profile_result<Vertex, Volume>& result,
                                        const profile_curve<Vertex, Volume>& found) {
  if (found.points.empty()) return "no set was found.";
  const auto& best = found.points.best();
  std::string text = concat("the least conductance is ", significant(best.conductance), ", at ",
                            nodes_in_pieces(best), '.');
  if (best.complement) {
    text += concat(" These are the nodes outside a known group of ",
                   counted(result.vertices - best.size(), "node"), '.');
  }
  if (const auto rewired = least_in_copies(result, found.kind, best.size())) {
    text += concat(" After rewiring, the least at that size is ", significant(*rewired),
                   ", which is ", times_as_high(*rewired / best.conductance), '.');
  }
  return text;
}

/// The summary's line for the lower bound, which must have a point.
template <class Vertex, class Volume>
[[nodiscard]] std::string bound_summary(const profile_result<Vertex, Volume>& result) {
  const profile_bound& bound = result.bound;
  std::string text = concat("no set has a conductance below ", least_of(bound), '.');
  const auto proven = at(std::ranges::count_if(bound.points, [&](const bound_point& point) {
    const auto* found = result.lowest_at(point.size);
    return found != nullptr && bound.proves_optimal(*found);
  }));
  if (proven > 0) {
    text += concat(" At ", counted(proven, "size"), ", the set that was found is proven optimal.");
  }
  if (!bound.eigenvalue) {
    text +=
        " The bound does not use the graph's second eigenvalue, which is either too small to raise "
        "it or needs more effort to compute.";
  }
  return text;
}

}  // namespace cheeger::detail
