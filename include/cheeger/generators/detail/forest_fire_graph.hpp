// The directed graph of the forest fire model, as it grows.
#pragma once
#include <cheeger/generators/detail/checks.hpp>
#include <cheeger/graph/builder.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/support/detail/progress_meter.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/progress.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// The order within a list means nothing, so fires shuffle it.
class forest_fire_graph {
 public:
  forest_fire_graph(double forward, double backward, std::uint64_t seed)
      : forward_(forward), backward_(backward), random_(seed) {}

  [[nodiscard]] node vertices() const { return static_cast<node>(lists_.size()); }
  [[nodiscard]] std::size_t edges() const { return out_.size(); }

  void add_vertex() {
    const node new_vertex = vertices();
    fire_.clear();
    if (new_vertex > 0) burn(random_.below(new_vertex));
    for (std::size_t next = 0; next < fire_.size() && fire_.size() < new_vertex; ++next) {
      const edge_lists& burning = lists_[fire_[next]];
      spread(std::span(out_).subspan(burning.out_start, burning.out_count), forward_);
      spread(std::span(in_).subspan(burning.in_start, burning.in_count), backward_);
    }
    for (const node v : fire_) {
      add_in_neighbor(lists_[v], new_vertex);
      burnt_[v] = 0;
    }
    lists_.push_back({.out_start = out_.size(), .out_count = static_cast<node>(fire_.size())});
    out_.insert(out_.end(), fire_.begin(), fire_.end());
    burnt_.push_back(0);
  }

  [[nodiscard]] graph_builder<> into_builder() && {
    in_ = std::vector<node>();
    graph_builder<> builder(vertices());
    builder.reserve(edges());
    for (node u = 0; u < vertices(); ++u) {
      for (const node v : std::span(out_).subspan(lists_[u].out_start, lists_[u].out_count)) {
        builder.add_edge(u, v);
      }
    }
    return builder;
  }

 private:
  struct edge_lists {
    std::size_t out_start = 0;
    std::size_t in_start = 0;
    node out_count = 0;
    node in_count = 0;
  };

  void burn(node v) {
    burnt_[v] = 1;
    fire_.push_back(v);
    __builtin_prefetch(&lists_[v]);
  }

  /// One coin for each vertex burnt makes their number geometric, with no logarithm.
  void spread(std::span<node> list, double probability) {
    while (!list.empty() && random_.chance(probability)) {
      const node v = take_unburnt(list);
      if (v != no_node) burn(v);
    }
  }

  /// Takes a uniformly random unburnt vertex out of the span, or empties it and returns no_node.
  node take_unburnt(std::span<node>& list) {
    constexpr std::size_t draws_before_filtering = 8;
    for (std::size_t draws = 1; !list.empty(); ++draws) {
      std::swap(list[random_.below(list.size())], list.back());
      const node v = list.back();
      list = list.first(list.size() - 1);
      if (burnt_[v] == 0) return v;
      if (draws == draws_before_filtering) list = unburnt_part(list);
    }
    return no_node;
  }

  /// Written out because std::partition's order differs between standard libraries.
  [[nodiscard]] std::span<node> unburnt_part(std::span<node> list) const {
    std::size_t kept = 0;
    for (node& v : list) {
      if (burnt_[v] == 0) std::swap(v, list[kept++]);
    }
    return list.first(kept);
  }

  /// In-lists share one array. A full one moves to the end, with twice the room.
  void add_in_neighbor(edge_lists& target, node source) {
    constexpr node first_room = 4;
    const node count = target.in_count++;
    if (count == 0 || (count >= first_room && std::has_single_bit(count))) {
      const std::size_t start = in_.size();
      in_.resize(start + std::max(at(first_room), 2 * at(count)));
      std::copy_n(in_.data() + target.in_start, count, in_.data() + start);
      target.in_start = start;
    }
    in_[target.in_start + count] = source;
  }

  double forward_;
  double backward_;
  random_stream random_;
  std::vector<edge_lists> lists_;
  std::vector<node> out_;
  std::vector<node> in_;
  std::vector<std::uint8_t> burnt_;
  std::vector<node> fire_;  ///< The burnt vertices, in order.
};

/// A cautious forecast of the edges at `goal` vertices, if the last doubling of the vertices
/// multiplied them by `growth`. A dense graph would be slow to reach its limit, so it is foreseen.
inline double low_forecast(std::size_t vertices, double edges, double growth, std::size_t goal) {
  constexpr double discount = 0.8;
  for (; vertices <= goal / 2; vertices *= 2) edges *= std::max(2.0, discount * growth);
  return edges / 2 * static_cast<double>(goal) / static_cast<double>(vertices);
}

/// Takes forest_fire_options. Returns a builder, so that the lists are freed before the building.
graph_builder<> grow_by_fires(const auto& options) {
  constexpr node vertices_between_reports = 256;
  constexpr node vertices_before_forecast = 1024;
  const auto goal = static_cast<double>(options.vertices);
  const auto require_room = [&](auto edges) {
    check_edge_limit(edges, options.max_edges, "forest_fire: ", options.vertices,
                     " vertices at forward ", options.forward, " and backward ", options.backward);
  };
  require_room(goal - 1);
  check_working_size(options.vertices);
  progress_meter meter(options.progress);
  forest_fire_graph graph(options.forward, options.backward, options.seed);
  double edges_at_half = 0;
  while (graph.vertices() < options.vertices) {
    graph.add_vertex();
    require_room(graph.edges());
    if (std::has_single_bit(graph.vertices())) {
      const auto edges = static_cast<double>(graph.edges());
      if (graph.vertices() >= vertices_before_forecast) {
        require_room(
            low_forecast(graph.vertices(), edges, edges / edges_at_half, options.vertices));
      }
      edges_at_half = edges;
    }
    const bool reports = graph.vertices() % vertices_between_reports == 0;
    if (reports && !meter.advance(vertices_between_reports / goal)) {
      fail<stopped_error>("forest_fire: stopped after ", graph.vertices(), " of ", options.vertices,
                          " vertices");
    }
  }
  return std::move(graph).into_builder();
}

}  // namespace cheeger::detail
