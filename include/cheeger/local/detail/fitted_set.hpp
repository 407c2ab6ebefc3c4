// A set around some seeds that gains and loses vertices, and how well it fits them as a community.
// Conductance alone will not do: on most networks it keeps falling until the set is far larger than
// any group that the seeds belong to.
#pragma once
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/support/detail/marker.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cheeger::detail {

/// Sums of weights, in a unit near the seeds' volume, so that their squares stay in range.
struct set_sums {
  double size = 0;
  double volume = 0;
  double inner = 0;       ///< Of the arcs with both ends in the set.
  double squares = 0;     ///< Of the squared weights of those arcs.
  double from_seeds = 0;  ///< Of the arcs from a seed into the set.

  /// The share of pairs that are joined. Uneven weights count as fewer edges.
  [[nodiscard]] double density() const {
    return squares > 0 ? std::min(1.0, inner * inner / (squares * size * (size - 1))) : 0;
  }
  [[nodiscard]] double conductance() const { return std::max(0.0, volume - inner) / volume; }
};

class fitted_set {
 public:
  /// Makes the set that of the seeds.
  template <undirected_graph G>
  void start(const G& g, span_of<G> seeds, double seed_volume, volume_t<G> total) {
    for (const std::size_t u : entered_) roles_[u] = outsider;
    entered_.clear();
    if (roles_.size() < cheeger::num_vertices(g)) roles_.resize(cheeger::num_vertices(g));
    unit_ = std::ldexp(1.0, -std::ilogb(seed_volume));  // A power of two rounds nothing.
    total_ = static_cast<double>(total) * unit_;
    sums_ = {};
    for (const auto u : seeds) enter(at(u), toggled(g, at(u)), seed);
    sums_.from_seeds = sums_.inner;
    seeds_ = sums_;
  }

  /// The sums if u, which is no seed, were to enter or leave.
  template <undirected_graph G>
  [[nodiscard]] set_sums toggled(const G& g, std::size_t u) const {
    volume_t<G> inner = 0;
    volume_t<G> from_seeds = 0;
    double squares = 0;
    for_each_neighbor(g, u, [&](auto v, auto weight) {
      const unsigned role = roles_[at(v)];
      const volume_t<G> inside = static_cast<volume_t<G>>(role & 1U) * weight;
      inner += inside;
      from_seeds += static_cast<volume_t<G>>(role >> 1U) * weight;
      if constexpr (weighted_graph<G>) squares += scaled(inside) * scaled(inside);
    });
    if constexpr (!weighted_graph<G>) squares = scaled(inner) * unit_;
    const double sign = contains(u) ? -1 : 1;
    return {.size = sums_.size + sign,
            .volume = sums_.volume + sign * scaled(cheeger::degree(g, u)),
            .inner = sums_.inner + 2 * sign * scaled(inner),
            .squares = sums_.squares + 2 * sign * squares,
            .from_seeds = sums_.from_seeds + sign * scaled(from_seeds)};
  }

  /// Takes what toggled(g, u) gave.
  void toggle(std::size_t u, const set_sums& after) {
    enter(u, after, contains(u) ? outsider : member);
  }

  /// Goes back to an earlier moment, since which vertices have only entered.
  void rewind(const set_sums& earlier) {
    for (; static_cast<double>(entered_.size()) > earlier.size; entered_.pop_back()) {
      roles_[entered_.back()] = outsider;
    }
    sums_ = earlier;
  }

  /// Appends the other vertices with two or more neighbours in the set, which a short diffusion
  /// may have missed. Requires a list that holds the set.
  template <undirected_graph G>
  void add_close_outsiders(const G& g, std::vector<vertex_t<G>>& list) {
    mark_members(g, list, listed_, "local_community");
    met_.reset(cheeger::num_vertices(g));
    for (const std::size_t u : entered_) {
      for_each_neighbor(g, u, [&](auto v, auto /*weight*/) {
        if (!met_.insert(v) && listed_.insert(v)) list.push_back(v);
      });
    }
  }

  /// Lets each candidate in turn enter or leave if that raises the fit. A diffusion favours every
  /// neighbour of a seed, and this sends back those that belong elsewhere.
  template <undirected_graph G>
  void improve_by_single_moves(const G& g, span_of<G> candidates) {
    constexpr int passes = 4;
    double best = fit(sums_);
    bool changed = true;
    for (int pass = 0; pass < passes && changed; ++pass) {
      changed = false;
      for (const auto u : candidates) {
        const set_sums after = toggled(g, at(u));
        const double trial = fit(after);
        if (!improves(trial, best)) continue;
        best = trial;
        toggle(at(u), after);
        changed = true;
      }
    }
  }

  [[nodiscard]] bool contains(std::size_t u) const { return roles_[u] != outsider; }
  [[nodiscard]] const set_sums& sums() const { return sums_; }
  [[nodiscard]] bool is_over_half(const set_sums& set) const {
    return cheeger::is_over_half(set.volume, total_);
  }

  /// The fit apart from conductance. It is at most the density.
  [[nodiscard]] double closeness(const set_sums& set) const {
    const double above_chance = std::max(0.0, set.inner / set.volume - set.volume / total_);
    return above_chance * above_chance * set.density() * (set.from_seeds / seeds_.volume);
  }

  /// 0 for a set with over half of the volume, or with a higher conductance than the seeds'.
  [[nodiscard]] double fit(const set_sums& set) const {
    const double conductance = set.conductance();
    if (is_over_half(set) || conductance > seeds_.conductance()) return 0;
    return closeness(set) / std::sqrt(std::max(conductance, least_conductance));
  }

  /// By more than rounding, so that the scale of the weights breaks no tie.
  [[nodiscard]] static bool improves(double fit, double best) { return fit > best * (1 + 1e-9); }

 private:
  static constexpr double least_conductance = 1e-12;  ///< So that a component has a finite fit.
  /// The low bit says that a vertex is inside, and the high one that it is a seed.
  static constexpr std::uint8_t outsider = 0;
  static constexpr std::uint8_t member = 1;
  static constexpr std::uint8_t seed = 3;

  [[nodiscard]] double scaled(auto weight) const { return static_cast<double>(weight) * unit_; }

  void enter(std::size_t u, const set_sums& after, std::uint8_t role) {
    entered_.push_back(u);
    roles_[u] = role;
    sums_ = after;
  }

  std::vector<std::uint8_t> roles_;
  std::vector<std::size_t> entered_;  ///< Every vertex whose role has changed.
  marker listed_;
  marker met_;
  set_sums sums_;
  set_sums seeds_;
  double unit_ = 1;
  double total_ = 0;
};

}  // namespace cheeger::detail
