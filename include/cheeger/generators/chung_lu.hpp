// The model of Chung and Lu: with W the sum of the weights, each pair u, v is an edge independently
// with probability min(1, w_u w_v / W).
//
// Vertices fall into classes of nearly equal weight. For two classes, a coin with the highest
// probability among their pairs proposes edges, and each is kept in proportion to its own. This is
// the rejection of Miller and Hagberg (2011) with no sorting, so the time is O(n + m).
#pragma once
#include <cheeger/generators/detail/coin_tosses.hpp>
#include <cheeger/generators/detail/upper_triangle.hpp>
#include <cheeger/generators/edge_limit.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/detail/huge_pages.hpp>
#include <cheeger/support/detail/portable_math.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace cheeger {

struct chung_lu_options {
  std::uint64_t seed = 1;
  std::size_t max_edges = default_max_edges;
};

struct power_law_options {
  std::size_t vertices = 10'000;
  double exponent = 2.5;    ///< Of the degree distribution. Above 2.
  double mean_degree = 4;   ///< Positive. The weights' mean nears it as max_degree grows.
  double max_degree = 200;  ///< The first weight. At least mean_degree.
  std::size_t max_edges = default_max_edges;
};

namespace detail {

/// The vertices ranked by falling class, and within a class by their number.
class weight_classes {
 public:
  explicit weight_classes(std::span<const double> weights)
      : vertex_at_(weights.size()), weight_at_(weights.size()) {
    if (weights.empty()) return;
    const auto [least, most] = std::ranges::minmax(weights);
    const auto class_of = [top = level(most)](double weight) { return top - level(weight); };
    classes_.resize(class_of(least) + 1);
    for (const double weight : weights) {
      weight_class& own = classes_[class_of(weight)];
      ++own.last;
      own.most = std::max(own.most, weight);
      own.sum += weight;
      total_ += weight;
    }
    node ranked = 0;
    for (weight_class& each : classes_) {
      each.first = ranked;
      ranked += std::exchange(each.last, ranked);
    }
    for (node v = 0; v < weights.size(); ++v) {
      const node rank = classes_[class_of(weights[v])].last++;
      vertex_at_[rank] = v;
      weight_at_[rank] = weights[v];
    }
    std::erase_if(classes_, [](const weight_class& each) { return each.size() == 0; });
  }

  [[nodiscard]] double total() const { return total_; }
  [[nodiscard]] std::span<const node> vertices() const { return vertex_at_; }

  /// Takes each weight as the mean of its class, so it errs only where probabilities reach 1.
  [[nodiscard]] double expected_edges() const {
    double edges = 0;
    for (auto a = classes_.begin(); a != classes_.end(); ++a) {
      for (auto b = a; b != classes_.end(); ++b) {
        const std::size_t pairs = a == b ? pairs_among(a->size()) : a->size() * b->size();
        edges += portable::times(static_cast<double>(pairs), probability(a->mean(), b->mean()));
      }
    }
    return edges;
  }

  /// Writes the graph on the ranks.
  void draw(upper_triangle& triangle, random_stream random) const {
    exponential_stream waits(random.fork(0));
    std::vector<block> blocks;
    for (auto own = classes_.begin(); own != classes_.end(); ++own) {
      blocks.clear();
      for (auto other = own; other != classes_.end(); ++other) {
        const double bound = probability(own->most, other->most);
        blocks.push_back({other->first, other->last, bound, coin_tosses(bound, waits)});
      }
      for (node u = own->first; u < own->last; ++u) {
        blocks.front().first = u + 1;
        const double share = share_of(weight_at_[u]);
        for (block& each : blocks) {
          each.coin.toss_for(each.first, each.last, [&](node v) {
            if (random.uniform() * each.bound < share * weight_at_[v]) triangle.add(v);
          });
        }
        triangle.end_row();
      }
    }
  }

 private:
  /// The ranks from first to before last.
  struct weight_class {
    node first = 0;
    node last = 0;
    double most = 0;
    double sum = 0;

    [[nodiscard]] std::size_t size() const { return last - first; }
    [[nodiscard]] double mean() const { return sum / static_cast<double>(size()); }
  };

  /// The pairs of a row with one class.
  struct block {
    node first;
    node last;
    double bound;
    coin_tosses coin;
  };

  /// Four levels to each doubling. Light vertices share one: they draw few proposals in any case.
  static std::size_t level(double weight) {
    constexpr double light = 0.25;
    return std::bit_cast<std::uint64_t>(std::max(weight, light)) >> 50U;
  }

  [[nodiscard]] double share_of(double weight) const { return weight > 0 ? weight / total_ : 0; }
  [[nodiscard]] double probability(double a, double b) const {
    return std::min(1.0, share_of(a) * b);
  }

  std::vector<weight_class> classes_;
  std::vector<node> vertex_at_;
  std::vector<double> weight_at_;
  double total_ = 0;
};

/// The graph in which vertex i has become names[i], with sorted neighbour lists.
[[nodiscard]] inline csr_graph<> renamed(const csr_graph<>& g, std::span<const node> names) {
  std::vector<node> named(names.size());
  auto offsets = vector_in_huge_pages<std::size_t>(names.size() + 1);
  for (node i = 0; i < names.size(); ++i) {
    named[names[i]] = i;
    offsets[names[i] + 1] = cheeger::num_neighbors(g, i);
  }
  std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
  auto next = vector_in_huge_pages<std::size_t>(names.size());
  for (node i = 0; i < names.size(); ++i) next[i] = offsets[names[i]];
  auto heads = vector_in_huge_pages<node>(offsets.back());
  for (node u = 0; u < names.size(); ++u) {
    for (const node i : cheeger::neighbors(g, named[u])) heads[next[i]++] = u;
  }
  return {std::move(offsets), std::move(heads)};
}

}  // namespace detail

/// Vertex v has weights[v]. Where no probability reaches 1, its mean degree is w (W - w) / W.
/// Throws std::invalid_argument on a weight that is negative or not finite, and std::length_error
/// if the expected or the drawn number of edges passes max_edges.
[[nodiscard]] inline csr_graph<> chung_lu(std::span<const double> weights,
                                          const chung_lu_options& options = {}) {
  detail::check_working_size(weights.size());
  for (std::size_t v = 0; v < weights.size(); ++v) {
    detail::require(weights[v] >= 0 && std::isfinite(weights[v]), "chung_lu: vertex ", v,
                    " has weight ", weights[v], ", which is negative or not finite");
  }
  const detail::weight_classes classes(weights);
  detail::require(std::isfinite(classes.total()), "chung_lu: the sum of the weights is not finite");
  const auto require_room = [&](auto edges) {
    detail::check_edge_limit(edges, options.max_edges, "chung_lu: ", weights.size(),
                             " weights that sum to ", classes.total());
  };
  const double expected = classes.expected_edges();
  require_room(expected);
  detail::upper_triangle triangle(weights.size(), expected);
  classes.draw(triangle, random_stream(options.seed));
  require_room(triangle.edges());
  csr_graph<> by_rank = std::move(triangle).mirrored();
  if (std::ranges::is_sorted(classes.vertices())) return by_rank;
  return detail::renamed(by_rank, classes.vertices());
}

/// The weight of a vertex is its number of neighbours in g, whatever its edges weigh.
template <undirected_graph G>
[[nodiscard]] csr_graph<> chung_lu_like(const G& g, const chung_lu_options& options = {}) {
  std::vector<double> weights(cheeger::num_vertices(g));
  for (std::size_t v = 0; v < weights.size(); ++v) {
    weights[v] = static_cast<double>(cheeger::num_neighbors(g, v));
  }
  return chung_lu(weights, options);
}

/// The falling weights of "Community Structure in Large Networks" (2008): c i^(-1 / (exponent - 1))
/// for i from i0, where c sets the mean and i0 the largest. Throws std::invalid_argument on a bad
/// option, and std::length_error if the mean degree asks for more than max_edges.
[[nodiscard]] inline std::vector<double> power_law_weights(const power_law_options& options) {
  using detail::portable::pow;
  detail::require(options.exponent > 2 && std::isfinite(options.exponent),
                  "power_law_weights: the exponent must be finite and above 2, got ",
                  options.exponent);
  detail::require(options.mean_degree > 0,
                  "power_law_weights: the mean degree must be above 0, got ", options.mean_degree);
  detail::require(options.max_degree >= options.mean_degree && std::isfinite(options.max_degree),
                  "power_law_weights: the largest degree must be finite and at least the mean of ",
                  options.mean_degree, ", got ", options.max_degree);
  const auto n = static_cast<double>(options.vertices);
  detail::check_vertex_limit(options.vertices, options.max_edges, "power_law_weights");
  detail::check_edge_limit(n * options.mean_degree / 2, options.max_edges,
                           "power_law_weights: ", options.vertices, " vertices of mean degree ",
                           options.mean_degree);

  const double tail = options.exponent - 1;
  const double scale = (options.exponent - 2) / tail * options.mean_degree;
  const double i0 = detail::portable::times(n, pow(scale / options.max_degree, tail));
  std::vector<double> weights(options.vertices, options.max_degree);
  for (std::size_t k = 1; k < weights.size(); ++k) {
    weights[k] = scale * pow(n / (i0 + static_cast<double>(k)), 1 / tail);
  }
  return weights;
}

}  // namespace cheeger
