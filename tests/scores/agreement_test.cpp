#include <cheeger/scores/agreement.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <set>
#include <stdexcept>
#include <utility>
#include <vector>

#include "scores/score_oracle.hpp"

namespace {

using int_groups = cheeger::vertex_groups<int>;

double slow_f1(const std::set<int>& a, const std::set<int>& b) {
  const auto shared = std::ranges::count_if(a, [&](int u) { return b.contains(u); });
  if (shared == 0) return 0;
  const double precision = static_cast<double>(shared) / static_cast<double>(a.size());
  const double recall = static_cast<double>(shared) / static_cast<double>(b.size());
  return 2 * precision * recall / (precision + recall);
}

/// From each vertex's two labels; -1 where it is undefined.
double slow_nmi(const std::vector<std::pair<int, int>>& labels) {
  std::map<int, double> first;
  std::map<int, double> second;
  std::map<std::pair<int, int>, double> joint;
  const double unit = 1 / static_cast<double>(labels.size());
  for (const auto& both : labels) {
    first[both.first] += unit;
    second[both.second] += unit;
    joint[both] += unit;
  }
  if (joint.size() == 1) return -1;
  double information = 0;
  double entropies = 0;
  for (const auto& [both, p] : joint) {
    information += p * std::log(p / first[both.first] / second[both.second]);
    entropies -= p * std::log(first[both.first] * second[both.second]);
  }
  return 2 * information / entropies;
}

/// What lies in `within` of each group, unless that is nothing.
std::vector<std::set<int>> sets_within(const int_groups& groups, const std::set<int>& within) {
  std::vector<std::set<int>> sets;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    std::set<int> set;
    std::ranges::copy_if(groups[i], std::inserter(set, set.end()),
                         [&](int u) { return within.contains(u); });
    if (!set.empty()) sets.push_back(set);
  }
  return sets;
}

double mean_best_f1(const std::vector<std::set<int>>& from, const std::vector<std::set<int>>& to) {
  double mean = 0;
  for (const auto& a : from) {
    double best = 0;
    for (const auto& b : to) best = std::max(best, slow_f1(a, b));
    mean += best / static_cast<double>(from.size());
  }
  return mean;
}

}  // namespace

TEST_CASE("F1 between groupings that overlap is the mean of the best matches both ways") {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    const cheeger::random_stream random(seed);
    const auto found = test::random_groups<int>(12, seed % 5, random.fork(0));
    const auto known = test::random_groups<int>(10, 1 + seed % 3, random.fork(1));
    const std::set<int> covered(known.vertices.begin(), known.vertices.end());
    if (covered.empty()) continue;
    const auto ours = sets_within(found, covered);
    const auto theirs = sets_within(known, covered);
    const auto scores = cheeger::agreement(found, known);
    CHECK(scores.f1 ==
          doctest::Approx((mean_best_f1(ours, theirs) + mean_best_f1(theirs, ours)) / 2));
    if (covered.size() < known.vertices.size()) CHECK(!scores.nmi);
  }
}

TEST_CASE("NMI counts the known vertices, and leaves alone each that was not found") {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    cheeger::random_stream random(seed);
    std::vector<std::pair<int, int>> labels(1 + random.below(12U));  // 0 is no group.
    for (auto& both : labels)
      both = {static_cast<int>(random.below(4U)), static_cast<int>(random.below(4U))};
    labels[0].second = 1;
    int_groups found;
    int_groups known;
    for (int label = 1; label < 4; ++label) {
      for (std::size_t u = 0; u < labels.size(); ++u) {
        if (labels[u].first == label) found.vertices.push_back(static_cast<int>(u));
        if (labels[u].second == label) known.vertices.push_back(static_cast<int>(u));
      }
      found.end_group();
      known.end_group();
    }
    std::erase_if(labels, [](const auto& both) { return both.second == 0; });
    int unused = 4;
    for (auto& both : labels) both.first = both.first == 0 ? unused++ : both.first;
    CHECK(cheeger::agreement(found, known).nmi.value_or(-1) == doctest::Approx(slow_nmi(labels)));
  }
}

TEST_CASE("a set's best match has the highest F1") {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    const cheeger::random_stream random(seed);
    const auto members = test::random_groups<int>(9, 1, random.fork(0)).vertices;
    const auto known = test::random_groups<int>(9, seed % 4, random.fork(1));
    const std::set<int> set(members.begin(), members.end());
    double highest = 0;
    for (std::size_t i = 0; i < known.size(); ++i) {
      highest = std::max(highest, slow_f1(set, {known[i].begin(), known[i].end()}));
    }
    const auto found = cheeger::best_match(members, known, 11);
    CHECK(found.has_value() == (highest > 0));
    if (!found) continue;
    const cheeger::group_match match = *found;
    const std::set<int> group(known[match.group].begin(), known[match.group].end());
    std::vector<std::pair<int, int>> labels(11);
    for (const int u : set) labels[static_cast<std::size_t>(u)].first = 1;
    for (const int u : group) labels[static_cast<std::size_t>(u)].second = 1;
    const auto shared = static_cast<double>(std::ranges::count(labels, std::pair{1, 1}));
    CHECK(match.f1 == doctest::Approx(highest));
    CHECK(slow_f1(set, group) == doctest::Approx(highest));
    CHECK(match.precision == shared / static_cast<double>(set.size()));
    CHECK(match.recall == shared / static_cast<double>(group.size()));
    CHECK(match.nmi.value_or(-1) == doctest::Approx(slow_nmi(labels)));
  }
}

TEST_CASE("agreement is 1 between equal groupings, and refuses groups that are no sets") {
  const int_groups halves{{0, 1, 2, 3, 4}, {0, 2, 5}};
  CHECK(cheeger::agreement(halves, halves).f1 == 1);
  CHECK(cheeger::agreement(halves, halves).nmi == 1.0);
  CHECK(!cheeger::agreement(int_groups{{0, 1, 1, 2}, {0, 2, 4}}, halves).nmi);
  CHECK(cheeger::best_match(halves[1], halves).value_or(cheeger::group_match{}).nmi == 1.0);
  CHECK_THROWS_AS((void)cheeger::agreement(halves, {}), std::invalid_argument);
  CHECK_THROWS_AS((void)cheeger::agreement({{1, 1}, {0, 2}}, halves), std::invalid_argument);
  CHECK_THROWS_AS((void)cheeger::agreement(halves, {{-1}, {0, 1}}), std::out_of_range);
}
