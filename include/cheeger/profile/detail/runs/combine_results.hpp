// The lower envelope of results on one graph. The order in which they come never matters.
#pragma once
#include <cheeger/profile/profile_options.hpp>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// Orders the rewired copies, and makes one of those that are the same graph.
template <class Vertex, class Volume>
void join_copies(profile_result<Vertex, Volume>& result) {
  const auto identity = [&](std::size_t i) {
    const searched_graph& copy = result.searched[i];
    return std::tuple(copy.copy > 0, copy.keeps_strengths, copy.seed, copy.copy, copy.mark);
  };
  std::vector<std::size_t> order(result.searched.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::ranges::sort(order, {}, identity);
  std::vector<searched_graph> joined;
  std::vector<std::size_t> place(order.size());
  for (std::size_t i = 0; i < order.size(); ++i) {
    const searched_graph& copy = result.searched[order[i]];
    if (i == 0 || identity(order[i - 1]) != identity(order[i])) {
      joined.push_back(copy);
    } else {
      for (const dealt_rounds& done : copy.rounds.entries()) joined.back().rounds.add(done);
    }
    place[order[i]] = joined.size() - 1;
  }
  for (auto& found : result.curves) found.null = found.null == 0 ? 0 : place[found.null];
  result.searched = std::move(joined);
}

/// `best` and `connected` are the lowest by any means, so they take what other curves found.
template <class Vertex, class Volume>
void lower_envelopes(std::span<profile_curve<Vertex, Volume>> curves) {
  for (auto& envelope : curves) {
    if (envelope.kind != curve::best && envelope.kind != curve::connected) continue;
    for (const auto& other : curves) {
      if (other.kind == envelope.kind || other.kind == curve::groups) continue;
      for (const auto& point : other.points) {
        if (envelope.kind == curve::best || point.pieces == 1) envelope.points.offer(point);
      }
    }
  }
}

/// Leaves each graph and each curve once, the curves in this order, and brings the counts up to
/// date.
template <class Vertex, class Volume>
void settle(profile_result<Vertex, Volume>& result, std::span<const curve> order) {
  using one_curve = profile_curve<Vertex, Volume>;
  join_copies(result);
  const auto place = [&](const one_curve& found) {
    return std::tuple(found.kind == curve::groups, found.null,
                      std::ranges::find(order, found.kind) - order.begin(), found.kind);
  };
  std::ranges::sort(result.curves, {}, place);
  std::vector<one_curve> joined;
  for (one_curve& found : result.curves) {
    if (!joined.empty() && place(joined.back()) == place(found)) {
      joined.back().points.merge(std::move(found.points));
    } else {
      joined.push_back(std::move(found));
    }
  }
  for (auto first = joined.begin(); first != joined.end();) {
    const auto last = std::find_if(
        first, joined.end(), [&](const one_curve& found) { return found.null != first->null; });
    lower_envelopes(std::span(first, last));
    first = last;
  }
  result.curves = std::move(joined);
  if (result.searched.empty()) return;
  result.rounds = result.searched.front().rounds.size();
  result.nulls = result.searched.size() - 1;
  result.unchanged_nulls =
      at(std::ranges::count(result.searched, true, &searched_graph::unchanged));
}

/// Requires true sets of the same part of the same graph, with the same mark. Drops the bound.
template <class Vertex, class Volume>
void combine(profile_result<Vertex, Volume>& into, profile_result<Vertex, Volume> other,
             std::span<const curve> order) {
  for (auto& found : other.curves) {
    if (found.null > 0) found.null += into.searched.size();
    into.curves.push_back(std::move(found));
  }
  into.searched.insert(into.searched.end(), other.searched.begin(), other.searched.end());
  into.bound = {};
  into.vertices = other.vertices;
  into.edges = other.edges;
  into.weighted = other.weighted;
  into.seconds = std::max(into.seconds, other.seconds);
  into.stopped = into.stopped || other.stopped;
  settle(into, order);
}

}  // namespace cheeger::detail
