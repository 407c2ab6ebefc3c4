// The library's own graph: compressed sparse rows, immutable once built.
#pragma once
#include <cheeger/graph/csr_view.hpp>
#include <cheeger/graph/detail/csr_rows.hpp>
#include <cheeger/graph/graph_traits.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace cheeger {

/// The default `max_edges` of the generators and of project(). Such a graph takes about a gigabyte.
inline constexpr std::size_t default_max_edges = 100'000'000;

/// The graph that readers, generators and graph_builder return. `Index` limits only the number of
/// vertices, since offsets are always std::size_t. An unweighted graph stores no weights.
template <std::integral Index = std::uint32_t, class Weight = unweighted>
class csr_graph {
 public:
  /// Whether the graph stores weights.
  static constexpr bool is_weighted = !std::same_as<Weight, unweighted>;

  csr_graph() = default;  ///< The graph without vertices.

  /// Takes over arrays, laid out as for csr_view, that already hold a simple undirected graph.
  /// @throws std::invalid_argument if their lengths disagree.
  /// @throws std::overflow_error if integer weights sum past 64 bits.
  /// @cost O(1), or O(n + m) with weights.
  csr_graph(std::vector<std::size_t> offsets, std::vector<Index> heads,
            std::vector<Weight> weights = {})
      : offsets_(std::move(offsets)),
        heads_(std::move(heads)),
        weights_(std::move(weights)),
        sums_(offsets_, heads_.size(), weights_) {}

  /// Where each vertex's neighbours begin in heads(), and then where the last one's end.
  [[nodiscard]] std::span<const std::size_t> offsets() const { return offsets_; }
  /// The neighbours of every vertex, one list after another.
  [[nodiscard]] std::span<const Index> heads() const { return heads_; }
  /// The weight of each entry of heads(). It is empty in an unweighted graph.
  [[nodiscard]] std::span<const Weight> weights() const { return weights_; }

  /// Whether the arrays are the same, in order too.
  bool operator==(const csr_graph& other) const {
    if constexpr (is_weighted) {
      if (weights_ != other.weights_) return false;
    }
    return offsets_ == other.offsets_ && heads_ == other.heads_;
  }

 private:
  friend graph_traits<csr_graph>;

  std::vector<std::size_t> offsets_{0};
  std::vector<Index> heads_;
  std::vector<Weight> weights_;
  detail::csr_sums<Weight> sums_;
};

/// @cond
template <class Index, class Weight>
struct graph_traits<csr_graph<Index, Weight>> {
  using graph = csr_graph<Index, Weight>;
  static std::size_t num_vertices(const graph& g) { return g.offsets_.size() - 1; }
  static auto degree(const graph& g, Index u) { return g.sums_.degrees[detail::at(u)]; }
  static auto total_volume(const graph& g) { return g.sums_.total; }
  static auto neighbors(const graph& g, Index u) {
    return detail::csr_row(g.offsets_.data(), g.heads_.data(), g.weights_.data(), detail::at(u));
  }
};
/// @endcond

/// The csr_graph that holds a copy of a G.
template <class G>
using csr_graph_for = csr_graph<vertex_t<G>, weight_t<G>>;

}  // namespace cheeger
