// Any graph with its sums of weights kept beside it, so that a local query never adds them up.
#pragma once
#include <cheeger/graph/graph_traits.hpp>

#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

namespace cheeger {

/// A view of a graph that knows its degrees and total volume. Make one with with_sums(),
/// eigen_view() or boost_view(). `Rows` is a small handle on a graph that lives elsewhere, and that
/// graph must outlive the view and stay as it is.
template <undirected_graph Rows>
class summed_view {
 public:
  /// Adds up the weights. With weights it keeps one number for each vertex.
  /// @throws std::overflow_error if integer weights sum past 64 bits.
  explicit summed_view(Rows rows) : rows_(std::move(rows)) {
    const std::size_t n = cheeger::num_vertices(rows_);
    if constexpr (weighted_graph<Rows>) degrees_.reserve(n);
    for (std::size_t u = 0; u < n; ++u) {
      const volume_t<Rows> sum = cheeger::degree(rows_, u);
      if constexpr (weighted_graph<Rows>) degrees_.push_back(sum);
      detail::add_to_volume(total_volume_, sum);
    }
  }

 private:
  friend graph_traits<summed_view>;

  Rows rows_;
  std::vector<volume_t<Rows>> degrees_;
  volume_t<Rows> total_volume_ = 0;
};

/// @cond
template <class Rows>
struct graph_traits<summed_view<Rows>> {
  using graph = summed_view<Rows>;
  static std::size_t num_vertices(const graph& g) { return cheeger::num_vertices(g.rows_); }
  static auto degree(const graph& g, vertex_t<Rows> u) { return g.degrees_[detail::at(u)]; }
  static auto total_volume(const graph& g) { return g.total_volume_; }
  static decltype(auto) neighbors(const graph& g, vertex_t<Rows> u) {
    return cheeger::neighbors(g.rows_, u);
  }
};

template <class G>
struct graph_traits<std::reference_wrapper<const G>> {
  static std::size_t num_vertices(const G& g) { return cheeger::num_vertices(g); }
  static decltype(auto) neighbors(const G& g, vertex_t<G> u) { return cheeger::neighbors(g, u); }
};
/// @endcond

/// A view of g on which a local query costs only what it touches. g must outlive the view.
/// @cost O(n) time, or O(n + m) time and a number for each vertex with weights.
template <undirected_graph G>
[[nodiscard]] summed_view<std::reference_wrapper<const G>> with_sums(const G& g) {
  return summed_view(std::cref(g));
}

/// A temporary graph is refused, since the view would outlive it.
template <undirected_graph G>
void with_sums(const G&& g) = delete;

}  // namespace cheeger
