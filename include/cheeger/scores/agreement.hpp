// How well found groups agree with known ones: F1 and normalised mutual information (NMI).
// NMI is I(X; Y) / mean(H(X), H(Y)), so 1 for equal groupings and 0 for independent ones.
#pragma once
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/partition/detail/level.hpp>
#include <cheeger/scores/detail/memberships.hpp>
#include <cheeger/support/detail/portable_math.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

namespace cheeger {

struct agreement_scores {
  /// Each group's F1 with its best match on the other side, averaged over the found groups and
  /// over the known groups; then the mean of those two.
  double f1 = 0;
  /// None if groups of either side overlap, or if both sides are one group.
  std::optional<double> nmi;
};

struct group_match {
  std::size_t group = 0;  ///< Its index among the known groups.
  double precision = 0;   ///< The share of the set that lies in the group.
  double recall = 0;      ///< The share of the group that lies in the set.
  double f1 = 0;
  /// Between the splits set | rest and group | rest. None if both hold every vertex.
  std::optional<double> nmi;
};

namespace detail {

[[nodiscard]] inline double f1_of(std::size_t shared, std::size_t first, std::size_t second) {
  return 2 * static_cast<double>(shared) / static_cast<double>(first + second);
}

/// The entropy, times `total`, of parts of a whole that are added one by one.
struct entropy_sum {
  std::size_t total = 0;
  double value = 0;

  void add(std::size_t part) {
    if (part == 0 || part == total) return;
    const auto size = static_cast<double>(part);
    value += size * portable::log(static_cast<double>(total) / size);
  }
};

/// From the parts of two partitions, and the intersections of those parts.
struct mutual_information {
  explicit mutual_information(std::size_t total) : first{total}, second{total}, joint{total} {}

  [[nodiscard]] std::optional<double> normalized() const {
    const double both = first.value + second.value;
    if (both == 0) return std::nullopt;
    return std::clamp(2 * (both - joint.value) / both, 0.0, 1.0);
  }

  entropy_sum first;
  entropy_sum second;
  entropy_sum joint;
};

}  // namespace detail

/// Only vertices in some known group count, since nothing is known of the others: found groups are
/// cut down to them, and empty groups are passed over. For NMI, a known vertex that was not found
/// is a group of its own. Time is linear in the lists and the highest vertex, times the most known
/// groups that a vertex has. Throws std::invalid_argument if no vertex is known, or if a group
/// repeats a vertex.
template <class Vertex>
[[nodiscard]] agreement_scores agreement(const vertex_groups<Vertex>& found,
                                         const vertex_groups<Vertex>& known) {
  using detail::node;
  const detail::memberships in_found(found, "agreement");
  const detail::memberships in_known(known, "agreement");
  detail::require(in_known.covered() > 0, "agreement: the known groups have no members");

  detail::mutual_information information(in_known.covered());
  detail::weight_tally<std::size_t> shared(known.size());
  std::vector<double> best_of_known(known.size());
  std::vector<double> best_of_found;
  bool overlap = in_known.overlap();
  for (std::size_t i = 0; i < found.size(); ++i) {
    std::size_t size = 0;
    for (const Vertex u : found[i]) {
      if (in_known[u].empty()) continue;
      ++size;
      overlap |= in_found[u].size() > 1;
      for (const node group : in_known[u]) shared.add(group, 1);
    }
    if (size == 0) continue;
    information.first.add(size);
    double& best = best_of_found.emplace_back();
    shared.drain([&](node group, std::size_t count) {
      const double f1 = detail::f1_of(count, size, known[group].size());
      best = std::max(best, f1);
      best_of_known[group] = std::max(best_of_known[group], f1);
      information.joint.add(count);
    });
  }
  for (const Vertex u : known.vertices) {
    if (!in_found[u].empty()) continue;
    information.first.add(1);
    information.joint.add(1);
  }
  std::size_t known_count = 0;
  for (std::size_t i = 0; i < known.size(); ++i) {
    information.second.add(known[i].size());
    known_count += known[i].empty() ? 0U : 1U;
  }

  const auto mean = [](const std::vector<double>& values, std::size_t count) {
    const double sum = std::accumulate(values.begin(), values.end(), 0.0);
    return count == 0 ? 0 : sum / static_cast<double>(count);
  };
  return {.f1 = (mean(best_of_found, best_of_found.size()) + mean(best_of_known, known_count)) / 2,
          .nmi = overlap ? std::nullopt : information.normalized()};
}

/// The known group with the highest F1 against a set, the first on a tie; none if no group meets
/// the set. Every member counts, known or not. NMI is over the graph's `vertices`, which are taken
/// to reach at least to the highest one listed. Time is linear in the lists and the highest vertex.
/// Throws std::invalid_argument if the set or a group repeats a vertex.
template <class Vertex>
[[nodiscard]] std::optional<group_match> best_match(
    std::type_identity_t<std::span<const Vertex>> members, const vertex_groups<Vertex>& known,
    std::size_t vertices = 0) {
  const vertex_groups<Vertex> alone{{members.begin(), members.end()}, {0, members.size()}};
  const detail::memberships in_set(alone, "best_match");
  const detail::memberships in_known(known, "best_match");
  std::vector<std::size_t> shared(known.size());
  for (const Vertex u : members) {
    for (const detail::node group : in_known[u]) ++shared[group];
  }
  group_match best;
  for (std::size_t i = 0; i < known.size(); ++i) {
    if (shared[i] == 0) continue;
    const double f1 = detail::f1_of(shared[i], members.size(), known[i].size());
    if (f1 <= best.f1) continue;
    best.group = i;
    best.f1 = f1;
  }
  if (best.f1 == 0) return std::nullopt;

  const std::size_t n = std::max({vertices, in_set.vertices(), in_known.vertices()});
  const std::size_t both = shared[best.group];
  const std::size_t set = members.size();
  const std::size_t group = known[best.group].size();
  detail::mutual_information information(n);
  for (const std::size_t part : {set, n - set}) information.first.add(part);
  for (const std::size_t part : {group, n - group}) information.second.add(part);
  for (const std::size_t part : {both, set - both, group - both, n + both - set - group}) {
    information.joint.add(part);
  }
  best.precision = static_cast<double>(both) / static_cast<double>(set);
  best.recall = static_cast<double>(both) / static_cast<double>(group);
  best.nmi = information.normalized();
  return best;
}

}  // namespace cheeger
