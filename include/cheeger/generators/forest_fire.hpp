// The forest fire model of Leskovec, Kleinberg and Faloutsos, as "Community Structure in Large
// Networks" (2008) uses it.
//
// A new vertex burns a uniformly random older one. Each burnt vertex, breadth first, burns a
// geometric number of its unburnt out-neighbours and of its unburnt in-neighbours, chosen
// uniformly. The new vertex links to all that burnt. Directions are dropped at the end.
#pragma once
#include <cheeger/generators/edge_limit.hpp>
#include <cheeger/graph/builder.hpp>
#include <cheeger/graph/csr_graph.hpp>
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

namespace cheeger {

struct forest_fire_options {
  std::size_t vertices = 10'000;
  /// In [0, 1). A burnt vertex burns forward / (1 - forward) out-neighbours on average.
  double forward = 0.35;
  /// The same for in-neighbours. It is a probability, and not a ratio to `forward`.
  double backward = 0.32;
  std::uint64_t seed = 1;
  std::size_t max_edges = default_max_edges;  ///< High probabilities give a nearly complete graph.
  progress_callback progress{};               ///< A stopped call returns the vertices grown so far.
};

namespace detail {

/// The directed graph as it grows. The order within a list means nothing, so fires shuffle it.
class growing_forest {
 public:
  explicit growing_forest(const forest_fire_options& options)
      : forward_(options.forward), backward_(options.backward), random_(options.seed) {}

  [[nodiscard]] node vertices() const { return static_cast<node>(trees_.size()); }
  [[nodiscard]] std::size_t edges() const { return out_.size(); }

  void add_vertex() {
    const node newcomer = vertices();
    fire_.clear();
    if (newcomer > 0) burn(random_.below(newcomer));
    for (std::size_t next = 0; next < fire_.size() && fire_.size() < newcomer; ++next) {
      const tree& burning = trees_[fire_[next]];
      spread(std::span(out_).subspan(burning.out_start, burning.out_count), forward_);
      spread(std::span(in_).subspan(burning.in_start, burning.in_count), backward_);
    }
    for (const node v : fire_) {
      add_in_neighbor(trees_[v], newcomer);
      burnt_[v] = 0;
    }
    trees_.push_back({.out_start = out_.size(), .out_count = static_cast<node>(fire_.size())});
    out_.insert(out_.end(), fire_.begin(), fire_.end());
    burnt_.push_back(0);
  }

  [[nodiscard]] graph_builder<> into_builder() && {
    in_ = std::vector<node>();
    graph_builder<> builder(vertices());
    builder.reserve(edges());
    for (node u = 0; u < vertices(); ++u) {
      for (const node v : std::span(out_).subspan(trees_[u].out_start, trees_[u].out_count)) {
        builder.add_edge(u, v);
      }
    }
    return builder;
  }

 private:
  struct tree {
    std::size_t out_start = 0;
    std::size_t in_start = 0;
    node out_count = 0;
    node in_count = 0;
  };

  void burn(node v) {
    burnt_[v] = 1;
    fire_.push_back(v);
    __builtin_prefetch(&trees_[v]);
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
    constexpr std::size_t draws_before_sifting = 8;
    for (std::size_t draws = 1; !list.empty(); ++draws) {
      std::swap(list[random_.below(list.size())], list.back());
      const node v = list.back();
      list = list.first(list.size() - 1);
      if (burnt_[v] == 0) return v;
      if (draws == draws_before_sifting) list = unburnt_part(list);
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
  void add_in_neighbor(tree& target, node source) {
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
  std::vector<tree> trees_;
  std::vector<node> out_;
  std::vector<node> in_;
  std::vector<std::uint8_t> burnt_;
  std::vector<node> fire_;  ///< The burnt vertices, in order.
};

inline void check_burning_probability(const char* name, double probability) {
  require(probability >= 0 && probability < 1, "forest_fire: the ", name,
          " probability must be at least 0 and below 1, got ", probability);
}

/// Well below the edges that there will be at `goal` vertices, if the last doubling of the vertices
/// multiplied the edges by `growth`. Dense graphs are slow to grow, so their limit must be
/// foreseen.
inline double low_forecast(std::size_t vertices, double edges, double growth, std::size_t goal) {
  constexpr double trust = 0.8;
  for (; vertices <= goal / 2; vertices *= 2) edges *= std::max(2.0, trust * growth);
  return edges / 2 * static_cast<double>(goal) / static_cast<double>(vertices);
}

inline graph_builder<> grow_forest(const forest_fire_options& options) {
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
  growing_forest forest(options);
  double edges_at_half = 0;
  while (forest.vertices() < options.vertices) {
    forest.add_vertex();
    require_room(forest.edges());
    if (std::has_single_bit(forest.vertices())) {
      const auto edges = static_cast<double>(forest.edges());
      if (forest.vertices() >= vertices_before_forecast) {
        require_room(
            low_forecast(forest.vertices(), edges, edges / edges_at_half, options.vertices));
      }
      edges_at_half = edges;
    }
    const bool reports = forest.vertices() % vertices_between_reports == 0;
    if (reports && !meter.advance(vertices_between_reports / goal)) break;
  }
  return std::move(forest).into_builder();
}

}  // namespace detail

/// A connected graph whose vertices are numbered in order of arrival. Throws std::invalid_argument
/// on a bad probability, and std::length_error as soon as it is plain that max_edges will not do.
[[nodiscard]] inline csr_graph<> forest_fire(const forest_fire_options& options) {
  detail::check_burning_probability("forward", options.forward);
  detail::check_burning_probability("backward", options.backward);
  return detail::grow_forest(options).build();
}

}  // namespace cheeger
