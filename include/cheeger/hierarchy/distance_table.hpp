// The hop distance of every pair, which tells exactly whose shortest paths an edge lies on.
//
// Removing an edge changes only those pairs, and a search from either end of a pair redoes it. Most
// have one end close to the edge, so a few sources cover them all: a vertex cover.
#pragma once
#include <cheeger/graph/working_graph.hpp>
#include <cheeger/hierarchy/path_graph.hpp>
#include <cheeger/support/vectors.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iterator>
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

  explicit distance_table(node nodes) : stride_(padded(nodes)), distances_(nodes * stride_) {}

  void set(node from, node to, std::size_t hops) {
    distances_[from * stride_ + to] = static_cast<distance>(hops);
  }

  /// Nodes with at least one end of each pair that has a shortest path over this edge; first those
  /// nearer to one end of the edge, then the others. Nodes without mass have left the graph.
  [[nodiscard]] std::vector<node> cover(const path_graph& graph, node_pair edge,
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
    partners_.assign(stride_, 0);
    chosen_.assign(stride_, 0);
    run_vectorized(width, *this);
    std::vector<node> sources;
    for (const auto* side : {&near_, &far_}) {
      std::ranges::copy_if(*side, std::back_inserter(sources),
                           [&](node s) { return chosen_[s] != 0; });
    }
    return sources;
  }

  /// Of each pair, takes the end that has more partners. Then drops the near ends that this made
  /// idle.
  template <std::size_t Bytes>
  [[gnu::always_inline]] void run() {
    busy_.clear();
    for (const node s : near_) {
      const distance count = scan<Bytes, count_partners>(s, 0);
      if (count > 1) {
        busy_.emplace_back(s, count);
      } else {
        chosen_[edge_.v] = 1;  // Its only partner.
      }
    }
    for (const auto& [s, count] : busy_) {
      if (scan<Bytes, find_lesser>(s, count) == 0) scan<Bytes, choose_partners>(s, 0);
    }
    for (const auto& [s, count] : busy_) chosen_[s] = scan<Bytes, find_unchosen>(s, 0);
  }

 private:
  enum scan_job : std::uint8_t { count_partners, find_lesser, choose_partners, find_unchosen };

  static constexpr distance never = 32'767;

  static std::size_t padded(node nodes) { return (std::size_t{nodes} + 31) / 32 * 32; }
  [[nodiscard]] const distance* row(node s) const { return distances_.data() + s * stride_; }

  /// Does a job on the partners of a near node: the far nodes that it reaches over the edge.
  /// Returns how many it counted or found.
  template <std::size_t Bytes, scan_job Job>
  [[gnu::always_inline]] distance scan(node s, distance bar) {
    using vector = typename vector_of<distance, Bytes>::type;
    constexpr std::size_t width = Bytes / sizeof(distance);
    const distance* const from = row(s);
    const distance to_edge = row(edge_.u)[s];
    vector found{};
    for (std::size_t t = 0; t < stride_; t += width) {
      vector to_far;
      vector beyond;
      vector notes;
      distance* const noted =
          (Job == count_partners || Job == find_lesser ? partners_ : chosen_).data() + t;
      std::memcpy(&to_far, from + t, Bytes);
      std::memcpy(&beyond, beyond_.data() + t, Bytes);
      std::memcpy(&notes, noted, Bytes);
      vector hit = to_far - to_edge == beyond;  // -1 where true.
      if constexpr (Job == count_partners) notes -= hit;
      if constexpr (Job == find_lesser) hit &= notes < bar;
      if constexpr (Job == choose_partners) notes |= hit;
      if constexpr (Job == find_unchosen) hit &= notes == 0;
      if constexpr (Job == count_partners || Job == choose_partners)
        std::memcpy(noted, &notes, Bytes);
      found -= hit;
    }
    int sum = 0;
    for (std::size_t i = 0; i < width; ++i) sum += found[i];
    return static_cast<distance>(sum);
  }

  std::size_t stride_;
  std::vector<distance> distances_;

  // Of one call of cover().
  node_pair edge_{};
  std::vector<node> near_;  ///< Nearer to edge_.u, and the smaller side.
  std::vector<node> far_;
  std::vector<std::pair<node, distance>>
      busy_;                        ///< Near nodes with several partners, and how many.
  std::vector<distance> beyond_;    ///< From edge_.u to each far node.
  std::vector<distance> partners_;  ///< How many each far node has.
  std::vector<distance> chosen_;
};

}  // namespace cheeger::detail
