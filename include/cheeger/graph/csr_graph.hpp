// The library's own graph: compressed sparse rows, immutable once built.
#pragma once
#include <cheeger/graph/csr_view.hpp>
#include <cheeger/graph/graph_traits.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace cheeger {

/// Index limits the number of vertices only: offsets are always std::size_t. An unweighted graph
/// stores no weights. Make one with graph_builder.
template <std::integral Index = std::uint32_t, class Weight = unweighted>
class csr_graph {
 public:
  static constexpr bool is_weighted = !std::same_as<Weight, unweighted>;

  csr_graph() = default;

  /// Takes over arrays, laid out as for csr_view, that already hold a simple undirected graph.
  csr_graph(std::vector<std::size_t> offsets, std::vector<Index> heads,
            std::vector<Weight> weights = {})
      : offsets_(std::move(offsets)), heads_(std::move(heads)), weights_(std::move(weights)) {
    detail::check_csr_sizes<Weight>(offsets_, heads_.size(), weights_.size());
    sums_ = {offsets_, weights_};
  }

  [[nodiscard]] std::span<const std::size_t> offsets() const { return offsets_; }
  [[nodiscard]] std::span<const Index> heads() const { return heads_; }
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

/// The csr_graph that holds a copy of a G.
template <class G>
using csr_graph_for = csr_graph<vertex_t<G>, weight_t<G>>;

namespace detail {

/// Writes a csr_graph one neighbour list after another.
template <class Index, class Weight>
class row_writer {
 public:
  /// The counts only reserve room.
  row_writer(std::size_t vertices, std::size_t arcs) {
    offsets_.reserve(vertices + 1);
    offsets_.push_back(0);
    heads_.reserve(arcs);
    if constexpr (csr_graph<Index, Weight>::is_weighted) weights_.reserve(arcs);
  }

  void add(Index head, [[maybe_unused]] auto weight) {
    heads_.push_back(head);
    if constexpr (csr_graph<Index, Weight>::is_weighted) {
      weights_.push_back(static_cast<Weight>(weight));
    }
  }

  void end_row() { offsets_.push_back(heads_.size()); }

  [[nodiscard]] csr_graph<Index, Weight> finish() && {
    return {std::move(offsets_), std::move(heads_), std::move(weights_)};
  }

 private:
  std::vector<std::size_t> offsets_;
  std::vector<Index> heads_;
  std::vector<Weight> weights_;
};

}  // namespace detail
}  // namespace cheeger
