// The members of many sets within a budget of bytes: each name once, and a set as the gaps between
// its members' places among the names. That is about a byte for a member of a large set.
#pragma once
#include <cheeger/io/node_names.hpp>
#include <cheeger/report/detail/pages/html_page.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// A set as runs of rising vertices: one for each piece, or one for them all.
using member_runs = std::vector<std::vector<std::size_t>>;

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

}  // namespace cheeger::detail
