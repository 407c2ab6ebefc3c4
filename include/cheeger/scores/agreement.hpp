// How well found groups agree with known ones: F1 and normalised mutual information (NMI).
// NMI is I(X; Y) / mean(H(X), H(Y)), so 1 for equal groupings and 0 for independent ones.
#pragma once
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/partition/detail/clustering.hpp>
#include <cheeger/scores/detail/memberships.hpp>
#include <cheeger/support/detail/portable_math.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <optional>
#include <type_traits>
#include <vector>

namespace cheeger {

/// How alike two groupings are. Both scores run from 0 to 1.
struct agreement_scores {
  /// Each group's F1 with its best match on the other side, averaged over the found groups and
  /// over the known groups; then the mean of those two.
  double f1 = 0;
  /// Absent if groups of either side overlap, or if both sides are one group.
  std::optional<double> nmi;
};

/// The known group that is most like a set, and how alike they are.
struct group_match {
  std::size_t group = 0;  ///< Its index among the known groups.
  double precision = 0;   ///< The share of the set that lies in the group.
  double recall = 0;      ///< The share of the group that lies in the set.
  double f1 = 0;          ///< The harmonic mean of precision and recall.
  /// Between the splits set | rest and group | rest. Absent if both hold every vertex.
  std::optional<double> nmi;
};

namespace detail {

[[nodiscard]] inline double f1_of(std::size_t shared, std::size_t first, std::size_t second) {
  return 2 * static_cast<double>(shared) / static_cast<double>(first + second);
}

/// What one part adds to the entropy of a partition of `total` vertices, times that total.
[[nodiscard]] inline double entropy_term(std::size_t part, std::size_t total) {
  if (part == 0 || part == total) return 0;
  const auto size = static_cast<double>(part);
  return size * portable::log(static_cast<double>(total) / size);
}

/// From the entropies of two partitions, and that of the intersections of their parts.
[[nodiscard]] inline std::optional<double> nmi_of(double first, double second, double joint) {
  const double both = first + second;
  if (both == 0) return std::nullopt;
  return std::clamp(2 * (both - joint) / both, 0.0, 1.0);
}

}  // namespace detail

/// F1 and NMI between a found grouping and a known one. Only vertices in some known group count,
/// since nothing is known of the others: found groups are cut down to them, and empty groups are
/// passed over. For NMI, a known vertex that was not found is a group of its own.
/// @throws std::invalid_argument if no vertex is known, or if a group repeats a vertex.
/// @throws std::out_of_range if a vertex is negative, or does not fit in 32 bits.
/// @cost Linear in the lists and the highest vertex, times the most known groups that a vertex has.
template <class Vertex>
[[nodiscard]] agreement_scores agreement(const vertex_groups<Vertex>& found,
                                         const vertex_groups<Vertex>& known) {
  using detail::node;
  const detail::memberships in_found(found, "agreement");
  const detail::memberships in_known(known, "agreement");
  detail::require(in_known.covered() > 0, "agreement: the known groups have no members");

  const auto entropy = [&](std::size_t part) {
    return detail::entropy_term(part, in_known.covered());
  };
  double found_entropy = 0;
  double known_entropy = 0;
  double joint_entropy = 0;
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
    found_entropy += entropy(size);
    double& best = best_of_found.emplace_back();
    shared.drain([&](node group, std::size_t count) {
      const double f1 = detail::f1_of(count, size, known[group].size());
      best = std::max(best, f1);
      best_of_known[group] = std::max(best_of_known[group], f1);
      joint_entropy += entropy(count);
    });
  }
  for (const Vertex u : known.vertices) {
    if (!in_found[u].empty()) continue;
    found_entropy += entropy(1);
    joint_entropy += entropy(1);
  }
  std::size_t known_count = 0;
  for (std::size_t i = 0; i < known.size(); ++i) {
    known_entropy += entropy(known[i].size());
    known_count += known[i].empty() ? 0U : 1U;
  }

  const auto mean = [](const std::vector<double>& values, std::size_t count) {
    const double sum = std::accumulate(values.begin(), values.end(), 0.0);
    return count == 0 ? 0 : sum / static_cast<double>(count);
  };
  return {
      .f1 = (mean(best_of_found, best_of_found.size()) + mean(best_of_known, known_count)) / 2,
      .nmi = overlap ? std::nullopt : detail::nmi_of(found_entropy, known_entropy, joint_entropy)};
}

/// The known group with the highest F1 against a set, and the first on a tie. It is absent if no
/// group meets the set. Every member counts, known or not. NMI is over a graph of that many
/// `vertices`, or over as many as the highest vertex listed needs.
/// @throws std::invalid_argument if the set or a group repeats a vertex.
/// @throws std::out_of_range if a vertex is negative, or does not fit in 32 bits.
/// @cost Linear in the lists and the highest vertex.
template <class Vertex>
[[nodiscard]] std::optional<group_match> best_match(
    const std::type_identity_t<basic_vertex_span<Vertex>>& members,
    const vertex_groups<Vertex>& known, std::size_t vertices = 0) {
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
  const auto entropy = [n](auto... parts) { return (0.0 + ... + detail::entropy_term(parts, n)); };
  best.precision = static_cast<double>(both) / static_cast<double>(set);
  best.recall = static_cast<double>(both) / static_cast<double>(group);
  best.nmi = detail::nmi_of(entropy(set, n - set), entropy(group, n - group),
                            entropy(both, set - both, group - both, n + both - set - group));
  return best;
}

}  // namespace cheeger
