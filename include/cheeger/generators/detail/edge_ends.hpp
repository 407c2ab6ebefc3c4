// From a graph to the list of ends that swap_chain works on, and back.
#pragma once
#include <cheeger/generators/detail/swap_chain.hpp>
#include <cheeger/graph/builder.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/detail/counting_sort.hpp>
#include <cheeger/support/detail/large_arrays.hpp>
#include <cheeger/support/detail/progress_meter.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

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

/// Edge i joins ends[2i] and ends[2i + 1]. The list needs nothing of the graph once it is made.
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
