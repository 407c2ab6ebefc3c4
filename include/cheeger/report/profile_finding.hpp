// What a profile says, in sentences: its best set and its shape, and how it compares with the
// rewired copies, the lower bound and the known groups. docs/report.md gives the rules.
#pragma once
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/report/detail/findings/phrases.hpp>
#include <cheeger/report/detail/findings/profile_sentences.hpp>
#include <cheeger/report/finding.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/executor.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace cheeger {

/// Gives the least conductance that the rewired copies reach on this curve, in the bin of this
/// size. It is empty if no copy has a set there. A copy that does not keep strengths is left out.
/// @cost One look-up in each copy's curve.
template <class Vertex, class Volume>
[[nodiscard]] std::optional<double> rewired_conductance(
    const profile_result<Vertex, Volume>& result, curve kind, std::size_t size) {
  return detail::least_in_copies(result, kind, size);
}

/// Gives the reasons to doubt a profile: an unfinished search, missing shards, or a weak rewired
/// copy. Each is a clause that starts with a small letter. There are none for a sound result.
/// @cost O(1) time for each curve and each shard.
template <class Vertex, class Volume>
[[nodiscard]] std::vector<std::string> profile_cautions(
    const profile_result<Vertex, Volume>& result) {
  std::vector<std::string> cautions;
  if (result.stopped) {
    cautions.emplace_back("the search was interrupted before its end");
  } else if (!result.history.empty() && result.rounds == 0 && detail::was_searched(result)) {
    cautions.emplace_back("the time ran out in the first round, so the curves may be far too high");
  }
  if (const auto missing = result.missing_shards(); !missing.empty()) {
    cautions.push_back(detail::describe_missing(missing) + ", so the curves may be too high");
  }
  const std::vector<std::string> of_copies = detail::copy_cautions(result.history);
  cautions.insert(cautions.end(), of_copies.begin(), of_copies.end());
  return cautions;
}

/// Gives the finding that opens a profile's report. It speaks of the curve that reaches lowest, and
/// leaves out each topic that the result has no data for.
/// @cost A few look-ups for each point of the profile. No set's members are read.
template <class Vertex, class Volume>
[[nodiscard]] finding profile_finding(const profile_result<Vertex, Volume>& result) {
  const auto* lowest = detail::lowest_curve(result);
  finding told = lowest != nullptr ? detail::describe_curve(result, *lowest)
                                   : finding{detail::describe_bound_alone(result.bound)};
  told.add("Known groups", detail::describe_groups(result, lowest));
  if (result.weighted) {
    told.add("Weights",
             "The edges have weights, so cuts and volumes are sums of weights, and not counts of "
             "edges.");
  }
  told.add_cautions(profile_cautions(result));
  return told;
}

/// Gives a summary of a profile for a terminal: a line on what was profiled, one on each curve's
/// best set, and one on the lower bound. Each ends in a newline. `part` is the shard that was run.
/// @cost A few look-ups for each point of the profile. No set's members are read.
template <class Vertex, class Volume>
[[nodiscard]] std::string describe_profile(const profile_result<Vertex, Volume>& result,
                                           const shard& part = {}) {
  std::string text =
      "Profiled " + detail::nodes_and_edges(result.vertices, result.edges, result.weighted);
  if (detail::was_searched(result)) text += " in " + counted(result.rounds, "round");
  if (!part.is_whole()) text += ", as shard " + part.name();
  text += result.weighted ? ". Cuts and volumes are sums of weights.\n" : ".\n";
  for (const auto& found : result.curves) {
    if (found.null != 0) continue;
    text += detail::concat(found.name(), ": ", detail::curve_summary(result, found), '\n');
  }
  if (!result.bound.points.empty()) text += "bound: " + detail::bound_summary(result) + '\n';
  return text;
}

}  // namespace cheeger
