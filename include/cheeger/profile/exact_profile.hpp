// The true profile of a small graph, by trying every cut.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/working_graph.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/profile/profiled_part.hpp>
#include <cheeger/profile/record_book.hpp>
#include <cheeger/support/error.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <vector>

namespace cheeger {

/// The most vertices that exact_profile takes in the largest component.
inline constexpr std::size_t exact_profile_limit = 30;

namespace detail {

template <class Weight>
class cut_enumeration {
 public:
  explicit cut_enumeration(const working_graph<Weight>& graph)
      : graph_(&graph), n_(static_cast<node>(num_vertices(graph))), neighbors_(n_) {
    for (node u = 0; u < n_; ++u) {
      for_each_neighbor(graph, u, [&](node v, volume /*weight*/) { neighbors_[u] |= bit(v); });
    }
  }

  [[nodiscard]] book_pair<Weight> run() const {
    const record_book<volume> empty(n_, total_volume(*graph_));
    book_pair<Weight> records{empty, empty};
    // Counting up changes only the low bits, so the sums over higher nodes are kept. They are only
    // ever added to, so floating weights do not drift. The last node stays outside.
    std::vector<sums> from(n_ + 1);
    for (mask set = 0; set < bit(n_ - 1); ++set) {
      for (node u = set == 0 ? n_ : static_cast<node>(std::countr_zero(set)) + 1; u-- > 0;) {
        from[u] = with_node(from[u + 1], u, set);
      }
      const auto [cut, inside, outside] = from[0];
      offer(set, {cut, inside}, outside, records);
      offer(bit(n_) - 1 - set, {cut, outside}, inside, records);
    }
    return records;
  }

 private:
  using volume = weight_sum_t<Weight>;
  using mask = std::uint32_t;

  struct sums {
    volume cut = 0;
    volume inside = 0;
    volume outside = 0;
  };

  static mask bit(node u) { return mask{1} << u; }

  [[nodiscard]] sums with_node(sums sum, node u, mask set) const {
    const bool is_inside = (set & bit(u)) != 0;
    (is_inside ? sum.inside : sum.outside) += degree(*graph_, u);
    const mask across = is_inside ? ~set : set;
    for_each_neighbor(*graph_, u, [&](node v, volume weight) {
      sum.cut += v > u && (across & bit(v)) != 0 ? weight : 0;
    });
    return sum;
  }

  void offer(mask set, cut_ratio<volume> score, volume rest, book_pair<Weight>& records) const {
    const auto size = static_cast<node>(std::popcount(set));
    if (!is_lesser_side(score.volume, rest, size, n_) || !(score < records.connected[size].score))
      return;
    if (score < records.best[size].score) records.best[size] = {score, members_of(set)};
    if (is_connected(set)) records.connected[size] = {score, members_of(set)};
  }

  [[nodiscard]] bool is_connected(mask set) const {
    mask reached = set & -set;
    for (mask scanned = 0; scanned != reached;) {
      const auto u = static_cast<node>(std::countr_zero(reached & ~scanned));
      scanned |= bit(u);
      reached |= neighbors_[u] & set;
    }
    return reached == set;
  }

  static std::vector<node> members_of(mask set) {
    std::vector<node> members;
    for (; set != 0; set &= set - 1) members.push_back(static_cast<node>(std::countr_zero(set)));
    return members;
  }

  const working_graph<Weight>* graph_;
  node n_;
  std::vector<mask> neighbors_;
};

}  // namespace detail

/// The curves `best` and `connected` of the largest component, exactly. Time O(2^n). Throws
/// std::length_error past exact_profile_limit, and std::invalid_argument if there is no edge.
template <undirected_graph G>
[[nodiscard]] profile_result_for<G> exact_profile(const G& g) {
  const auto part = detail::part_to_profile(g, false);
  const std::size_t n = part.vertex_of.size();
  detail::require<std::length_error>(n <= exact_profile_limit,
                                     "exact_profile: the largest component has ", n,
                                     " vertices, and the limit is ", exact_profile_limit);
  const auto records = detail::cut_enumeration(part.graph).run();
  return {
      .curves = {{curve::best, 0, part.template publish<volume_t<G>>(records.best, {})},
                 {curve::connected, 0, part.template publish<volume_t<G>>(records.connected, {})}},
      .vertices = n,
      .edges = cheeger::num_edges(part.graph)};
}

}  // namespace cheeger
