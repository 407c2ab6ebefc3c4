// MQI as Lang and Rao state it, over Boost.Graph's push-relabel on its fastest graph type. Each
// step solves a new network on the current set alone, with integer capacities.
#pragma once
#include <cheeger/graph/graph_traits.hpp>

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/push_relabel_max_flow.hpp>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <numeric>
#include <utility>
#include <vector>

#include "support/networks.hpp"

namespace bench {

class boost_mqi_step {
 public:
  /// The source feeds the cut's edges and the sink drains each degree, in the set's own ratio.
  boost_mqi_step(const graph& g, const std::vector<vertex>& members)
      : source_(static_cast<vertex>(members.size())), sink_(source_ + 1) {
    constexpr vertex outside = std::numeric_limits<vertex>::max();
    std::vector<vertex> local(cheeger::num_vertices(g), outside);
    for (vertex i = 0; i < source_; ++i) local[members[i]] = i;
    std::vector<std::int64_t> leaving(source_);
    std::int64_t volume = 0;
    offsets_.resize(std::size_t{sink_} + 2);
    for (vertex i = 0; i < source_; ++i) {
      for (const vertex v : cheeger::neighbors(g, members[i]))
        leaving[i] += local[v] == outside ? 1 : 0;
      const std::int64_t degree = cheeger::degree(g, members[i]);
      const vertex fed = leaving[i] > 0 ? 1 : 0;
      offsets_[i + 1] = static_cast<vertex>(degree - leaving[i]) + fed + 1;
      offsets_[source_ + 1] += fed;
      volume += degree;
    }
    offsets_[sink_ + 1] = source_;
    std::partial_sum(offsets_.begin(), offsets_.end(), offsets_.begin());
    ends_.resize(offsets_.back());
    capacity_.resize(ends_.size());
    reverse_.resize(ends_.size());

    const std::int64_t cut = std::reduce(leaving.begin(), leaving.end());
    std::vector<vertex> next = offsets_;
    const auto join = [&](vertex u, vertex v, std::int64_t forward, std::int64_t backward) {
      const vertex a = next[u]++;
      const vertex b = next[v]++;
      put(a, {u, v}, forward, b);
      put(b, {v, u}, backward, a);
    };
    for (vertex i = 0; i < source_; ++i) join(i, sink_, cut * cheeger::degree(g, members[i]), 0);
    for (vertex i = 0; i < source_; ++i) {
      if (leaving[i] > 0) join(source_, i, volume * leaving[i], 0);
      for (const vertex v : cheeger::neighbors(g, members[i])) {
        if (local[v] < i) join(i, local[v], volume, volume);
      }
    }
  }

  /// The places of the members that can still reach the sink after a maximum flow. They are a
  /// better set, unless there are none.
  [[nodiscard]] std::vector<vertex> solve() const {
    const flow_graph flows(boost::edges_are_sorted, ends_.begin(), ends_.end(), sink_ + 1);
    std::vector<std::int64_t> residual(ends_.size());
    const auto by_arc = [&](auto& values) {
      return boost::make_iterator_property_map(values.data(), get(boost::edge_index, flows));
    };
    boost::push_relabel_max_flow(flows, source_, sink_, by_arc(capacity_), by_arc(residual),
                                 by_arc(reverse_), get(boost::vertex_index, flows));
    std::vector<bool> reaches(std::size_t{sink_} + 1);
    reaches[sink_] = true;
    std::vector<vertex> queue{sink_};
    for (std::size_t i = 0; i < queue.size(); ++i) {
      for (vertex a = offsets_[queue[i]]; a < offsets_[queue[i] + 1]; ++a) {
        const vertex v = ends_[a].second;
        if (reaches[v] || residual[reverse_[a].idx] == 0) continue;
        reaches[v] = true;
        queue.push_back(v);
      }
    }
    std::vector<vertex> places;
    for (vertex i = 0; i < source_; ++i) {
      if (reaches[i]) places.push_back(i);
    }
    return places;
  }

 private:
  using flow_graph =
      boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                         boost::no_property, vertex, vertex>;

  void put(vertex a, std::pair<vertex, vertex> ends, std::int64_t capacity, vertex reverse) {
    ends_[a] = ends;
    capacity_[a] = capacity;
    reverse_[a] = {ends.second, reverse};
  }

  vertex source_;
  vertex sink_;
  std::vector<vertex> offsets_;
  std::vector<std::pair<vertex, vertex>> ends_;
  std::vector<std::int64_t> capacity_;
  std::vector<flow_graph::edge_descriptor> reverse_;
};

/// Requires a set with at most half of the volume.
inline std::vector<vertex> boost_mqi(const graph& g, std::vector<vertex> members) {
  while (true) {
    std::vector<vertex> better = boost_mqi_step(g, members).solve();
    if (better.empty()) return members;
    for (vertex& u : better) u = members[u];
    members = std::move(better);
  }
}

}  // namespace bench
