// The library's own graph: compressed sparse rows, immutable once built.
#pragma once
#include <cheeger/graph/csr_view.hpp>
#include <cheeger/graph/detail/csr_arrays.hpp>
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
      : arrays_{std::move(offsets), std::move(heads), std::move(weights)} {
    arrays_.add_up();
  }

  /// Where each vertex's neighbours begin in heads(), and then where the last one's end.
  [[nodiscard]] std::span<const std::size_t> offsets() const { return arrays_.offsets; }
  /// The neighbours of every vertex, one list after another.
  [[nodiscard]] std::span<const Index> heads() const { return arrays_.heads; }
  /// The weight of each entry of heads(). It is empty in an unweighted graph.
  [[nodiscard]] std::span<const Weight> weights() const { return arrays_.weights; }

  /// Whether the arrays are the same, in order too.
  bool operator==(const csr_graph& other) const {
    if constexpr (is_weighted) {
      if (arrays_.weights != other.arrays_.weights) return false;
    }
    return arrays_.offsets == other.arrays_.offsets && arrays_.heads == other.arrays_.heads;
  }

 private:
  friend detail::csr_traits;

  detail::csr_arrays<std::vector<std::size_t>, std::vector<Index>, std::vector<Weight>> arrays_{
      .offsets = {0}};
};

/// @cond
template <class Index, class Weight>
struct graph_traits<csr_graph<Index, Weight>> : detail::csr_traits {};
/// @endcond

/// The csr_graph that holds a copy of a G.
template <class G>
using csr_graph_for = csr_graph<vertex_t<G>, weight_t<G>>;

}  // namespace cheeger
