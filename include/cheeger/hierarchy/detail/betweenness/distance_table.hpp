// The hop distance of every pair, which tells exactly whose shortest paths an edge lies on.
//
// Removing an edge changes only those pairs, and a search from either end of a pair redoes it. Most
// have one end close to the edge, so a few sources cover them all: a vertex cover.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/hierarchy/detail/betweenness/shrinking_graph.hpp>
#include <cheeger/support/detail/vectors.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

class distance_table {
 public:
  using distance = std::int16_t;
  static constexpr node most_nodes = 32'000;

  [[nodiscard]] static std::size_t bytes_for(node nodes) {
    return nodes * padded(nodes) * sizeof(distance);
  }

  explicit distance_table(node nodes) : stride_(padded(nodes)), distances_(nodes * stride_, 0) {}

  void set(node from, node to, std::size_t hops) {
    distances_[from * stride_ + to] = static_cast<distance>(hops);
  }

  /// Nodes with at least one end of each pair that has a shortest path over this edge; first those
  /// nearer to one end of the edge, then the others. Nodes without mass have left the graph.
  [[nodiscard]] std::vector<node> cover(const shrinking_graph& graph, node_pair edge,
                                        vector_width width) {
    near_.clear();
    far_.clear();
    for (node s = 0; s < graph.size(); ++s) {
      if (graph.masses[s] > 0 && row(edge.u)[s] < row(edge.v)[s]) near_.push_back(s);
      if (graph.masses[s] > 0 && row(edge.v)[s] < row(edge.u)[s]) far_.push_back(s);
    }
    if (far_.size() < near_.size()) {
      std::swap(near_, far_);
      std::swap(edge.u, edge.v);
    }
    edge_ = edge;
    beyond_.assign(stride_, never);
    for (const node t : far_) beyond_[t] = row(edge.u)[t];
    chosen_.assign(stride_, 0);
    run_vectorized(width, *this);
    std::vector<node> sources;
    for (const auto* side : {&near_, &far_}) {
      std::ranges::copy_if(*side, std::back_inserter(sources),
                           [&](node s) { return chosen_[s] != 0; });
    }
    return sources;
  }

  /// Takes the near nodes with the most partners, and all the partners of the others, dividing them
  /// where that gives the fewest. Then drops the near nodes that are no longer needed.
  template <std::size_t Bytes>
  [[gnu::always_inline]] void run() {
    by_partners_.clear();
    for (const node s : near_) by_partners_.emplace_back(scan<Bytes, scan_mode::count>(s), s);
    std::ranges::sort(by_partners_);
    // Many have the far end of the edge for their only partner, and need no second look.
    const auto busy = std::ranges::lower_bound(by_partners_, std::pair(2, node{0}));
    const std::span rest(busy, by_partners_.end());
    chosen_[edge_.v] = -1;
    std::size_t far_chosen = 1;
    std::pair<std::size_t, std::size_t> best{1 + rest.size(), 0};
    for (std::size_t i = 0; i < rest.size() && far_chosen < best.first; ++i) {
      far_chosen += at(scan<Bytes, scan_mode::choose>(rest[i].second));
      best = std::min(best, {far_chosen + rest.size() - i - 1, i + 1});
    }
    std::ranges::fill(chosen_, 0);
    chosen_[edge_.v] = busy != by_partners_.begin() ? -1 : 0;
    for (const auto& [count, s] : rest.first(best.second)) scan<Bytes, scan_mode::choose>(s);
    for (const auto& [count, s] : rest.subspan(best.second))
      chosen_[s] = scan<Bytes, scan_mode::count>(s) > 0 ? -1 : 0;
  }

 private:
  enum class scan_mode : std::uint8_t { count, choose };

  static constexpr distance never = 32'767;

  static std::size_t padded(node nodes) { return (std::size_t{nodes} + 31) / 32 * 32; }
  [[nodiscard]] const distance* row(node s) const { return distances_.data() + s * stride_; }

  /// Counts the partners of a near node that are not chosen yet, and may choose them. Its partners
  /// are the far nodes that it reaches over the edge.
  template <std::size_t Bytes, scan_mode Mode>
  [[gnu::always_inline]] int scan(node s) {
    using vector = typename vector_of<distance, Bytes>::type;
    constexpr std::size_t width = Bytes / sizeof(distance);
    const distance* const from = row(s);
    const distance to_edge = row(edge_.u)[s];
    vector found{};
    for (std::size_t t = 0; t < stride_; t += width) {
      vector to_far;
      vector beyond;
      vector chosen;
      std::memcpy(&to_far, from + t, Bytes);
      std::memcpy(&beyond, beyond_.data() + t, Bytes);
      std::memcpy(&chosen, chosen_.data() + t, Bytes);
      const vector is_new = (to_far - to_edge == beyond) & ~chosen;  // -1 where true.
      found -= is_new;
      chosen |= is_new;
      if constexpr (Mode == scan_mode::choose) std::memcpy(chosen_.data() + t, &chosen, Bytes);
    }
    int sum = 0;
    for (std::size_t i = 0; i < width; ++i) sum += found[i];
    return sum;
  }

  std::size_t stride_;
  std::vector<distance> distances_;

  // Of one call of cover().
  node_pair edge_{};
  std::vector<node> near_;  ///< Nearer to edge_.u, and the smaller side.
  std::vector<node> far_;
  std::vector<std::pair<int, node>> by_partners_;  ///< The near nodes, after their counts.
  std::vector<distance> beyond_;                   ///< From edge_.u to each far node.
  std::vector<distance> chosen_;                   ///< -1 or 0.
};

}  // namespace cheeger::detail
