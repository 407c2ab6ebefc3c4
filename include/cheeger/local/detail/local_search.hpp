// One query of local_community: diffusions to falling tolerances, and the choice among their
// sweeps.
#pragma once
#include <cheeger/graph/detail/vertex_lists.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/local/detail/fitted_set.hpp>
#include <cheeger/local/detail/heat_flow.hpp>
#include <cheeger/local/detail/pagerank_push.hpp>
#include <cheeger/local/detail/rank_table.hpp>
#include <cheeger/local/detail/score_order.hpp>
#include <cheeger/local/sweep_cut.hpp>
#include <cheeger/measures/conductance.hpp>

#include <algorithm>
#include <cstddef>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

struct local_scratch {
  rank_table ranks;
  pagerank_push push;
  heat_flow heat;
  fitted_set set;
  measure_workspace measure;
};

struct local_query {
  bool uses_heat;
  std::optional<std::size_t> size;
  std::optional<double> tolerance;

  /// Whether sets are chosen by fitted_set::fit, and not by conductance.
  [[nodiscard]] bool by_fit() const { return !size && !tolerance; }
};

template <undirected_graph G>
class local_search {
 public:
  /// The diffusion in `work` must have been started at the seeds.
  local_search(const G& g, span_of<G> seeds, local_scratch& work, const local_query& query)
      : g_(g), seeds_(seeds), work_(work), query_(query), total_(cheeger::total_volume(g)) {}

  /// Returns the members of the best set, and the sweeps' profile.
  [[nodiscard]] auto run() && {
    constexpr std::size_t usual = 64;  // Growing these lists would be much of a small query's time.
    sorter_.clear(usual);
    order_.reserve(usual);
    profile_.reserve(usual);
    best_.reserve(usual);
    best_.assign(seeds_.begin(), seeds_.end());
    query_.by_fit() ? search_by_fit() : search_by_conductance();
    return std::pair(std::move(best_), std::move(profile_));
  }

 private:
  using vertex = vertex_t<G>;
  /// Together these lower the tolerance by a factor of 1e27, which reaches some hundreds of steps
  /// from the seeds.
  static constexpr int rounds = 36;
  static constexpr double shrink = 6;

  [[nodiscard]] std::size_t ranked() const { return work_.ranks.support().size(); }
  [[nodiscard]] bool ranked_whole_components() const {
    return ranked() == work_.ranks.touched().size();
  }
  /// Just low enough for the seeds to push, whatever the scale of the weights.
  [[nodiscard]] double first_tolerance() const { return 0.9 / work_.ranks.seed_volume(); }

  /// Orders the seeds first, then the others by falling rank per degree.
  void diffuse(double tolerance) {
    rank_table& ranks = work_.ranks;
    const auto sort = [&](std::span<const std::size_t> vertices, const auto& rank) {
      sorter_.clear(vertices.size());
      for (const std::size_t u : vertices) {
        if (!ranks.is_seed(u)) sorter_.add(static_cast<vertex>(u), rank(u) / ranks.degree(u));
      }
      order_.reserve(seeds_.size() + vertices.size());
      order_.assign(seeds_.begin(), seeds_.end());
      sorter_.append_to(order_);
    };
    const bool heat = query_.uses_heat;
    heat ? work_.heat.refine(g_, ranks, tolerance) : work_.push.refine(g_, ranks, tolerance);
    if (heat || query_.tolerance) {
      sort(ranks.support(), [&](std::size_t u) { return ranks.rank(u); });
    } else {  // The residuals order the next layer too, which saves about a round.
      sort(ranks.touched(), [&](std::size_t u) { return work_.push.next_rank(ranks, u); });
    }
    profile_.reserve(order_.size());
  }

  void record(std::size_t size, double conductance) {
    const std::size_t place = size - seeds_.size();
    if (place == profile_.size()) profile_.push_back({size, conductance});
    profile_[place].conductance = std::min(profile_[place].conductance, conductance);
  }

  void search_by_conductance() {
    double tolerance = query_.tolerance.value_or(first_tolerance());
    for (int round = 0; round < rounds; ++round) {
      diffuse(tolerance);
      const std::size_t swept = sweep_by_conductance();
      // The end of an order is its roughest part, so the diffusion goes well past the sweep.
      if (query_.tolerance || ranked() >= 2 * swept || ranked_whole_components()) return;
      tolerance /= shrink;
    }
  }

  /// Conductance, times the factor by which a set misses the size asked for. Under half of that
  /// size, sets come after all others, the largest first.
  [[nodiscard]] double cost(std::size_t size, double conductance) const {
    if (!query_.size) return conductance;
    const double ratio = static_cast<double>(size) / static_cast<double>(*query_.size);
    return ratio < 0.5 ? 2 / ratio : conductance * std::max(ratio, 1 / ratio);
  }

  /// Returns how many vertices it took.
  std::size_t sweep_by_conductance() {
    std::size_t size = 0;
    std::size_t chosen = 0;
    for_each_prefix(g_, order_, work_.measure.inside, [&](const auto& prefix) {
      if (is_over_half(prefix.volume, total_)) return false;
      if (++size < seeds_.size()) return true;
      record(size, prefix.value());
      if (const double trial = cost(size, prefix.value()); trial < least_cost_ * (1 - 1e-12)) {
        least_cost_ = trial;
        chosen = size;
      }
      return !query_.size || size / 2 < *query_.size;
    });
    if (chosen > 0) best_.assign(order_.data(), order_.data() + chosen);
    return size;
  }

  void search_by_fit() {
    const std::size_t most_ordered = 4000 + 20 * seeds_.size();
    double tolerance = first_tolerance();
    for (int round = 1;; ++round) {
      diffuse(tolerance);
      const bool far_enough = sweep_by_fit();
      const bool at_limit = order_.size() >= most_ordered || round == rounds;
      if (far_enough || at_limit || ranked_whole_components()) break;
      keep_if_best(static_cast<std::size_t>(work_.set.sums().size));
      tolerance /= shrink;
    }
    order_.resize(std::min(order_.size(), 2 * static_cast<std::size_t>(work_.set.sums().size)));
    work_.set.add_close_outsiders(g_, order_);
    work_.set.improve_by_single_moves(g_, std::span(order_).subspan(seeds_.size()));
    keep_if_best(order_.size());
  }

  /// Leaves the prefix that fits best in the workspace's set. Returns whether the sweep went far
  /// enough: to half of the volume, or to sets too sparse to win without a lower conductance.
  bool sweep_by_fit() {
    fitted_set& set = work_.set;
    set.start(g_, seeds_, work_.ranks.seed_volume(), total_);
    if (set.is_over_half(set.sums())) return true;
    record(seeds_.size(), set.sums().conductance());
    set_sums chosen = set.sums();
    double chosen_fit = set.fit(chosen);
    bool far_enough = false;
    for (std::size_t size = seeds_.size() + 1; size <= order_.size() && !far_enough; ++size) {
      const std::size_t u = at(order_[size - 1]);
      const set_sums prefix = set.toggled(g_, u);
      if (set.is_over_half(prefix)) {
        far_enough = true;
        break;
      }
      set.toggle(u, prefix);
      record(size, prefix.conductance());
      if (const double fit = set.fit(prefix); fitted_set::improves(fit, chosen_fit)) {
        chosen = prefix;
        chosen_fit = fit;
        closeness_ = std::max(closeness_, set.closeness(prefix));
      }
      far_enough = prefix.density() < closeness_;
    }
    set.rewind(chosen);
    return far_enough;
  }

  /// The set's members are among the first `length` of the order.
  void keep_if_best(std::size_t length) {
    const double fit = work_.set.fit(work_.set.sums());
    if (!fitted_set::improves(fit, best_fit_)) return;
    best_fit_ = fit;
    best_.assign(order_.data(), order_.data() + length);
    std::erase_if(best_, [&](vertex u) { return !work_.set.contains(at(u)); });
  }

  const G& g_;
  std::span<const vertex> seeds_;
  local_scratch& work_;
  const local_query& query_;
  volume_t<G> total_;
  score_order<vertex> sorter_;
  std::vector<vertex> order_;
  std::vector<vertex> best_;
  std::vector<sweep_point> profile_;
  double least_cost_ = std::numeric_limits<double>::infinity();
  double best_fit_ = 0;
  double closeness_ = 0;  ///< The greatest among the prefixes that were the best in their turn.
};

}  // namespace cheeger::detail
