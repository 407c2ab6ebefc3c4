// Joins results on one graph into their lower envelope. The order in which they come never matters.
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
    const searched_graph& copy = result.history[i];
    return std::tuple(copy.copy > 0, copy.keeps_strengths, copy.seed, copy.copy, copy.hash);
  };
  std::vector<std::size_t> order(result.history.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::ranges::sort(order, {}, identity);
  std::vector<searched_graph> joined;
  std::vector<std::size_t> place(order.size());
  for (std::size_t i = 0; i < order.size(); ++i) {
    const searched_graph& copy = result.history[order[i]];
    if (i == 0 || identity(order[i - 1]) != identity(order[i])) {
      joined.push_back(copy);
    } else {
      for (const shard_rounds& done : copy.rounds.entries()) joined.back().rounds.add(done);
    }
    place[order[i]] = joined.size() - 1;
  }
  for (auto& found : result.curves) found.null = found.null == 0 ? 0 : place[found.null];
  result.history = std::move(joined);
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
void normalize(profile_result<Vertex, Volume>& result, std::span<const curve> order) {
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
  if (result.history.empty()) return;
  result.rounds = result.history.front().rounds.size();
  result.nulls = result.history.size() - 1;
  result.unchanged_nulls = at(std::ranges::count(result.history, true, &searched_graph::unchanged));
}

/// Requires true sets of the same part of the same graph, with the same hash.
template <class Vertex, class Volume>
void combine(profile_result<Vertex, Volume>& into, profile_result<Vertex, Volume> other,
             std::span<const curve> order) {
  for (auto& found : other.curves) {
    if (found.null > 0) found.null += into.history.size();
    into.curves.push_back(std::move(found));
  }
  into.history.insert(into.history.end(), other.history.begin(), other.history.end());
  into.vertices = other.vertices;
  into.edges = other.edges;
  into.weighted = other.weighted;
  into.seconds = std::max(into.seconds, other.seconds);
  into.stopped = into.stopped || other.stopped;
  normalize(into, order);
}

/// Whether the graph and its rewired copies have had all that the options ask.
template <class Vertex, class Volume>
[[nodiscard]] bool is_finished(const profile_options& asked,
                               const profile_result<Vertex, Volume>& result) {
  if (asked.curves.empty() || asked.seconds) return !result.stopped;
  return result.history.size() > asked.nulls &&
         std::ranges::all_of(result.history, [&](const searched_graph& on) {
           return !on.keeps_strengths || on.rounds.next(asked.seed, asked.shard) >=
                                             end_of_rounds(asked.rounds, asked.shard);
         });
}

/// What two runs asked for between them. The effort is that of the lower seed.
inline void join_options(profile_options& into, const profile_options& other) {
  if (into.curves != other.curves) {
    into.curves.insert(into.curves.end(), other.curves.begin(), other.curves.end());
    std::ranges::sort(into.curves);
    into.curves.erase(std::unique(into.curves.begin(), into.curves.end()), into.curves.end());
  }
  if (into.shard != other.shard || into.seed != other.seed) into.shard = {};
  into.nulls = std::max(into.nulls, other.nulls);
  const auto precedence = [](const profile_options& asked) {
    return std::tuple(~asked.seed, !asked.seconds, asked.seconds, asked.rounds);
  };
  if (precedence(into) < precedence(other)) {
    into.seed = other.seed;
    into.seconds = other.seconds;
    into.rounds = other.rounds;
  }
}

}  // namespace cheeger::detail
