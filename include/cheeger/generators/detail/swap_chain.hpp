// The Markov chain behind rewire: swaps of the ends of two edges, within classes of edges.
//
// Each edge in turn offers one of its ends for a uniformly random end of any edge in its class. A
// swap that would make a loop or a repeated edge is refused and still counts as a step. Every step
// is then as likely as its reverse, so the chain tends to the uniform distribution over the graphs
// that it can reach.
#pragma once
#include <cheeger/generators/detail/edge_index.hpp>
#include <cheeger/graph/builder.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/detail/counting_sort.hpp>
#include <cheeger/support/detail/large_arrays.hpp>
#include <cheeger/support/detail/progress_meter.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// Edge i joins ends[2i] and ends[2i + 1].
class swap_chain {
 public:
  /// A class is a run of edges. `class_ends` rises, and has the number past each one's last edge.
  swap_chain(std::span<node> ends, std::vector<std::size_t> class_ends, std::uint64_t seed)
      : ends_(ends), class_ends_(std::move(class_ends)), edges_(ends), random_(seed) {
    const std::size_t edges = ends.size() / 2;
    const std::size_t count = std::min(edges, sample_size);
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t edge = i * edges / count;
      sample_.emplace_back(ends[2 * edge], ends[2 * edge + 1]);
    }
  }

  /// Lets each of these edges offer an end, and returns how many swaps were made. Calls go through
  /// the edges in order, and then start again. The steps are drawn well ahead, so that the ends and
  /// then their buckets are in cache when they are needed.
  std::uint64_t sweep(std::size_t first_edge, std::size_t count) {
    constexpr std::size_t lead = 16;
    if (first_edge == 0) edges_.refill();
    std::array<proposal, 4 * lead> queue{};
    std::uint64_t made = 0;
    for (std::size_t i = 0; i < count + 2 * lead; ++i) {
      if (i < count) draw(queue[i % queue.size()], first_edge + i);
      if (i - lead < count) prepare(queue[(i - lead) % queue.size()]);
      if (i - 2 * lead < count) made += try_swap(queue[(i - 2 * lead) % queue.size()]) ? 1U : 0U;
    }
    return made;
  }

  /// The share of the first graph's edges that this one lacks. Call it after a sweep.
  [[nodiscard]] double moved() const {
    const auto gone = std::ranges::count_if(sample_, [&](const std::pair<node, node>& edge) {
      return !edges_.contains(edges_.locate(edge.first, edge.second));
    });
    return static_cast<double>(gone) / static_cast<double>(sample_.size());
  }

 private:
  /// Enough to know that share to within 1%, with no copy of a large graph.
  static constexpr std::size_t sample_size = 10'000;

  /// A swap of the vertices at two positions in the list of ends.
  struct proposal {
    std::size_t offered;
    std::size_t taken;
    std::array<node, 4> vertices;  ///< Of the two edges, when the keys were worked out.
    std::array<edge_index<>::key, 2> after;
  };

  [[nodiscard]] std::array<node, 4> vertices_of(const proposal& step) const {
    return {ends_[step.offered ^ 1U], ends_[step.offered], ends_[step.taken ^ 1U],
            ends_[step.taken]};
  }

  /// A few steps in a row take their ends from one random stretch of the class. Each end is still
  /// uniform, and a large graph is spared a miss of the address cache on most steps.
  void draw(proposal& step, std::size_t edge) {
    constexpr std::size_t steps_in_a_row = 16;
    constexpr std::size_t stretch = 1024;
    const bool starts_class = edge == 0 || 2 * edge == class_start_ + class_size_;
    if (starts_class) {
      class_start_ = 2 * edge;
      class_size_ = 2 * (*std::ranges::upper_bound(class_ends_, edge) - edge);
    }
    if (starts_class || edge % steps_in_a_row == 0) stretch_start_ = random_.below(class_size_);
    const std::size_t choice = random_.below(2 * std::min(stretch, class_size_));
    const std::size_t place = stretch_start_ + choice / 2;
    step.offered = 2 * edge + choice % 2;
    step.taken = class_start_ + (place < class_size_ ? place : place - class_size_);
    __builtin_prefetch(&ends_[step.taken]);
  }

  [[gnu::always_inline]] void prepare(proposal& step) const {
    const auto [a, b, c, d] = vertices_of(step);
    step.vertices = {a, b, c, d};
    step.after = {edges_.locate(a, d), edges_.locate(c, b)};
  }

  bool try_swap(proposal& step) {
    const auto [a, b, c, d] = vertices_of(step);
    if (a == d || c == b) return false;
    const auto& then = step.vertices;
    if (a != then[0] || b != then[1] || c != then[2] || d != then[3]) prepare(step);
    if (edges_.contains(step.after[0]) || edges_.contains(step.after[1])) return false;
    edges_.insert(step.after[0], step.offered / 2);
    edges_.insert(step.after[1], step.taken / 2);
    ends_[step.offered] = d;
    ends_[step.taken] = b;
    return true;
  }

  std::span<node> ends_;
  std::vector<std::size_t> class_ends_;
  edge_index<> edges_;
  random_stream random_;
  std::vector<std::pair<node, node>> sample_;  ///< Evenly spaced edges of the first graph.
  std::size_t class_start_ = 0;  ///< These three count ends, and are of the class being drawn from.
  std::size_t class_size_ = 0;
  std::size_t stretch_start_ = 0;
};

/// Sorts the edges into classes of weight, and returns the number past each class's last edge. A
/// class starts at the lightest edge that is left, so the unit of the weights plays no part.
template <class Weight>
[[nodiscard]] std::vector<std::size_t> sort_into_classes(std::vector<node>& ends,
                                                         std::vector<Weight>& weights,
                                                         double tolerance) {
  const double width = tolerance * (1 + 1e-12);  // 0.5 is in the class of 0.4.
  std::vector<Weight> heaviest = weights;
  std::ranges::sort(heaviest);
  std::vector<std::size_t> class_ends;
  for (auto first = heaviest.begin(); first != heaviest.end();) {
    const double limit = width * static_cast<double>(*first);
    first = std::partition_point(
        first, heaviest.end(), [&](Weight weight) { return static_cast<double>(weight) <= limit; });
    heaviest[class_ends.size()] = first[-1];
    class_ends.push_back(at(first - heaviest.begin()));
  }
  heaviest.resize(class_ends.size());
  heaviest.shrink_to_fit();

  std::vector<std::size_t> next = class_ends;
  auto sorted_ends = vector_in_huge_pages<node>(ends.size());
  std::vector<Weight> sorted_weights(weights.size());
  for (std::size_t edge = weights.size(); edge-- > 0;) {
    const std::size_t place =
        --next[at(std::ranges::lower_bound(heaviest, weights[edge]) - heaviest.begin())];
    sorted_ends[2 * place] = ends[2 * edge];
    sorted_ends[2 * place + 1] = ends[2 * edge + 1];
    sorted_weights[place] = weights[edge];
  }
  ends = std::move(sorted_ends);
  weights = std::move(sorted_weights);
  return class_ends;
}

/// From a graph to the list of ends that swap_chain works on, and back. The list needs nothing of
/// the graph once it is made.
template <undirected_graph G>
class edge_ends {
 public:
  explicit edge_ends(const G& g) : vertices_(cheeger::num_vertices(g)) {
    check_working_size(vertices_);
    if constexpr (!weighted_graph<G>) rows_ = counting_sort(vertices_);
    const std::size_t edges = cheeger::num_edges(g);
    reserve_in_huge_pages(ends_, 2 * edges);
    if constexpr (weighted_graph<G>) weights_.reserve(edges);
    for (node u = 0; u < vertices_; ++u) {
      if constexpr (!weighted_graph<G>) rows_.count(u, cheeger::num_neighbors(g, u));
      for_each_neighbor(g, u, [&](auto v, [[maybe_unused]] auto weight) {
        if (u >= at(v)) return;
        ends_.push_back(u);
        ends_.push_back(static_cast<node>(v));
        if constexpr (weighted_graph<G>) weights_.push_back(static_cast<weight_t<G>>(weight));
      });
    }
  }

  /// Swaps ends among edges whose weights are within a factor of `tolerance`; each edge offers an
  /// end once in each pass. Takes rewire_options, and fills a rewire_result but for its graph.
  void swap([[maybe_unused]] double tolerance, const auto& options, auto& result) {
    constexpr std::size_t steps_between_reports = 1U << 16U;
    const std::size_t edges = ends_.size() / 2;
    if (edges < 2) return;
    std::vector<std::size_t> class_ends{edges};
    if constexpr (weighted_graph<G>) class_ends = sort_into_classes(ends_, weights_, tolerance);
    swap_chain chain(ends_, std::move(class_ends), options.seed);
    const double steps = static_cast<double>(edges) * static_cast<double>(options.swaps_per_edge);
    progress_meter meter(options.progress);
    for (std::size_t pass = 0; pass < options.swaps_per_edge && !result.stopped; ++pass) {
      for (std::size_t first = 0; first < edges && !result.stopped;
           first += steps_between_reports) {
        const std::size_t count = std::min(steps_between_reports, edges - first);
        result.swaps += chain.sweep(first, count);
        result.stopped = !meter.advance(static_cast<double>(count) / steps);
      }
    }
    result.moved = chain.moved();
  }

  /// The lists are emptied before the building, where memory would peak.
  [[nodiscard]] csr_graph_for<G> into_graph() &&
        requires weighted_graph<G>
  {
    graph_builder<vertex_t<G>, weight_t<G>> builder(vertices_);
    builder.reserve(weights_.size());
    for (std::size_t i = 0; i < weights_.size(); ++i) {
      builder.add_edge(ends_[2 * i], ends_[2 * i + 1], weights_[i]);
    }
    ends_ = std::vector<node>();
    weights_ = std::vector<weight_t<G>>();
    return builder.build();
  }

  /// The degrees are known and there are no repeats, which leaves less to do than graph_builder
  /// has.
  [[nodiscard]] csr_graph_for<G> into_graph() &&
        requires(!weighted_graph<G>)
  {
    constexpr std::size_t ahead = 32;
    const std::span<const node> ends = ends_;
    auto heads = vector_in_huge_pages<vertex_t<G>>(rows_.prefix_sum());
    for (std::size_t end = 0; end < ends.size(); ++end) {
      if (end + 2 * ahead < ends.size())
        rows_.prefetch(ends[end + 2 * ahead], ends[end + ahead], heads.data());
      heads[rows_.place(ends[end])] = static_cast<vertex_t<G>>(ends[end ^ 1U]);
    }
    auto offsets = std::move(rows_).offsets();
    for (std::size_t u = 0; u < vertices_; ++u) {
      std::sort(heads.data() + offsets[u], heads.data() + offsets[u + 1]);
    }
    return {std::move(offsets), std::move(heads)};
  }

 private:
  std::size_t vertices_;
  counting_sort<> rows_{0};  ///< Holds the degrees, if there are no weights.
  std::vector<node> ends_;
  std::vector<weight_t<G>> weights_;
};

}  // namespace cheeger::detail
