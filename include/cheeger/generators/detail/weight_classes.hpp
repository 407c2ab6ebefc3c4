// Draws a Chung-Lu graph.
//
// Vertices fall into classes of nearly equal weight. For two classes, a coin with the highest
// probability among their pairs proposes edges, and each is kept in proportion to its own. This is
// the rejection of Miller and Hagberg (2011) with no sorting, so the time is O(n + m).
#pragma once
#include <cheeger/generators/detail/checks.hpp>
#include <cheeger/generators/detail/coin_tosses.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/detail/counting_sort.hpp>
#include <cheeger/support/detail/large_arrays.hpp>
#include <cheeger/support/detail/portable_math.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// The vertices ranked by falling class, and within a class by their number.
class weight_classes {
 public:
  explicit weight_classes(std::span<const double> weights)
      : vertex_at_(weights.size()), weight_at_(weights.size()) {
    if (weights.empty()) return;
    const auto [least, most] = std::ranges::minmax(weights);
    const auto class_of = [top = level(most)](double weight) { return top - level(weight); };
    classes_.resize(class_of(least) + 1);
    counting_sort<node> by_class(classes_.size());
    for (const double weight : weights) {
      weight_class& own = classes_[class_of(weight)];
      by_class.count(class_of(weight));
      own.most = std::max(own.most, weight);
      own.sum += weight;
      total_ += weight;
    }
    by_class.prefix_sum();
    for (auto v = static_cast<node>(weights.size()); v-- > 0;) {
      const node rank = by_class.place(class_of(weights[v]));
      vertex_at_[rank] = v;
      weight_at_[rank] = weights[v];
    }
    const std::vector<node> offsets = std::move(by_class).offsets();
    for (std::size_t c = 0; c < classes_.size(); ++c) {
      classes_[c].first = offsets[c];
      classes_[c].last = offsets[c + 1];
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

/// The graph in which vertex i has become names[i], with sorted neighbour lists. The cursors go by
/// the old numbers, which saves a cache miss on each edge over a counting_sort by the new ones.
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

}  // namespace cheeger::detail
